"""Across mixed up with down, and one direction with another."""

import ast
import re
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    Code,
    is_stored,
    number,
    slot,
    slots,
    within,
    words,
)
from snake_course.diagnosis.leads import FAIR, STRONG, Lead, Slip
from snake_course.messages import N_
from snake_course.sight.grid import OPPOSITE, WAYS

AXES = dict(
    pair.split(":")
    for pair in (
        "x:y dx:dy vx:vy nx:ny hx:hy fx:fy px:py cx:cy sx:sy xs:ys col:row cols:rows "
        "column:row columns:rows c:r dc:dr nc:nr width:height w:h centerx:centery"
    ).split()
)
LETTERS = {"K_w": "up", "K_a": "left", "K_s": "down", "K_d": "right"}

MIXED = Slip(
    FAIR,
    N_("Which of your names count across, and which count down? Are any mixed up?"),
    N_("`{name}` counts along one side of the board, and `{other}` along the other."),
)
SWAPPED = Slip(
    FAIR,
    N_("In a pair, which comes first: across or down?"),
    N_(
        "In `{code}`, down comes first and across second. Elsewhere it is across first."
    ),
)
PAIRED = Slip(
    FAIR,
    MIXED.question,
    N_("Both parts of `{code}` count along the same side of the board."),
)
WRONG_WAY = Slip(
    STRONG,
    N_("Take each direction in turn. Which way does it send x, and which way y?"),
    N_(
        "This is for `{key}`, but `{code}` points another way. x grows to the right, "
        "and y grows downwards."
    ),
)
WRONG_GUARD = Slip(
    STRONG,
    N_("For each key, in which direction must the snake not be going?"),
    N_("This is for `{key}`, but `{code}` is not the opposite direction."),
)


def _words(code: Code, name: str) -> list[str]:
    """The words of a name. `foodx` is two, if the program has a `foody`."""
    is_paired = all(code.stores.get(name[:-1] + letter) for letter in "xy")
    return (
        [*words(name[:-1]), name[-1]]
        if name and is_paired and name[-1] in "xy"
        else words(name)
    )


def axis(code: Code, name: str) -> int | None:
    """0 for a name that counts across, and 1 for one that counts down."""
    parts = set(_words(code, name))
    across, down = bool(parts & AXES.keys()), bool(parts & set(AXES.values()))
    is_other = (
        name.startswith("K_") or parts & {"cell", "block", "tile"} and name.isupper()
    )
    return None if across == down or is_other else int(down)


def twins(code: Code, name: str) -> list[str]:
    """The program's names for the same thing along the other axis."""
    swap = AXES | {down: across for across, down in AXES.items()}
    wanted = [swap.get(word, word) for word in _words(code, name)]
    return [
        other
        for other in sorted({*code.stores, *(one.arg for one in code.every(ast.arg))})
        if other != name and other.isupper() == name.isupper()
        if axis(code, name) is not None and _words(code, other) == wanted
    ]


def _axial(code: Code, node: ast.AST) -> Iterator[tuple[ast.expr, int]]:
    """The parts of an expression that count along an axis, and which."""
    if isinstance(node, ast.Tuple | ast.List | ast.BoolOp) or not isinstance(
        node, ast.expr
    ):
        return
    owner = slot(node.value) if isinstance(node, ast.Subscript) else ""
    if (side := axis(code, slot(node) or owner)) is not None:
        yield (
            node.value if isinstance(node, ast.Subscript) and not slot(node) else node,
            side,
        )
    elif isinstance(node, ast.Subscript) and number(node.slice) in (0, 1):
        if not re.search("snake|body|seg.*s$|parts", owner, re.I):
            yield node, int(number(node.slice) or 0)
    elif not slot(node):
        for child in (
            node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
        ):
            yield from _axial(code, child)


def _turned(code: Code, node: ast.expr) -> list[edits.Edit]:
    if isinstance(node, ast.Subscript) and not slot(node):
        return [edits.replace(code, node.slice, str(1 - int(number(node.slice) or 0)))]
    return [edits.rename(code, node, twin) for twin in twins(code, slot(node))]


def mixed_axes(code: Code) -> Iterator[Lead]:
    """`y += dx`, and `row < COLS`."""
    groups: list[list[ast.expr]] = [[one] for one in code.every(ast.Compare)]
    groups += [[one.target, one.value] for one in code.every(ast.AugAssign)]
    groups += [[one.targets[0], one.value] for one in code.every(ast.Assign)]
    groups += [[one.target, one.iter] for one in code.every(ast.For)]
    groups += [[one] for one in code.every(ast.BinOp) if isinstance(one.op, ast.Add)]
    for group in groups:
        parts = [part for node in group for part in _axial(code, node)]
        if len({side for _, side in parts}) == 2 and len(parts) < 5:
            for node, side in parts:
                other = next(part for part, its in parts if its != side)
                share = 0.3 if is_stored(node) else 1
                share /= sum(its == side for _, its in parts) ** 2
                names = {"name": code.source(node), "other": code.source(other)}
                for edit in _turned(code, node):
                    yield MIXED.at(node.lineno, edit, share, **names)


