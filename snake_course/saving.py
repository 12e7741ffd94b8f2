"""Writes a file whole or not at all: half a file would pass for the learner's own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A hidden file beside `path` to write to. It is removed unless it is moved."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield draft
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)  # the name that the user knows
        raise
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, contents: str | bytes) -> None:
    """Make a file or replace it. Text is saved as UTF-8, with its own line endings."""
    with draft_of(path) as draft:
        draft.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        draft.replace(path)


def write_new(path: Path, contents: str | bytes) -> bool:
    """Make a file. False, with nothing written, if something has that name already."""
    if os.path.lexists(path):
        return False
    write_whole(path, contents)
    return True
