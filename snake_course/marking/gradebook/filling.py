"""Which marks go into the teacher's sheet, and which cells are left for the teacher."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from snake_course.errors import CourseError
from snake_course.marking.assignment import Assignment
from snake_course.marking.gradebook.layout import Layout
from snake_course.marking.gradebook.matching import match, spelt_out
from snake_course.marking.gradebook.tables import Numbers, read_tables
from snake_course.marking.marks import Mark
from snake_course.marking.submissions import Submission
from snake_course.marking.wording import listed
from snake_course.messages import _, joined


class SheetOptions(NamedTuple):
    """--gradebook, --column and --points."""

    path: Path
    column: str | None = None
    points: float | None = None


class Left(NamedTuple):
    """A mark that was not filled in."""

    place: int  # in the list of marks
    why: str


@dataclass
class Filled:
    """The sheet with its marks, and all that the teacher has still to do."""

    name: str
    where: str
    contents: bytes = b""
    count: int = 0
    left: list[Left] = field(default_factory=list)
    unmatched: list[Left] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        """One line for the terminal and the report."""
        return _(
            "Marks filled in: {count}. Left for you: {left}. Matched nobody: "
            "{unmatched}. Handed in nothing: {absent}."
        ).format(
            count=self.count,
            left=len(self.left),
            unmatched=len(self.unmatched),
            absent=len(self.absent),
        )


class Gradebook:
    """A sheet that is ready to take a class's marks. Any other is refused."""

    def __init__(
        self,
        sheet: SheetOptions,
        assignment: Assignment,
        submissions: Sequence[Submission],
        encoding: str | None = None,
    ) -> None:
        layout, column = _find(sheet, assignment, submissions, encoding)
        self._layout, self._column = layout, column
        self._is_new = column == len(layout.titles)
        self._title = str(sheet.column) if self._is_new else layout.titles[column]
        self._points: dict[int, float] = {}
        for row in layout.matches.claimed:
            if not (points := sheet.points or layout.points(column, row)):
                raise CourseError(
                    _(
                        "The gradebook does not tell what {title!r} is out of. "
                        "Add --points 10, say, or --points 100 for a percentage."
                    ).format(title=self._title)
                )
            self._points[row] = points

    @property
    def intention(self) -> str:
        """Where the marks go, for the teacher to see before the wait."""
        sentences = [
            _("The marks go into the column {title!r}, out of {points:g}.").format(
                title=self._title, points=max(self._points.values())
            )
        ]
        if self._is_new:
            sentences.append(_("It is a new column."))
        if worksheet := self._layout.table.worksheet:
            sentences.append(_("The worksheet is {name!r}.").format(name=worksheet))
        return joined(sentences)

    def named(self, submissions: Sequence[Submission]) -> list[Submission]:
        """The same submissions, with names as the sheet spells them."""
        matches, rows = self._layout.matches, self._layout.table.rows
        named = list(submissions)
        for place, row in matches.sure.items():
            name = " ".join(rows[row][column] for column in matches.names)
            named[place] = spelt_out(named[place], name.strip())
        return named

    def fill(self, marks: Sequence[Mark]) -> Filled:
        """The marks are in the order of the submissions."""
        layout, column = self._layout, self._column
        table, sure = layout.table, layout.matches.sure
        filled = Filled(f"gradebook{table.suffix}", self.intention)
        numbers: Numbers = {}
        for place, mark in enumerate(marks):
            row, percent = sure.get(place), mark.lesson_score.percent
            if row is None:
                filled.unmatched.append(Left(place, self._why_nobody(place, mark)))
            elif table.is_taken(row, column):
                why = _("The cell is filled already, and stays as it is.")
                filled.left.append(Left(place, why))
            elif mark.doubts or percent is None:
                filled.left.append(Left(place, joined(mark.doubts)))
            else:
                numbers[row, column] = round(percent * self._points[row] / 100, 2)
        claimed = layout.matches.claimed
        filled.absent = [n for row, n in layout.learners.items() if row not in claimed]
        titles = {(layout.header or 0, column): self._title} if self._is_new else {}
        filled.contents, filled.count = table.filled(numbers, titles), len(numbers)
        return filled

    def _why_nobody(self, place: int, mark: Mark) -> str:
        rows = sorted(self._layout.matches.rows[place])
        if mark.submission.is_anonymous:
            return _("Its name does not tell whose it is.")
        if not rows:
            return _("No row is this learner's, by id or by name.")
        if len(rows) == 1:
            return _("Another submission fits row {row} too.").format(row=rows[0] + 1)
        return _("It fits more than one row: {rows}.").format(
            rows=listed([str(row + 1) for row in rows])
        )


def _find(
    sheet: SheetOptions,
    assignment: Assignment,
    submissions: Sequence[Submission],
    encoding: str | None,
) -> tuple[Layout, int]:
    """The table that has most of the class, and the column in it."""
    tables = read_tables(sheet.path, encoding)
    matched = [(table, match(table.rows, submissions)) for table in tables]
    most = max((matches.count for _table, matches in matched), default=0)
    if not most:
        raise CourseError(
            _(
                "No name or id in {path} fits a submission, such as {learner}. "
                "Is it this class's sheet? If its names are in an old encoding, add "
                "--encoding big5, cp932, cp1251 or the like."
            ).format(path=sheet.path, learner=submissions[0].learner)
        )
    layouts = [Layout(t, m, sheet.column) for t, m in matched if m.count == most]
    if not layouts[0].table.worksheet:  # The right separator gives most titles.
        layouts = [max(layouts, key=lambda layout: sum(map(bool, layout.titles)))]
    found, errors = [], []
    for layout in layouts:
        try:
            found.append((layout, layout.column(assignment.name)))
        except CourseError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return min(found, key=lambda pair: pair[1] == len(pair[0].titles))  # not a new one
