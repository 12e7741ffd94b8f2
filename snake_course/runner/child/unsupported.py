"""Ends the run at the first use of something that cannot be simulated."""

import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

import pygame

from snake_course.runner.child.patching import Function, on_import
from snake_course.runner.ending import Cause

Refuse = Callable[[Cause], NoReturn]

# For each module, the cause and the calls. Importing the module does no harm.
CALLS: dict[str, tuple[Cause, str]] = {
    "tkinter": ("dialog", "Tk.__init__"),
    "pygame.display": ("dialog", "message_box"),
    "pygame._sdl2.video": ("renderer", "Renderer messagebox"),
    "webbrowser": ("browser", "open get"),
    "multiprocessing.process": ("process", "BaseProcess.start"),
    "socket": (
        "network",
        "getaddrinfo gethostbyname socket.connect socket.connect_ex socket.listen "
        "socket.sendto socket.recvfrom",
    ),
}
# These have windows of their own, and too many ways to open one to list them.
TOOLKITS = ("PyQt5", "PyQt6", "PySide2", "PySide6", "wx", "gi", "pyglet", "kivy")


def install(refuse: Refuse) -> None:
    """Call `refuse` in place of each of these."""
    for name, (cause, calls) in CALLS.items():
        on_import(name, partial(_forbid, calls.split(), partial(refuse, cause)))
    for name in TOOLKITS:
        on_import(name, lambda module: refuse("dialog"))
    on_import("ctypes", partial(_forbid_message_box, refuse))
    _forbid(["startfile"], partial(refuse, "browser"), os)
    real_set_mode = pygame.display.set_mode

    def set_mode(size: Any = (0, 0), flags: Any = 0, *args: Any, **kwargs: Any) -> Any:
        if isinstance(flags, int) and flags & pygame.OPENGL:
            refuse("renderer")
        return real_set_mode(size, flags, *args, **kwargs)

    vars(pygame.display).update(set_mode=set_mode)


def _forbid(calls: list[str], refuse: Callable[[], NoReturn], module: Any) -> None:
    for call in calls:
        kind, _, name = call.rpartition(".")
        owner = getattr(module, kind, None) if kind else module
        if owner and hasattr(owner, name):
            setattr(owner, name, _forbidden(getattr(owner, name), refuse))


def _forbidden(real: Function, refuse: Callable[[], NoReturn]) -> Function:
    def call(*args: Any, **kwargs: Any) -> Any:
        # On Windows, asyncio connects a pair of sockets to talk to itself.
        if not sys._getframe(1).f_code.co_name.endswith("socketpair"):
            refuse()
        return real(*args, **kwargs)

    vars(call).update(from_window=call)  # the other way to get a Renderer
    return call


def _forbid_message_box(refuse: Refuse, ctypes: Any) -> None:
    real = ctypes.CDLL.__getitem__

    def look_up(library: Any, name: str | int) -> Any:
        return refuse("dialog") if "MessageBox" in str(name) else real(library, name)

    ctypes.CDLL.__getitem__ = look_up
