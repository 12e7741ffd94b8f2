"""Writes a folder to the standard output, as a zip. It runs as the folder's owner."""

import os
import stat
import sys
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def pack(work: Path, output: BinaryIO) -> None:
    """Leave out hidden files. A link stays a link, which marking reports."""
    with ZipFile(output, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        paths = list(work.iterdir())
        while paths:
            path = paths.pop()
            name = os.fsencode(path.relative_to(work)).decode(errors="replace")
            if path.name.startswith((".", "__pycache__")):
                continue
            if path.is_symlink():
                link = ZipInfo(name)
                link.external_attr = stat.S_IFLNK << 16
                archive.writestr(link, os.fsencode(os.readlink(path)))
            elif path.is_dir():
                paths += path.iterdir()
            elif path.is_file():
                archive.write(path, name)


if __name__ == "__main__":
    pack(Path(sys.argv[1]), sys.stdout.buffer)
