"""The learner's own folder: its newest program, and the script for a Run button."""

from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command, my_work
from snake_course.saving import write_new

LAUNCHER = "check_my_work.py"
LAUNCHER_CODE = '''"""Run this file to check the program that you saved last."""

import os
import subprocess
import sys
from pathlib import Path

here = Path(__file__).resolve().parent
course = here.parent / "course.py"
start = [str(course)] if course.exists() else ["-m", "snake_course"]
settings = {"SNAKE_COURSE_WORK": str(here), "PYTHONIOENCODING": "utf-8"}

# Some editors show only what this program prints itself, so pass each line on.
with subprocess.Popen(
    [sys.executable, *start, "check"],
    stdout=subprocess.PIPE,
    stderr=subprocess.STDOUT,
    env=os.environ | settings,
    encoding="utf-8",
    errors="replace",
) as checker:
    console = sys.stdout.encoding or "utf-8"
    for line in checker.stdout:
        print(line.encode(console, "replace").decode(console), end="")
sys.exit(checker.returncode)
'''


def prepare_my_work() -> Path:
    """Make my_work/ and its check_my_work.py, where they are missing."""
    folder = my_work()
    hand_out(folder / LAUNCHER, LAUNCHER_CODE)
    return folder


def hand_out(path: Path, contents: str | bytes) -> bool:
    """Give the learner a file. False if they have one of that name, which is kept.

    An empty file holds no work, and a full disk may have left it, so it is made again.
    """
    if path.is_file() and not path.is_symlink() and path.stat().st_size == 0:
        path.unlink()
    return write_new(path, contents)


def last_edited() -> Path:
    """The Python file in my_work/ that was saved last."""
    folder = prepare_my_work()
    files = [
        path
        for path in folder.rglob("*.[pP][yY]")
        if path.name != LAUNCHER and path.is_file()
        if not any(
            part.startswith((".", "venv")) for part in path.relative_to(folder).parts
        )
    ]
    if not files:
        raise CourseError(
            _(
                "There is no Python file in {folder} yet. "
                "Save your program there, or name it: {command}"
            ).format(folder=folder, command=command("check FILE"))
        )
    return max(files, key=lambda path: (path.stat().st_mtime_ns, path))


def replay_path(script: Path) -> Path:
    """Where the film of a script's first fault goes."""
    return my_work() / "replays" / f"{script.stem}.gif"
