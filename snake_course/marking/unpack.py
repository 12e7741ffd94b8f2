"""Copying one submission into a scratch folder, within limits."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from snake_course.marking.files import (
    DEEPEST,
    MB,
    Entry,
    ExportReader,
    File,
    Folder,
    Unusable,
)
from snake_course.messages import _

MOST_FILES = 2000
MOST_BYTES = 50 * MB
MOST_ZIP_BYTES = 500 * MB  # more, because a zip may hold a .venv that is never unpacked
DEEPEST_ZIP = 4
LONGEST_NAME = 200  # in bytes

COURSE_TOOLS = {"course.py", "snake_course", "final", "notebooks", "docs", "tests"}
FORBIDDEN = re.compile(  # in a name on Windows
    r'[\x00-\x1f<>:"/\\|?*]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.I
)


@dataclass
class Unpacked:
    """The files that were copied, and notes on those left out or saved anew."""

    folder: Path
    files: list[Path] = field(default_factory=list)
    left_out: list[tuple[str, str]] = field(default_factory=list)  # name, reason
    converted: list[str] = field(default_factory=list)
    held_course: bool = False


def unpack(entries: Sequence[Entry], folder: Path, reader: ExportReader) -> Unpacked:
    """Copy the smallest files first, so that a video cannot crowd out the program."""
    result = Unpacked(folder)
    if len(entries) == 1 and isinstance(entries[0], Folder):
        entries = [Folder("", entries[0].everything)]  # its name says nothing new
    found = list(_Search(reader, result).files(entries, (), zips=0))
    room = MOST_BYTES
    for names, file in sorted(found, key=lambda pair: pair[1].size):
        try:
            if file.size > room:
                raise Unusable(
                    _("A submission may hold {megabytes} MB at most.").format(
                        megabytes=MOST_BYTES // MB
                    )
                )
            result.files.append(_copy(file, folder.joinpath(*map(safe_name, names))))
            room -= file.size
        except Unusable as error:
            result.left_out.append((file.name, error.reason))
    return result


class _Search:
    """A walk through a submission's folders and zips that counts what it meets."""

    def __init__(self, reader: ExportReader, result: Unpacked) -> None:
        self._reader = reader
        self._result = result
        self._entries = 0
        self._zip_bytes = 0

    def files(
        self, entries: Sequence[Entry], names: tuple[str, ...], zips: int
    ) -> Iterator[tuple[tuple[str, ...], File]]:
        """Each file with its path. A zip becomes a folder of the same name."""
        for entry in self._wanted(entries):
            path = (*names, entry.name) if entry.name else names
            if isinstance(entry, File) and not entry.is_zip:
                yield path, entry
                continue
            try:
                inside = self._open(entry, len(path), zips)
            except Unusable as error:
                # Translators: This stands for a folder's name, before a reason.
                name = entry.name or _("The folder")
                self._result.left_out.append((name, error.reason))
            else:
                yield from self.files(inside, path, zips + isinstance(entry, File))

    def _wanted(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        if {"course.py", "lessons"} <= {entry.name for entry in entries}:
            self._result.held_course = True
            entries = [entry for entry in entries if entry.name not in COURSE_TOOLS]
        versions = [e for e in entries if re.fullmatch(r"Version \d{1,4}", e.name)]
        if versions:  # Teams keeps every time that the work was handed in
            last = max(versions, key=lambda entry: int(entry.name.split()[1]))
            entries = [e for e in entries if e is last or e not in versions]
        self._entries += len(entries)
        if self._entries > MOST_FILES:
            raise Unusable(
                _("It holds more than {most:,} files. Ask for the game alone.").format(
                    most=MOST_FILES
                )
            )
        return entries

    def _open(self, entry: Entry, depth: int, zips: int) -> list[Entry]:
        if depth > DEEPEST:
            raise Unusable(
                _("It lies more than {most} folders deep.").format(most=DEEPEST)
            )
        if isinstance(entry, Folder):
            return entry.entries()
        if zips >= DEEPEST_ZIP:
            raise Unusable(
                _("It lies inside {most} other zips.").format(most=DEEPEST_ZIP)
            )
        if self._zip_bytes + entry.size > MOST_ZIP_BYTES:
            raise Unusable(
                _("The zips of a submission may take {megabytes} MB at most.").format(
                    megabytes=MOST_ZIP_BYTES // MB
                )
            )
        self._zip_bytes += entry.size
        return self._reader.inner_zip(entry).entries()


def safe_name(name: str) -> str:
    """A name that every system accepts, and that names nothing but a file."""
    name = FORBIDDEN.sub("_", name)
    return name.encode("utf-8")[-LONGEST_NAME:].decode("utf-8", "ignore")


def _copy(file: File, target: Path) -> Path:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        target = unused(target)
        with target.open("xb") as output:
            output.writelines(file.chunks())
        os.utime(target, (file.modified, file.modified))
    except Unusable:
        target.unlink()
        raise
    except OSError as error:
        raise Unusable(
            _("It cannot be unpacked ({reason}).").format(reason=error.strerror)
        ) from error
    return target


def unused(path: Path) -> Path:
    """This path, or "name (2).py" and so on if it is taken."""
    others = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
    return next(p for p in others if not p.exists()) if path.exists() else path
