"""Marks a class, from its folder or zip to grades.csv and report.html."""

import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from snake_course.marking import grades
from snake_course.marking.files import ExportReader
from snake_course.marking.keeping import save_keeping_older
from snake_course.marking.marks import Mark, Marker
from snake_course.marking.page import report_html
from snake_course.marking.submissions import find_submissions

Finished = Iterable[tuple[int, Mark]]  # each submission's place and mark, as they come


def mark_class(
    export: Path,
    lesson: str,
    out: Path,
    encoding: str | None = None,
    follow: Callable[[Finished, int], Finished] = lambda finished, total: finished,
) -> tuple[list[Mark], list[str]]:
    """Gives the marks, and what was saved where. `follow` can show the progress."""
    with (
        ExportReader(encoding, leave_out=out.resolve()) as reader,
        tempfile.TemporaryDirectory(prefix="snake-pictures-") as pictures,
    ):
        submissions = find_submissions(export, reader)
        _prepare(out)
        finished = Marker(lesson, Path(pictures), encoding).mark_all(submissions)
        by_place = dict(follow(finished, len(submissions)))
        marks = [by_place[place] for place in sorted(by_place)]
        table = grades.grades_csv(marks, lesson)
        page = report_html(marks, lesson, export)
        return marks, [
            save_keeping_older(out / "grades.csv", table, grades.ENCODING),
            save_keeping_older(out / "report.html", page, "utf-8"),
        ]


def _prepare(out: Path) -> None:
    """Find out now, not after minutes of marking, that nothing can be written."""
    out.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=out).close()
