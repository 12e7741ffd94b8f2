"""A line that breaks a pattern which the rest of the program keeps."""

import ast
from collections.abc import Iterator
from itertools import combinations, product

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    Code,
    called,
    name_of,
    names_in,
    number,
    within,
    words,
)
from snake_course.diagnosis.leads import FAIR, STRONG, Lead, Slip
from snake_course.diagnosis.reading.axes import axial
from snake_course.diagnosis.reading.nodes import flag_value, items
from snake_course.diagnosis.reading.variables import settings
from snake_course.diagnosis.reading.ways import ways_in
from snake_course.diagnosis.topics import is_of
from snake_course.messages import N_

BANDS = {"hud", "bar", "band", "top", "panel", "header", "offset", "strip"}

SAME_DEED = Slip(
    STRONG,
    N_("Take each direction in turn. Does each do something different?"),
    N_("This line does the same as line {line}, which is for another direction."),
)
NO_OFFSET = Slip(
    FAIR,
    N_("Does everything that you draw allow for the band above the field?"),
    N_("`{code}` turns a row into pixels, but adds nothing for the band."),
    "scale",
)
WRONG_COUNT = Slip(
    STRONG,
    N_("Which of your counters should go up, and which down?"),
    N_(
        "Line {line} waits for `{name}` to run out, but this line only ever adds to it."
    ),
)
FRACTION = Slip(
    STRONG,
    N_("What kind of number does a division give, and what kind is a level?"),
    N_("`{code}` keeps the fraction, so it is seldom a whole number."),
    "score",
)
RECORD_LOST = Slip(
    STRONG,
    N_("What should a restart set afresh, and what should it keep?"),
    N_("This line runs at every restart, and makes the best score 0 again."),
    "best",
)
ONE_WAY = Slip(
    STRONG,
    N_("What should the pause key do when it is pressed a second time?"),
    N_("This line gives `{name}` the same value at every press of the key."),
    "pause",
)


def same_deeds(code: Code) -> Iterator[Lead]:
    """Two branches, for two directions, with the same line under them."""
    branches = [(one, ways_in(one.test)) for one in code.every(ast.If)]
    for (a, ways), (b, others) in combinations(branches, 2):
        if ways and others and ways != others and code.scope(a) is code.scope(b):
            if [*map(ast.dump, a.body)] == [*map(ast.dump, b.body)]:
                for one, other in (a.body[-1], b.body[-1]), (b.body[-1], a.body[-1]):
                    yield SAME_DEED.at(one.lineno, None, line=other.lineno)


def missing_offsets(code: Code) -> Iterator[Lead]:
    """`row * CELL`, with nothing added for the band."""
    bands = [name for name in settings(code) if set(words(name)) & BANDS] or ["60"]
    for one in code.every(ast.BinOp):
        terms = _terms(one)
        has_band = any(name_of(t) in bands or (number(t) or 0) >= 30 for t in terms)
        if _is_row_in_pixels(code, one) and not has_band:
            text = code.source(one)
            edit = edits.replace(code, one, f"{text} + {bands[0]}")
            yield NO_OFFSET.at(one.lineno, edit, code=text)


def _terms(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return _terms(node.left) + _terms(node.right)
    return [node]


def _is_row_in_pixels(code: Code, node: ast.BinOp) -> bool:
    parent = code.parent(node)
    is_second = items(parent)[1:2] == [node] and called(parent) in ("", "Rect")
    products = [one for one in _terms(node) if isinstance(one, ast.BinOp)]
    return not isinstance(parent, ast.BinOp) and any(
        isinstance(one.op, ast.Mult)
        and (is_second or {side for _, side in axial(code, one)} == {1})
        for one in products
    )


def wrong_counts(code: Code) -> Iterator[Lead]:
    """A counter that is tested for running out, and only goes up."""
    for test in code.every(ast.Compare):
        counter, name = test.left, name_of(test.left)
        is_countdown = isinstance(test.ops[0], ast.LtE | ast.Gt | ast.Eq | ast.Lt)
        if not name or not is_countdown or number(test.comparators[0]) not in (0, 1):
            continue
        match [one for one in code.every(ast.AugAssign) if name_of(one.target) == name]:
            case [ast.AugAssign(op=ast.Add()) as step] if not any(axial(code, counter)):
                edit = edits.between(code, step.target, step.value, "-=")
                yield WRONG_COUNT.at(step.lineno, edit, name=counter, line=test.lineno)


def one_way_switches(code: Code) -> Iterator[Lead]:
    """`paused = True`, as all that the pause key does."""
    for branch in code.every(ast.If):
        match branch.body:
            case [ast.Assign([target], value) as one] if flag_value(value) is not None:
                if "K_p" in names_in(branch.test):
                    name = code.source(target)
                    edit = edits.replace(code, value, f"not {name}")
                    yield ONE_WAY.at(one.lineno, edit, name=name)


def fractions(code: Code) -> Iterator[Lead]:
    """`score / 100`, for a level."""
    for one in code.every(ast.BinOp):
        if isinstance(one.op, ast.Div) and is_of("score", code.source(one.left)):
            edit = edits.between(code, one.left, one.right, "//")
            yield FRACTION.at(one.lineno, edit, code=one)


def lost_records(code: Code) -> Iterator[Lead]:
    """A restart that sets the best score to 0, or hands 0 on in its place."""
    for branch in code.every(ast.If):
        if "K_r" in names_in(branch.test):
            yield from _records_set_to_0(code, branch)
            yield from _records_given_as_0(code, branch)


def _records_set_to_0(code: Code, restart: ast.If) -> Iterator[Lead]:
    parts = [part for one in restart.body for part in code.reach(one)]
    for reset in (one for part in parts for one in within(part, ast.Assign)):
        if number(reset.value) != 0 or not is_of("best", code.source(reset.targets[0])):
            continue
        yield RECORD_LOST.at(reset.lineno, edits.delete(code, reset))
        home = code.parent(code.scope(reset))
        for start in code.every(ast.FunctionDef):
            if start.name == "__init__" and code.parent(start) is home:
                edit = edits.move(code, [reset], start.body[0], after=False)
                yield RECORD_LOST.at(reset.lineno, edit)


def _records_given_as_0(code: Code, restart: ast.If) -> Iterator[Lead]:
    for one in filter(code.callee, within(restart, ast.Assign)):
        zeros = [given for given in items(one.value) if number(given) == 0]
        for zero, best in product(zeros, _records(code, one)):
            yield RECORD_LOST.at(zero.lineno, edits.replace(code, zero, best))


def _records(code: Code, restart: ast.Assign) -> Iterator[str]:
    """Such as `game.best`, for the `game` that a restart replaces."""
    for name, (*_earlier, store) in code.stores.items():
        if is_of("best", name) and isinstance(store, ast.Attribute | ast.Subscript):
            part = code.source(store).removeprefix(code.source(store.value))
            yield code.source(restart.targets[0]) + part


SMELLS = [
    fractions,
    lost_records,
    same_deeds,
    missing_offsets,
    wrong_counts,
    one_way_switches,
]
