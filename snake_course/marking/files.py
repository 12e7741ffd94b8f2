"""One view of folders and zips, without the files that systems leave lying about."""

from __future__ import annotations

import os
import re
import stat
import struct
import tempfile
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from snake_course.marking.decoding import encoding_of_names
from snake_course.messages import N_, _

MB = 1_000_000
MOST_ENTRIES = 200_000  # in one zip; a .venv alone has some 20,000
DEEPEST = 20  # folders within folders

STRAY = re.compile(
    r"\._.*|~\$.*|\.(?!(.*\.)?(py|zip)$).*|.*\.pyc|.*Zone\.Identifier|Icon\r|__MACOSX"
    r"|Thumbs\.db|desktop\.ini|__pycache__|venv|site-packages|node_modules",
    re.IGNORECASE | re.DOTALL,
)
VENV_PARTS = {"pyvenv.cfg", "bin", "scripts", "lib", "lib64", "include", "share", "etc"}
ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    NotImplementedError,
    OSError,
    ValueError,
)
ENCRYPTED, UTF8_NAME = 0x1, 0x800  # flags of a zip's member
UNICODE_PATH = 0x7075  # an extra field, in which some programs repeat the name in UTF-8
LINK = N_("It is a link, not a file. Ask for the file itself.")


class Unusable(Exception):
    """A file or a submission cannot be used. The message says why, and what to do."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason  # It keeps its English, which `str` would drop.


@dataclass(frozen=True)
class File:
    """A file on disk or in a zip. Reading it may raise Unusable."""

    name: str
    size: int
    modified: float
    chunks: Callable[[], Iterator[bytes]]

    @property
    def is_zip(self) -> bool:
        """By name, since a Word document is a zip inside too."""
        return self.name.lower().endswith(".zip")


@dataclass(frozen=True)
class Folder:
    """A folder on disk or in a zip. Listing it may raise Unusable."""

    name: str
    everything: Callable[[], list[Entry]]
    path: Path | None = None  # if it is on disk

    def entries(self) -> list[Entry]:
        """What a person put here."""
        entries = [e for e in self.everything() if not STRAY.fullmatch(e.name)]
        if any(entry.name == "pyvenv.cfg" for entry in entries):
            entries = [e for e in entries if e.name.lower() not in VENV_PARTS]
        return sorted(entries, key=lambda entry: entry.name)


Entry = File | Folder


class ExportReader(ExitStack):
    """Opens folders and zips. They can be read until it is closed."""

    def __init__(self, encoding: str | None = None, leave_out: Collection[Path] = ()):
        super().__init__()
        self._given_encoding = encoding
        self._leave_out = leave_out

    def folder(self, path: Path) -> Folder:
        """A folder or a zip on disk."""
        [name] = self._names_on_disk([path])
        if path.is_dir():
            return Folder(name, partial(self._list, path))
        return self._unzip(name, path)

    def inner_zip(self, file: File) -> Folder:
        """A zip that may itself be in a zip, where it could not be read at speed."""
        scratch = self.enter_context(tempfile.TemporaryDirectory(prefix="snake-zip-"))
        copy = Path(scratch, "copy.zip")
        with copy.open("wb") as output:
            output.writelines(file.chunks())
        return self._unzip(file.name, copy)

    def _names_on_disk(self, paths: list[Path]) -> list[str]:
        # `unzip` leaves a legacy name on disk as it found it, among names in UTF-8.
        names = [os.fsencode(path.name) for path in paths]
        legacy = {n for n in names if n.decode("utf-8", "ignore").encode() != n}
        encoding = encoding_of_names(sorted(legacy), self._given_encoding)
        return [_text(name, encoding if name in legacy else "utf-8") for name in names]

    def _list(self, folder: Path) -> list[Entry]:
        try:
            paths = [path for path in folder.iterdir() if path not in self._leave_out]
            return list(map(self._entry, paths, self._names_on_disk(paths)))
        except OSError as error:
            raise _unreadable(error) from error

    def _entry(self, path: Path, name: str) -> Entry:
        status = path.lstat()
        if stat.S_ISDIR(status.st_mode):
            return Folder(name, partial(self._list, path), path)
        chunks = partial(_read_file, path, status.st_mode)
        return File(name, status.st_size, status.st_mtime, chunks)

    def _unzip(self, name: str, path: Path) -> Folder:
        try:
            archive = self.enter_context(zipfile.ZipFile(path))
        except ZIP_ERRORS as error:
            raise Unusable(
                _(
                    "It is damaged, or not a zip. "
                    "Download it again, or ask for it again."
                )
            ) from error
        members = archive.infolist()
        if len(members) > MOST_ENTRIES:
            raise Unusable(
                _("It holds more than {most:,} files.").format(most=MOST_ENTRIES)
            )
        root: list[Entry] = []
        lists: dict[tuple[str, ...], list[Entry]] = {(): root}
        for member, whole_name in zip(members, self._names_in_zip(members)):
            *folders, last = re.split(r"[/\\]", whole_name)
            entries = _make_folders(lists, folders)
            if last not in ("", ".", ".."):
                modified = time.mktime((*member.date_time, 0, 0, -1))
                chunks = partial(_read_member, archive, member)
                entries.append(File(last, member.file_size, modified, chunks))
        return Folder(name, root.copy)

    def _names_in_zip(self, members: list[zipfile.ZipInfo]) -> list[str]:
        names = [_stored_name(member) for member in members]
        unmarked = (name for name, is_utf8 in names if not is_utf8)
        encoding = encoding_of_names(unmarked, self._given_encoding)
        return [
            _text(name, "utf-8" if is_utf8 else encoding) for name, is_utf8 in names
        ]


def _stored_name(member: zipfile.ZipInfo) -> tuple[bytes, bool]:
    """A member's name, and whether the zip says that it is UTF-8."""
    if name := _unicode_path(member.extra):
        return name, True
    if member.flag_bits & UTF8_NAME:
        return member.orig_filename.encode(), True
    return member.orig_filename.encode("cp437"), False  # undo zipfile's own guess


