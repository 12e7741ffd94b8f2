"""`solution 3b`: the changes that solve an exercise."""

import argparse

from snake_course.commands.exercise_texts import show_changes, show_prose, show_title
from snake_course.content.exercises import find_exercise
from snake_course.messages import _
from snake_course.paths import command


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=command("solution"),
        description=_(
            "Show the solution of an exercise, and why it works. No file is changed."
        ),
    )
    parser.add_argument("name", help=_("an exercise, such as 3b"))
    exercise = find_exercise(parser.parse_args(argv).name)
    show_title(exercise)
    show_changes(exercise)
    show_prose(exercise.explanation)
    print(_("Yours may be written differently. The check looks only at what it does."))
    return 0
