"""The console, at which nobody sits."""

import io
import os
import re
import subprocess
import sys
from collections.abc import Callable
from typing import Any

from snake_course.runner.child.patching import Function
from snake_course.runner.results import OUTPUT_CHARACTERS

# Commands that only change how the console looks.
COSMETIC = r"(?i)\s*((cls|clear|color|title|chcp|mode)( [^&|;<>]*)?)?"


class Output(io.RawIOBase):
    """Stands in for the console, and keeps only the newest text."""

    name = "<stdout>"

    def __init__(self) -> None:
        self._kept = bytearray()

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self._kept += data
        del self._kept[:-OUTPUT_CHARACTERS]
        return len(data)

    def take(self) -> str:
        """What has been written since the last time."""
        kept, self._kept = self._kept, bytearray()
        return kept.decode("utf-8", "replace")


class Keyboard(io.RawIOBase):
    """Calls `stop` when it is read."""

    name = "<stdin>"

    def __init__(self, stop: Callable[[], int]) -> None:
        self._stop = stop

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        return self._stop()


def install(output: Any, stop: Callable[[], int]) -> None:
    """Be the script's stdin, stdout and stderr, and its shell's `clear` and `cls`."""
    sys.stdout = sys.stderr = io.TextIOWrapper(
        output, "utf-8", "backslashreplace", newline="\n", write_through=True
    )
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(stop)), "utf-8")
    done = subprocess.CompletedProcess("", 0, "", "")
    vars(os).update(system=_unless_cosmetic(os.system, 0))
    vars(subprocess).update(
        call=_unless_cosmetic(subprocess.call, 0),
        run=_unless_cosmetic(subprocess.run, done),
    )


def _unless_cosmetic(real: Function, success: object) -> Function:
    def run(*args: Any, **kwargs: Any) -> Any:
        match args:
            case [str(command)] | [[str(command)]] if re.fullmatch(COSMETIC, command):
                return success
        return real(*args, **kwargs)

    return run
