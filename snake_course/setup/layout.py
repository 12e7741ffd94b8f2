"""Copying the course to another folder, without overwriting anything."""

from collections.abc import Iterator
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _, ngettext
from snake_course.paths import MATERIAL, PACKAGE, checkout, command, originals
from snake_course.saving import write_new, write_whole
from snake_course.setup import given
from snake_course.setup.installer import WHEELS
from snake_course.setup.shell import typed

# What a copy and a wheel hold beside the tools. There is a README for each language.
PARTS = "course.py pyproject.toml README*.md LICENSE docs final lessons notebooks"
# `carry` needs the steps as they were before an edit, and a copy has no git.
CARRIED = ".carried"
WITHOUT_GIT = "copy"
STEP_FOLDERS = ("lessons/", "final/steps/")


def lay_out(folder: Path, updater: str = "") -> str:
    """Copy each file that the folder lacks, and say what was done.

    `updater` is the command that updates this folder, if not `new` or `offline`.
    """
    _refuse_other_use(folder)
    files = whole_course()
    missing = [name for name in files if not (folder / name).exists()]
    changed = [] if is_this_course(folder) else _claim(folder, files, updater)
    keep_for_carry(folder, {name: files[name] for name in missing})
    for name in missing:
        write_new(folder / name, files[name].read_bytes())
    if len(missing) == len(files):
        return _("Copied the course to {folder}").format(folder=folder)
    report = _(
        "The course is already in {folder}\n"
        "Missing files put back: {count}. The others are as you left them."
    ).format(folder=folder, count=len(missing))
    if changed:
        report += "\n" + ngettext(
            "{first} has been changed. With --update it is set aside and replaced.",
            "{count} files have been changed, such as {first}. "
            "With --update they are set aside and replaced.",
            len(changed),
        ).format(count=len(changed), first=changed[0])
    return report


def whole_course() -> dict[str, Path]:
    """Each file that a copy needs, by its name there."""
    tools = files_in(PACKAGE.parent, [PACKAGE.name])
    return tools | files_in(originals(), parts_in(originals()))


def parts_in(folder: Path) -> list[str]:
    """The names of the parts of the course that a folder has."""
    return sorted(path.name for part in PARTS.split() for path in folder.glob(part))


def is_this_course(folder: Path) -> bool:
    """Is it the folder that these tools are running from?"""
    root = checkout()
    return root is not None and folder.exists() and folder.samefile(root)


def holds_a_course(folder: Path) -> bool:
    """Was a course laid out here? It may have lost some files since."""
    has_more = (folder / given.RECORD).exists() or bool(parts_in(folder))
    return (folder / PACKAGE.name).is_dir() and has_more


def keep_for_carry(folder: Path, files: dict[str, Path]) -> None:
    """Of these files, keep the steps as they are given."""
    for name, file in files.items():
        if name.endswith(".py") and name.startswith(STEP_FOLDERS):
            write_whole(folder / CARRIED / WITHOUT_GIT / name, file.read_bytes())


def _claim(folder: Path, files: dict[str, Path], updater: str) -> list[str]:
    """Record that the folder holds this course, and list the files changed there.

    Another version is refused: a mixture of the two would not work.
    """
    ours = given.fingerprints(files)
    found = given.fingerprints({n: folder / n for n in ours if (folder / n).is_file()})
    if found:
        before = given.read_record(folder) or given.first_release()
        if any(ours[name] not in (before.get(name), found.get(name)) for name in ours):
            name = "offline" if (folder / WHEELS).is_dir() else "new"
            updater = updater or command(typed(name, folder, "--update"))
            raise CourseError(
                _(
                    "{folder} holds another version of the course. "
                    "To bring it up to date, and keep all work: {command}"
                ).format(folder=folder, command=updater)
            )
    given.write_record(folder, given.read_record(folder) | ours)
    return [name for name in found if found[name] != ours[name]]


def _refuse_other_use(folder: Path) -> None:
    if folder.is_file():
        message = _("{folder} is a file. Give the name of a new folder.")
        raise CourseError(message.format(folder=folder))
    is_used = any(not path.name.startswith(".") for path in folder.glob("*"))
    if is_used and not holds_a_course(folder):
        message = _(
            "{folder} already holds other files. Give a new folder, such as {example}"
        )
        raise CourseError(message.format(folder=folder, example=folder / "snake"))


def files_in(folder: Path, parts: list[str]) -> dict[str, Path]:
    """The files of these parts of a folder, by their names in it."""
    files = (file for part in parts for file in course_files(folder / part))
    return {file.relative_to(folder).as_posix(): file for file in files}


def course_files(path: Path) -> Iterator[Path]:
    """The files at or below this path, without hidden ones and caches."""
    if path.is_file():
        yield path
    elif path.is_dir() and path != MATERIAL:
        for child in sorted(path.iterdir()):
            if not child.name.startswith((".", "__pycache__")):
                yield from course_files(child)
