"""Guesses at a wrong number, direction, end of a list, or order of values."""

import ast
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, is_stored, number, slot
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.diagnosis.reading.nodes import Sequence, flag_value, items
from snake_course.diagnosis.reading.ways import pointed, way_of
from snake_course.messages import N_
from snake_course.sight.grid import WAYS

RULES_NUMBERS = (60, 1000, 10, 100, 50, 8, 2, 30)
NUMBER = Slip(
    1,
    N_(
        "Compare your numbers with the lesson's. Counting starts at 0: is one out by 1?"
    ),
    N_("Look at the `{value}` in `{code}`."),
)
NAME = Slip(
    1,
    N_("Two of your names may be easy to mix up. Is each the one that you meant?"),
    N_("Look at whether `{value}` is what you meant in `{code}`."),
)
END = Slip(
    1,
    N_("At which end of each list are things added, and from which are they taken?"),
    N_("Look at which part of the list `{code}` works on."),
)
ORDER = Slip(
    1,
    N_("Are the values in each pair, and in each call, in the right order?"),
    N_("Look at the order of the values in `{code}`."),
)
KIND = Slip(
    1,
    N_("Print both things that you compare. `(3, 4)` is not equal to `[3, 4]`."),
    N_("Look at whether `{code}` is a list or a tuple."),
)


def numbers(code: Code) -> Iterator[Lead]:
    """Out by one, by a sign or by a nought; True for False."""
    counts = Counter(number(one) for one in code.every(ast.Constant))
    usual = [value for value, _ in counts.most_common(8) if value and value > 2]
    for node in code.every(ast.expr):
        for new, share in _other_numbers(node, code.parent(node), usual).items():
            edit = edits.replace(code, node, str(new))
            yield NUMBER.at(
                node.lineno,
                edit,
                share,
                value=code.source(node),
                code=code.context(node),
            )


def _other_numbers(
    node: ast.expr, holder: ast.AST, usual: list[float]
) -> dict[float, float]:
    if (flag := flag_value(node)) is not None:
        return {not flag: 0.05 if isinstance(holder, ast.Call) else 1}
    value = number(node)
    is_colour = isinstance(holder, ast.Tuple) and len(holder.elts) == 3
    if value is None or number(holder) is not None or is_colour:
        return {}
    options: dict[float, float]
    if isinstance(holder, ast.Subscript | ast.Slice):
        options = {0: 0.8, -1: 0.6, 1: 0.5}
    else:
        options = dict.fromkeys(RULES_NUMBERS, 0.04)
        options |= dict.fromkeys(usual, 0.12)
        options |= {value * 10: 0.15, -value: 0.3, 0: 0.15}
        options[value // 10 if value % 10 == 0 else value / 100] = 0.15
        options |= dict.fromkeys([value + 1, value - 1], 0.5 if value < 25 else 0.03)
    if isinstance(holder, ast.Compare) and value == 0:
        options[60] = 0.4  # the height of the band
    options.pop(value, None)
    return options


def directions(code: Code) -> Iterator[Lead]:
    """One direction for another."""
    for node in code.every(ast.expr):
        if not way_of(node) or is_stored(node):
            continue
        fields = {"value": code.source(node), "code": code.context(node)}
        for way in WAYS:
            if way != way_of(node):
                yield NAME.at(node.lineno, pointed(code, node, way), 0.3, **fields)


def list_ends(code: Code) -> Iterator[Lead]:
    """The head for the tail, or the whole list for all but one end."""
    for node in code.every(ast.expr):
        text = code.source(node)
        for new, share in _other_ends(code, node).items():
            if new != text:
                yield END.at(
                    node.lineno, edits.replace(code, node, new), share, code=text
                )


def _other_ends(code: Code, node: ast.expr) -> dict[str, float]:
    endings: dict[str, float]
    match node:
        case ast.Call(ast.Attribute(owner, "pop"), _):
            endings = {".pop()": 3, ".pop(0)": 3, "[0]": 0.05}
        case ast.Call(ast.Attribute(owner, "append"), [item]):
            endings = {f".insert(0, {code.source(item)})": 1.2}
        case ast.Call(ast.Attribute(owner, "insert"), [_, item]):
            endings = {f".append({code.source(item)})": 0.8}
        case ast.Subscript(owner, ast.Slice()):
            endings = {"": 2, "[:-1]": 2, "[1:]": 2}
        case ast.Subscript(owner, index, ast.Load() | ast.Del()) if number(index) == 0:
            endings = {".pop(0)": 0.3}
        case _ if code.stores.get(slot(node)) and _is_gone_through(code, node):
            owner, endings = node, {"[:-1]": 1, "[1:]": 0.7}
        case _:
            return {}
    return {code.source(owner) + ending: share for ending, share in endings.items()}


def _is_gone_through(code: Code, node: ast.expr) -> bool:
    """Whether it follows an `in`."""
    match code.parent(node):
        case ast.Compare(left, [ast.In(), *_]):
            return node is not left
        case ast.For(iter=source) | ast.comprehension(iter=source):
            return node is source
    return False


def orders(code: Code) -> Iterator[Lead]:
    """Two values the wrong way round."""
    for node in code.every(ast.expr):
        parts = items(node)
        if len(parts) == 4:  # a rectangle's place and size
            halves = [*zip(parts, map(code.source, parts[2:] + parts[:2]))]
            edit = edits.replace_all(code, halves)
            yield ORDER.at(node.lineno, edit, 0.6, code=code.source(node))
        share = 0.6 if len(parts) == 2 or called(node) in code.functions else 0.15
        for a, b in pairwise(parts):
            yield ORDER.at(
                node.lineno, edits.swap(code, a, b), share, code=code.source(node)
            )


def brackets(code: Code) -> Iterator[Lead]:
    """A list for a tuple, and the other way about."""
    found = [one for one in code.every(ast.expr) if isinstance(one, Sequence)]
    pairs = [one for one in found if len(one.elts) == 2 and not is_stored(one)]
    tuple_share = 0.8 if any(isinstance(one, ast.List) for one in pairs) else 0.1
    for pair in pairs:
        share = 2 if isinstance(pair, ast.List) else tuple_share
        yield KIND.at(
            pair.lineno, edits.rebracket(code, pair), share, code=code.source(pair)
        )


GUESSES = [numbers, directions, list_ends, orders, brackets]
