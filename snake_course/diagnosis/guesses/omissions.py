"""Guesses at a value that lacks a term, a factor, an attribute or a look-up."""

import ast
import re
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, is_stored, name_of, number, within
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.diagnosis.reading.calls import likeliest_call
from snake_course.diagnosis.reading.nodes import is_callee, results
from snake_course.diagnosis.reading.variables import settings, unread
from snake_course.messages import N_

SIZE = re.compile(
    "cell|size|tile|block|side|grid|hud|bar|band|top|panel|head|box|sq", re.I
)
TAKE_BOUNDS = ("randint", "range", "min", "max")

UNITS = N_("Is each value in the right unit: cells or pixels, seconds or milliseconds?")
NO_TERM = Slip(
    1,
    N_(
        "Work out by hand what your calculations give at each edge. Is that what you "
        "meant?"
    ),
    # Translators: it is too big or too small by that much.
    N_("The value of `{code}` is out by {more}."),
)
NO_FACTOR = Slip(1, UNITS, N_("`{code}` should depend on `{more}`, but does not."))
OTHER_KIND = Slip(
    1,
    UNITS,
    N_("`{code}` is not the kind of value that is needed here. Print it, and see."),
)
MILLISECONDS = Slip(
    1, UNITS, N_("`{code}` is in milliseconds, but is used as seconds.")
)


def omissions(code: Code) -> Iterator[Lead]:
    """Each value, with something more."""
    constants, spare = settings(code), list(unread(code))
    for node in code.every(ast.expr):
        parent = code.parent(node)
        is_part = isinstance(parent, ast.Attribute | ast.Subscript | ast.Expr)
        if is_part or is_stored(node) or is_callee(code, node):
            continue
        text = code.source(node)
        kinds = {
            NO_TERM: _with_terms(code, node, constants),
            NO_FACTOR: _with_factors(code, node, constants, spare),
            MILLISECONDS: _in_seconds(code, node),
            OTHER_KIND: _converted(code, node),
        }
        for slip, options in kinds.items():
            for new, share in options.items():
                more = new.removeprefix(text).lstrip(" +-*")
                edit = edits.replace(code, node, new)
                yield slip.at(node.lineno, edit, share, code=text, more=more)


def _with_terms(code: Code, node: ast.expr, constants: list[str]) -> dict[str, float]:
    parent, text = code.parent(node), code.source(node)
    is_sum = isinstance(node, ast.BinOp)
    is_amount = is_sum or name_of(node) in constants or called(node) == "len"
    if not is_amount or isinstance(parent, ast.BinOp):
        return {}
    takers = *TAKE_BOUNDS, *code.functions
    is_bound = isinstance(parent, ast.Compare) or called(parent) in takers
    sizes = list(filter(SIZE.search, constants)) or ["30", "60"]
    options = {f"{text} + 1": 0.3 if is_sum or is_bound else 0.05}
    options |= {f"{text} + {size}": 0.25 if is_sum else 0.03 for size in sizes}
    if is_bound:
        options[f"{text} - 1"] = 0.8
        options |= {f"{text} - {size}": 0.4 for size in sizes}
    return options


def _with_factors(
    code: Code, node: ast.expr, constants: list[str], spare: list[str]
) -> dict[str, float]:
    parent = code.parent(node)
    if not isinstance(parent, ast.Assign | ast.AugAssign | ast.Tuple | ast.BinOp):
        return {}
    if not (
        name_of(node) or number(node) or isinstance(node, ast.BinOp | ast.Subscript)
    ):
        return {}
    at_hand = code.visible(node).union(constants)
    factors = dict.fromkeys(filter(SIZE.search, constants), 0.04)
    factors |= {name: 0.6 for name in spare if name in at_hand}
    if isinstance(parent, ast.Tuple) and not isinstance(node, ast.BinOp):
        if node in parent.elts[:2]:
            factors |= dict.fromkeys(_scales(code, parent), 4)
    if isinstance(parent, ast.AugAssign) or name_of(node) in constants:
        for name, function in code.functions.items():
            if _calculates(function) and (call := likeliest_call(code, name, node)):
                factors[call] = 0.3
    text = code.source(node)
    return {f"{text} * {factor}": share for factor, share in factors.items()}


def _scales(code: Code, pair: ast.Tuple) -> list[str]:
    """What an x or a y is multiplied by."""
    sums = [one for part in pair.elts[:2] for one in within(part, ast.BinOp)]
    return [code.source(one.right) for one in sums if isinstance(one.op, ast.Mult)]


def _calculates(function: ast.FunctionDef) -> bool:
    kinds = ast.BinOp, ast.Call, ast.Name
    return any(isinstance(result, kinds) for result in results(function))


def _in_seconds(code: Code, node: ast.expr) -> dict[str, float]:
    text = code.source(node)
    if called(node) in ("tick", "get_time") or text in code.made_by("tick"):
        return {f"{text} / 1000": 0.1 if "1000" in code.text else 12}
    return {}


def _converted(code: Code, node: ast.expr) -> dict[str, float]:
    """A direction for its key, or a part for the whole."""
    text, is_compared = code.source(node), isinstance(code.parent(node), ast.Compare)
    options: dict[str, float] = {}
    if name_of(node) == "key" and not is_compared:
        for one in code.every(ast.Assign):
            if isinstance(one.value, ast.Dict):
                options[f"{code.source(one.targets[0])}[{text}]"] = 2
    if is_compared and code.stores[name_of(node)]:
        for parent in map(code.parent, code.loads[name_of(node)]):
            if isinstance(parent, ast.Attribute) and code.stores[parent.attr]:
                options[f"{text}.{parent.attr}"] = 3
        options |= {f"{text}[0]": 0.1, f"tuple({text})": 0.03}
    return options


GUESSES = [omissions]
