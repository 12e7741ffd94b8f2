"""Writing a result without losing the one before, in which a teacher may have typed."""

import filecmp
import shutil
import zipfile
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from snake_course.marking.files import ZIP_ERRORS
from snake_course.messages import _
from snake_course.saving import draft_of

DATED = "docProps/core.xml"  # the part of a workbook that says when it was saved


def save_keeping_older(path: Path, pieces: Iterable[bytes]) -> str:
    """Write the file whole or not at all, and say where it and any older one are."""
    with draft_of(path) as draft:
        with draft.open("wb") as file:
            file.writelines(pieces)
        return _put_in_place(draft, path)


def save_folder_keeping_older(path: Path, source: Path) -> str:
    """The same for a folder, so that no page of another class is left in it."""
    with draft_of(path) as draft:
        draft.mkdir()
        try:
            for file in source.iterdir():
                (draft / file.name).write_bytes(file.read_bytes())
            return _put_in_place(draft, path)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _put_in_place(draft: Path, path: Path) -> str:
    if not path.exists():
        return _("Wrote {file}").format(file=draft.rename(path))
    if _is_same(draft, path):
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


def _is_same(draft: Path, path: Path) -> bool:
    if draft.is_dir() and path.is_dir():
        names = {file.name for file in (*draft.iterdir(), *path.iterdir())}
        return set(filecmp.cmpfiles(draft, path, names, shallow=False)[0]) == names
    try:
        return _checksums(draft) == _checksums(path)
    except ZIP_ERRORS:
        return filecmp.cmp(draft, path, shallow=False)


def _checksums(path: Path) -> dict[str, int]:
    """What a zip or a workbook holds, without the dates."""
    with zipfile.ZipFile(path) as archive:
        return {m.filename: m.CRC for m in archive.infolist() if m.filename != DATED}


def _numbered(path: Path, word: str) -> Path:
    names = (path.with_stem(f"{path.stem}-{word}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
