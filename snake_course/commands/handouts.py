"""`handouts DIR`: the course as static pages, slides, sheets and answer keys."""

import argparse
import shutil
from pathlib import Path

from snake_course.content.steps import LESSONS
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command, course_root

DRAFT = ".unfinished-handouts"  # Half a set must not pass for a folder that is in use.


def main(argv: list[str]) -> int:
    """Fill a new folder, and say what to open."""
    parser = argparse.ArgumentParser(
        prog=command("handouts"),
        description=_("Make pages that read with no Jupyter, slides, and sheets."),
    )
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help=_("a new or empty folder")
    )
    folder: Path = parser.parse_args(argv).folder
    is_used = any(not path.name.startswith(".") for path in folder.glob("*"))
    if is_used or folder.is_file():
        raise CourseError(
            _(
                "{folder} is in use, and nothing is overwritten. Name a new folder."
            ).format(folder=folder)
        )
    if folder.resolve().is_relative_to(course_root() / "final"):
        raise CourseError(
            _("The handouts hold a copy of final/. Name a folder outside it.")
        )
    draft = folder / DRAFT
    shutil.rmtree(draft, ignore_errors=True)  # of a run that had no time to tidy up
    draft.mkdir(parents=True)
    try:
        write_handouts(draft)
        for part in list(draft.iterdir()):
            part.rename(folder / part.name)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    print(_("For the class: {page}").format(page=folder / "course" / "index.html"))
    print(_("For you alone: {page}").format(page=folder / "answers" / "index.html"))
    return 0


def write_handouts(folder: Path) -> None:
    """course/ is for the class, and has no link to the teacher's three folders."""
    # These take seconds to import, which a refusal should not wait for.
    from snake_course.authoring.handouts.class_pages import write_class_pages
    from snake_course.authoring.handouts.guide import lesson_guide
    from snake_course.authoring.handouts.outline import read_outline
    from snake_course.authoring.handouts.pages import write_page
    from snake_course.authoring.handouts.printing import (
        write_lesson_prints,
        write_rubric,
    )
    from snake_course.authoring.handouts.sheets import write_key
    from snake_course.authoring.slides.lesson import write_deck

    write_class_pages(folder / "course")
    answers = folder / "answers"
    guides = {lesson: lesson_guide(lesson) for lesson in LESSONS}
    for lesson, guide in guides.items():
        outline = read_outline(lesson)
        write_key(lesson, guide, answers)
        write_lesson_prints(lesson, outline, guide, folder / "print")
        write_deck(lesson, outline, guide, folder / "slides" / f"lesson_{lesson}.pptx")
    write_rubric(folder / "print")
    write_page(
        answers / "index.html", "keys.html", title=_("For the teacher"), guides=guides
    )
