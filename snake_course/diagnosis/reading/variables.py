"""A program's variables: whose they are, and how each is spelt at a place."""

import ast
from collections.abc import Iterable
from difflib import get_close_matches

from snake_course.diagnosis.code import Code, is_stored, name_of, number, within
from snake_course.diagnosis.reading.nodes import items, plain_names, stored_in, value_of

# Attributes of a Rect or a vector: setting one is enough.
RECT_PARTS = frozenset(
    "x y left right top bottom center centerx centery topleft width height".split()
)


def alike(name: str, names: Iterable[str], cutoff: float = 0.7) -> list[str]:
    """The other names that a misspelt one may stand for, likeliest first."""
    plain: dict[str, list[str]] = {}
    for other in sorted(set(names) - {name}):
        plain.setdefault(other.lower().replace("_", ""), []).append(other)
    close = get_close_matches(name.lower().replace("_", ""), plain, 3, cutoff)
    return [other for one in close for other in plain[one]]


def locals_of(function: ast.FunctionDef) -> dict[str, list[ast.Name]]:
    """Every use of each variable that a function assigns, and has for itself."""
    shared = {name for one in within(function, ast.Global) for name in one.names}
    shared |= {name for one in within(function, ast.Nonlocal) for name in one.names}
    uses: dict[str, list[ast.Name]] = {}
    for name in sorted(within(function, ast.Name), key=lambda name: name.lineno):
        uses.setdefault(name.id, []).append(name)
    return {
        name: nodes
        for name, nodes in uses.items()
        if name not in shared and any(map(is_stored, nodes))
    }


def unread(code: Code) -> dict[str, list[ast.expr]]:
    """What is assigned and never read, with the places where it is assigned."""
    return {
        name: stores
        for name, stores in code.stores.items()
        if name not in code.loads and not name.startswith("_")
        if name not in RECT_PARTS or isinstance(stores[0], ast.Name)
    }


def changed_by(code: Code, nodes: list[ast.stmt]) -> set[str]:
    """What some statements assign, themselves or through the program's functions."""
    return stored_in(*(part for node in nodes for part in code.reach(node)))


def assigned_names(code: Code) -> set[str]:
    """Every `name_of` that is given a value, and every parameter."""
    return {*code.stores, *(argument.arg for argument in code.every(ast.arg))}


def own_names(code: Code) -> set[str]:
    """All that the program names itself: variables, functions and classes."""
    classes = {kind.name for kind in code.every(ast.ClassDef)}
    return assigned_names(code) | code.functions.keys() | classes


def settings(code: Code) -> list[str]:
    """The numbers that are named at the top of the file, and never changed."""
    return [
        name_of(target)
        for one in code.tree.body
        if isinstance(one, ast.Assign)
        for target, value in _pairs(one)
        if len(code.stores[name_of(target)]) == 1
        if number(value) is not None or isinstance(value, ast.BinOp)
    ]


def _pairs(one: ast.Assign) -> Iterable[tuple[ast.expr, ast.expr]]:
    """Each target with its value, as in `W, H = 540, 600`."""
    if isinstance(one.targets[0], ast.Tuple):
        return zip(items(one.targets[0]), items(one.value))
    return [(one.targets[0], one.value)]


def first_value(code: Code, name: str) -> ast.expr | None:
    """What a variable is given at the first place that assigns it."""
    stores = code.stores[name]
    return value_of(code.statement(stores[0])) if stores else None


def spelt_at(code: Code, name: str, place: ast.stmt) -> str:
    """`score`, `self.score` or `game.score`: whichever can be assigned at a place."""
    scope = code.scope(place)
    for use in [*code.stores[name], *code.loads[name]]:
        if isinstance(use, ast.Name):
            if _can_assign(code, name, scope):
                return name
        elif plain_names(use) <= code.visible(place):
            return code.source(use)
    return ""


def _can_assign(code: Code, name: str, scope: ast.AST) -> bool:
    is_own = any(code.scope(store) is scope for store in code.stores[name])
    return is_own or any(name in one.names for one in within(scope, ast.Global))
