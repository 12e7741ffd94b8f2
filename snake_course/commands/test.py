"""`test`: run pytest on every core."""

import subprocess
import sys
from itertools import pairwise
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.paths import checkout

# pytest's options whose value can look like a path, but names no test to run.
FILTERS = ("-k", "-m", "--ignore", "--ignore-glob", "--deselect")


def main(argv: list[str]) -> int:
    """Run the quick tests, all of them, or those that pytest's own arguments choose."""
    root = checkout()
    if root is None or not (root / "tests").is_dir():
        raise CourseError(
            "The tests are not part of this copy of the course. "
            "In a clone of the project, run: python course.py test"
        )
    if "--help" in argv or "-h" in argv:
        print(
            "The slow tests are left out, unless you add --all or name their "
            "folder, file or id.\nEvery other argument goes to pytest.",
            flush=True,
        )
    options = ["-c", str(root / "pyproject.toml"), "-n", "auto", "--dist=worksteal"]
    if not _names_tests(argv, root):
        # pytest stays in the user's folder, so that relative paths keep their meaning.
        # Only in the root folder does it find tests/ by itself.
        if Path.cwd() != root:
            options.append(str(root / "tests"))
        if "--all" not in argv:
            options += ["-m", "not slow"]  # A later -m, the user's, replaces it.
    arguments = [word for word in argv if word != "--all"]
    return subprocess.call([sys.executable, "-m", "pytest", *options, *arguments])


def _names_tests(argv: list[str], root: Path) -> bool:
    paths = [
        Path(word.partition("::")[0]).resolve()
        for before, word in pairwise(["", *argv])
        if before not in FILTERS and not word.startswith("-")
    ]
    return any(path.is_relative_to(root) and path.exists() for path in paths)
