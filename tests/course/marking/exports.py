"""Making exports as school systems and zip programs do."""

import io
import zipfile

GAME = "import pygame\npygame.display.set_mode((540, 600))\n"


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    """A zip of {name: content}, or of pairs. A name in bytes is stored as it is."""
    buffer = io.BytesIO()
    raw_names = {}
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            if isinstance(name, bytes):  # zipfile would store it as UTF-8
                stand_in = f"~{len(raw_names)}~".ljust(len(name), "~")
                raw_names[stand_in.encode()], name = name, stand_in
            archive.writestr(name, content, compression)
    data = buffer.getvalue()
    for stand_in, name in raw_names.items():
        data = data.replace(stand_in, name)
    return data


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
