"""Looks at one of the script's values without running any of the script's code.

So there is no repr(), len(), isinstance() or getattr() of a value here: a class can
answer each of them in its own way, and that might change the game.
"""

import sys
from collections import deque
from enum import Enum
from functools import cache
from itertools import islice
from types import (
    GetSetDescriptorType,
    MemberDescriptorType,
    ModuleType,
    SimpleNamespace,
    UnionType,
)
from typing import Any, NamedTuple

import pygame
from pygame import Surface as Plain

from snake_course.runner.child.endings import is_own
from snake_course.runner.results import LONGEST_VALUE, MOST_ITEMS

COLLECTIONS: tuple[Any, ...] = (list, tuple, deque, set, frozenset)
NUMBERS = {int, float}
RECTS = tuple(vars(pygame)[name] for name in ("Rect", "FRect") if name in vars(pygame))
# Each of these is a few numbers.
NUMERIC: tuple[Any, ...] = (*RECTS, pygame.Vector2, pygame.Vector3, pygame.Color)
TYPES_AND_MODULES = (type, UnionType, ModuleType)

Numbers = list[float]


class Items(NamedTuple):
    """The first items of a collection, and how many it has."""

    first: list[Any]
    total: int


def plain_text(value: Any) -> str | None:
    """A number, a text or the like, as Python writes it. None for anything else."""
    kind: Any = type(value)
    if issubclass(kind, float) and not issubclass(kind, Enum):
        value = float.__float__(value)
        short = repr(float(f"{value:.6g}"))
        return repr(value) if short.endswith(".0") else short  # 0.9999999 is not 1
    if kind is int:
        return repr(value) if value.bit_length() < 3 * LONGEST_VALUE else "int …"
    if value is None or kind in (bool, complex, range):
        return repr(value)
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{attributes(value).get('_name_')}"
    if issubclass(kind, (str, bytes)):
        base: Any = str if issubclass(kind, str) else bytes
        start = base.__getitem__(value, slice(LONGEST_VALUE + 1))
        return repr(start[:LONGEST_VALUE]) + "…" * (len(start) > LONGEST_VALUE)
    return None


def few_numbers(value: Any) -> Numbers | None:
    """The numbers of a cell, a colour, a Rect or a Vector2."""
    kind: Any = type(value)
    if issubclass(kind, (tuple, list)):
        base: Any = tuple if issubclass(kind, tuple) else list
        if not 2 <= base.__len__(value) <= 4:
            return None
        numbers = list(base.__iter__(value))
        return numbers if NUMBERS.issuperset(map(type, numbers)) else None
    if issubclass(kind, NUMERIC):
        base = next(base for base in NUMERIC if issubclass(kind, base))
        return [base.__getitem__(value, i) for i in range(base.__len__(value))]
    return None


def numbers_text(value: Any, numbers: Numbers) -> str:
    """Such as "(9, 4)" or "Rect(0, 0, 30, 30)"."""
    kind, inside = type(value), ", ".join([plain_text(n) or "" for n in numbers])
    if kind is list:
        return f"[{inside}]"
    return f"({inside})" if kind is tuple else f"{kind.__name__}({inside})"


def items(value: Any) -> Items | None:
    """What is in a list, a set, a group of sprites or the like."""
    kind: Any = type(value)
    if issubclass(kind, pygame.sprite.AbstractGroup):
        sprites = attributes(value).get("spritedict")
        return _first(sprites, dict) if type(sprites) is dict else None
    if issubclass(kind, COLLECTIONS):
        return _first(value, next(b for b in COLLECTIONS if issubclass(kind, b)))
    return None


def entries(value: Any) -> Items | None:
    """The keys and values of a dict."""
    if not issubclass(type(value), dict):
        return None
    return Items(list(islice(dict.items(value), MOST_ITEMS)), dict.__len__(value))


