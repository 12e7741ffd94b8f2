"""What a teacher prints: short lessons, paper activities, quizzes and the rubric."""

from pathlib import Path

from markupsafe import Markup

from snake_course.authoring.handouts.guide import LessonGuide, rubric
from snake_course.authoring.handouts.outline import Outline, Part, groundwork
from snake_course.authoring.handouts.pages import write_page
from snake_course.authoring.handouts.veiling import veiled
from snake_course.content.steps import Step, lesson_heading
from snake_course.content.turns import find_turn
from snake_course.messages import _
from snake_course.notebook.listings import Listing, step_listings
from snake_course.notebook.your_turn import scaffold

PAGE = 166, 175  # mm that a grid may take, on A4 and on Letter
LARGEST_SQUARE = 22  # mm


def write_lesson_prints(
    lesson: int, outline: Outline, guide: LessonGuide, folder: Path
) -> None:
    """A lesson's short form, and its activity and quiz if the guide has them."""
    write_page(
        folder / f"short_{lesson}.html",
        "short.html",
        title=lesson_heading(lesson),
        outline=outline,
        worth_printing=_worth_printing,
        task=lambda step: turn.task if (turn := find_turn(step.name)) else "",
        listings=_listings,
    )
    if activity := guide.activity:
        cols, rows = activity.squares or (0, 0)
        write_page(
            folder / f"paper_{lesson}.html",
            "paper.html",
            title=_("Lesson {lesson}: on paper").format(lesson=lesson),
            activity=activity,
            side=min(PAGE[0] / (cols + 1.5), PAGE[1] / (rows + 1.5), LARGEST_SQUARE),
        )
    if guide.quiz:
        title = _("Lesson {lesson}: exit quiz").format(lesson=lesson)
        write_page(
            folder / f"quiz_{lesson}.html", "quiz.html", title=title, guide=guide
        )


def write_rubric(folder: Path) -> None:
    """One sheet for each learner's capstone."""
    title = _("Capstone: the rubric")
    write_page(folder / "rubric.html", "rubric.html", title=title, rows=rubric())


def _worth_printing(parts: list[Part]) -> list[Part]:
    """All that it takes to do the step, and none of the discussion."""
    needed = groundwork(parts)
    kinds = "Where it goes", "diff", "your_turn", "You should see"
    return [part for part in parts if part.kind in kinds or part in needed]


def _listings(step: Step) -> Markup:
    turn = find_turn(step.name)
    listings = veiled(step, scaffold(turn) if turn else step_listings(step))
    return Markup("".join(map(Listing.html, listings)))
