"""From the name that a reader types to the file that it means."""

from pathlib import Path

from snake_course.content.recipes import find_recipe
from snake_course.content.steps import find_step
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import course_root, my_work


def find_program(name: str | Path) -> Path:
    """The file of a step ("3.4"), a lesson ("3"), a recipe, "final" or the reader."""
    name = step_name(name)
    if name == "final":
        return course_root() / "final" / "main.py"
    if recipe := find_recipe(name):
        return recipe.file()
    if name.replace(".", "").isdigit():
        return find_step(name).path
    for folder in (Path.cwd(), my_work(), my_work().parent, course_root()):
        if (folder / name).is_file():
            return folder / name
    raise CourseError(
        _(
            "There is no file {name} in my_work. "
            'Save your program there, or give a step such as "3.4", or "final".'
        ).format(name=name)
    )


def step_name(name: object) -> str:
    """The name as text. As numbers, steps 3.1 and 3.10 could not be told apart."""
    if isinstance(name, float):
        raise CourseError(_('Put the name of the step in quotes, as in "3.10".'))
    return str(name)