def fields(value: Any, folder: str) -> dict[str, Any] | None:
    """The attributes of an event, or of an object whose class the script has made."""
    kind: Any = type(value)
    if kind is pygame.event.EventType:
        return {"type": value.type, **value.dict}
    if issubclass(kind, type):
        return dict(vars(value))
    if issubclass(kind, tuple):
        names = next((vars(k)["_fields"] for k in kind.__mro__ if _is_named(k)), None)
        return names and dict(zip(names, tuple.__iter__(value)))
    if kind in (SimpleNamespace, pygame.sprite.Sprite) or is_own_class(kind, folder):
        found = attributes(value)
        if "." in kind.__module__ and is_own_class(kind, folder):  # It is a package's.
            found = {name: found[name] for name in found if name[0] != "_"}
        if found.pop("_Sprite__g", None) is None:  # the groups that a sprite is in
            return found
        return {name.removeprefix("_Sprite__"): found[name] for name in found}
    return None


def is_state(value: Any, folder: str) -> bool:
    """Modules, functions and types are not, but for a class that stores something."""
    kind: Any = type(value)
    if issubclass(kind, type):
        return _is_store(value, len(vars(value)), folder)
    return not _is_code(kind, folder)


def title(value: Any) -> str:
    """What kind of thing a value is."""
    kind: Any = type(value)
    if issubclass(kind, Plain):
        width, height = Plain.get_size(value)
        return f"Surface {width}×{height}"
    if kind is pygame.event.EventType:
        return f"Event {pygame.event.event_name(value.type)}"
    return "class" if issubclass(kind, type) else kind.__name__.rpartition(".")[2]


def attributes(value: Any) -> dict[str, Any]:
    """What an object stores. A property is code, so it is left alone."""
    kind: Any = type(value)
    found: dict[str, Any] = {}
    for name, store in _stores(kind):
        try:
            stored = store.__get__(value)
        except AttributeError:
            continue  # a slot that is still empty
        found.update(dict.items(stored) if name == "__dict__" else [(name, stored)])
    return found


@cache
def is_own_class(kind: Any, folder: str) -> bool:
    """Whether the script, or a file beside it, has made this class."""
    module = sys.modules.get(kind.__module__)
    return is_own(file_of(module), folder)


def file_of(module: Any) -> str:
    """The file of a module. Empty if it has none, or is no plain module."""
    file = vars(module).get("__file__") if type(module) is ModuleType else None
    return file if type(file) is str else ""


@cache
def _is_code(kind: Any, folder: str) -> bool:
    is_annotation = kind.__module__ in ("typing", "__future__")
    if is_annotation or issubclass(kind, TYPES_AND_MODULES):
        return True
    acts = any({"__call__", "__get__"} & vars(base).keys() for base in kind.__mro__)
    return acts and not is_own_class(kind, folder)


@cache
def _is_store(kind: Any, _members: int, folder: str) -> bool:
    """The defaults of a dataclass do not count: they would pass for its objects'."""
    members = vars(kind)
    if issubclass(kind, (Enum, tuple)) or "__dataclass_fields__" in members:
        return False
    public = (name for name in members if name.islower() and name[0] != "_")
    kinds: list[Any] = [type(members[name]) for name in public]
    return is_own_class(kind, folder) and not all(_is_code(k, folder) for k in kinds)


@cache
def _stores(kind: type) -> list[tuple[str, Any]]:
    """Python's own ways to the `__dict__` and the slots of this kind of object."""
    return [
        (name, member)
        for base in kind.__mro__
        for name, member in vars(base).items()
        if type(member) in (GetSetDescriptorType, MemberDescriptorType)
        if name == "__dict__" or ("__slots__" in vars(base) and name != "__weakref__")
    ]


def _first(value: Any, base: Any) -> Items:
    return Items(list(islice(base.__iter__(value), MOST_ITEMS)), base.__len__(value))


def _is_named(kind: type) -> bool:
    return type(vars(kind).get("_fields")) is tuple
