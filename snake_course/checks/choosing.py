"""Works out what a file should be checked on: a lesson, a step or an exercise."""

import re
from contextlib import closing, suppress
from pathlib import Path

from snake_course.checks.exercises import exercise_plan
from snake_course.checks.lessons import lesson_plan
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.checks.lessons.meals import numbers
from snake_course.content.steps import LESSONS, Step, lesson_steps, order
from snake_course.errors import CourseError
from snake_course.judging.check import Plan
from snake_course.judging.examiner import Dossier
from snake_course.judging.judge import run_plan
from snake_course.judging.report import Report
from snake_course.judging.source import LARGEST_FILE, find_problems
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.paths import command
from snake_course.runner.trial import Ended

LIKENESS = 0.6  # the share of lines in common that shows a step has been typed
PROSE = re.compile(r'""".*?"""|#[^\n]*', re.DOTALL)
HEADING = re.compile(
    r"""\A (?:[ \t]*(?:\#.*|\r)?\n)*  ["'“”]{3} \s*
        (?!(?i:[23]d[ -](?:snake|game)))  # "2d snake game" is not exercise 2d
        ([1-6](?:\.\d{1,2}|[a-z])) \b(?!\.\d)""",
    re.VERBOSE,
)


def check_file(
    path: Path,
    lesson: int | str | None = None,
    *,
    replay: Path | None = None,
    workers: int = 2,
) -> Report:
    """Check a file on a lesson (3), a step ("3.4") or an exercise ("3b").

    With none of them, the file's docstring decides; or else the step that its code
    is most like; or else what the program does.
    `replay` is where to save a film of the first fault. Nothing is printed.
    """
    path = path.absolute()
    plan, note = (plan_for(str(lesson)), "") if lesson is not None else _choose(path)
    report = run_plan(path, plan, replay=replay, workers=workers)
    kind, name = plan.title.split()[:2]
    stuck = kind == "Exercise" and not report.passed
    report.note = f"For a hint: {command(f'hint {name}')}" if stuck else note
    return report


def plan_for(name: str) -> Plan:
    """The plan for "3", "3.4" or "3b"."""
    if re.fullmatch(r"\d[a-zA-Z]", name):
        return exercise_plan(name.lower())
    return lesson_plan(name)


def heading(path: Path) -> str | None:
    """The "3.4" or "3b" with which the file's docstring begins."""
    with path.open("rb") as file:
        start = file.read(2000).decode("utf-8-sig", "replace")
    found = HEADING.match(start)
    return found[1] if found else None


def _choose(path: Path) -> tuple[Plan, str]:
    step = _typed_step(path)
    if name := heading(path):
        with suppress(CourseError):  # no such step: the number meant something else
            plan = plan_for(name)
            if "." in name and step and order(step.name) > order(name):
                note = f"Your code has gone on from step {name} to step {step.name}."
                return lesson_plan(step.name), note
            if plan.title.startswith("Step"):
                whole = f"For all of the lesson, add --lesson {name[0]}"
                return plan, f"The file's first line says {name}. {whole}"
            return plan, ""
    choose = "To choose a lesson or a step, add --lesson 3 or --lesson 3.4, say."
    if step:
        note = f"Your code is most like step {step.name}.\n{choose}"
        return lesson_plan(step.name), note
    lesson = _guess(path)
    return lesson_plan(str(lesson)), f"Lesson {lesson} is a guess.\n{choose}"


def _typed_step(path: Path) -> Step | None:
    """The step that shares most lines with the file, if any shares enough."""
    with path.open("rb") as file:
        mine = _lines(file.read(LARGEST_FILE).decode("utf-8-sig", "replace"))
    likeness = {}
    for lesson in reversed(LESSONS):  # so that the later step wins a tie
        for step in reversed(lesson_steps(lesson)):
            ours = _lines(step.source())
            likeness[step] = len(mine & ours) / len(mine | ours)
    best = max(likeness, key=likeness.__getitem__)
    return best if likeness[best] >= LIKENESS else None


def _lines(code: str) -> set[str]:
    """The lines without comments, docstrings and spaces, which learners vary."""
    return {"".join(line.split()) for line in PROSE.sub("", code).splitlines()} - {""}


def _guess(path: Path) -> int:
    """The first lesson that has everything that shows in the first second."""
    lesson = 1
    if find_problems(path):
        return lesson
    with (
        closing(LessonExaminer(Dossier(path, "1.1"))) as examiner,
        suppress(Fault, Unknown, Ended),
    ):
        examiner.first_moves  # noqa: B018 (a Fault if nothing moves)
        lesson = 2
        game = examiner.new_game()
        if len(game.body) > 2:
            shown = numbers(game.run)
            has_level = 1 in shown and shown.count(0) > 1
            lesson = 3 if not game.items else 5 if has_level else 4
    return lesson
