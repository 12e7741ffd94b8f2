"""What must be mended in a step before its edit can go further."""

import ast
import builtins
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from snake_course.authoring.carry.hunks import Hunk
from snake_course.authoring.carry.step_files import StepFile
from snake_course.messages import _

NOTE = "# CARRY"  # begins each line of a note


class Obstacle(NamedTuple):
    """A line of a step, and what to do about it."""

    path: Path
    line: int
    advice: str


def note(hunk: Hunk) -> list[str]:
    """A comment that holds a change which found no place. The step still runs."""
    request = _("Make this change by hand, if this step needs it. Delete this note.")
    above = hunk.old.file[: hunk.old.start][-1:] if not hunk.old.lines else []
    return [
        f"{NOTE} {request}",
        *(f"{NOTE}   {line}" for line in above),
        *(f"{NOTE} - {line}" for line in hunk.old.lines),
        *(f"{NOTE} + {line}" for line in hunk.new.lines),
    ]


def notes(files: list[StepFile]) -> Iterator[Obstacle]:
    """The notes that are still there."""
    advice = _(
        "A change does not fit, as this step has rewritten or removed its lines. "
        "It is in a note here: make it by hand if it is needed, and delete the note."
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
        advice = _("Python cannot read this line: {reason}. Mend it.")
        yield Obstacle(
            Path(str(error.filename)),
            error.lineno or 1,
            advice.format(reason=error.msg),
        )
        return
    defined = {path.stem: _defined(tree) for path, tree in trees.items()}
    advice = _("Nothing defines {name}. Define it, import it, or use its new name.")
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
            yield Obstacle(path, line, advice.format(name=name))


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
