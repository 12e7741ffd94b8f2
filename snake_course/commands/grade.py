"""`grade FOLDER --lesson N --out DIR`: mark the programs of a whole class."""

import argparse
import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from snake_course.content.exercises import is_exercise
from snake_course.content.steps import LESSONS, lesson_steps
from snake_course.errors import CourseError
from snake_course.hub.guards import refuse_root_on_hub
from snake_course.marking.assignment import ANY_SNAKE, Assignment
from snake_course.marking.gradebook.filling import SheetOptions
from snake_course.marking.marks import Mark
from snake_course.marking.summary import headline, to_look_at, totals
from snake_course.marking.whole_class import Finished, mark_class
from snake_course.messages import N_, _
from snake_course.paths import command

WARNING = N_("Marking runs the learners' code as you. It is not a security sandbox.")


def main(argv: list[str]) -> int:
    """Write marks and feedback. A learner's failure is not the command's."""
    options = _parser().parse_args(argv)
    refuse_root_on_hub()
    sheet = None
    if options.gradebook:
        sheet = SheetOptions(options.gradebook, options.column, options.points)
    elif options.column or options.points:
        raise CourseError(
            _("--column and --points need a sheet. Add --gradebook FILE.")
        )
    assignment = Assignment(options.lesson or ANY_SNAKE)
    marks, saved = mark_class(
        options.folder,
        assignment,
        options.out,
        options.encoding,
        sheet,
        follow=_with_progress,
        say=print,
    )
    print(headline(marks), _totals(marks), *saved, sep="\n")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=command("grade"),
        description=_(
            "Check every program of a class. Write the marks, a report for you, and a "
            "page of feedback for each learner."
        ),
        epilog=_(WARNING),
    )
    parser.add_argument(
        "folder",
        type=_path,
        metavar="FOLDER",
        help=_("a folder or a zip, with a file, a folder or a zip for each learner"),
    )
    kind = parser.add_mutually_exclusive_group(required=True)
    kind.add_argument(
        "--lesson",
        type=_lesson,
        metavar="N",
        help=_("a lesson (3), a lesson as far as a step (3.4), or an exercise (3d)"),
    )
    kind.add_argument(
        "--any-snake",
        action="store_true",
        help=_("for capstones: advice and a replay, with no mark"),
    )
    parser.add_argument(
        "--out", type=_path, metavar="DIR", required=True, help=_("where to write")
    )
    parser.add_argument(
        "--gradebook",
        type=_path,
        metavar="FILE",
        help=_("your own sheet, as CSV or xlsx: a copy of it gets the marks"),
    )
    parser.add_argument(
        "--column", metavar="TITLE", help=_("its column, if the sheet does not tell")
    )
    parser.add_argument(
        "--points",
        type=_points,
        metavar="N",
        help=_("what full marks are worth, if the sheet does not tell"),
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
    if is_exercise(name):
        return name.lower()
    for lesson in LESSONS:
        if name in (str(lesson), *(step.name for step in lesson_steps(lesson))):
            return name
    raise argparse.ArgumentTypeError(
        _(
            "{name!r} cannot be marked. "
            "Give a lesson from 1 to {last}, a step such as 3.4, or an exercise such "
            "as 3d."
        ).format(name=name, last=LESSONS[-1])
    )


def _points(text: str) -> float:
    with suppress(ValueError):
        if 0 < (points := float(text.replace(",", "."))) < math.inf:
            return points
    raise argparse.ArgumentTypeError(
        _("{text!r} is no number above 0. Try 10 or 100.").format(text=text)
    )


def _encoding(name: str) -> str:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, UnicodeError):
        message = _("{name!r} is no encoding. Try big5, cp932, cp949 or cp866.")
        raise argparse.ArgumentTypeError(message.format(name=name)) from None
    return name


def _with_progress(finished: Finished, total: int) -> Finished:
    print(_(WARNING), flush=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        # Translators: This stands before a progress bar.
        yield from progress.track(finished, total, description=_("Marking"))


def _totals(marks: Sequence[Mark]) -> str:
    sentence = (
        _("{advice} with advice, {not_marked} not played. For you to look at: {count}.")
        if marks[0].assignment.plan.advice
        else _(
            "{passed} passed, {failed} failed, {unknown} unknown, {not_marked} not "
            "marked. For you to look at: {count}."
        )
    )
    counts = {result.replace(" ", "_"): n for result, n in totals(marks).items()}
    return sentence.format(**counts, count=len(to_look_at(marks)))
