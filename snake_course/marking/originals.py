"""The course's own programs, to know them when they are handed in."""

import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from snake_course.content.comments import editions
from snake_course.content.exercises import Exercise
from snake_course.content.steps import DOCSTRING, all_steps
from snake_course.messages import N_

STEP = N_("{file} has the same code as step {name}.")
STARTER = N_("{file} has the same code as the starter of exercise {name}.")
SOLUTION = N_("{file} has the same code as the solution of exercise {name}.")
RELEASED = Path(__file__).with_name("released.txt")


class Original(NamedTuple):
    """A step, or an exercise's starter or solution. Spacing is left out of its text."""

    name: str
    note: str  # tells the teacher of a file that has this code
    source: str
    code: str  # the source without its docstring
    path: Path | None = None

    def is_all_of(self, text: str) -> bool:
        """Whether a file has nothing of a learner's, not even a name at the top."""
        return _words(text) in (self.source, self.code)


def original_of(text: str, exercise: Exercise | None) -> Original | None:
    """The one with the very same code. Any heading may stand above it."""
    words = _words(text)
    for original in _originals(exercise):
        if words.endswith(original.code):
            return original
    name = _released().get(f"{zlib.crc32(words.encode('utf-8', 'replace')):08x}")
    steps = (step for step in _originals(None) if step.name == name)
    return next((step._replace(source=words) for step in steps), None)


@cache
def _released() -> dict[str, str]:
    lines = RELEASED.read_text("utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {checksum: name for name, *checksums in rows for checksum in checksums}


@cache
def _originals(exercise: Exercise | None) -> list[Original]:
    programs: list[tuple[str, str, str, Path | None]] = []
    if exercise:
        programs.append((exercise.name, STARTER, exercise.starter(), None))
        programs.append((exercise.name, SOLUTION, exercise.solution(), None))
    programs += [(step.name, STEP, step.source(), step.path) for step in all_steps()]
    return [
        _original(name, note, edition, path)
        for name, note, source, path in programs
        for edition in editions(source)
    ]


def _original(name: str, note: str, source: str, path: Path | None = None) -> Original:
    code = DOCSTRING.sub("", source, count=1)
    return Original(name, note, _words(source), _words(code), path)


def _words(text: str) -> str:
    return " ".join(text.split())
