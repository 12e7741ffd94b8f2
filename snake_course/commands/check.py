"""`check [FILE]`: play a learner's program, and say what works."""

import argparse
import json
import sys
from pathlib import Path
from typing import NoReturn

from snake_course.checks import check_any_snake, check_file
from snake_course.checks.choosing import plan_for
from snake_course.commands.searching import program_meant, progress_bar
from snake_course.content.exercises import is_exercise
from snake_course.content.workspace import last_edited, prepare_my_work, replay_path
from snake_course.diagnosis import diagnose
from snake_course.errors import CourseError, error_message
from snake_course.judging.report import Report
from snake_course.judging.show import show, show_diagnosis
from snake_course.messages import _, data_language, speaking
from snake_course.paths import command
from snake_course.setup.shell import typed


def main(argv: list[str]) -> int:
    """Exit with 0 for a pass, 1 for a failure, and 3 when the checker cannot tell."""
    options = _parser().parse_args(argv)
    if options.lesson is not None:
        plan_for(options.lesson)  # refuse a wrong one before anything else
    if options.watch:
        _watch(options)
    return _check(options)


def _watch(options: argparse.Namespace) -> NoReturn:
    """Check now and after every save, until Ctrl-C."""
    from watchfiles import PythonFilter, watch

    folder = program_meant(options.file).parent if options.file else prepare_my_work()
    saves = watch(
        folder,
        watch_filter=PythonFilter(),
        ignore_permission_denied=True,
        yield_on_timeout=True,
        rust_timeout=200,
    )
    next(saves)  # start listening, so that a save during the first check counts
    while True:
        try:
            _check(options)
        except (CourseError, OSError) as error:  # the next save may mend it
            print(error_message(error), file=sys.stderr)
        print(
            "\n" + _("Watching. Save to check again; Ctrl-C stops.") + "\n",
            file=sys.stderr,
        )
        while not next(saves):
            pass


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=command("check"),
        description=_("Play your program, and say what works and what to mend next."),
    )
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help=_("the program (default: the file in my_work/ that you saved last)"),
    )
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument(
        "--lesson",
        metavar="N",
        help=_(
            "a lesson (3), step (3.4) or exercise (3b); by default, as far as the file "
            "has got"
        ),
    )
    kind.add_argument(
        "--any-snake", action="store_true", help=_("give advice on any Snake game")
    )
    parser.add_argument("--watch", action="store_true", help=_("check at every save"))
    parser.add_argument("--json", action="store_true", help=_("print only JSON"))
    return parser


def _check(options: argparse.Namespace) -> int:
    path = program_meant(options.file) if options.file else last_edited()
    if options.json:
        with speaking(data_language()):
            report = _report(path, options)
            diagnose(report)
            print(json.dumps(report.to_json()))
    else:
        report = _report(path, options)
        show(report, advice=options.any_snake)
        sys.stdout.flush()
        with progress_bar() as progress:
            diagnose(report, progress)
        if report.diagnosis or not is_exercise(report.target):
            show_diagnosis(report, _hint_command(report, options))
    sys.stdout.flush()
    return report.exit_status


def _hint_command(report: Report, options: argparse.Namespace) -> str:
    """How to ask for hints on the same file and step."""
    file = f" --file {typed(options.file)}" if options.file else ""
    is_named = options.lesson and (options.file or not is_exercise(report.target))
    return command(f"hint {report.target}{file}" if is_named else f"hint{file}")


def _report(path: Path, options: argparse.Namespace) -> Report:
    replay = None if options.json else replay_path(path)
    if options.any_snake:
        return check_any_snake(path.absolute(), replay=replay)
    return check_file(path, options.lesson, replay=replay)
