"""Writing a command that the user can paste into a terminal."""

import os
import re
import shlex
from pathlib import Path


def typed(*words: str | Path) -> str:
    """The words, quoted where this system's terminal needs it."""
    strings = [str(word) for word in words]
    if os.name != "nt":
        return shlex.join(strings)
    return " ".join(f'"{s}"' if re.search(r"[\s<>&;()]", s) else s for s in strings)
