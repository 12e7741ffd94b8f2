"""Tells whether each step is still as the course made it. It needs no git."""

from pathlib import Path

from snake_course.content.steps import all_steps
from snake_course.paths import course_root
from snake_course.setup.given import fingerprint


def record_path() -> Path:
    """The file that `refresh` writes."""
    return course_root() / "lessons" / "fingerprints.txt"


def record_text() -> str:
    """A line for each file of each step, as it is now."""
    paths = [path for step in all_steps() for path in step.files]
    return "".join(
        f"{_fingerprint(path)}  {path.relative_to(course_root()).as_posix()}\n"
        for path in paths
    )


def changed_steps() -> list[Path]:
    """The files that are missing, or that differ from the record, if there is one."""
    if not record_path().is_file():
        return []
    lines = record_path().read_text("utf-8-sig", "replace").splitlines()
    recorded = (line.split(maxsplit=1) for line in lines if "  " in line.strip())
    return [
        course_root() / name
        for expected, name in recorded
        if _fingerprint(course_root() / name) != expected
    ]


def _fingerprint(path: Path) -> str:
    try:
        return fingerprint(path)
    except OSError:
        return ""
