"""The learner's own folder: what is handed out to it, and its newest program."""

from itertools import count
from pathlib import Path

from snake_course.content.comments import editions, translate_comments
from snake_course.content.exercise_files import make_file
from snake_course.content.exercises import Exercise
from snake_course.content.steps import Step
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command, my_work
from snake_course.saving import write_new, write_whole

OWN_GAME = "snake.py"  # the file that grows through the lessons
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
    hand_out(folder / LAUNCHER, translate_comments(LAUNCHER_CODE))
    return folder


def hand_out(path: Path, contents: str | bytes) -> bool:
    """Give the learner a file. False if they have one of that name, which is kept.

    An empty file holds no work, and a full disk may have left it, so it is made again.
    """
    if path.is_file() and not path.is_symlink() and path.stat().st_size == 0:
        path.unlink()
    return write_new(path, contents)


def make_own_game() -> None:
    """Make the empty file that lesson 1 begins with, unless the learner has one."""
    write_new(my_work() / OWN_GAME, "")


def exercise_path(exercise: Exercise) -> Path:
    """Where the learner's program for an exercise is."""
    return my_work() / f"exercise_{exercise.name}.py"


def exercise_files(exercise: Exercise, program: Path) -> dict[Path, bytes]:
    """What an exercise begins with: any pictures and music, and last the program."""
    starter = translate_comments(exercise.starter()).encode("utf-8")
    return files_beside(exercise, program) | {program: starter}


def files_beside(exercise: Exercise, program: Path) -> dict[Path, bytes]:
    """The pictures and music that a program needs for an exercise."""
    return {program.with_name(name): make_file(name) for name in exercise.files}


def catch_up(step: Step, program: Path) -> list[Path]:
    """Make `program` a copy of a step. Return where the learner's own work is kept."""
    others = (path for path in step.files if path != step.path)
    files = {program.with_name(p.name): p.read_text("utf-8-sig") for p in others}
    files[program] = step.code()
    kept = []
    for path, ours in files.items():
        theirs = path.read_bytes() if path.exists() else b""
        if theirs.strip() and theirs not in map(str.encode, editions(ours)):
            kept.append(_keep(path.stem, theirs))
        write_whole(path, translate_comments(ours).encode("utf-8"))
    return kept


def _keep(stem: str, code: bytes) -> Path:
    copies = (my_work() / "earlier" / f"{stem}_{number}.py" for number in count(1))
    return next(copy for copy in copies if write_new(copy, code))


def _is_unused(path: Path) -> bool:
    """Is this the empty file that `make_own_game` made?"""
    return path.name == OWN_GAME and not path.stat().st_size


def last_edited(exercises: bool = True) -> Path:
    """The Python file in my_work/ that was saved last. Exercises may be left out."""
    folder = prepare_my_work()
    files = [
        path
        for path in folder.rglob("*.[pP][yY]")
        if path.name != LAUNCHER and path.is_file() and not _is_unused(path)
        if exercises or not path.name.startswith("exercise_")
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
