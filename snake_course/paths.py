"""Where the course's files and the learner's files are."""

from pathlib import Path


def course_root() -> Path:
    """The folder that holds lessons/, final/ and notebooks/."""
    return Path(__file__).resolve().parent.parent


def my_work() -> Path:
    """The learner's own folder. It may not exist yet."""
    return course_root() / "my_work"