def swapped_pairs(code: Code) -> Iterator[Lead]:
    """`(y, x)`, and `(x, x)`."""
    for node in code.every(ast.expr):
        parts = getattr(node, "elts", None) or getattr(node, "args", None)
        if not isinstance(parts, list) or len(parts) not in (2, 4):
            continue
        if isinstance(node, ast.Call) and slot(node.func) in (
            "min",
            "max",
            "range",
            "randint",
        ):
            continue
        first, second = (list(_axial(code, part)) for part in parts[:2])
        sides = [{side for _, side in found} for found in (first, second)]
        if sides == [{1}, {0}]:
            texts = [code.source(part) for part in parts[:2]]
            edit = edits.replace_all(code, [*zip(parts[:2], reversed(texts))])
            yield SWAPPED.at(node.lineno, edit, 2, code=", ".join(texts))
            turned = [
                e for found in (first, second) for e in _turned(code, found[0][0])[:1]
            ]
            if len(turned) == 2:
                both = edits.joined(code, turned)
                yield SWAPPED.at(node.lineno, both, 3, code=", ".join(texts))
        elif sides in ([{0}, {0}], [{1}, {1}]):
            odd, other = (second, first) if sides[0] == {0} else (first, second)
            for edit in _turned(code, odd[0][0]):
                yield PAIRED.at(node.lineno, edit, code=code.source(node))


def way_of(node: ast.AST) -> str:
    """The direction that a key, a name, a word or a pair of numbers stands for."""
    if isinstance(node, ast.Tuple | ast.List) and len(node.elts) == 2:
        x, y = map(number, node.elts)
        signs = (
            None if x is None or y is None else ((x > 0) - (x < 0), (y > 0) - (y < 0))
        )
        return next((way for way, step in WAYS.items() if step == signs), "")
    is_word = isinstance(node, ast.Constant) and isinstance(node.value, str)
    name = str(vars(node)["value"]) if is_word else slot(node)
    if not (is_word or name.isupper() or name in LETTERS):
        return ""
    name = LETTERS.get(name, name.lower().removeprefix("k_"))
    return name if name in WAYS else ""


def pointed(code: Code, node: ast.expr, way: str) -> edits.Edit:
    """What `way_of` understood, changed to stand for another way."""
    if isinstance(node, ast.Tuple | ast.List):
        size = max(abs(number(part) or 0) for part in node.elts)
        return edits.replace_all(
            code, [(part, str(size * sign)) for part, sign in zip(node.elts, WAYS[way])]
        )
    if isinstance(node, ast.Constant):
        word = str(node.value)
        styled = (
            way.upper() if word.isupper() else way.title() if word.istitle() else way
        )
        return edits.retype(code, node, styled)
    if slot(node) in LETTERS:
        return edits.rename(code, node, next(k for k in LETTERS if LETTERS[k] == way))
    return edits.rename(
        code, node, slot(node).replace(way_of(node).upper(), way.upper())
    )


def wrong_ways(code: Code) -> Iterator[Lead]:
    """`K_UP: (0, 1)`, and the same in a constant or under an `if`."""
    pairs = [(one.targets[0], one.value) for one in code.every(ast.Assign)]
    for table in code.every(ast.Dict):
        items = [(key, value) for key, value in zip(table.keys, table.values) if key]
        opposed = sum(way_of(k) == OPPOSITE.get(way_of(v)) for k, v in items)
        pairs += items if 2 * opposed <= len(items) else []
    for branch in code.every(ast.If):
        tests = [t for t in within(branch.test, ast.Compare) if not _denies(t)]
        keys = [part for t in tests for part in within(t, ast.expr) if way_of(part)]
        keys += [s.slice for s in within(branch.test, ast.Subscript) if way_of(s.slice)]
        if len({way_of(key) for key in keys}) != 1:
            pairs += (
                [(keys[0], keys[1])]
                if len(keys) == 2 and _is_either(branch.test)
                else []
            )
            continue
        for one in branch.body:
            values = [getattr(one, "value", None)]
            values += getattr(values[0], "args", [])
            pairs += [(keys[0], value) for value in values if value]
        yield from _wrong_guards(code, branch, keys[0])
        yield from _wrong_axis(code, branch, keys[0])
    for key, value in pairs:
        if way_of(key) and way_of(value) and way_of(key) != way_of(value):
            names = {"key": code.source(key), "code": code.source(value)}
            edit = pointed(code, value, way_of(key))
            yield WRONG_WAY.at(value.lineno, edit, **names)
            if not is_stored(key):
                edit = pointed(code, key, way_of(value))
                yield WRONG_WAY.at(key.lineno, edit, 0.5, **names)


def _is_either(test: ast.expr) -> bool:
    """Whether a test names two keys for one action."""
    names = [name for name in slots(test) if name.startswith("K_")]
    return len(names) == 2 and any(name in LETTERS for name in names)


def _denies(test: ast.Compare) -> bool:
    return isinstance(test.ops[0], ast.NotEq)


def _wrong_guards(code: Code, branch: ast.If, key: ast.expr) -> Iterator[Lead]:
    inner = [one.test for one in branch.body if isinstance(one, ast.If)]
    back = OPPOSITE[way_of(key)]
    for test in (
        t for part in (branch.test, *inner) for t in within(part, ast.Compare)
    ):
        value = test.comparators[0]
        if _denies(test) and way_of(value) not in ("", back):
            names = {"key": code.source(key), "code": code.source(value)}
            yield WRONG_GUARD.at(value.lineno, pointed(code, value, back), **names)


def _wrong_axis(code: Code, branch: ast.If, key: ast.expr) -> Iterator[Lead]:
    """A branch for up or down whose one line changes x."""
    one, wanted = branch.body[0], int(way_of(key) in ("up", "down"))
    names = [
        node for node in within(one, ast.expr) if axis(code, slot(node)) == 1 - wanted
    ]
    others = [
        node for node in within(one, ast.expr) if axis(code, slot(node)) == wanted
    ]
    if len(branch.body) == 1 and any(map(is_stored, names)) and not others:
        turned = [edit for node in names for edit in _turned(code, node)[:1]]
        if turned:
            fields = {"key": code.source(key), "code": code.source(one)}
            yield WRONG_WAY.at(one.lineno, edits.joined(code, turned), **fields)


SMELLS = [mixed_axes, swapped_pairs, wrong_ways]
