"""Writing a command that the user can paste into a terminal."""

import os
import re
import shlex
import sys
from pathlib import Path


def typed(*words: str | Path) -> str:
    """The words, quoted where this user's terminal needs it."""
    strings = [str(word) for word in words]
    if sys.platform != "win32" or "MSYSTEM" in os.environ:  # Git Bash sets that.
        return shlex.join(strings)
    if "PROMPT" in os.environ:  # cmd sets that, and PowerShell does not.
        return _for_cmd(strings)
    return _for_powershell(strings)


def _for_cmd(words: list[str]) -> str:
    if words[0] == "cd":
        words = ["cd", "/d", *words[1:]]  # or it would stay on the same drive
    return " ".join(map(_quoted, words))


def _for_powershell(words: list[str]) -> str:
    line = " ".join(re.sub(r"([$`])", r"`\1", _quoted(word)) for word in words)
    # Without the &, a program's name in quotes is only a string.
    return f"& {line}" if re.match(r'(?i)"[^"]*\.exe"', line) else line


def _quoted(word: str) -> str:
    return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
