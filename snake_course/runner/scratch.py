"""A copy of a script and its neighbours, so that a run cannot change the originals."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

MOST_FILES = 500
MOST_BYTES = 50_000_000
DEEPEST = 3
LEFT_OUT = ("__pycache__", "venv", "node_modules", "site-packages")


@contextmanager
def scratch_copy(script: Path) -> Iterator[Path]:
    """Copy the script's folder, nearest files first, and give the script's new path."""
    import shutil  # not at the top: every child would pay for these
    import tempfile

    with tempfile.TemporaryDirectory(
        prefix="snake-run-", ignore_cleanup_errors=True
    ) as scratch:
        folder = Path(scratch).resolve()
        shutil.copyfile(script, folder / script.name)
        room = MOST_BYTES
        for source in list(islice(_neighbours(script), MOST_FILES)):
            target = folder / source.relative_to(script.parent)
            with suppress(OSError):  # an unreadable neighbour is not the script's fault
                if (size := source.stat().st_size) <= room:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(source, target)
                    room -= size
        yield folder / script.name


def _neighbours(script: Path) -> Iterator[Path]:
    folders = [script.parent]
    for _ in range(DEEPEST):
        paths = [path for folder in folders[:MOST_FILES] for path in _listing(folder)]
        yield from (path for path in paths if os.path.isfile(path) and path != script)
        folders = [path for path in paths if os.path.isdir(path)]


def _listing(folder: Path) -> list[Path]:
    """What is worth copying from a folder, Python files first."""
    try:
        names = sorted(os.listdir(folder), key=lambda n: (not n.endswith(".py"), n))
    except OSError:
        return []
    hidden = (".", "snake-run-")
    return [folder / n for n in names if not n.startswith(hidden) and n not in LEFT_OUT]
