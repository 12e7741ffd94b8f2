"""`hint [3.4] [N]`: a hint on the learner's own file, or a written one."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from snake_course.checks.choosing import check_file, plan_for
from snake_course.commands.exercise_texts import show_code, show_prose, show_title
from snake_course.commands.searching import program_meant, progress_bar
from snake_course.content.exercises import find_exercise, is_exercise
from snake_course.content.steps import all_steps, find_step, order
from snake_course.content.turns import Turn, find_turn
from snake_course.content.workspace import last_edited
from snake_course.diagnosis import Hint, hints
from snake_course.diagnosis.unwritten import waiting_turn
from snake_course.errors import CourseError
from snake_course.judging.report import Report
from snake_course.judging.terminal import plain_console, safe
from snake_course.messages import _
from snake_course.paths import command
from snake_course.setup.shell import typed


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    is_step = not options.name or options.name.replace(".", "").isdigit()
    if is_step or options.file:
        return _on_own_file(options.name, _stage(options.number), options.file)
    exercise = find_exercise(options.name)
    number = _stage(options.number, command(f"solution {exercise.name}"))
    show_title(exercise)
    _show_written(exercise.hints, number, exercise.name)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=command("hint"),
        description=_(
            "Get a hint on your own program, or on an exercise. The first is a nudge, "
            "and the third is nearly the answer."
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
    if answer:
        message = _(
            "There is no hint {number!r}. Ask for 1, 2 or 3, or see the answer: "
            "{command}"
        )
    else:
        message = _("There is no hint {number!r}. Ask for 1, 2 or 3.")
    raise CourseError(message.format(number=number, command=answer))


def _on_own_file(name: str | None, number: int, file: Path | None) -> int:
    if name:
        plan_for(name)  # refuse a wrong one before anything else
    turn = find_turn(name or "")
    option = f" --file {typed(file)}" if file else ""
    try:
        path = (
            program_meant(file)
            if file
            else last_edited(exercises=not name or is_exercise(name))
        )
    except CourseError:
        if file or not turn:
            raise
        return _on_turn(turn, number, option)
    report = check_file(path, name)
    if turn := waiting_turn(report) or (None if name else _next_turn(report)):
        return _on_turn(turn, number, option)
    console = plain_console()
    console.print(safe(f"{report.file.name}: {report.title}\n"), style="bold")
    if not report.first_fault:
        console.print(_("It passes every check, so it needs no hint."))
        return 0
    console.print(safe(report.first_fault.message) + "\n")
    with progress_bar() as progress:
        hint = hints(report, progress)[number - 1]
    if is_exercise(report.target):
        option = f" --file {typed(file or report.file)}"
    _show(hint, number, report.target, option)
    return 0


def _next_turn(report: Report) -> Turn | None:
    """The "Your turn" that follows the step which a file has passed, if one does."""
    if not report.passed or is_exercise(report.target):
        return None
    reached = find_step(report.target).name
    later = (s for s in all_steps() if order(s.name) > order(reached))
    return next((find_turn(step.name) for step in later), None)


def _on_turn(turn: Turn, number: int, option: str) -> int:
    """The written hint, for a step that has not been attempted."""
    show_title(find_step(turn.step))
    show_prose(turn.task)
    _show_written(turn.hints, number, turn.step, option)
    return 0


def _show_written(
    texts: Sequence[str], number: int, name: str, option: str = ""
) -> None:
    _show(Hint(texts[number - 1]), number, name, option)
    if number == 3:
        answer = command(f"solution {name}")
        print(_("For the answer: {command}").format(command=answer))


def _show(hint: Hint, number: int, name: str, option: str) -> None:
    show_prose(_("Hint {number} of 3: {hint}").format(number=number, hint=hint.text))
    if hint.code:
        show_code(hint.code, hint.is_diff)
    if number < 3:
        following = command(f"hint {name} {number + 1}{option}")
        # Translators: the next hint.
        print(_("For the next: {command}").format(command=following))
