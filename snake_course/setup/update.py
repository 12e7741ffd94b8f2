"""Bringing a copy of the course up to date, without losing anybody's work.

The folder's record is written last, so an update that was stopped can be run again.
"""

import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import PACKAGE, originals
from snake_course.saving import write_whole
from snake_course.setup import given, layout
from snake_course.setup.installer import WHEELS

SET_ASIDE = "set_aside"
PAGES = "pages"  # the folder, beside course.py, that `offline --small` fills
# The course would take any file in such a folder for a part of itself.
CLOSED_FOLDERS = {PACKAGE.name, "steps", "recipes"}


def update_course(folder: Path) -> None:
    """Make the folder's course the same as this one, and say what was done."""
    _refuse_other_folders(folder)
    files = layout.whole_course()
    earlier = [given.read_record(folder), given.first_release()]
    found = layout.files_in(folder, [PACKAGE.name, *layout.parts_in(folder)])
    has_cleared = _clear(found, files, earlier, _new_shelf(folder))
    _remove_emptied(folder, [name for record in earlier for name in record])
    shutil.rmtree(folder / layout.CARRIED / layout.WITHOUT_GIT, ignore_errors=True)
    layout.keep_for_carry(folder, files)
    if _fill(folder, files) or has_cleared:
        report = _("Updated the course in {folder}\nmy_work was not touched.")
    else:
        report = _("The course in {folder} is up to date already.")
    print(report.format(folder=folder), flush=True)


def update_pages(folder: Path, files: dict[str, Path]) -> None:
    """Make the folder's pages the same as these."""
    pages = folder / PAGES
    found = layout.files_in(pages, ["."])
    _clear(found, files, [given.read_record(pages)], _new_shelf(folder) / PAGES)
    _fill(pages, files)


def add_wheels(folder: Path) -> None:
    """Give the folder the packages that this course has and it lacks."""
    for name, wheel in layout.files_in(originals(), [WHEELS]).items():
        if not (folder / name).exists():
            write_whole(folder / name, wheel.read_bytes())


def _refuse_other_folders(folder: Path) -> None:
    if layout.is_this_course(folder):
        message = _(
            "{folder} is the course that is running, and it cannot update itself. "
            "Get the newer course, and run this command in its folder."
        )
        raise CourseError(message.format(folder=folder))
    if not layout.holds_a_course(folder):
        raise CourseError(
            _(
                "There is no course in {folder} to update. Name the folder that holds "
                "course.py, or leave out --update to make a new copy."
            ).format(folder=folder)
        )


def _new_shelf(folder: Path) -> Path:
    """A folder for what is set aside now, apart from what was set aside before."""
    shelves = (folder / SET_ASIDE / str(number) for number in count(1))
    return next(shelf for shelf in shelves if not shelf.exists())


def _clear(
    found: dict[str, Path],
    files: dict[str, Path],
    earlier: list[given.Fingerprints],
    shelf: Path,
) -> bool:
    """Take away what differs from `files`. False if there was nothing to take."""
    ours = given.fingerprints(files)
    for name, path in found.items():
        theirs = given.fingerprint(path)
        if theirs == ours.get(name):
            continue
        were_given = [record[name] for record in earlier if name in record]
        if theirs in were_given:
            if name not in ours:
                path.unlink()
        elif name in ours or were_given or CLOSED_FOLDERS & set(name.split("/")):
            _set_aside(path, shelf / name)
    return not all(path.exists() for path in found.values())


def _set_aside(path: Path, place: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    path.rename(place)
    message = _("Set aside, since somebody changed or added it: {file}")
    print(message.format(file=place), flush=True)


def _remove_emptied(folder: Path, names: list[str]) -> None:
    """Python would take an empty folder for a package."""
    homes = {folder / parent for name in names for parent in Path(name).parents[:-1]}
    for home in sorted(homes, reverse=True):
        with suppress(OSError):
            if [path.name for path in home.iterdir()] == ["__pycache__"]:
                shutil.rmtree(home / "__pycache__")
            home.rmdir()


def _fill(folder: Path, files: dict[str, Path]) -> bool:
    """Write each file that differs, and then the record. False if none did."""
    has_written = False
    for name, file in files.items():
        path, contents = folder / name, file.read_bytes()
        if not path.is_file() or path.read_bytes() != contents:
            write_whole(path, contents)
            has_written = True
    given.write_record(folder, given.fingerprints(files))
    return has_written
