"""Guesses at one name in the place of another."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    Code,
    called,
    is_stored,
    name_of,
    names_in,
    number,
    within,
    words,
)
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.guesses.values import NAME
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.diagnosis.reading.axes import twins
from snake_course.diagnosis.reading.calls import likeliest_call
from snake_course.diagnosis.reading.nodes import is_in_class, items, results
from snake_course.diagnosis.reading.variables import (
    assigned_names,
    settings,
    spelt_at,
    unread,
)
from snake_course.messages import N_

LIMITS = N_("Which of two numbers do you want here: the smaller or the greater?")
EFFECTS = {
    "min": Slip(1, LIMITS, N_("`min` gives the smaller of its values.")),
    "max": Slip(1, LIMITS, N_("`max` gives the greater of its values.")),
    "KEYUP": Slip(
        1,
        N_("Should a key act when it goes down, or when it comes up?"),
        N_("`KEYUP` comes only when a key is let go."),
    ),
}
CONFUSED = {
    "min": "max",
    "max": "min",
    "any": "all",
    "all": "any",
    "round": "int",
    "int": "round",
    "extend": "append",
    "append": "appendleft",
    "popleft": "pop",
    "topleft": "center",
    "center": "topleft",
    "get_time": "get_fps",
    "type": "key",
    "KEYUP": "KEYDOWN",
    "K_KP_ENTER": "K_RETURN",
}


def names(code: Code) -> Iterator[Lead]:
    """One name for another: its twin, its kin, or one that is never used."""
    candidates = _Candidates(code)
    for node in code.every(ast.expr):
        for other, share in candidates.of(node).items():
            if other != name_of(node) and (edit := _in_place_of(code, node, other)):
                slip, text = EFFECTS.get(name_of(node), NAME), code.context(node)
                yield slip.at(node.lineno, edit, share, value=node, code=text)


class _Candidates:
    """The names that may have been meant at a place, and how likely each is."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self.kin = _kin(code)
        self.settings = settings(code)
        self.spare = _spare(code)
        self.givers = {
            name: names_in(one) for name, one in code.functions.items() if results(one)
        }

    def of(self, node: ast.expr) -> dict[str, float]:
        name = name_of(node)
        options = {other: 0.2 * near for other, near in self.kin[name].items()}
        if name in CONFUSED:
            options[CONFUSED[name]] = 5 if name == "KEYUP" else 0.7
        if is_stored(node):
            return options
        if name in self.settings:
            options = dict.fromkeys(self.settings, 0.06) | options
        if number(node) is not None:
            options = dict.fromkeys(self.settings, 0.03)
        elif not self.code.stores[name]:
            return options
        if not isinstance(self.code.parent(node), ast.Attribute):
            options |= {other: 0.15 + 6 * options.get(other, 0) for other in self.spare}
        if isinstance(node, ast.Name):
            options = dict.fromkeys(_nearby(self.code, node), 0.05) | options
        if name in self.settings:
            for giver, used in self.givers.items():
                options[giver] = 0.8 if name in used else 0.1
        return options


def _kin(code: Code) -> dict[str, Counter[str]]:
    """For each name, the others that are used like it, and how much like."""
    kin: dict[str, Counter[str]] = defaultdict(Counter)
    own = sorted(assigned_names(code))
    for a, b in combinations([*own, *code.functions], 2):
        is_same_kind = (a in code.functions) == (b in code.functions)
        if is_same_kind and a.isupper() == b.isupper() and _share_a_word(a, b):
            kin[a][b] = kin[b][a] = 2
    for node in ast.walk(code.tree):
        met = [name for name in map(name_of, _meeting(node)) if name in own]
        for a, b in combinations(met, 2):
            kin[a][b] = kin[b][a] = 3
    for name in own:
        kin[name].update(dict.fromkeys(twins(code, name), 3))
    return kin


def _share_a_word(a: str, b: str) -> bool:
    return bool(set(words(a)).intersection(words(b)) - {"colour", "color"})


def _meeting(node: ast.AST) -> list[ast.expr]:
    """The values that a node assigns to each other, or compares."""
    match node:
        case ast.Assign(targets, value):
            return [*targets, value]
        case ast.Compare(left, _, others):
            return [*others, left]
    return items(node) if called(node) in ("min", "max") else []


def _spare(code: Code) -> list[str]:
    """The variables and functions that nothing uses."""
    variables = [
        name
        for name, stores in unread(code).items()
        if not isinstance(code.statement(stores[0]), ast.For)
    ]
    public = [name for name in code.functions if not name.startswith("_")]
    return variables + [name for name in public if not code.loads[name]]


def _nearby(code: Code, node: ast.Name) -> list[str]:
    """The function's parameters, and what is assigned within a few lines."""
    scope = code.scope(node)
    stores = filter(is_stored, within(scope, ast.Name))
    near = {one.id for one in stores if abs(one.lineno - node.lineno) < 8}
    if scope is not code.tree:
        near |= {one.arg for one in within(scope, ast.arg)}
    return sorted(near)


def _in_place_of(code: Code, node: ast.expr, other: str) -> Edit | None:
    name, is_plain = name_of(node), isinstance(node, ast.Name)
    if other in code.functions and name not in code.functions:
        if code.scope(node) is code.functions[other] or is_stored(node):
            return None
        new = likeliest_call(code, other, node)
    elif other in code.visible(node) and (is_plain or not is_stored(node)):
        new = other
    elif name in CONFUSED or name in code.functions:
        return edits.rename(code, node, other)
    elif name and not is_plain and _is_attribute(code, other):
        return edits.rename(code, node, other)
    else:
        new = spelt_at(code, other, code.statement(node))
    return edits.replace(code, node, new) if new else None


def _is_attribute(code: Code, name: str) -> bool:
    return any(
        not isinstance(store, ast.Name) or is_in_class(code, code.statement(store))
        for store in code.stores[name]
    )


GUESSES = [names]
