"""A part is found by its words in the English, and taken from the user's language."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command, translated

Piece = TypeVar("Piece")


def both_texts(page: Path) -> tuple[str, str]:
    """A page or a notebook in English, and in the user's language."""
    return page.read_text("utf-8-sig"), translated(page).read_text("utf-8-sig")


def side_by_side(
    english: Sequence[Piece], shown: Sequence[Piece], page: Path
) -> list[tuple[Piece, Piece]]:
    """Pair the cells or paragraphs. A translation has the same, in the same order."""
    if len(english) != len(shown):
        raise CourseError(
            _("{translation} no longer fits {page}. Run: {command}").format(
                translation=translated(page), page=page, command=command("refresh")
            )
        )
    return list(zip(english, shown))
