"""Each lesson's exercise sheet and answer key, with their programs as files."""

from pathlib import Path

from snake_course.authoring.handouts.guide import LessonGuide
from snake_course.authoring.handouts.pages import write_page
from snake_course.content.comments import translate_comments
from snake_course.content.exercise_files import make_file
from snake_course.content.exercises import lesson_exercises
from snake_course.content.turns import lesson_turns
from snake_course.messages import _
from snake_course.notebook.listings import solution_html
from snake_course.notebook.your_turn import answer_html
from snake_course.saving import write_whole


def write_sheet(lesson: int, folder: Path) -> None:
    """The tasks, with the programs to start from."""
    _write(
        lesson,
        folder,
        "sheet.html",
        _("Lesson {lesson}: exercises").format(lesson=lesson),
    )
    for exercise in lesson_exercises(lesson):
        path = folder / f"exercise_{exercise.name}.py"
        write_whole(path, translate_comments(exercise.starter()))


def write_key(lesson: int, guide: LessonGuide, folder: Path) -> None:
    """The hints and the explained answers, with the finished programs."""
    _write(
        lesson,
        folder,
        "key.html",
        _("Lesson {lesson}: answer key").format(lesson=lesson),
        guide=guide,
        turns=lesson_turns(lesson),
        answer_html=answer_html,
        solution_html=solution_html,
    )
    for exercise in lesson_exercises(lesson):
        path = folder / f"solution_{exercise.name}.py"
        write_whole(path, translate_comments(exercise.solution()))


def _write(
    lesson: int, folder: Path, template: str, title: str, **more: object
) -> None:
    write_page(
        folder / f"lesson_{lesson}.html",
        template,
        title=title,
        exercises=lesson_exercises(lesson),
        **more,
    )
    for exercise in lesson_exercises(lesson):
        for name in exercise.files:  # pictures and music
            write_whole(folder / name, make_file(name))
