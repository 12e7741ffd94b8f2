"""The script's variables, as trees of text: see `results.Scope`."""

import json
import os
import re
import sys
from collections import deque
from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import FrameType
from typing import Any

import pygame.locals

from snake_course.runner.child import values
from snake_course.runner.child.endings import is_own
from snake_course.runner.results import DEEPEST_VALUE, MOST_ITEMS, MOST_VALUES, Scope

Node = dict[str, Any]
Names = Mapping[str, Any]

MOST_CALLS = 8  # the innermost, of a script that restarts by calling itself
FARTHEST = 100_000  # no cell or pixel has a greater number
ABSENT = object()
PACKER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def read_variables(calls: Sequence[FrameType], folder: str) -> list[Scope]:
    """Those of each call, innermost first; then of each file; then the constants."""
    try:
        own = [call for call in calls if is_own(call.f_code.co_filename, folder)]
        return _read(own, folder)
    except Exception:  # It would reach the script, and pass for the script's own.
        return []


def _read(calls: Sequence[FrameType], folder: str) -> list[Scope]:
    scopes: list[tuple[str, str, Names]] = []
    functions = [call for call in calls if not call.f_code.co_name.startswith("<")]
    for call in functions[:MOST_CALLS]:
        scopes.append(("call", call.f_code.co_name, dict(call.f_locals)))
    constants: dict[str, Any] = {}
    for file, module in _own_modules(folder, len(sys.modules)):
        names, variables = vars(module), {}
        for name in _global_names(module, len(names), file, folder):
            if (value := names.get(name, ABSENT)) is ABSENT:
                continue
            if not name.isupper():
                variables[name] = value
            elif constants.setdefault(name, value) is not value:  # no imported copy
                constants[f"{file[:-3]}.{name}"] = value
        scopes.append(("file", file, variables))
    reader = Reader(folder)
    trees = [(kind, name, reader.named(names, "", 0)) for kind, name, names in scopes]
    reader.finish()
    trees.append(("constants", "", reader.named(constants, "", 0)))
    reader.finish()
    return [
        Scope(kind, name, PACKER.encode(nodes) if nodes else "[]")
        for kind, name, nodes in trees
        if nodes or kind == "file"
    ]


