"""`hint 3b [N]`: one of an exercise's three hints."""

import argparse

from snake_course.commands.exercise_texts import show_prose, show_title
from snake_course.content.exercises import find_exercise
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=command("hint"),
        description=_(
            "Show a hint for an exercise. "
            "The first is a nudge, the third nearly the answer."
        ),
    )
    parser.add_argument("name", help=_("an exercise, such as 3b"))
    parser.add_argument(
        "number", nargs="?", default="1", metavar="N", help=_("1, 2 or 3")
    )
    options = parser.parse_args(argv)
    exercise = find_exercise(options.name)
    if options.number not in ("1", "2", "3"):
        raise CourseError(
            _(
                "There is no hint {number!r}. "
                "Ask for 1, 2 or 3, or see the answer: {command}"
            ).format(
                number=options.number, command=command(f"solution {exercise.name}")
            )
        )
    number = int(options.number)
    show_title(exercise)
    show_prose(
        _("Hint {number} of 3: {hint}").format(
            number=number, hint=exercise.hints[number - 1]
        )
    )
    if number < 3:
        print(
            _("For the next: {command}").format(
                command=command(f"hint {exercise.name} {number + 1}")
            )
        )
    else:
        print(
            _("For the answer: {command}").format(
                command=command(f"solution {exercise.name}")
            )
        )
    return 0
