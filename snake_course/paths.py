"""Where the course's files and the learner's files are, and what the user types."""

import os
from pathlib import Path

from snake_course.messages import language

PACKAGE = Path(__file__).resolve().parent
MATERIAL = PACKAGE / "material"  # only in a wheel: the rest of the project
ALL_LESSONS = range(1, 6)


def checkout() -> Path | None:
    """The folder of course.py; None if the tools were installed from a wheel."""
    return None if MATERIAL.is_dir() else PACKAGE.parent


def originals() -> Path:
    """The folder of the lessons that came with these tools."""
    return checkout() or MATERIAL


def course_root() -> Path:
    """The folder that holds lessons/, final/ and notebooks/."""
    return checkout() or _copy_around_user() or MATERIAL


def shows_course(folder: Path) -> bool:
    """Is it the course's folder, or a learner's on a hub, which has links to that?"""
    ours, theirs = course_root() / "course.py", folder / "course.py"
    return os.path.realpath(ours) == os.path.realpath(theirs)


def notebook_paths() -> list[Path]:
    """The course's notebooks in reading order, but for those of a deleted lesson."""
    deleted = tuple(
        f"{n:02}" for n in ALL_LESSONS if n not in lesson_folders(course_root())
    )
    paths = sorted((course_root() / "notebooks").glob("*.ipynb"))
    return [path for path in paths if not path.name.startswith(deleted)]


def edition(page: Path, code: str) -> Path:
    """Where a page or a notebook belongs in another language."""
    if page.name == "README.md":
        return page.with_name(f"README.{code}.md")
    return page.parent / code / page.name


def translated(page: Path) -> Path:
    """A page or a notebook in the user's language, or else in English."""
    theirs = edition(page, language())
    return theirs if theirs.exists() else page


def lesson_folders(root: Path) -> dict[int, Path]:
    """The folder of each lesson that this copy has. A teacher may have deleted some."""
    return {
        lesson: folder
        for lesson in ALL_LESSONS
        for folder in (root / "lessons").glob(f"{lesson:02}_*")
        if any(folder.glob("steps/*.py"))
    }


def my_work() -> Path:
    """The learner's own folder. It may not exist yet."""
    if chosen := os.environ.get("SNAKE_COURSE_WORK"):
        return Path(chosen).resolve()
    if course_root() != MATERIAL:
        return course_root() / "my_work"
    for folder in _here_and_above():
        if folder.name == "my_work":
            return folder
    return Path.cwd() / "my_work"


def command(arguments: str = "") -> str:
    """A command as this user types it, such as "python course.py hint 3b"."""
    program = "python course.py" if checkout() else "snake-course"
    return f"{program} {arguments}".rstrip()


def _copy_around_user() -> Path | None:
    """The copy of the course, as `new` makes it, that the user is working in."""
    parts = ("course.py", "lessons", "final/pysnake")
    for folder in _here_and_above():
        if all(os.path.exists(folder / part) for part in parts):
            return folder
    return None


def _here_and_above() -> list[Path]:
    return [Path.cwd(), *Path.cwd().parents]
