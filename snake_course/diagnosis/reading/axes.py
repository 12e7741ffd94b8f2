"""Which names count across the board, and which count down it."""

import ast
import re
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, name_of, number, words
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.reading.nodes import TupleOrList
from snake_course.diagnosis.reading.variables import assigned_names

AXES = dict(
    pair.split(":")
    for pair in (
        "x:y dx:dy vx:vy nx:ny hx:hy fx:fy px:py cx:cy sx:sy xs:ys col:row cols:rows "
        "column:row columns:rows c:r dc:dr nc:nr width:height w:h centerx:centery"
    ).split()
)
OTHER_AXIS = AXES | {down: across for across, down in AXES.items()}


def _words(code: Code, name: str) -> list[str]:
    """The words of a name. `foodx` is two, if the program has a `foody`."""
    stem = name[:-1]
    has_both = all(stem + letter in code.stores for letter in "xy")
    if has_both and name.endswith(("x", "y")) and name not in OTHER_AXIS:
        return [*words(stem), name[-1]]
    return words(name)


def axis(code: Code, name: str) -> int | None:
    """0 for a name that counts across, and 1 for one that counts down."""
    parts = set(_words(code, name))
    across, down = bool(parts & AXES.keys()), bool(parts & set(AXES.values()))
    is_cell_size = name.isupper() and parts & {"cell", "block", "tile"}
    if across == down or is_cell_size or name.startswith("K_"):
        return None
    return int(down)


def twins(code: Code, name: str) -> list[str]:
    """The program's names for the same thing along the other axis."""
    if axis(code, name) is None:
        return []
    wanted = [OTHER_AXIS.get(word, word) for word in _words(code, name)]
    return [
        other
        for other in sorted(assigned_names(code) - {name})
        if other.isupper() == name.isupper() and _words(code, other) == wanted
    ]


def axial(code: Code, node: ast.AST) -> Iterator[tuple[ast.expr, int]]:
    """The parts of an expression that count along an axis, and which."""
    if not isinstance(node, ast.expr) or isinstance(node, TupleOrList | ast.BoolOp):
        return
    if name_of(node):
        if (side := axis(code, name_of(node))) is not None:
            yield node, side
        return
    if isinstance(node, ast.Subscript):
        owner, index = name_of(node.value), number(node.slice)
        if (side := axis(code, owner)) is not None:
            yield node.value, side
            return
        if index in (0, 1):
            if not re.search("snake|body|seg.*s$|parts", owner, re.I):
                yield node, int(index == 1)
            return
    children = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
    for child in children:
        yield from axial(code, child)


def turned(code: Code, node: ast.expr) -> list[Edit]:
    """A part that `axial` gave, changed to count along the other axis."""
    if isinstance(node, ast.Subscript) and not name_of(node):
        return [edits.replace(code, node.slice, "0" if number(node.slice) else "1")]
    return [edits.rename(code, node, twin) for twin in twins(code, name_of(node))]
