"""Names the place in the script from which pygame or `random` has been called."""

import os
import sys
from types import FrameType

from snake_course.runner.child.endings import is_own

DEEPEST = 7  # calls, among them those of pygame and of the standard library


class Places:
    """A place is "file:line" for each call, innermost first, with "|" between.

    The callers count, since one helper may draw both the snake and the food.
    """

    def __init__(self, folder: str) -> None:
        self.names: list[str] = []
        self.former: dict[str, str] = {}  # names for the lines of an edited script
        self._folder = folder
        self._numbers: dict[tuple[int, ...], int] = {}
        self._last: tuple[FrameType | None, int, int] = None, 0, 0

    def here(self) -> int:
        """The index in `names` of the place that called the caller."""
        start = sys._getframe(2)
        if start is self._last[0] and start.f_lasti == self._last[1]:
            return self._last[2]  # the next round of a loop
        frame: FrameType | None = start
        stack: list[int] = []
        while frame and len(stack) < 2 * DEEPEST:
            stack += frame.f_lineno, frame.f_lasti
            frame = frame.f_back
        key = tuple(stack)
        if key not in self._numbers:
            name = self._name(start)
            if name not in self.names:
                self.names = [*self.names, name]
            self._numbers[key] = self.names.index(name)
        self._last = start, start.f_lasti, self._numbers[key]
        return self._numbers[key]

    def _name(self, frame: FrameType | None) -> str:
        calls = []
        for _ in range(DEEPEST):
            if frame and is_own(file := frame.f_code.co_filename, self._folder):
                name = f"{os.path.relpath(file, self._folder)}:{frame.f_lineno}"
                calls.append(self.former.get(name, name))
            frame = frame and frame.f_back
        return "|".join(calls)
