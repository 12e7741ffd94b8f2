"""Show a hint for an exercise. The first is a nudge, the third nearly the answer."""

import argparse

from snake_course.commands.showing import show_prose, show_title
from snake_course.content.exercises import find_exercise
from snake_course.errors import CourseError
from snake_course.paths import command


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=command("hint"), description=__doc__)
    parser.add_argument("name", help="an exercise, such as 3b")
    parser.add_argument("number", nargs="?", default="1", metavar="N", help="1, 2 or 3")
    options = parser.parse_args(argv)
    exercise = find_exercise(options.name)
    if options.number not in ("1", "2", "3"):
        raise CourseError(
            f"There is no hint {options.number!r}. Ask for 1, 2 or 3, or see the "
            f"answer: {command(f'solution {exercise.name}')}"
        )
    number = int(options.number)
    show_title(exercise)
    show_prose(f"Hint {number} of 3: {exercise.hints[number - 1]}")
    if number < 3:
        print(f"For the next: {command(f'hint {exercise.name} {number + 1}')}")
    else:
        print(f"For the answer: {command(f'solution {exercise.name}')}")
    return 0
