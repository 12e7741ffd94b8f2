"""The parts of each lesson's README that are made from its steps and exercises."""

import re
from pathlib import Path

from snake_course.content.exercises import lesson_exercises
from snake_course.content.fingerprints import record_path, record_text
from snake_course.content.steps import LESSONS, lesson_folder, lesson_steps
from snake_course.messages import _
from snake_course.runner.demos import describe, record_step
from snake_course.saving import write_whole

PICTURE = "picture.gif"

GENERATED = re.compile(r"<!-- (\w+) -->.*?<!-- end -->", re.DOTALL)


def readme_text(lesson: int) -> str:
    """The README as it should be today."""
    readme = lesson_folder(lesson) / "README.md"
    return with_generated_parts(readme.read_text(encoding="utf-8"), readme)


def with_generated_parts(text: str, page: Path) -> str:
    """In a lesson's page, make anew all from <!-- name --> to <!-- end -->."""
    lesson = next((n for n in LESSONS if lesson_folder(n) == page.parent), None)
    if lesson is None:
        return text
    parts = {
        "picture": f"![{describe(lesson_steps(lesson)[-1])}]({PICTURE})",
        "steps": _step_table(lesson),
        "exercises": _exercise_table(lesson),
    }
    return GENERATED.sub(
        lambda found: f"<!-- {found[1]} -->\n\n{parts[found[1]]}\n\n<!-- end -->", text
    )


def without_generated_parts(text: str) -> str:
    """What the page's author wrote."""
    return GENERATED.sub("", text)


def refresh_lesson_pages() -> list[Path]:
    """Rewrite each lesson's README and picture, and the steps' fingerprints."""
    write_whole(record_path(), record_text())
    written = [record_path()]
    for lesson in LESSONS:
        folder = lesson_folder(lesson)
        readme, picture = folder / "README.md", folder / PICTURE
        write_whole(readme, readme_text(lesson))
        record_step(lesson_steps(lesson)[-1]).save(picture)
        written += [readme, picture]
    return written


def _step_table(lesson: int) -> str:
    rows = [_("| Step | Aim |"), "|---|---|"]
    for step in lesson_steps(lesson):
        link = step.path.relative_to(lesson_folder(lesson)).as_posix()
        rows.append(f"| [{step.name} {step.title}]({link}) | {step.aim} |")
    return "\n".join(rows)


def _exercise_table(lesson: int) -> str:
    exercises = lesson_exercises(lesson)
    first = exercises[0].name
    rows = [
        _(
            "The notebook ends with each whole task, and buttons to start and check "
            "it. In a terminal, begin with `python course.py start {first}`."
        ).format(first=first),
        "",
        _("| Exercise | Kind | Fits | Task |"),
        "|---|---|---|---|",
    ]
    for exercise in exercises:
        task = exercise.task.partition("\n\n")[0].replace("\n", " ")
        title = f"{exercise.name} {exercise.title}"
        rows.append(f"| {title} | {exercise.kind_title} | {exercise.place} | {task} |")
    return "\n".join(rows)
