"""Writes a file whole or not at all: half a file would pass for the learner's own."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A hidden file beside `path` to write to. It is removed unless it is moved."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        yield draft
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)  # the name that the user knows
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, contents: str | bytes) -> None:
    """Make a file or replace it. Text is saved as UTF-8, with its own line endings."""
    with draft_of(path) as draft:
        draft.write_bytes(_as_bytes(contents))
        _swap_in(draft, path)


def write_new(path: Path, contents: str | bytes) -> bool:
    """Make a file. False, with nothing written, if something has that name already."""
    if os.path.lexists(path):
        return False
    with draft_of(path) as draft:
        draft.write_bytes(_as_bytes(contents))
        # Claim the name, which may have been taken meanwhile. A hard link would do it
        # in one move, but a USB stick has none.
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            return False
        try:
            _swap_in(draft, path)
        except OSError:
            path.unlink()
            raise
    return True


def _swap_in(draft: Path, path: Path) -> None:
    """Windows refuses this while another program has either file open.

    A virus scanner soon lets go. If a reader does not, the file is written in place.
    """
    for _attempt in range(5):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05)
    path.write_bytes(draft.read_bytes())


def _as_bytes(contents: str | bytes) -> bytes:
    return contents.encode() if isinstance(contents, str) else contents
