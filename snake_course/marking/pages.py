"""The teacher's report and each learner's feedback. No page needs another file."""

import base64
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from jinja2 import Template

from snake_course.content.steps import order
from snake_course.content.templates import page_templates
from snake_course.judging.check import Check
from snake_course.marking.assignment import Assignment
from snake_course.marking.decoding import decode_program
from snake_course.marking.gradebook.filling import Filled
from snake_course.marking.marks import Mark
from snake_course.marking.summary import (
    common_faults,
    headline,
    to_look_at,
    totals,
)
from snake_course.marking.unpack import safe_name, unused
from snake_course.paths import command

FORMAT = 1
SYMBOLS = {"pass": "✓", "fail": "✗", "unknown": "?", "skipped": "–"}
MOST_LINES = 2000  # of a file that is shown
LONGEST_LINE = 300


def report_html(
    marks: Sequence[Mark], export: Path, gradebook: Filled | None = None
) -> Iterator[str]:
    """The page, a piece at a time, so that it is never in memory whole."""
    assignment = marks[0].assignment
    return _template("report.html").generate(
        assignment=assignment,
        export=export.resolve().name,
        marks=marks,
        columns=_as_taught(assignment),
        headline=headline(marks),
        totals=totals(marks),
        faults=common_faults(marks),
        to_look_at=to_look_at(marks),
        gradebook=gradebook,
    )


def write_feedback(marks: Sequence[Mark], folder: Path, upload: Path) -> None:
    """Write a page for each learner, and zip them as their school system names them."""
    template = _template("feedback.html")
    with zipfile.ZipFile(upload, "w", zipfile.ZIP_DEFLATED) as archive:
        for mark in marks:
            who = mark.submission
            name = f"{who.name} {who.id}" if who.id else who.learner
            page = unused(folder / safe_name(f"{name}.html"))
            text = template.render(mark=mark, assignment=mark.assignment)
            page.write_bytes(text.encode("utf-8", "replace"))
            if not who.is_anonymous:
                archive.write(
                    page, who.prefix + "feedback.html" if who.prefix else page.name
                )


def _as_taught(assignment: Assignment) -> list[Check]:
    """The checks by their steps, with the new work last. Some have no step."""
    checks, added = assignment.checks, assignment.added
    if not all(check.step for check in checks):
        return checks
    return sorted(checks, key=lambda check: (check.id in added, order(check.step)))


def _template(name: str) -> Template:
    environment = page_templates("snake_course.marking")
    environment.filters.update(data_url=_data_url, lines=_lines, blamed=_blamed)
    environment.globals.update(format=FORMAT, symbols=SYMBOLS, command=command)
    return environment.get_template(name)


def _data_url(picture: Path) -> str:
    data = base64.b64encode(picture.read_bytes()).decode()
    return f"data:image/{picture.suffix[1:]};base64,{data}"


def _lines(file: Path) -> list[str]:
    """As Python counts them: a form feed, say, begins no line."""
    text = decode_program(file.read_bytes(), None)[0]
    lines = text.replace("\r\n", "\n").replace("\r", "\n").rstrip().split("\n")
    return [line[:LONGEST_LINE] for line in lines[:MOST_LINES]]


def _blamed(mark: Mark, file: Path) -> set[int]:
    """The diagnosed line of a file, or else those where Python itself stopped."""
    assert mark.report
    if cause := mark.report.diagnosis:
        return {cause.line} if cause.file == file.name else set()
    main = mark.files[0].name
    return {p.line for p in mark.report.problems if (p.file or main) == file.name}
