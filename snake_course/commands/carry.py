"""`carry 1.3`: make an edit of one step in all the later steps too."""

import argparse
from pathlib import Path

from snake_course.authoring.carry.chain import Journey, carry, misfit_recipes, misfits
from snake_course.content.steps import Step, find_step, lesson_folder, order
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import MATERIAL, command, course_root


def main(argv: list[str]) -> int:
    """Exit with 1 if something is left to mend by hand."""
    parser = argparse.ArgumentParser(
        prog=command("carry"),
        description=_(
            "Edit a step's code, then run this to make the same edit in every later "
            "step. Docstrings are not carried."
        ),
    )
    parser.add_argument("name", help=_("the step that you edited, such as 1.3"))
    name = parser.parse_args(argv).name
    if course_root() == MATERIAL:
        raise CourseError(
            _("Run this in your own copy of the course. To make one: {new}").format(
                new=command("new DIR")
            )
        )
    step = find_step(name)
    journey = carry(step)
    _tell_changes(step, journey)
    if journey.stopped_at:
        _tell_obstacles(journey.stopped_at, journey)
        return 1
    return _tell_what_is_left(journey)


def _tell_changes(first: Step, journey: Journey) -> None:
    if first not in journey.edited:
        message = _("Step {name} has no new edit to carry, outside its docstring.")
        print(message.format(name=first.name))
    for message, steps in [
        (
            _("These later steps had edits of their own to carry: {names}."),
            [step for step in journey.edited if step != first],
        ),
        (_("These steps were changed: {names}."), journey.changed),
        (
            _("These steps keep their own version of the edited lines: {names}."),
            journey.passed_over,
        ),
    ]:
        if names := sorted((step.name for step in steps), key=order):
            print(message.format(names=", ".join(names)))


def _tell_obstacles(step: Step, journey: Journey) -> None:
    print()
    for path, line, advice in journey.obstacles:
        print(f"{_shown(path)}:{line}: {advice}")
    print()
    message = _(
        "The edit has stopped at step {name}. Mend that step, then run: {again}"
    )
    print(message.format(name=step.name, again=command(f"carry {step.name}")))


def _tell_what_is_left(journey: Journey) -> int:
    if journey.edited and not journey.changed:
        print(_("No later step needed a change."))
    exercises = misfits()
    message = _("{path}: Exercise {name} no longer fits step {step}. Mend its edits.")
    for exercise in exercises:
        path = lesson_folder(find_step(exercise.step).lesson) / "exercises.toml"
        print(message.format(path=_shown(path), name=exercise.name, step=exercise.step))
    recipes = misfit_recipes()
    message = _("{path}: The table [{name}] no longer fits lesson 5. Mend its edits.")
    for recipe in recipes:
        print(message.format(path=_shown(recipe.source), name=recipe.name))
    # Not command(): only a copy's own course.py can refresh that copy.
    print(
        _(
            "The final game and the prose are not changed. To remake the "
            "pictures and the notebooks, run: {refresh}"
        ).format(refresh="python course.py refresh")
    )
    return 1 if exercises or recipes else 0


def _shown(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
