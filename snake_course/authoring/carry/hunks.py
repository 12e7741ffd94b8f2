"""The parts of an edit, and where each belongs in another version of the program.

A three-way merge does not serve here. It stops wherever a later step has touched a
neighbouring line, and cannot follow lines that are indented or moved to another file.
"""

import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

Lines = Sequence[str]
Program = Mapping[Path, Lines]  # the code of each of a step's files

CONTEXT = 3  # the most lines on each side that help to find a place
COMMENT = re.compile(r"""(?<=\S) +# [^"']*$""")  # With a quote, it may be in a string.


class Place(NamedTuple):
    """Where some lines stand, and how many spaces deeper than where they came from."""

    path: Path
    start: int
    end: int
    deeper: int

    def overlaps(self, other: "Place") -> bool:
        """Do the two share a line, or begin at the same point?"""
        crosses = self.start < other.end and other.start < self.end
        return self.path == other.path and (crosses or self.start == other.start)


@dataclass(frozen=True)
class Passage:
    """A run of a file's lines. It may be empty: a point between two lines."""

    file: Lines
    start: int
    end: int

    @property
    def lines(self) -> Lines:
        return self.file[self.start : self.end]

    def reading(self, line: str) -> "Passage":
        """This passage of one line, as if it were another."""
        file = [*self.file[: self.start], line, *self.file[self.end :]]
        return Passage(file, self.start, self.end)

    def with_context(self) -> Iterator[tuple[int, Lines]]:
        """The passage with each amount of context, and how much of that is above."""
        for above, below in product(range(CONTEXT + 1), repeat=2):
            if above <= self.start and self.end + below <= len(self.file):
                yield above, self.file[self.start - above : self.end + below]

    def places(self, program: Program, unlike: Lines = ()) -> set[Place]:
        """Each place to which a context leads that is unique here and there.

        A context that `unlike` has too is left out.
        """
        found = set()
        for above, run in self.with_context():
            if len(_matches(run, self.file)) != 1 or _matches(run, unlike):
                continue
            matches = [
                Place(path, at + above, at + above + len(self.lines), deeper)
                for path, lines in program.items()
                for at, deeper in _matches(run, lines)
            ]
            if len(matches) == 1:
                found.add(matches[0])
        return found


@dataclass(frozen=True)
class Hunk:
    """One run of changed lines."""

    old: Passage
    new: Passage

    def with_comment_of(self, program: Program) -> "Hunk":
        """The change to one line's code, with the comment that the line has there."""
        if not len(self.old.lines) == len(self.new.lines) == 1:
            return self
        (old, comment), (new, same) = (_parts(p.lines[0]) for p in (self.old, self.new))
        lines = [_parts(line) for file in program.values() for line in file]
        theirs = [remark for code, remark in lines if code.strip() == old.strip()]
        if comment != same or len(theirs) != 1:
            return self
        return Hunk(
            self.old.reading(old + theirs[0]), self.new.reading(new + theirs[0])
        )

    def is_in(self, program: Program) -> bool:
        """Does the program have this change already?"""
        return self._shows_new(program) and not self._shows_old(program)

    def place_in(self, program: Program) -> Place | None:
        """The lines to replace; None if they are not there, or there is any doubt."""
        if self._shows_new(program):
            return None
        places = self.old.places(program)
        if len(places) > 1 and self._follows_a_statement():
            # The program has new lines of its own at this point. Ours go first.
            above = Passage(
                self.old.file[: self.old.start], self.old.start, self.old.end
            )
            places = above.places(program)
        return places.pop() if len(places) == 1 else None

    def lines_for(self, place: Place) -> list[str]:
        """The new lines, as deep as that place."""
        return [
            " " * (indent(line) + place.deeper) + line.lstrip(" ") if line else ""
            for line in self.new.lines
        ]

    def likeliest_place(self, program: Program) -> Place:
        """The point above the line that is most like the one that was changed."""
        near = [*self.old.lines, *reversed(self.old.file[: self.old.start]), ""]
        wanted = next(filter(str.strip, near), "").strip()
        points = {
            Place(path, at, at, indent(line)): line.strip()
            for path, lines in program.items()
            for at, line in enumerate(lines or [""])
        }
        return max(
            points,
            key=lambda p: difflib.SequenceMatcher(None, wanted, points[p]).ratio(),
        )

    def _shows_old(self, program: Program) -> bool:
        return bool(self.old.places(program, unlike=self.new.file))

    def _shows_new(self, program: Program) -> bool:
        return bool(self.new.places(program, unlike=self.old.file))

    def _follows_a_statement(self) -> bool:
        """Does it only add lines, straight after a line that is as deep?"""
        if self.old.lines or self.old.start == 0:
            return False
        above = self.old.file[self.old.start - 1]
        return bool(above) and indent(above) == indent(self.new.lines[0])


def hunks(before: Lines, after: Lines) -> list[Hunk]:
    """The changes between two versions of a file."""
    opcodes = difflib.SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return [
        Hunk(Passage(before, old_start, old_end), Passage(after, new_start, new_end))
        for kind, old_start, old_end, new_start, new_end in opcodes
        if kind != "equal"
    ]


def indent(line: str) -> int:
    """The number of spaces that a line begins with."""
    return len(line) - len(line.lstrip(" "))


def _parts(line: str) -> tuple[str, str]:
    """A line's code, and the comment at its end with the spaces before it."""
    comment = COMMENT.search(line)
    return (line[: comment.start()], comment[0]) if comment else (line, "")


def _matches(run: Lines, lines: Lines) -> list[tuple[int, int]]:
    """Where a run stands, and how much deeper. Empty lines alone stand nowhere."""
    wanted = [line.strip() for line in run]
    stripped = [line.strip() for line in lines]
    found = []
    for at in range(len(lines) - len(run) + 1):
        if stripped[at : at + len(run)] == wanted:
            pairs = zip(run, lines[at:])
            shifts = {
                indent(there) - indent(here) for here, there in pairs if here.strip()
            }
            if len(shifts) == 1:
                found.append((at, shifts.pop()))
    return found
