"""pygame-ce's `pygame.Window`, as another way to open the one unseen window."""

from typing import Any
from weakref import WeakSet

import pygame

from snake_course.runner.child.unsupported import Refuse
from snake_course.runner.child.window import Window


def install(window: Window, refuse: Refuse) -> None:
    """Put `window` behind pygame.Window, if this pygame has one."""
    real: Any = getattr(pygame, "Window", None)
    if real is None:
        return
    opened: WeakSet[object] = WeakSet()

    class WindowObject(real):  # type: ignore[misc]
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            if kwargs.get("opengl") or kwargs.get("vulkan"):
                refuse("renderer")
            if opened or pygame.display.get_surface():
                refuse("windows")
            super().__init__(*args, **kwargs)
            opened.add(self)
            window.open(self.size, pygame.RESIZABLE * self.resizable, self.title)

        def __setattr__(self, name: str, value: Any) -> None:
            super().__setattr__(name, value)
            if name == "title":
                window.caption = self.title
            elif name == "size":
                window.reshape(self.size)

        def get_surface(self) -> Any:
            return super().get_surface() and window.screen

        def flip(self) -> None:
            super().flip()  # for its errors
            window.present()

        def destroy(self) -> None:
            super().destroy()
            opened.discard(self)

    WindowObject.__name__ = WindowObject.__qualname__ = "Window"
    for module in pygame, vars(pygame)["window"]:
        vars(module).update(Window=WindowObject)
