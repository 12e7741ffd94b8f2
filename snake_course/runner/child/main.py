"""Where the child starts: take the line to the parent, then become the script."""

import builtins
import importlib
import io
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import Any, BinaryIO

from snake_course.runner.child import limits
from snake_course.runner.child.endings import ending_of

imported_early: set[str] = set()  # a neighbour of the same name must still win


class Keyboard(io.StringIO):
    """A sys.stdin at which nobody sits: reading it ends the run."""

    def __init__(self, stop: Callable[[], str]) -> None:
        super().__init__()
        self._stop = stop

    def read(self, size: int | None = -1, /) -> str:
        return self._stop()

    readline = read  # type: ignore[assignment]


def main() -> None:
    """Run the script that the first request names."""
    requests, replies = _take_pipes()
    place = json.loads(requests.readline())
    orphaned = limits.orphan_test(place["owner"])
    _move_in(place["cwd"], place["env"])
    script, args, seed, confined, budget = json.loads(requests.readline())["arguments"]
    folder = os.path.dirname(script)
    try:
        import_pygame()
    except ImportError as error:
        reply = {"ending": ending_of(error, folder), "bytes": 0}
        replies.write(json.dumps(reply).encode("ascii") + b"\n")
        replies.flush()
        return
    from snake_course.runner.child.session import Session

    session = Session(requests, replies, folder)
    session.install()
    console: Any = session.output
    sys.stdout = sys.stderr = io.TextIOWrapper(
        console, "utf-8", "backslashreplace", newline="\n", write_through=True
    )
    sys.stdin = Keyboard(lambda: session.stop("input"))
    sys.argv = [script, *args]
    _import_from(folder)
    sys.dont_write_bytecode = True
    if seed is not None:
        session.dice.install(seed)
    limits.watch(session.progress, session.stop, budget, replies.fileno(), orphaned)
    if confined:
        limits.confine(folder)
    session.serve()
    session.end(ending_of(_execute(script), folder))


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the parent's pipes out of reach of print() and of other programs."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _move_in(cwd: str, env: dict[str, str]) -> None:
    """Take the folder and the environment that this run was given."""
    os.chdir(cwd)
    for name in os.environ.keys() - env.keys():
        del os.environ[name]
    os.environ.update(env.items() - os.environ.items())


def _import_from(folder: str) -> None:
    """Search for modules as `python script` would, from the present folder."""
    extra = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    sys.path[:1] = [folder, *map(os.path.abspath, extra)]
    with suppress(OSError):
        for name in os.listdir(folder):
            if name.removesuffix(".py") in imported_early:
                sys.modules.pop(name.removesuffix(".py"), None)


def import_pygame() -> None:
    """Import pygame without numpy and pkg_resources, which take longer than it does."""
    modules: dict[str, Any] = sys.modules
    if "pygame" in modules:
        return
    slow = [name for name in ("numpy", "pkg_resources") if name not in modules]
    modules.update(dict.fromkeys(slow))
    import pygame

    for name in slow:
        del modules[name]
    need_numpy = ("surfarray", "sndarray")
    for name in need_numpy:
        vars(pygame).pop(name, None)
        modules.pop(f"pygame.{name}", None)

    def on_demand(name: str) -> ModuleType:
        if name not in need_numpy:
            raise AttributeError(f"module 'pygame' has no attribute {name!r}")
        return importlib.import_module(f"pygame.{name}")

    vars(pygame).update(__getattr__=on_demand)


def _execute(script: str) -> BaseException:
    """Run the script as `python script` would, and return what ended it."""
    module = ModuleType("__main__")
    vars(module).update(__file__=script, __builtins__=builtins)
    sys.modules["__main__"] = module
    spare = bytes(16_000_000)  # room to report in, should memory run out
    try:
        with open(script, "rb") as file:
            code = compile(file.read(), script, "exec", dont_inherit=True)
        exec(code, vars(module))
    except BaseException as error:
        del spare
        return error
    return SystemExit()
