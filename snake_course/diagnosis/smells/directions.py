"""Across mixed up with down, and one direction with another."""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    Code,
    called,
    is_stored,
    name_of,
    names_in,
    number,
    within,
)
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import FAIR, STRONG, Lead, Slip
from snake_course.diagnosis.reading.axes import axial, axis, turned
from snake_course.diagnosis.reading.nodes import items, value_of
from snake_course.diagnosis.reading.ways import LETTERS, pointed, way_of
from snake_course.messages import N_
from snake_course.sight.grid import OPPOSITE, WAYS

MIXED = Slip(
    FAIR,
    N_("Which of your names count across, and which count down? Are any mixed up?"),
    N_(
        "This line mixes `{name}` with `{other}`, but one is for across and one for "
        "down."
    ),
)
SWAPPED = Slip(
    FAIR,
    N_("In a pair, which comes first: across or down?"),
    N_("In `{code}`, the value for down comes before the value for across."),
)
PAIRED = Slip(
    FAIR,
    MIXED.question,
    N_("Both parts of `{code}` are for across, or both are for down."),
)
WRONG_WAY = Slip(
    STRONG,
    N_("Take each direction in turn. What does it do to x, and what to y?"),
    N_(
        "This line is for `{key}`, but `{code}` points another way. x grows to the "
        "right, and y grows downwards."
    ),
)
NOT_OPPOSITE = Slip(
    STRONG,
    N_("Take each direction in turn. What does your program call its opposite?"),
    N_("This is a table of opposites, but `{code}` is not the opposite of `{key}`."),
)
WRONG_GUARD = Slip(
    STRONG,
    N_("For each key, in which direction must the snake not be going?"),
    N_("This line is for `{key}`, but `{code}` is not the opposite direction."),
)


def mixed_axes(code: Code) -> Iterator[Lead]:
    """`y += dx`, and `row < COLS`."""
    groups: list[list[ast.expr]] = [[one] for one in code.every(ast.Compare)]
    groups += [[one.target, one.value] for one in code.every(ast.AugAssign)]
    groups += [[one.targets[0], one.value] for one in code.every(ast.Assign)]
    groups += [[one.target, one.iter] for one in code.every(ast.For)]
    groups += [[one] for one in code.every(ast.BinOp) if isinstance(one.op, ast.Add)]
    for group in groups:
        parts = [part for node in group for part in axial(code, node)]
        sides = Counter(side for _, side in parts)
        if len(sides) < 2 or len(parts) > 4:
            continue
        for node, side in parts:
            other = next(part for part, its in parts if its != side)
            share = (0.3 if is_stored(node) else 1) / sides[side] ** 2
            for edit in turned(code, node):
                yield MIXED.at(node.lineno, edit, share, name=node, other=other)


def swapped_pairs(code: Code) -> Iterator[Lead]:
    """`(y, x)`, and `(x, x)`."""
    for node in code.every(ast.expr):
        is_range = called(node) in ("min", "max", "range", "randint")
        if is_range or len(items(node)) not in (2, 4):
            continue
        a, b = items(node)[:2]
        first, second = dict(axial(code, a)), dict(axial(code, b))
        sides = set(first.values()), set(second.values())
        if sides == ({1}, {0}):
            text = f"{code.source(a)}, {code.source(b)}"
            yield SWAPPED.at(node.lineno, edits.swap(code, a, b), 2, code=text)
            both = [_turned_first(code, first)[:1], _turned_first(code, second)[:1]]
            if all(both):
                edit = edits.combined(code, both[0] + both[1])
                yield SWAPPED.at(node.lineno, edit, 3, code=text)
        elif sides in (({0}, {0}), ({1}, {1})):
            for edit in _turned_first(code, second if sides[0] == {0} else first):
                yield PAIRED.at(node.lineno, edit, code=node)


def _turned_first(code: Code, parts: Iterable[ast.expr]) -> list[Edit]:
    return turned(code, next(iter(parts)))


def wrong_ways(code: Code) -> Iterator[Lead]:
    """`K_UP: (0, 1)`, and the same in a constant or under an `if`."""
    for key, value in _meanings(code):
        if way_of(key) and way_of(value) and way_of(key) != way_of(value):
            edit = pointed(code, value, way_of(key))
            yield WRONG_WAY.at(value.lineno, edit, key=key, code=value)
            if not is_stored(key):
                edit = pointed(code, key, way_of(value))
                yield WRONG_WAY.at(key.lineno, edit, 0.5, key=key, code=value)


