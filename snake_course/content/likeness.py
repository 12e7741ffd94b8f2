"""Tells from its text which step a learner's file has reached."""

import keyword
import re
from functools import lru_cache
from pathlib import Path

from snake_course.content.steps import LESSONS, Step, lesson_steps

MOST_READ = 100_000  # bytes of a file
LIKENESS = 0.6  # the share of a step's lines that shows it has been typed
PROSE = re.compile(r'""".*?"""|#[^\n]*', re.DOTALL)
DEF = re.compile(r"def (\w+)\(([^()]*)\)[^:\n]*:")
ANNOTATION = re.compile(r":(?:[^,[]|\[[^]]*\])*")  # of one argument
OWN_NAME = re.compile(
    rf"(?<![\w.])(?!(?:pygame|{'|'.join(keyword.kwlist)})\b)[^\W\d]\w*"
)
HEADING = re.compile(
    r"""\A (?:[ \t]*(?:\#.*|\r)?\n)*  ["'“”]{3} \s*
        (?!(?i:[23]d[ -](?:snake|game)))  # "2d snake game" is not exercise 2d
        ([1-6](?:\.\d{1,2}|[a-z])) \b(?!\.\d)""",
    re.VERBOSE,
)


def heading(path: Path) -> str | None:
    """The "3.4" or "3b" with which the file's docstring begins."""
    found = HEADING.match(start_of(path)[:2000])
    return found[1] if found else None


def typed_step(path: Path) -> Step | None:
    """The step that is most like the file, if the file has most of its lines."""
    mine = _lines(start_of(path))
    steps = [step for lesson in LESSONS for step in lesson_steps(lesson)]

    # Reversed, so that the later step wins a tie.
    best = max(reversed(steps), key=lambda step: likeness(path, step))
    ours = _lines(best.source())
    is_typed = len(mine & ours) >= LIKENESS * len(ours) and len(mine) < 3 * len(ours)
    return best if is_typed else None


def likeness(path: Path, step: Step) -> float:
    """The share of all their lines that a file and a step have in common."""
    mine, ours = _lines(start_of(path)), _lines(step.source())
    return len(mine & ours) / len(mine | ours)


def start_of(path: Path) -> str:
    """As much of a file as a lesson could fill."""
    with path.open("rb") as file:
        return file.read(MOST_READ).decode("utf-8-sig", "replace")


@lru_cache(maxsize=64)
def _lines(code: str) -> frozenset[str]:
    """The lines, both with their names and without. What need not be typed is gone."""
    lines = DEF.sub(_unannotated, PROSE.sub("", code)).splitlines()
    shapes = (OWN_NAME.sub("_", line) for line in lines)
    return frozenset("".join(line.split()) for line in (*lines, *shapes)) - {""}


def _unannotated(heading: re.Match[str]) -> str:
    arguments = ANNOTATION.sub("", "".join(heading[2].split()))
    return f"def {heading[1]}({arguments}):"
