"""What must be mended by hand: in a step, or in what is made from one."""

import ast
import builtins
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from snake_course.authoring.carry.hunks import Hunk
from snake_course.authoring.carry.step_files import StepFile
from snake_course.content.exercises import lesson_exercises
from snake_course.content.recipes import all_recipes
from snake_course.content.steps import LESSONS, lesson_folder
from snake_course.errors import CourseError

NOTE = "# CARRY"  # begins each line of a note


class Obstacle(NamedTuple):
    """A line of a step, and what to do about it."""

    path: Path
    line: int
    advice: str


def note(hunk: Hunk) -> list[str]:
    """A comment that holds a change which found no place. The step still runs."""
    above = hunk.old.file[: hunk.old.start][-1:] if not hunk.old.lines else []
    return [
        f"{NOTE} Make this change by hand, if this step needs it. Delete this note.",
        *(f"{NOTE}   {line}" for line in above),
        *(f"{NOTE} - {line}" for line in hunk.old.lines),
        *(f"{NOTE} + {line}" for line in hunk.new.lines),
    ]


def notes(files: list[StepFile]) -> Iterator[Obstacle]:
    """The notes that are still there."""
    advice = (
        "This step has rewritten or removed the edited lines, so the change is only "
        "noted here. If the step needs it, make it by hand. "
        f"Either way, delete the {NOTE} lines."
    )
    for file in files:
        marked = [line.lstrip().startswith(NOTE) for line in file.text.split("\n")]
        for number, (above, here) in enumerate(zip([False, *marked], marked), 1):
            if here and not above:
                yield Obstacle(file.path, number, advice)


def mistakes(texts: dict[Path, str]) -> Iterator[Obstacle]:
    """Bad syntax in a program's files, and names that nothing there defines."""
    try:
        trees = {path: ast.parse(text, path) for path, text in texts.items()}
    except SyntaxError as error:
        advice = f"Python cannot read this line: {error.msg}. Mend it."
        yield Obstacle(Path(str(error.filename)), error.lineno or 1, advice)
        return
    defined = {path.stem: _defined(tree) for path, tree in trees.items()}
    for path, tree in trees.items():
        missing = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and "*" not in defined[path.stem]:
                if node.id not in defined[path.stem]:
                    missing.add((node.lineno, node.id))
            elif isinstance(node, ast.ImportFrom) and node.module in defined:
                known = defined[node.module] | {"*"}
                missing |= {
                    (a.lineno, a.name) for a in node.names if a.name not in known
                }
        for line, name in sorted(missing):
            cure = "Define it, import it, or use its new name."
            yield Obstacle(path, line, f"Nothing defines {name}. {cure}")


def misfits() -> Iterator[tuple[Path, str]]:
    """Each exercise and recipe whose edits no longer make a sound program."""
    for lesson in LESSONS:
        path = lesson_folder(lesson) / "exercises.toml"
        for exercise in lesson_exercises(lesson):
            if not _fits(exercise.solution, exercise.starter):
                what = f"Exercise {exercise.name} no longer fits step {exercise.step}"
                yield path, f"{what}. Mend its edits."
    for recipe in all_recipes().values():
        if not _fits(recipe.code):
            what = f"The table [{recipe.name}] no longer fits lesson 5"
            yield recipe.source, f"{what}. Mend its edits."


def _fits(solution: Callable[[], str], starter: Callable[[], str] = str) -> bool:
    """A starter may have a mistake on purpose, but its edits must apply."""
    try:
        starter()
        return not any(mistakes({Path("solution.py"): solution()}))
    except CourseError:
        return False


def _defined(tree: ast.Module) -> set[str]:
    """Every name that is given a meaning anywhere in a file, or by Python."""
    names = {*dir(builtins), "__file__"}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.alias):
            names.add((node.asname or node.name).partition(".")[0])
        elif name := getattr(node, "name", None):  # def, class, except ... as
            names.add(name)
    return names
