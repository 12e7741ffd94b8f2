"""Copying the course to another folder, without overwriting anything."""

from collections.abc import Iterator
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import MATERIAL, PACKAGE, originals
from snake_course.saving import write_new, write_whole

# pyproject.toml puts the same parts into the wheel.
PARTS = "course.py pyproject.toml README.md LICENSE docs final lessons notebooks"
# `carry` needs the steps as they were before an edit, and a copy has no git.
CARRIED = ".carried"
WITHOUT_GIT = "copy"
STEP_FOLDERS = ("lessons/", "final/steps/")


def lay_out(folder: Path) -> str:
    """Copy each file that the folder lacks, and say what was done."""
    _refuse_other_use(folder)
    copies = {
        folder / PACKAGE.name / f.relative_to(PACKAGE): f for f in course_files(PACKAGE)
    }
    for part in PARTS.split():
        for file in course_files(originals() / part):
            copies[folder / file.relative_to(originals())] = file
    missing = [copy for copy in copies if not copy.exists()]
    for copy in missing:
        contents, name = copies[copy].read_bytes(), copy.relative_to(folder)
        if name.suffix == ".py" and name.as_posix().startswith(STEP_FOLDERS):
            record = folder / CARRIED / WITHOUT_GIT / name
            write_whole(record, contents)
        write_new(copy, contents)
    if len(missing) == len(copies):
        return _("Copied the course to {folder}").format(folder=folder)
    return _(
        "The course is already in {folder}\n"
        "Missing files put back: {count}. The others are as you left them."
    ).format(folder=folder, count=len(missing))


def _refuse_other_use(folder: Path) -> None:
    if folder.is_file():
        raise CourseError(
            _("{folder} is a file. Give the name of a new folder.").format(
                folder=folder
            )
        )
    is_used = any(not path.name.startswith(".") for path in folder.glob("*"))
    if is_used and not (folder / PACKAGE.name).is_dir():
        raise CourseError(
            _(
                "{folder} already holds other files. "
                "Give a new folder, such as {example}"
            ).format(folder=folder, example=folder / "snake")
        )


def course_files(path: Path) -> Iterator[Path]:
    """The files at or below this path, without hidden ones and caches."""
    if path.is_file():
        yield path
    elif path.is_dir() and path != MATERIAL:
        for child in sorted(path.iterdir()):
            if not child.name.startswith((".", "__pycache__")):
                yield from course_files(child)
