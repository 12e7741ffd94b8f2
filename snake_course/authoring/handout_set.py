"""All that `handouts` makes: pages for the class, and keys, prints and slides."""

from pathlib import Path

from snake_course.authoring.handouts.class_pages import write_class_pages
from snake_course.authoring.handouts.guide import lesson_guide
from snake_course.authoring.handouts.outline import read_outline
from snake_course.authoring.handouts.pages import write_page
from snake_course.authoring.handouts.printing import write_lesson_prints, write_rubric
from snake_course.authoring.handouts.sheets import write_key
from snake_course.authoring.slides.lesson import write_deck
from snake_course.content.steps import LESSONS
from snake_course.messages import _


def write_handouts(folder: Path) -> None:
    """course/ is for the class, and has no link to the teacher's three folders."""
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
    write_class_pages(folder / "course")
