"""Marks a class, from its folder or zip to all that is written in --out."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.marking import grades, pages
from snake_course.marking.assignment import Assignment
from snake_course.marking.files import MB, ExportReader, Folder
from snake_course.marking.gradebook.filling import Filled, Gradebook, SheetOptions
from snake_course.marking.keeping import save_folder_keeping_older, save_keeping_older
from snake_course.marking.marker import Marker
from snake_course.marking.marks import Mark
from snake_course.marking.submissions import (
    Submission,
    find_submissions,
    holds_only_results,
)
from snake_course.marking.summary import noting_identical
from snake_course.messages import _

Finished = Iterable[tuple[int, Mark]]  # each submission's place and mark, as they come


def mark_class(
    export: Path,
    assignment: Assignment,
    out: Path,
    encoding: str | None = None,
    sheet: SheetOptions | None = None,
    follow: Callable[[Finished, int], Finished] = lambda finished, total: finished,
    say: Callable[[str], None] = lambda sentence: None,
) -> tuple[list[Mark], list[str]]:
    """Gives the marks, and what was saved where. `follow` can show the progress.

    All that could be refused is looked at before the slow work begins.
    """
    not_work = [out.resolve(), *([sheet.path.resolve()] if sheet else [])]
    with (
        ExportReader(encoding, leave_out=not_work) as reader,
        tempfile.TemporaryDirectory(prefix="snake-marks-") as store,
    ):
        _refuse_to_mix(export, out, reader)
        submissions = find_submissions(export, reader)
        _refuse_to_intrude(out, submissions)
        if not assignment.added and sheet:
            raise CourseError(
                _("There will be no marks to fill in. Leave out --gradebook.")
            )
        gradebook = (
            Gradebook(sheet, assignment, submissions, encoding) if sheet else None
        )
        if gradebook:
            say(gradebook.intention)
            submissions = gradebook.named(submissions)
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()  # Can anything be written there?
        finished = Marker(assignment, Path(store), encoding).mark_all(submissions)
        by_place = dict(follow(finished, len(submissions)))
        marks = noting_identical([by_place[place] for place in sorted(by_place)])
        filled = gradebook.fill(marks) if gradebook else None
        return marks, list(_save(marks, filled, export, out, Path(store)))


def _save(
    marks: list[Mark], filled: Filled | None, export: Path, out: Path, store: Path
) -> Iterator[str]:
    yield save_keeping_older(out / "grades.csv", [grades.grades_csv(marks)])
    yield save_keeping_older(out / "grades.xlsx", [grades.grades_xlsx(marks)])
    pieces = pages.report_html(marks, export, filled)
    page = (piece.encode("utf-8", "replace") for piece in pieces)
    yield save_keeping_older(out / "report.html", page)
    folder, upload = store / "feedback", store / "feedback.zip"
    folder.mkdir()
    pages.write_feedback(marks, folder, upload)
    yield save_folder_keeping_older(out / folder.name, folder)
    with upload.open("rb") as file:
        yield save_keeping_older(out / upload.name, iter(partial(file.read, MB), b""))
    if filled:
        yield save_keeping_older(out / filled.name, [filled.contents])
        yield filled.summary


def _refuse_to_mix(export: Path, out: Path, reader: ExportReader) -> None:
    """Among the submissions, --out must be new, empty, or hold earlier results."""
    if out.is_file():
        raise CourseError(
            _("{out} is a file. Give --out the name of a folder.").format(out=out)
        )
    if not out.is_dir() or not out.resolve().is_relative_to(export.resolve()):
        return
    folder = reader.folder(out.resolve())
    if out.samefile(export) or (folder.entries() and not holds_only_results(folder)):
        raise CourseError(
            _(
                "The results would be mixed with the submissions. "
                "Give --out a folder of its own, such as marks."
            )
        )


def _refuse_to_intrude(out: Path, submissions: Sequence[Submission]) -> None:
    for submission in submissions:
        for entry in submission.entries:
            if isinstance(entry, Folder) and entry.path in out.resolve().parents:
                raise CourseError(
                    _(
                        "{out} lies in the work of {learner}. "
                        "Give --out a folder of its own, such as marks."
                    ).format(out=out, learner=submission.learner)
                )
