"""`solution 3b`: the changes that solve an exercise, or that make a step."""

import argparse

from snake_course.commands.exercise_texts import (
    show_changes,
    show_code,
    show_prose,
    show_title,
)
from snake_course.content.edits import unified
from snake_course.content.exercises import find_exercise
from snake_course.content.steps import Step, find_step, step_before
from snake_course.content.turns import find_turn
from snake_course.messages import _
from snake_course.paths import command


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=command("solution"),
        description=_(
            "Show the solution of an exercise, and why it works. No file is changed."
        ),
    )
    parser.add_argument("name", help=_("an exercise (3b) or a step (3.7)"))
    name = parser.parse_args(argv).name
    if "." in name:
        _show_step(find_step(name))
    else:
        exercise = find_exercise(name)
        show_title(exercise)
        show_changes(exercise)
        show_prose(exercise.explanation)
    print(_("Yours may be written differently. The check looks only at what it does."))
    return 0


def _show_step(step: Step) -> None:
    before = step_before(step)
    show_title(step)
    show_code(unified(before.code() if before else "", step.code()), is_diff=True)
    if turn := find_turn(step.name):
        show_prose(turn.why)
