"""`test`: run pytest on every core."""

import subprocess
import sys
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.paths import checkout


def main(argv: list[str]) -> int:
    """Run all the tests, or those that pytest's own arguments choose."""
    root = checkout()
    if root is None or not (root / "tests").is_dir():
        raise CourseError(
            "The tests are not part of this copy of the course. "
            "In a clone of the project, run: python course.py test"
        )
    # pytest stays in the user's folder, so that relative paths keep their meaning.
    # Only in the root folder does it find tests/ by itself.
    options = ["-c", str(root / "pyproject.toml"), "-n", "auto"]
    if Path.cwd() != root and not any(_names_tests(word, root) for word in argv):
        options.append(str(root / "tests"))
    return subprocess.call([sys.executable, "-m", "pytest", *options, *argv])


def _names_tests(word: str, root: Path) -> bool:
    path = Path(word.partition("::")[0]).resolve()
    return not word.startswith("-") and path.is_relative_to(root) and path.exists()
