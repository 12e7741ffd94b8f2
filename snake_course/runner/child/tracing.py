"""Counts the lines of the script that run."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any


class LineCounter:
    """For each line: how often it ran, and when it first and last did."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._visits: dict[int, list[float]] = {}

    def start(self, script: str) -> None:
        """Follow the calls that begin from now on."""

        def on_call(frame: FrameType, _event: str, _value: Any) -> Any:
            return self._on_line if frame.f_code.co_filename == script else None

        sys.settrace(on_call)

    def report(self) -> list[tuple[float, ...]]:
        """The line, the count and the two times, for each line that has run."""
        return [(line, *visits) for line, visits in list(self._visits.items())]

    def _on_line(self, frame: FrameType, event: str, _value: Any) -> Any:
        if event == "line" and frame.f_lineno:
            now = self._now()
            visits = self._visits.setdefault(frame.f_lineno, [0, now, now])
            visits[0] += 1
            visits[2] = now
        return self._on_line
