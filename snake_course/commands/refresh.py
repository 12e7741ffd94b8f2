"""Remake all that is made from the code: READMEs, pictures, our table, notebooks."""

import argparse

from snake_course.authoring.game_pictures import refresh_game_pictures
from snake_course.authoring.learning import refresh_table
from snake_course.authoring.lesson_pages import refresh_lesson_pages
from snake_course.authoring.notebooks import refresh_notebooks
from snake_course.errors import CourseError
from snake_course.paths import checkout, command, course_root


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=command("refresh"), description=__doc__)
    parser.add_argument("notebook", nargs="?", help="only this notebook, such as 03")
    notebook = parser.parse_args(argv).notebook
    if checkout() != course_root():
        raise CourseError("refresh changes the course itself. Run it in a git clone.")
    written = []
    if not notebook:  # The notebooks come last, since they show the rest.
        written += refresh_lesson_pages() + refresh_table() + refresh_game_pictures()
    for path in written + refresh_notebooks(notebook or ""):
        print("Refreshed", path.relative_to(course_root()))
    return 0
