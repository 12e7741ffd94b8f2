"""report.html: one page that needs no other file, for the screen and for paper."""

import base64
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from snake_course.checks.lessons import lesson_plan
from snake_course.content.templates import page_templates
from snake_course.marking.marks import RESULTS, Mark
from snake_course.marking.summary import (
    common_faults,
    lesson_checks,
    step_to_read,
    to_look_at,
)

FORMAT = 1
SYMBOLS = {"pass": "✓", "fail": "✗", "unknown": "?", "skipped": "–"}


def report_html(marks: Sequence[Mark], lesson: str, export: Path) -> Iterator[str]:
    """The page, a piece at a time, so that it is never in memory whole."""
    environment = page_templates("snake_course.marking")
    environment.filters.update(data_url=_data_url, step_to_read=step_to_read)
    results = Counter(mark.result for mark in marks)
    return environment.get_template("report.html").generate(
        format=FORMAT,
        symbols=SYMBOLS,
        export=export.resolve().name,
        title=lesson_plan(lesson).title,
        marks=marks,
        totals={result: results[result] for result in RESULTS},
        columns=lesson_checks(lesson),
        faults=common_faults(marks),
        to_look_at=to_look_at(marks),
    )


def _data_url(picture: Path) -> str:
    return "data:image/png;base64," + base64.b64encode(picture.read_bytes()).decode()
