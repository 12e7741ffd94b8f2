"""Writing a result without losing the one before, in which a teacher may have typed."""

import filecmp
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from snake_course.messages import _
from snake_course.saving import draft_of


def save_keeping_older(path: Path, text: Iterable[str], encoding: str) -> str:
    """Write the file whole or not at all, and say where it and any older one are."""
    with draft_of(path) as draft:
        with draft.open("w", encoding=encoding, errors="replace", newline="") as file:
            file.writelines(text)
        return _put_in_place(draft, path)


def _put_in_place(draft: Path, path: Path) -> str:
    if not path.exists():
        return _("Wrote {file}").format(file=draft.rename(path))
    if filecmp.cmp(draft, path, shallow=False):
        return _("{path} is up to date.").format(path=path)
    try:
        older = path.rename(_numbered(path, "old"))
    except PermissionError:  # Windows locks a file that is open in a spreadsheet.
        newer = draft.rename(_numbered(path, "new"))
        return _("Wrote {newer}, as {file} is in use.").format(
            newer=newer, file=path.name
        )
    draft.rename(path)
    return _("Wrote {path}. The one before is now {older}.").format(
        path=path, older=older.name
    )


def _numbered(path: Path, word: str) -> Path:
    names = (path.with_stem(f"{path.stem}-{word}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
