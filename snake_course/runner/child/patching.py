"""Two ways to put something of ours in the place of the real thing."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from types import FunctionType, ModuleType
from typing import Any

Function = Callable[..., Any]


def stand_in(real: Function, ours: Function) -> Function:
    """`ours`, but a call that it cannot take gets the error that `real` gives."""

    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return ours(*args, **kwargs)
        except (TypeError, AttributeError) as error:
            refused = error
        real(*args, **kwargs)
        raise refused

    return call


def is_ours(thing: object) -> bool:
    """Whether the runner defined this function or class, or this object's class."""
    return str(getattr(thing, "__module__", "")).startswith(f"{__package__}.")


def take_names(owner: ModuleType | type) -> None:
    """Name our functions in a module or class as the script does: errors quote them."""
    for name, member in vars(owner).items():
        if isinstance(member, FunctionType) and is_ours(member):
            member.__qualname__ = f"{owner.__name__}.{name}"
        elif isinstance(member, type) and is_ours(member):
            member.__qualname__ = name
            take_names(member)


def on_import(name: str, change: Callable[[Any], None]) -> None:
    """Change a module if the script imports it: importing it here would take time."""
    if name in sys.modules:
        change(sys.modules[name])
    else:
        _Finder.changes[name] = change
        if _Finder not in sys.meta_path:
            sys.meta_path.insert(0, _Finder)


class _Finder:
    changes: dict[str, Callable[[Any], None]] = {}

    @classmethod
    def find_spec(cls, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in cls.changes else None
        if not (spec and spec.loader):
            return None
        execute = spec.loader.exec_module

        def exec_module(module: ModuleType) -> None:
            execute(module)
            cls.changes[name](module)

        vars(spec.loader).update(exec_module=exec_module)
        return spec
