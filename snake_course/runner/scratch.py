"""A copy of a script and its neighbours, so that a run cannot change the originals."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path

MOST_FILES = 500
MOST_BYTES = 50_000_000
DEEPEST = 3
LEFT_OUT = ("__pycache__", "venv", "node_modules", "site-packages")
PREFIX = "snake-run-"
HIGHEST = 2  # folders above the script's own
# Signs that a program looks above its own folder.
CLIMBS = r"""(?s)["'/]\.\.["'/\\]|pardir|\.parents|((\.parent\b|dirname).*){2}"""


@contextmanager
def scratch_copy(script: Path) -> Iterator[Path]:
    """Copy the script's folder, nearest files first, and give the script's new path."""
    import shutil  # not at the top: every child would pay for these
    import tempfile

    sources = list(islice(_files_below(_listing(script.parent)), MOST_FILES))
    top, above = _wanted_from_above(script, sources)
    with tempfile.TemporaryDirectory(
        prefix=PREFIX, ignore_cleanup_errors=True
    ) as scratch:
        root = Path(scratch).resolve()
        copy = root / os.path.relpath(script, top)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(script, copy)
        room = MOST_BYTES
        for source in islice(chain(sources, _files_below(above)), MOST_FILES):
            target = root / os.path.relpath(source, top)
            with suppress(OSError):  # an unreadable neighbour is not the script's fault
                if target != copy and (size := source.stat().st_size) <= room:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(source, target)
                    room -= size
        yield copy


def scratch_root(folder: str) -> str:
    """The top of the scratch copy that holds a folder, or else the folder itself."""
    places = [Path(folder), *Path(folder).parents][: HIGHEST + 1]
    return next(
        (str(place) for place in places if place.name.startswith(PREFIX)), folder
    )


def _wanted_from_above(script: Path, neighbours: list[Path]) -> tuple[Path, list[Path]]:
    """The folder to copy from, and what the program names above its own folder."""
    code = script.read_bytes().decode("utf-8", "replace")
    for path in neighbours:
        if path.suffix == ".py" and path != script and _is_named(path, code):
            with suppress(OSError):
                code += path.read_bytes().decode("utf-8", "replace")
    folders = Path(os.path.abspath(script)).parents[: HIGHEST + 1]
    if not re.search(CLIMBS, code):
        return folders[0], []
    paths = [path for folder in folders[1:] for path in _listing(folder)]
    return folders[-1], [p for p in paths if p not in folders and _is_named(p, code)]


def _is_named(path: Path, code: str) -> bool:
    stem = path.stem
    return stem in code and bool(re.search(rf"(?<!\w){re.escape(stem)}(?!\w)", code))


def _files_below(paths: list[Path]) -> Iterator[Path]:
    for depth in range(1, DEEPEST + 1):
        yield from (path for path in paths if os.path.isfile(path))
        folders = [path for path in paths if depth < DEEPEST and os.path.isdir(path)]
        paths = [path for folder in folders[:MOST_FILES] for path in _listing(folder)]


def _listing(folder: Path) -> list[Path]:
    """What is worth copying from a folder, Python files first."""
    try:
        names = sorted(os.listdir(folder), key=lambda n: (not n.endswith(".py"), n))
    except OSError:
        return []
    hidden = (".", PREFIX)
    return [folder / n for n in names if not n.startswith(hidden) and n not in LEFT_OUT]
