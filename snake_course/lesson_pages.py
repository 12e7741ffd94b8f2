"""The parts of each lesson's README that are made from its steps and exercises."""

import re
from pathlib import Path

from snake_course.demos import describe, record_step
from snake_course.steps import LESSONS, lesson_folder, lesson_steps

PICTURE = "picture.gif"


def readme_text(lesson: int) -> str:
    """The README, with what stands between <!-- name --> and <!-- end --> made anew."""
    text = (lesson_folder(lesson) / "README.md").read_text(encoding="utf-8")
    parts = {
        "picture": f"![{describe(lesson_steps(lesson)[-1])}]({PICTURE})",
        "steps": _step_table(lesson),
    }
    return re.sub(
        r"<!-- (\w+) -->.*?<!-- end -->",
        lambda found: f"<!-- {found[1]} -->\n\n{parts[found[1]]}\n\n<!-- end -->",
        text,
        flags=re.DOTALL,
    )


def refresh_lesson_pages() -> list[Path]:
    """Rewrite each lesson's README and picture, and return their paths."""
    written = []
    for lesson in LESSONS:
        folder = lesson_folder(lesson)
        readme, picture = folder / "README.md", folder / PICTURE
        readme.write_text(readme_text(lesson), encoding="utf-8", newline="\n")
        record_step(lesson_steps(lesson)[-1]).save(picture)
        written += [readme, picture]
    return written


def _step_table(lesson: int) -> str:
    rows = ["| Step | Aim |", "|---|---|"]
    for step in lesson_steps(lesson):
        link = step.path.relative_to(lesson_folder(lesson)).as_posix()
        rows.append(f"| [{step.name} {step.title}]({link}) | {step.aim} |")
    return "\n".join(rows)
