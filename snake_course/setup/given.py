"""A record of the files that we gave, to tell them later from ones that were changed.

Each folder that we fill has its own. The first release kept none, so the record of
its files comes with the tools.
"""

import codecs
import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.saving import write_whole

RECORD = ".given.json"
VERSION = 1
FIRST_RELEASE = Path(__file__).with_name("first_release.json")

Fingerprints = dict[str, str]  # by the name of a file, such as "docs/setup.md"


def fingerprint(path: Path) -> str:
    """What a file says. Of a notebook only the cells count, since reading runs it."""
    contents = path.read_bytes()
    if path.suffix == ".ipynb":
        with suppress(ValueError, KeyError, TypeError):
            sources = ["".join(c["source"]) for c in json.loads(contents)["cells"]]
            # Running the last cell adds an empty one.
            contents = "\0".join(filter(str.strip, sources)).encode()
    return digest(contents)


def fingerprints(files: dict[str, Path]) -> Fingerprints:
    """The fingerprint of each of these."""
    return {name: fingerprint(path) for name, path in files.items()}


def digest(contents: bytes) -> str:
    """Line endings and a BOM do not count, since git and editors change them."""
    plain = re.sub(rb"\r\n?", b"\n", contents.removeprefix(codecs.BOM_UTF8))
    return hashlib.sha256(plain).hexdigest()[:12]


def read_record(folder: Path) -> Fingerprints:
    """What we gave to this folder. It is empty if the record is missing or damaged."""
    return _read(folder / RECORD)


def first_release() -> Fingerprints:
    """The files that the first release laid out."""
    return _read(FIRST_RELEASE)


def write_record(folder: Path, given: Fingerprints) -> None:
    """Note what the folder has been given, unless that is noted already."""
    if given != read_record(folder):
        record = {"version": VERSION, "files": given}
        write_whole(folder / RECORD, json.dumps(record, indent=1, sort_keys=True))


def _read(path: Path) -> Fingerprints:
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        record = json.loads(path.read_bytes())
        if record["version"] > VERSION:
            raise CourseError(
                _(
                    "{folder} was filled by a newer course than this one. "
                    "Run the command from that course."
                ).format(folder=path.parent)
            )
        return dict(record["files"])
    return {}
