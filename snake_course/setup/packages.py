"""What is in a site-packages folder, and clearing away what is damaged."""

import csv
import shutil
from importlib import metadata
from pathlib import Path

from snake_course.setup.requirements import PYGAMES, name_of


def installed(site: Path) -> set[str]:
    """The names of the packages that pip believes are there."""
    return {_name(record) for record in site.glob("*.dist-info")}


def contents(site: Path) -> list[str]:
    """A quick fingerprint, which changes when a package comes or goes."""
    # Removing one pygame takes the other's __init__.py, and may leave its folders.
    paths = [*site.glob("*"), *site.glob("pygame/__init__.py")]
    return sorted(path.name for path in paths if path.name != "__pycache__")


def discard_damaged(site: Path) -> None:
    """Make pip forget each package that is not whole, so that it installs it again."""
    mixed = set(PYGAMES) <= installed(site)
    for record in list(site.glob("*.dist-info")):
        if not _is_whole(record) or (mixed and _name(record) in PYGAMES):
            shutil.rmtree(record)
    if not installed(site).intersection(PYGAMES):
        shutil.rmtree(site / "pygame", ignore_errors=True)


def without_rival_pygame(requirements: list[str], site: Path) -> list[str]:
    """Leave out the pygame that would be installed over the one that is there."""
    present = installed(site).intersection(PYGAMES)
    rivals = set(PYGAMES) - present if present else set()
    return [line for line in requirements if name_of(line) not in rivals]


def _name(record: Path) -> str:
    return name_of(record.name.partition("-")[0])


def _is_whole(record: Path) -> bool:
    """pip writes INSTALLER after a package's files, and lists them all in RECORD."""
    package = metadata.PathDistribution(record)
    try:
        listed = (package.read_text("RECORD") or "").splitlines()
        found = [
            str(file) for file in package.files or () if Path(file.locate()).exists()
        ]
    except (OSError, ValueError, TypeError, csv.Error):
        return False
    # From Python 3.12 on, `files` leaves out what is missing. So count them.
    is_complete = bool(listed) and _sources(found) == _sources(listed)
    return is_complete and (record / "INSTALLER").exists()


def _sources(lines: list[str]) -> int:
    """How many of these name a file that Python cannot make again by itself."""
    return sum(".pyc" not in line for line in lines)
