"""Where the child starts: take the line to the parent, then become the script."""

import atexit
import builtins
import gc
import importlib
import io
import json
import os
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any, BinaryIO

from snake_course.runner.child import limits
from snake_course.runner.child.endings import ending_of

imported_early: set[str] = set()  # a neighbour of the same name must still win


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
    sys.argv = [script, *args]
    _import_from(folder)
    sys.dont_write_bytecode = True
    if seed is not None:
        session.dice.install(seed)
    limits.watch(session.progress, session.stop, budget, replies.fileno(), orphaned)
    session.install()  # after the watch has its thread, which must not take turns
    if confined:
        limits.confine(folder)
    session.serve()
    atexit._clear()  # pygame's own would only wait for its audio thread
    ending = session.ended_by(_execute(script))
    if ending.kind == "exit":
        session.outlast_threads()
    if ending.kind != "memory":
        _shut_down()
    session.end(ending)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the parent's pipes out of reach of print() and of other programs."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Windows takes its null device for a terminal, which input() would read directly.
    empty, far_end = os.pipe()
    os.close(far_end)
    os.dup2(empty, 0)
    os.dup2(os.open(os.devnull, os.O_RDWR), 1)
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


def _shut_down() -> None:
    """Do what Python does last: call the atexit functions, and flush open files."""
    with suppress(BaseException):
        atexit._run_exitfuncs()
    for thing in gc.get_objects():
        if type(thing) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(OSError, ValueError):
                thing.flush()
