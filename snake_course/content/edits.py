"""Small edits of a step, from which exercises and recipes are made."""

import difflib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from snake_course.content.comments import translate_comments
from snake_course.content.constants import refitted
from snake_course.content.steps import find_step
from snake_course.errors import CourseError
from snake_course.messages import _

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

Edits = tuple[tuple[str, str], ...]  # each old text, and the new text for it


@contextmanager
def tables_in(path: Path) -> Iterator[dict[str, Any]]:
    """A TOML file's tables. A key that is missed while they are read is damage too."""
    try:
        yield tomllib.loads(path.read_text("utf-8-sig"))
    except (ValueError, KeyError, TypeError) as error:
        message = (
            _("{path} is damaged: {error} is missing or misspelt. Mend it there.")
            if isinstance(error, KeyError)
            else _("{path} is damaged ({error}). Mend it, or copy it from the course.")
        )
        raise CourseError(message.format(path=path, error=error)) from error


def read_edits(tables: list[dict[str, str]]) -> Edits:
    """The `old` and the `new` of each table."""
    return tuple((table["old"], table["new"]) for table in tables)


def edited(code: str, edits: Edits, name: str, step: str) -> str:
    """The code after these edits. A refusal says what is being made, and from what."""
    for edit in edits:
        old, new = refitted(*edit, code)
        if code.count(old) != 1:
            raise CourseError(
                _(
                    "The program {name!r} is made from {path}, which has been changed "
                    "near {code!r}. Keep your version in my_work/, and put the "
                    "course's own back."
                ).format(
                    name=name,
                    path=find_step(step).path,
                    code=old.strip().splitlines()[0],
                )
            )
        code = code.replace(old, new)
    return code


def unified(old: str, new: str) -> str:
    """A unified diff of our code, with no file names and with translated comments."""
    before, after = (translate_comments(code).splitlines() for code in (old, new))
    lines = difflib.unified_diff(before, after, n=2, lineterm="")
    return "\n".join(list(lines)[2:])
