"""`grade FOLDER --lesson N --out DIR`: mark the programs of a whole class."""

import argparse
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from snake_course.errors import CourseError
from snake_course.marking import grades
from snake_course.marking.files import Reader
from snake_course.marking.marks import RESULTS, Mark, Marker
from snake_course.marking.report import report_html
from snake_course.marking.saving import save
from snake_course.marking.submissions import Submission, find_submissions
from snake_course.marking.summary import to_look_at
from snake_course.paths import command
from snake_course.steps import LESSONS, lesson_steps

WARNING = "Marking runs the learners' code as you. It is not a security sandbox."


def main(argv: list[str]) -> int:
    """Write grades.csv and report.html. A learner's failure is not the command's."""
    options = _parser().parse_args(argv)
    export, out, lesson = options.folder, options.out, options.lesson
    if out.is_file():
        raise CourseError(f"{out} is a file. Give --out the name of a folder.")
    if out.resolve() == export.resolve():
        raise CourseError(
            "The results would be mixed with the submissions. "
            "Give --out a folder of its own, such as marks."
        )
    with (
        Reader(options.encoding, leave_out=out.resolve()) as reader,
        tempfile.TemporaryDirectory(prefix="snake-pictures-") as pictures,
    ):
        submissions = find_submissions(export, reader)
        _prepare(out)
        print(WARNING, flush=True)
        marks = _mark(Marker(lesson, Path(pictures), options.encoding), submissions)
        saved = [
            save(out / "grades.csv", grades.grades_csv(marks, lesson), grades.ENCODING),
            save(out / "report.html", report_html(marks, lesson, export), "utf-8"),
        ]
    print(_totals(marks), *saved, sep="\n")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=command("grade"),
        description="Check every program of a class, and write grades.csv and "
        f"report.html. {WARNING}",
    )
    parser.add_argument(
        "folder",
        type=_path,
        metavar="FOLDER",
        help="a folder or a zip, with a file, a folder or a zip for each learner",
    )
    parser.add_argument(
        "--lesson",
        type=_lesson,
        metavar="N",
        required=True,
        help="a lesson, such as 3, or the step that the class has reached: 3.4",
    )
    parser.add_argument(
        "--out", type=_path, metavar="DIR", required=True, help="where to write"
    )
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="if names come out garbled: such as big5, cp932, cp949 or cp866",
    )
    return parser


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _lesson(name: str) -> str:
    for lesson in LESSONS:
        if name in (str(lesson), *(step.name for step in lesson_steps(lesson))):
            return name
    raise argparse.ArgumentTypeError(
        f"{name!r} cannot be marked. Give a lesson from 1 to {LESSONS[-1]}, "
        "or one of their steps, such as 3.4."
    )


def _encoding(name: str) -> str:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, UnicodeError):
        message = f"{name!r} is no encoding. Try big5, cp932, cp949 or cp866."
        raise argparse.ArgumentTypeError(message) from None
    return name


def _prepare(out: Path) -> None:
    """Find out now, not after minutes of marking, that nothing can be written."""
    out.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=out).close()


def _mark(marker: Marker, submissions: Sequence[Submission]) -> list[Mark]:
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        finished = marker.mark_all(submissions)
        marks = dict(progress.track(finished, len(submissions), description="Marking"))
    return [marks[index] for index in sorted(marks)]


def _totals(marks: Sequence[Mark]) -> str:
    totals = Counter(mark.result for mark in marks)
    results = ", ".join(f"{totals[result]} {result}" for result in RESULTS)
    return f"{results}. For you to look at: {len(to_look_at(marks))}."
