"""`hint [3.4] [N]`: a hint on the learner's own file, or an exercise's written one."""

import argparse
from pathlib import Path

from snake_course.checks.choosing import check_file, is_exercise, plan_for
from snake_course.commands.exercise_texts import show_code, show_prose, show_title
from snake_course.commands.searching import program_meant, progress_bar
from snake_course.content.exercises import find_exercise
from snake_course.content.workspace import last_edited
from snake_course.diagnosis import Hint, hints
from snake_course.errors import CourseError
from snake_course.judging.show import plain_console, safe
from snake_course.messages import _
from snake_course.paths import command
from snake_course.setup.shell import typed


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    is_step = not options.name or options.name.replace(".", "").isdigit()
    if is_step or options.file:
        return _on_own_file(options.name, _stage(options.number), options.file)
    exercise = find_exercise(options.name)
    answer = command(f"solution {exercise.name}")
    number = _stage(options.number, answer)
    show_title(exercise)
    _show(Hint(exercise.hints[number - 1]), number, f"hint {exercise.name}")
    if number == 3:
        print(_("For the answer: {command}").format(command=answer))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=command("hint"),
        description=_(
            "Get a hint on your own program, or on an exercise. "
            "The first is a nudge, the third nearly the answer."
        ),
    )
    parser.add_argument(
        "name",
        nargs="?",
        help=_(
            "a lesson (3), step (3.4) or exercise (3b); by default, as far as your "
            "file has got"
        ),
    )
    parser.add_argument(
        "number", nargs="?", default="1", metavar="N", help=_("1, 2 or 3")
    )
    parser.add_argument(
        "--file",
        type=Path,
        help=_("the program (default: the file in my_work/ that you saved last)"),
    )
    return parser


def _stage(number: str, answer: str = "") -> int:
    if number in ("1", "2", "3"):
        return int(number)
    message = (
        _(
            "There is no hint {number!r}. Ask for 1, 2 or 3, or see the answer: "
            "{command}"
        )
        if answer
        else _("There is no hint {number!r}. Ask for 1, 2 or 3.")
    )
    raise CourseError(message.format(number=number, command=answer))


def _on_own_file(name: str | None, number: int, file: Path | None) -> int:
    if name:
        plan_for(name)  # refuse a wrong one before anything else
    report = check_file(program_meant(file) if file else last_edited(), name)
    console = plain_console()
    console.print(safe(f"{report.file.name}: {report.title}\n"), style="bold")
    if not report.first_fault:
        console.print(_("It passes every check, so it needs no hint."))
        return 0
    console.print(safe(report.first_fault.message) + "\n")
    with progress_bar() as progress:
        hint = hints(report, progress)[number - 1]
    is_named = file or is_exercise(report.target)
    option = f" --file {typed(file or report.file)}" if is_named else ""
    _show(hint, number, f"hint {report.target}", option)
    return 0


def _show(hint: Hint, number: int, asked: str, option: str = "") -> None:
    show_prose(_("Hint {number} of 3: {hint}").format(number=number, hint=hint.text))
    if hint.code:
        show_code(hint.code, hint.is_diff)
    if number < 3:
        following = command(f"{asked} {number + 1}{option}")
        print(_("For the next: {command}").format(command=following))