class Reader:
    """Opens the shallowest values first, until it has read as many as it may."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._room = MOST_VALUES
        self._unopened: deque[tuple[Node, Any, str, int]] = deque()
        self._paths: dict[int, str] = {}  # of the objects that are open, by their id

    def named(self, names: Names, path: str, depth: int) -> list[Node]:
        """A node for each of these that is data. Fonts, clocks and such come last."""
        nodes: dict[str, Node] = {}
        for name, value in names.items():
            if len(nodes) == (MOST_ITEMS if depth else MOST_VALUES):
                break
            if _is_shown(name) and values.is_state(value, self._folder):
                nodes[name] = self._node(name, value, path + name, depth)
        for name in nodes:
            if (other := _partner(name)) in nodes and other != name:
                if place := _place([names[name], names[other]]):
                    nodes[name]["place"] = nodes[other]["place"] = place
        return sorted(nodes.values(), key=lambda node: "closed" in node)

    def finish(self) -> None:
        """Give the nodes so far their parts."""
        while self._unopened:
            node, value, path, depth = self._unopened.popleft()
            if self._room > 0 and depth <= DEEPEST_VALUE:
                self._open(node, value, path, depth)
            else:
                node["cut"] = True

    def _node(self, name: str, value: Any, path: str, depth: int) -> Node:
        self._room -= 1
        if type(value) is tuple and len(value) == 2:  # the quick way, for a cell
            x, y = value
            if type(x) is type(y) is int and abs(x) + abs(y) < FARTHEST:
                return {"name": name, "text": f"({x}, {y})", "place": value}
        node: Node = {"name": name, "text": values.plain_text(value)}
        kind = type(value)
        if node["text"] is not None:
            if kind is complex:
                node["place"] = _place([value.real, value.imag])
        elif numbers := values.few_numbers(value):
            node["text"] = values.numbers_text(value, numbers)
            if len(numbers) == 2 or issubclass(kind, values.RECTS):
                node["place"] = _place(numbers)
        else:
            node["text"] = values.title(value)
            self._put_off(node, value, path, depth + 1)
        return node

    def _put_off(self, node: Node, value: Any, path: str, depth: int) -> None:
        """Have a value opened in its turn. An object is opened in one place only."""
        kind = type(value)
        if issubclass(kind, (*values.COLLECTIONS, pygame.sprite.AbstractGroup)):
            self._unopened.append((node, value, path, depth))
        elif id(value) in self._paths:
            node["same"] = self._paths[id(value)]
        elif issubclass(kind, dict) or values.fields(value, self._folder) is not None:
            self._paths[id(value)] = path
            self._unopened.append((node, value, path, depth))
        else:
            node["closed"] = True

    def _open(self, node: Node, value: Any, path: str, depth: int) -> None:
        is_tuple = issubclass(type(value), tuple)
        is_record = is_tuple and values.fields(value, self._folder)
        if not is_record and (items := values.items(value)):
            node["count"], node["listed"] = items.total, True
            node["parts"] = [
                self._node(str(index), item, f"{path}[{index}]", depth)
                for index, item in enumerate(items.first)
            ]
        elif entries := values.entries(value):
            node["parts"] = [self._entry(k, v, path, depth) for k, v in entries.first]
            names = {key: part for key, part in entries.first if type(key) is str}
            if names and len(names) == entries.total:  # It is used as an object is.
                place = _place([names.get("x"), names.get("y")])
                node["place"] = place or _own_place(node["parts"])
            else:
                node["count"] = entries.total
        else:
            names = values.fields(value, self._folder) or {}
            node["parts"] = self.named(names, f"{path}.", depth)
            node["place"] = _own_place(node["parts"])

    def _entry(self, key: Any, value: Any, path: str, depth: int) -> Node:
        name, numbers = values.plain_text(key), values.few_numbers(key)
        name = values.numbers_text(key, numbers) if numbers else name
        node = self._node(name or values.title(key), value, f"{path}[{name}]", depth)
        if numbers and len(numbers) == 2:
            node["place"] = _place(numbers)
        return node


@lru_cache(maxsize=1)
def _own_modules(folder: str, _imported: int) -> list[tuple[str, Any]]:
    """The script and its own files. They are sought again after each import."""
    names = sorted(sys.modules, key=lambda name: name != "__main__")
    return [
        (os.path.relpath(file, folder), sys.modules[name])
        for name in names
        if is_own(file := values.file_of(sys.modules[name]), folder)
    ]


@lru_cache(maxsize=500)
def _global_names(module: Any, _count: int, file: str, folder: str) -> list[str]:
    """The names that are worth reading. They are chosen again when one is added."""
    pygames, names = vars(pygame.locals), dict(vars(module))
    chosen = [
        name
        for name, value in names.items()
        if _is_shown(name) and pygames.get(name, ABSENT) is not value
    ]
    if os.sep not in file:
        return chosen
    # A package has too many classes and constants to go through in each frame.
    return [n for n in chosen if n.islower() and values.is_state(names[n], folder)]


def _is_shown(name: object) -> bool:
    return type(name) is str and name != "_" and not name.startswith(("__", "_abc_"))


@lru_cache(maxsize=4000)
def _partner(name: str) -> str:
    """The name that goes with one such as `x`, `food_x`, `x1`, `foodX` or `col`."""
    for across, down in ("column", "row"), ("col", "row"), ("x", "y"), ("X", "Y"):
        pattern = rf"^{across}(?![a-z])|{across}$|(?<=_){across}(?=_)"
        if (other := re.sub(pattern, down, name, count=1)) != name:
            return other
    return name


def _own_place(parts: Sequence[Node]) -> values.Numbers | None:
    """An object lies where its `x` and `y`, its `rect` or its one cell is."""
    places = {part["name"].strip("'"): part.get("place") for part in parts}
    names = ("x", "col", "rect", "pos", "position", "cell")
    return next(filter(None, map(places.get, names)), None)


def _place(numbers: list[Any]) -> values.Numbers | None:
    is_near = all(type(n) in values.NUMBERS and abs(n) < FARTHEST for n in numbers)
    return numbers if is_near else None