def _meanings(code: Code) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Each name or key, with what the program makes it stand for."""
    for one in code.every(ast.Assign):
        yield one.targets[0], one.value
    for table in code.every(ast.Dict):
        if not _is_of_opposites(table):
            yield from _rows(table)
    for branch in code.every(ast.If):
        if key := _only_way(branch):
            for value in filter(None, map(value_of, branch.body)):
                given = value.args if isinstance(value, ast.Call) else [value]
                yield from ((key, part) for part in given)
        elif len(keys := _ways_tested(branch)) == 2 and _is_either(branch.test):
            yield keys[0], keys[1]


def _rows(table: ast.Dict) -> list[tuple[ast.expr, ast.expr]]:
    return [(key, value) for key, value in zip(table.keys, table.values) if key]


def _is_of_opposites(table: ast.Dict) -> bool:
    opposed = sum(way_of(k) == OPPOSITE.get(way_of(v)) for k, v in _rows(table))
    return 2 * opposed > len(table.keys)


def wrong_opposites(code: Code) -> Iterator[Lead]:
    """`"up": "up"`, in a table of opposites."""
    for table in filter(_is_of_opposites, code.every(ast.Dict)):
        for key, value in _rows(table):
            back = OPPOSITE.get(way_of(key))
            if back and way_of(value) not in ("", back):
                edit = pointed(code, value, back)
                yield NOT_OPPOSITE.at(value.lineno, edit, key=key, code=value)


def _ways_tested(branch: ast.If) -> list[ast.expr]:
    """The keys or directions for which an `if` asks."""
    tests = [test for test in within(branch.test, ast.Compare) if not _denies(test)]
    parts = [part for test in tests for part in within(test, ast.expr)]
    parts += [lookup.slice for lookup in within(branch.test, ast.Subscript)]
    return [part for part in parts if way_of(part)]


def _only_way(branch: ast.If) -> ast.expr | None:
    """The first of `_ways_tested`, if they all agree."""
    keys = _ways_tested(branch)
    return keys[0] if len(set(map(way_of, keys))) == 1 else None


def _is_either(test: ast.expr) -> bool:
    """Whether a test names two keys for one action."""
    names = [name for name in names_in(test) if name.startswith("K_")]
    return len(names) == 2 and any(name in LETTERS for name in names)


def _denies(test: ast.Compare) -> bool:
    return isinstance(test.ops[0], ast.NotEq)


def wrong_guards(code: Code) -> Iterator[Lead]:
    """`if key == K_UP and direction != UP`."""
    for branch in code.every(ast.If):
        if not (key := _only_way(branch)):
            continue
        back = OPPOSITE[way_of(key)]
        guards = [one for one in (branch, *branch.body) if isinstance(one, ast.If)]
        tests = [test for one in guards for test in within(one.test, ast.Compare)]
        for test in filter(_denies, tests):
            value = test.comparators[0]
            if way_of(value) not in ("", back):
                edit = pointed(code, value, back)
                yield WRONG_GUARD.at(value.lineno, edit, key=key, code=value)


def wrong_axes(code: Code) -> Iterator[Lead]:
    """A branch for up or down whose one line changes x."""
    for branch in code.every(ast.If):
        if len(branch.body) > 1 or not (key := _only_way(branch)):
            continue
        one, wanted = branch.body[0], int(way_of(key) in ("up", "down"))
        sides = {node: axis(code, name_of(node)) for node in within(one, ast.expr)}
        wrong = [node for node in sides if sides[node] == 1 - wanted]
        mends = [edit for node in wrong for edit in turned(code, node)[:1]]
        if mends and any(map(is_stored, wrong)) and wanted not in sides.values():
            edit = edits.combined(code, mends)
            yield WRONG_WAY.at(one.lineno, edit, key=key, code=one)


def wrong_signs(code: Code) -> Iterator[Lead]:
    """A branch for up that adds to y, or one for right that sets dx below 0."""
    for branch in code.every(ast.If):
        if not (key := _only_way(branch)):
            continue
        way = WAYS[way_of(key)]
        for one in branch.body:
            target, sign, edit = _signed(code, one) or (None, 0, None)
            sides = [side for _part, side in axial(code, target)] if target else []
            if sides and sign * way[sides[0]] < 0:
                yield WRONG_WAY.at(one.lineno, edit, key=key, code=one)


def _signed(code: Code, one: ast.stmt) -> tuple[ast.expr, float, Edit] | None:
    """What a line changes, whether up or down, and the edit that turns that round."""
    match one:
        case ast.AugAssign(target, ast.Add(), value) if number(value) != -1:
            return target, 1, edits.between(code, target, value, "-=")
        case ast.AugAssign(target, ast.Sub(), value):
            return target, -1, edits.between(code, target, value, "+=")
        case ast.Assign([target], value) if amount := number(value):
            return target, amount, edits.replace(code, value, str(-amount))
    return None


SMELLS = [
    wrong_opposites,
    wrong_signs,
    mixed_axes,
    swapped_pairs,
    wrong_guards,
    wrong_axes,
    wrong_ways,
]
