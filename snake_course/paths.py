"""Where the course's files and the learner's files are, and what the user types."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
MARKER = ".snake-course.json"  # `new` leaves this in the folder that it lays out


def checkout() -> Path | None:
    """The folder of course.py; None if the tools were installed from a wheel."""
    return None if (PACKAGE / "material").is_dir() else PACKAGE.parent


def originals() -> Path:
    """The lessons/, final/ and notebooks/ that came with these tools."""
    return checkout() or PACKAGE / "material"


def course_root() -> Path:
    """The folder that holds lessons/, final/ and notebooks/."""
    return _laid_out() or originals()


def my_work() -> Path:
    """The learner's own folder. It may not exist yet."""
    if chosen := os.environ.get("SNAKE_COURSE_WORK"):
        return Path(chosen).resolve()
    if root := _laid_out() or checkout():
        return root / "my_work"
    for folder in _here_and_above():
        if folder.name == "my_work":
            return folder
    return Path.cwd() / "my_work"


def command(arguments: str = "") -> str:
    """A command as this user types it, such as "python course.py hint 3b"."""
    program = "python course.py" if checkout() else "snake-course"
    return f"{program} {arguments}".rstrip()


def _laid_out() -> Path | None:
    for folder in _here_and_above():
        if os.path.isfile(folder / MARKER):
            return folder
    return None


def _here_and_above() -> list[Path]:
    return [Path.cwd(), *Path.cwd().parents]