def _text(name: bytes, encoding: str) -> str:
    """macOS stores "é" as an "e" and an accent, so those are joined."""
    return unicodedata.normalize("NFC", name.decode(encoding, "replace"))


def _make_folders(
    lists: dict[tuple[str, ...], list[Entry]], names: list[str]
) -> list[Entry]:
    """The entries of the folder at this path, which cannot lead out of the zip."""
    path: tuple[str, ...] = ()
    for name in [name for name in names if name not in ("", ".", "..")][: 2 * DEEPEST]:
        parent, path = path, (*path, name)
        if path not in lists:
            lists[path] = []
            lists[parent].append(Folder(name, lists[path].copy))
    return lists[path]


def _unicode_path(extra: bytes) -> bytes:
    while len(extra) >= 4:
        kind, size = struct.unpack("<HH", extra[:4])
        if kind == UNICODE_PATH:
            return extra[9 : 4 + size]  # after a version and a checksum
        extra = extra[4 + size :]
    return b""


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    if stat.S_ISLNK(member.external_attr >> 16):
        raise Unusable(_(LINK))
    if member.flag_bits & ENCRYPTED:
        raise Unusable(_("The zip has a password. Ask for one without."))
    # Only with these two does zipfile stop at the size that the member declares.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unusable(
            _("The zip uses an unusual compression. Unzip it yourself first.")
        )
    try:
        with archive.open(member) as stream:
            yield from iter(partial(stream.read, MB), b"")
    except ZIP_ERRORS as error:
        raise Unusable(
            _("The zip is damaged. Download it again, or ask for it again.")
        ) from error


def _read_file(path: Path, mode: int) -> Iterator[bytes]:
    if not stat.S_ISREG(mode):
        raise Unusable(
            _(LINK) if stat.S_ISLNK(mode) else _("It is not an ordinary file.")
        )
    try:
        with path.open("rb") as stream:
            yield from iter(partial(stream.read, MB), b"")
    except OSError as error:
        raise _unreadable(error) from error


def _unreadable(error: OSError) -> Unusable:
    return Unusable(_("It cannot be read ({reason}).").format(reason=error.strerror))
