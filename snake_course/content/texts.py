"""Lists the lessons' own texts, for the catalogues of translations."""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from snake_course.content import workspace
from snake_course.content.comments import comments_of
from snake_course.content.excerpts import cut
from snake_course.content.exercises import Exercise, lesson_exercises
from snake_course.content.prose import paragraphs_of
from snake_course.content.recipes import Recipe, all_recipes
from snake_course.content.steps import LESSONS, REFACTOR, lesson_folder, lesson_steps
from snake_course.content.turns import Turn, lesson_turns
from snake_course.messages import ENGLISH, speaking
from snake_course.paths import course_root, notebook_paths

EXCERPT_OF_FILE = re.compile(r'\bexcerpt\(\s*("[^"]*\.py"[^)]*)\)')

Source = tuple[Path, Iterable[str]]


def lesson_texts() -> Iterator[tuple[Path, str]]:
    """Each English text that is looked up, with its first file, in reading order."""
    files: dict[str, Path] = {}
    with speaking(ENGLISH):
        for path, texts in _sources():
            for text in texts:
                files.setdefault(text, path)
    return ((path, text) for text, path in files.items())


def _sources() -> Iterator[Source]:
    for lesson in LESSONS:
        folder = lesson_folder(lesson)
        yield from _steps(lesson)
        for turn in lesson_turns(lesson):
            yield folder / "your_turn.toml", _turn(turn)
        for exercise in lesson_exercises(lesson):
            yield folder / "exercises.toml", _exercise(exercise)
    for recipe in all_recipes().values():
        yield recipe.source, _recipe(recipe)
    yield from _steps(REFACTOR)
    for notebook in notebook_paths():
        yield from _excerpts(notebook)
    yield Path(workspace.__file__), comments_of(workspace.LAUNCHER_CODE)


def _steps(lesson: int) -> Iterator[Source]:
    """A step's title and aim are its docstring."""
    for step in lesson_steps(lesson):
        for path in step.files:
            yield path, comments_of(path.read_text("utf-8-sig"))


def _turn(turn: Turn) -> Iterator[str]:
    for text in turn.goal, *turn.names.values(), *turn.hints, turn.why:
        yield from paragraphs_of(text)
    yield from comments_of(turn.outline)


def _exercise(exercise: Exercise) -> Iterator[str]:
    yield exercise.title
    for text in exercise.task, exercise.own, *exercise.hints, exercise.explanation:
        yield from paragraphs_of(text)
    yield from comments_of(exercise.starter())
    yield from comments_of(exercise.solution())


def _recipe(recipe: Recipe) -> Iterator[str]:
    yield from filter(None, [recipe.title, recipe.shows, *recipe.places])
    yield from comments_of(recipe.code())


def _excerpts(notebook: Path) -> Iterator[Source]:
    """The parts of the final game that a notebook shows."""
    for cell in json.loads(notebook.read_bytes())["cells"]:
        for arguments in EXCERPT_OF_FILE.findall("".join(cell["source"])):
            where, *names = ast.literal_eval(f"[{arguments}]")
            if (path := course_root() / where).is_file():
                code = path.read_text("utf-8-sig")
                for part in [cut(code, name, where) for name in names] or [code]:
                    yield path, comments_of(part)
