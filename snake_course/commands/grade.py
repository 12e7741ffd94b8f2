"""`grade FOLDER --lesson N --out DIR`: mark the programs of a whole class."""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from snake_course.content.steps import LESSONS, lesson_steps
from snake_course.errors import CourseError
from snake_course.marking.marks import FAILED, NOT_MARKED, PASSED, UNKNOWN, Mark
from snake_course.marking.summary import to_look_at
from snake_course.marking.whole_class import Finished, mark_class
from snake_course.messages import N_, _
from snake_course.paths import command

WARNING = N_("Marking runs the learners' code as you. It is not a security sandbox.")


def main(argv: list[str]) -> int:
    """Write grades.csv and report.html. A learner's failure is not the command's."""
    options = _parser().parse_args(argv)
    export, out, lesson = options.folder, options.out, options.lesson
    if out.is_file():
        raise CourseError(
            _("{out} is a file. Give --out the name of a folder.").format(out=out)
        )
    if out.resolve() == export.resolve():
        raise CourseError(
            _(
                "The results would be mixed with the submissions. "
                "Give --out a folder of its own, such as marks."
            )
        )
    marks, saved = mark_class(export, lesson, out, options.encoding, _with_progress)
    print(_totals(marks), *saved, sep="\n")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=command("grade"),
        description=_(
            "Check every program of a class, and write grades.csv and report.html."
        )
        + " "
        + _(WARNING),
    )
    parser.add_argument(
        "folder",
        type=_path,
        metavar="FOLDER",
        help=_("a folder or a zip, with a file, a folder or a zip for each learner"),
    )
    parser.add_argument(
        "--lesson",
        type=_lesson,
        metavar="N",
        required=True,
        help=_("a lesson, such as 3, or the step that the class has reached: 3.4"),
    )
    parser.add_argument(
        "--out", type=_path, metavar="DIR", required=True, help=_("where to write")
    )
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help=_("if names come out garbled: such as big5, cp932, cp949 or cp866"),
    )
    return parser


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _lesson(name: str) -> str:
    for lesson in LESSONS:
        if name in (str(lesson), *(step.name for step in lesson_steps(lesson))):
            return name
    raise argparse.ArgumentTypeError(
        _(
            "{name!r} cannot be marked. "
            "Give a lesson from 1 to {last}, or one of their steps, such as 3.4."
        ).format(name=name, last=LESSONS[-1])
    )


def _encoding(name: str) -> str:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, UnicodeError):
        message = _("{name!r} is no encoding. Try big5, cp932, cp949 or cp866.").format(
            name=name
        )
        raise argparse.ArgumentTypeError(message) from None
    return name


def _with_progress(finished: Finished, total: int) -> Finished:
    print(_(WARNING), flush=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        yield from progress.track(finished, total, description=_("Marking"))


def _totals(marks: Sequence[Mark]) -> str:
    totals = Counter(mark.result for mark in marks)
    return _(
        "{passed} passed, {failed} failed, {unknown} unknown, {not_marked} not marked. "
        "For you to look at: {to_look_at}."
    ).format(
        passed=totals[PASSED],
        failed=totals[FAILED],
        unknown=totals[UNKNOWN],
        not_marked=totals[NOT_MARKED],
        to_look_at=len(to_look_at(marks)),
    )
