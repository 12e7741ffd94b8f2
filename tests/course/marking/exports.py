"""Making exports as school systems and zip programs do."""

import io
import zipfile

GAME = "import pygame\npygame.display.set_mode((540, 600))\n"


class RawName(zipfile.ZipInfo):
    """A member whose name is stored as given, without the flag that says UTF-8."""

    def __init__(self, raw):
        super().__init__(raw.decode("cp437"))

    def _encodeFilenameFlags(self):
        return self.filename.encode("cp437"), self.flag_bits


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    """A zip of {name: content}, or of pairs. A name in bytes is stored raw."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            member = RawName(name) if isinstance(name, bytes) else name
            archive.writestr(member, content, compression)
    return buffer.getvalue()


def with_password(archive):
    """The zip with its first member flagged as encrypted."""
    flags = archive.index(b"PK\x01\x02") + 8
    return archive[:flags] + bytes([archive[flags] | 1]) + archive[flags + 1 :]


def write_folder(folder, files):
    """A name that ends in / is an empty folder."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            path.mkdir()
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def write_zip(folder, files):
    path = folder.with_suffix(".zip")
    path.write_bytes(zipped(files))
    return path
