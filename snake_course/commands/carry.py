"""`carry 1.3`: make an edit of one step in all the later steps too."""

import argparse
from pathlib import Path

from snake_course.authoring.carry.chain import Journey, carry
from snake_course.authoring.carry.obstacles import misfits
from snake_course.content.steps import Step, find_step, order
from snake_course.errors import CourseError
from snake_course.paths import MATERIAL, command, course_root


def main(argv: list[str]) -> int:
    """Exit with 1 if something is left to mend by hand."""
    parser = argparse.ArgumentParser(
        prog=command("carry"),
        description="Edit a step's code, then run this to make the same edit in every "
        "later step. Docstrings are not carried.",
    )
    parser.add_argument("name", help="the step that you edited, such as 1.3")
    name = parser.parse_args(argv).name
    if course_root() == MATERIAL:
        raise CourseError(
            "Run this in your own copy of the course. "
            f"To make one: {command('new DIR')}"
        )
    step = find_step(name)
    journey = carry(step)
    _tell_changes(step, journey)
    if stop := journey.stopped_at:
        for path, line, advice in journey.obstacles:
            print(f"{_shown(path)}:{line}: {advice}")
        again = command(f"carry {stop.name}")
        print(f"The edit has stopped at step {stop.name}. After that, run: {again}")
        return 1
    left = list(misfits())
    for path, advice in left:
        print(f"{_shown(path)}: {advice}")
    # Not command(): only a copy's own course.py can refresh that copy.
    print(
        "The final game and the prose are not changed. To remake the pictures and "
        "the notebooks, run: python course.py refresh"
    )
    return 1 if left else 0


def _tell_changes(first: Step, journey: Journey) -> None:
    if first not in journey.edited:
        print(f"Step {first.name} has no new edit to carry, outside its docstring.")
    later = [step for step in journey.edited if step != first]
    _list("These later steps had edits of their own to carry", later)
    _list("These steps were changed", journey.changed)
    _list("These steps keep their own version of the edited lines", journey.passed_over)
    if journey.edited and not journey.changed and not journey.stopped_at:
        print("No later step needed a change.")


def _list(heading: str, steps: list[Step]) -> None:
    if names := sorted((step.name for step in steps), key=order):
        print(f"{heading}: {', '.join(names)}.")


def _shown(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
