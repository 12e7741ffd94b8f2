"""grades.csv and grades.xlsx: a row for each submission, in which text stays text."""

import csv
import io
import re
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill

from snake_course.judging.report import Result
from snake_course.marking.assignment import Assignment
from snake_course.marking.marks import Mark
from snake_course.messages import ENGLISH, data_language, in_english, joined

FORMAT = 1
ENCODING = "utf-8-sig"  # Excel takes a file with no byte-order mark for a legacy one.
LONGEST_CELL = 2000
# The workbook is for people, so what they want most comes first.
LEADING = ("name", "id", "lesson_percent", "result", "late", "look_at")
WIDTHS = {"name": 24, "look_at": 50, "first_fault": 50, "step": 24}
IN_DOUBT = PatternFill("solid", fgColor="FDEAB8")

# Also after a semicolon, where a spreadsheet in much of Europe starts a new cell.
FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+\-@＝＋－＠])")
NUMBER_THAT_CHANGES = re.compile(r"0\d+|\d{12,}|\d+(?:[-/:.,eE]\d+)+")
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")

Value = str | int | None


def grades_csv(marks: Sequence[Mark]) -> bytes:
    """Scripts read this, so it is English unless another language was asked for."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(_row(marks[0]))
    writer.writerows(map(_for_scripts, _row(mark).values()) for mark in marks)
    return file.getvalue().encode(ENCODING)


def grades_xlsx(marks: Sequence[Mark]) -> bytes:
    """The same rows for people: in their language, and with doubts in yellow."""
    book = Workbook()
    sheet = book.active
    sheet.title, sheet.freeze_panes = "grades", "B2"
    titles = list(dict.fromkeys([*LEADING, *_row(marks[0])]))
    sheet.append(titles)
    for cell in sheet[1]:
        cell.font = Font(bold=True)
        width = WIDTHS.get(cell.value, max(12, len(cell.value) + 3))
        sheet.column_dimensions[cell.column_letter].width = width
    for number, mark in enumerate(marks, 2):
        row = _row(mark)
        for column, title in enumerate(titles, 1):
            cell, value = sheet.cell(number, column), row[title]
            if isinstance(value, str) and value:
                cell.value = _one_line(value)
                cell.data_type, cell.number_format = "s", "@"  # text, even "=1+1"
            elif isinstance(value, int):
                cell.value = value
            if title == "lesson_percent" and mark.doubts:
                cell.fill = IN_DOUBT
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def as_text(text: str) -> str:
    """A cell that no spreadsheet runs as a formula, or turns into a number or date."""
    text = _one_line(text)
    if NUMBER_THAT_CHANGES.fullmatch(text):
        return f"'{text}"
    return FORMULA.sub("'", text)


def _one_line(text: str) -> str:
    return CONTROL.sub(" ", text)[:LONGEST_CELL]


def _row(mark: Mark) -> dict[str, Value]:
    """New columns go at the end, where they move none that a script may count on."""
    faults, score = mark.having("fail"), mark.score
    checks = mark.assignment.checks
    return {
        "name": mark.submission.learner,
        "id": mark.submission.id,
        "lesson": mark.assignment.name,
        "result": mark.result,
        "checks_passed": score.passed if score.out_of else None,
        "out_of": score.out_of or None,
        "percent": score.percent,
        "first_fault": faults[0].message if faults else "",
        "step": _where_taught(faults[0], mark.assignment) if faults else "",
        "look_at": joined(mark.for_teacher),
        "submission": mark.submission.source,
        "file": mark.file,
        **{f"check:{c.id}": mark.statuses.get(c.id, "") for c in checks},
        "format": FORMAT,
        "lesson_percent": mark.lesson_score.percent,
        "late": "late" if mark.submission.late else "",
    }


def _where_taught(fault: Result, assignment: Assignment) -> str:
    if step := assignment.step_to_read(fault):
        return joined([step.name, step.title])
    return assignment.plan.title if assignment.is_own(fault.id) else ""


def _for_scripts(value: Value) -> Value:
    if not isinstance(value, str):
        return value
    return as_text(in_english(value) if data_language() == ENGLISH else value)
