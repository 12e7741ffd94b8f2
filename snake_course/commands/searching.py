"""What `check` and `hint` share: the file that is meant, and progress in a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from snake_course.diagnosis import search
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import my_work


@contextmanager
def progress_bar() -> Iterator[search.Progress]:
    """A bar that shows once the search begins. With no terminal, it is one line."""
    console = Console(file=sys.stderr, markup=False)
    words = _("Looking for the line, by trying small changes in a copy...")
    columns = TextColumn(words, markup=False), BarColumn(16)
    bar = Progress(*columns, console=console, transient=True, redirect_stdout=False)

    def advance(done: int, most: int) -> None:
        if not bar.tasks:
            bar.add_task("", total=most)
            if console.is_terminal:
                bar.start()
            else:
                console.print(words)
        bar.update(bar.task_ids[0], completed=done)

    try:
        yield advance
    finally:
        if console.is_terminal:
            bar.stop()


def program_meant(given: Path) -> Path:
    """The file meant: as typed, or in my_work/, or a folder's main.py."""
    path = given if given.exists() else my_work() / given
    if (path / "main.py").is_file():
        return path / "main.py"
    doubled = Path(f"{given}.txt")
    if path.is_dir():
        message = _("{given} is a folder. Name the Python file in it to check.")
    elif path.suffix == ".ipynb":
        message = _("{given} is a notebook. Name the .py file of your game.")
    elif path.is_file():
        return path
    elif doubled.is_file():
        message = _("There is no file {given}. There is {doubled}: rename it.")
    else:
        message = _("There is no file {given}. Check its name.")
    raise CourseError(message.format(given=given, doubled=doubled))
