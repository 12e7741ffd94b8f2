"""Each lesson's exercise sheet and answer key, with their programs as files."""

from pathlib import Path

from snake_course.authoring.handouts.guide import LessonGuide
from snake_course.authoring.handouts.pages import write_page
from snake_course.content.comments import translate_comments
from snake_course.content.exercise_files import make_file
from snake_course.content.exercises import Exercise, lesson_exercises
from snake_course.content.turns import lesson_turns
from snake_course.messages import _
from snake_course.notebook.listings import solution_html
from snake_course.notebook.your_turn import answer_html
from snake_course.saving import write_whole


def write_sheet(lesson: int, folder: Path) -> None:
    """The tasks, with the programs to start from."""
    exercises = lesson_exercises(lesson)
    write_page(
        folder / f"lesson_{lesson}.html",
        "sheet.html",
        title=_("Lesson {lesson}: exercises").format(lesson=lesson),
        exercises=exercises,
    )
    for exercise in exercises:
        _write_program(exercise, folder, "exercise", exercise.starter())


def write_key(lesson: int, guide: LessonGuide, folder: Path) -> None:
    """The hints and the explained answers, with the finished programs."""
    exercises = lesson_exercises(lesson)
    write_page(
        folder / f"lesson_{lesson}.html",
        "key.html",
        title=_("Lesson {lesson}: answer key").format(lesson=lesson),
        exercises=exercises,
        guide=guide,
        turns=lesson_turns(lesson),
        answer_html=answer_html,
        solution_html=solution_html,
    )
    for exercise in exercises:
        _write_program(exercise, folder, "solution", exercise.solution())


def _write_program(exercise: Exercise, folder: Path, kind: str, source: str) -> None:
    write_whole(folder / f"{kind}_{exercise.name}.py", translate_comments(source))
    for name in exercise.files:  # pictures and music
        write_whole(folder / name, make_file(name))
