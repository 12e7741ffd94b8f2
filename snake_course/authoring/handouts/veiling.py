"""Keeps the answer of a "Your turn" out of the changes that are shown after it."""

import re
from collections.abc import Iterator
from itertools import groupby

from snake_course.content.steps import Step, find_step, order
from snake_course.content.turns import Turn, lesson_turns
from snake_course.messages import _
from snake_course.notebook.changes import Line
from snake_course.notebook.listings import Listing, step_listings
from snake_course.notebook.your_turn import scaffold

NAMED = re.compile(r'def | *"""|[A-Z_]+ = ')  # lines that a task gives in words


def veiled(step: Step, listings: list[Listing]) -> list[Listing]:
    """A step's listings, with a remark for old lines that the learner wrote unaided."""
    authors: dict[tuple[str, str], str] = {}
    for turn in lesson_turns(step.lesson):
        if order(turn.step) < order(step.name):
            authors |= dict.fromkeys(_secrets(turn), turn.step)
    return [_veil(listing, authors) for listing in listings]


def _secrets(turn: Turn) -> Iterator[tuple[str, str]]:
    """Each line of its answer, with the mark under which it is to be hidden."""
    shown = [line.text for listing in scaffold(turn) for line in listing.lines]
    for listing in step_listings(find_step(turn.step)):
        known = listing.old.splitlines() + (shown if turn.gaps else [])
        for mark, text, _number in listing.lines:
            is_new = text not in known
            is_named = NAMED.match(text) and not (turn.gaps and is_new)
            if mark == "+" and text and not is_named:
                yield "-", text
                if is_new:
                    yield " ", text


def _veil(listing: Listing, authors: dict[tuple[str, str], str]) -> Listing:
    def author(line: Line) -> tuple[str, str | None]:
        return line.mark, authors.get((line.mark, line.text))

    rows = []
    for (mark, turn), run in groupby(listing.lines, author):
        texts = [line.text for line in run]
        if turn:
            indent = texts[0].removesuffix(texts[0].lstrip())
            texts = [indent + _("# (your code from step {step})").format(step=turn)]
        rows += [(mark, text) for text in texts]
    if rows == [line[:2] for line in listing.lines]:
        return listing
    lines = [Line(mark, text, number) for number, (mark, text) in enumerate(rows)]
    code = "".join(f"{line.text}\n" for line in lines)
    return Listing(listing.title, lines, code, code)
