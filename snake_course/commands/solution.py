"""Show the solution of an exercise, and why it works. No file is changed."""

import argparse

from snake_course.commands.showing import show_changes, show_prose, show_title
from snake_course.content.exercises import find_exercise
from snake_course.paths import command


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=command("solution"), description=__doc__)
    parser.add_argument("name", help="an exercise, such as 3b")
    exercise = find_exercise(parser.parse_args(argv).name)
    show_title(exercise)
    show_changes(exercise)
    show_prose(exercise.explanation)
    print("Yours may be written differently. The check looks only at what it does.")
    return 0
