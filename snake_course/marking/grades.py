"""grades.csv: a row for each submission, in which a spreadsheet finds only text."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from snake_course.marking.marks import Mark
from snake_course.marking.summary import lesson_checks, step_to_read

FORMAT = 1
ENCODING = "utf-8-sig"  # Excel takes a file with no byte-order mark for a legacy one.
LONGEST_CELL = 2000

# Also after a semicolon, where a spreadsheet in much of Europe starts a new cell.
FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+\-@＝＋－＠])")
NUMBER_THAT_CHANGES = re.compile(r"0\d+|\d{12,}|\d+(?:[-/:.,eE]\d+)+")
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")


def grades_csv(marks: Sequence[Mark], lesson: str) -> Iterator[str]:
    """The file, a line at a time."""
    ids = [check.id for check in lesson_checks(lesson)]
    for index, mark in enumerate(marks):
        row = _row(mark, lesson, ids)
        if index == 0:
            yield _line(list(row))
        yield _line(list(row.values()))


def as_text(text: str) -> str:
    """A cell that no spreadsheet runs as a formula, or turns into a number or date."""
    text = CONTROL.sub(" ", text)[:LONGEST_CELL]
    if NUMBER_THAT_CHANGES.fullmatch(text):
        return f"'{text}"
    return FORMULA.sub("'", text)


def _row(mark: Mark, lesson: str, ids: list[str]) -> dict[str, str | int]:
    faults = mark.having("fail")
    step = step_to_read(faults[0]) if faults else None
    return {
        "name": mark.submission.learner,
        "id": mark.submission.id,
        "lesson": lesson,
        "result": mark.result,
        "checks_passed": mark.passed if mark.out_of else "",
        "out_of": mark.out_of or "",
        "percent": 100 * mark.passed // mark.out_of if mark.out_of else "",
        "first_fault": faults[0].message if faults else "",
        "step": f"{step.name} {step.title}" if step else "",
        "look_at": " ".join(mark.for_teacher),
        "submission": mark.submission.source,
        "file": mark.file,
        **{f"check:{id}": mark.statuses.get(id, "") for id in ids},
        "format": FORMAT,
    }


def _line(cells: Sequence[str | int]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(as_text(c) if isinstance(c, str) else c for c in cells)
    return line.getvalue()
