"""Best scores and preferences, kept as JSON files. No trouble here stops a game."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from pysnake.rules import Settings

VERSION = 1
KINDS = {"scores": int, "preferences": str}  # the files, and what their values are

Values = dict[str, Any]


class BestScores:
    """The best score for each board setting. It lasts the sitting even if unsaved."""

    def __init__(self) -> None:
        self.recorded: dict[str, int] = {}

    def best(self, settings: Settings) -> int:
        """The best so far, in this window or in any other."""
        name = name_of(settings)
        saved: int = load("scores").get(name, 0)
        return max(saved, self.recorded.get(name, 0))

    def record(self, settings: Settings, score: int) -> None:
        """Keep a score, unless a better one has been kept."""
        name = name_of(settings)
        self.recorded[name] = max(score, self.recorded.get(name, 0))
        change("scores", lambda old: old | {name: max(score, old.get(name, 0))})


def name_of(settings: Settings) -> str:
    """Scores are compared only between games that have the same name here."""
    board = f"{settings.cols}x{settings.rows}"
    return f"{board}, length {settings.length}, speed {settings.speed}"


def load_preferences() -> dict[str, str]:
    """What the player chose last time."""
    return {name: value.strip().lower() for name, value in load("preferences").items()}


def save_preference(name: str, value: str) -> None:
    """Remember one choice."""
    change("preferences", lambda old: old | {name: value})


def path_of(name: str) -> Path:
    """Where one of the files is."""
    folder = os.environ.get("PYSNAKE_HOME") or "~/.pysnake"
    return Path(os.path.expanduser(folder), f"{name}.json")


def load(name: str) -> Values:
    """The values in a file, or none if it cannot be read."""
    try:
        return read(name)
    except ValueError:
        change(name, lambda old: old)  # This sets the damaged file aside.
    except OSError as error:
        warn(f"Cannot read {path_of(name)}: {error.strerror}.")
    return {}


def read(name: str) -> Values:
    """The values in a file. If it is damaged, raises a ValueError that says how."""
    if not path_of(name).exists():
        return {}
    try:
        saved = json.loads(path_of(name).read_bytes())
        if saved["version"] > VERSION:
            raise OSError(0, "it is from a newer version of the game")
        values: Values = saved[name]
        wrong = [key for key, value in values.items() if type(value) is not KINDS[name]]
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno} is not JSON") from None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError(f"it does not hold a version and {name}") from None
    if wrong:
        raise ValueError(f"{wrong[0]!r} has the wrong kind of value")
    return values


def change(name: str, update: Callable[[Values], Values]) -> None:
    """Read a file, update its values and write it back, while other games wait."""
    path = path_of(name)
    try:
        with locked(path.parent):
            try:
                old = read(name)
            except ValueError as damage:
                old = {}
                set_aside(path, str(damage))
            write(path, {"version": VERSION, name: update(old)})
    except OSError as error:
        warn(
            f"Cannot save {path}: {error.strerror}. Set PYSNAKE_HOME to save elsewhere."
        )


def write(path: Path, saved: Values) -> None:
    """Write a new file and swap it in, so that a crash leaves the old one whole."""
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps(saved, indent=2) + "\n", encoding="utf-8")
    swap_in(draft, path)


def swap_in(draft: Path, path: Path) -> None:
    """Windows refuses this while another program has either file open.

    A virus scanner soon lets go. If a reader does not, the file is written in place.
    """
    for _ in range(5):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.02)
    path.write_bytes(draft.read_bytes())
    with suppress(PermissionError):
        draft.unlink()


def set_aside(path: Path, damage: str) -> None:
    """Give a damaged file a new name, in case its owner wants to mend it."""
    names = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    warn(f"{path} was damaged: {damage}. It is now {aside.name}.")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Let one game at a time into a `with` block. Closing the file unlocks it."""
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "lock", "wb") as file:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


@cache
def warn(message: str) -> None:
    """Print a message. Thanks to @cache, each is printed only once."""
    print(message, file=sys.stderr)
