"""Works out what a file should be checked on: a lesson, a step or an exercise."""

from contextlib import closing, suppress
from pathlib import Path

from snake_course.checks.exercises import exercise_plan
from snake_course.checks.lessons import lesson_plan
from snake_course.checks.playing.games import raw_game
from snake_course.checks.playing.meals import numbers
from snake_course.checks.playing.start import hunt_snake
from snake_course.checks.playing.tasting import candidates
from snake_course.content.exercises import find_exercise, is_exercise
from snake_course.content.likeness import heading, typed_step
from snake_course.content.steps import LESSONS, Step, find_step, lesson_steps, order
from snake_course.errors import CourseError
from snake_course.judging.check import Plan
from snake_course.judging.examiner import Dossier, Examiner
from snake_course.judging.judge import run_plan
from snake_course.judging.report import Report
from snake_course.judging.source import find_problems
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.messages import _, joined
from snake_course.paths import command
from snake_course.runner.trial import Ended


def check_file(
    path: Path,
    lesson: int | str | None = None,
    *,
    replay: Path | None = None,
    workers: int = 2,
) -> Report:
    """Check a file on a lesson (3), a step ("3.4") or an exercise ("3b").

    With none of them, it is checked as far as it has gone: see `choose`.
    `replay` is where to save a film of the first fault. Nothing is printed.
    """
    path = path.absolute()
    name, reason = (str(lesson), "") if lesson is not None else choose(path)
    report = run_plan(path, plan_for(name), replay=replay, workers=workers)
    report.target = name
    if not is_exercise(name):
        lines = reason, _unfinished(report, find_step(name))
        report.footer = joined(filter(None, lines), "\n")
        return report
    if is_built_in_own_game(report):
        report.notes = []  # They compare it with the step of the starter.
        _must_not_have_outgrown(report)
    if not report.passed:
        report.footer = _("For a hint: {command}").format(
            command=command(f"hint {name}")
        )
    return report


def is_built_in_own_game(report: Report) -> bool:
    """Was a `build` exercise checked in a file that did not begin as its starter?"""
    if not is_exercise(report.target):
        return False
    exercise = find_exercise(report.target)
    is_starter = exercise.name in (
        heading(report.file),
        report.file.stem.removeprefix("exercise_"),
    )
    return exercise.kind == "build" and not is_starter


def _must_not_have_outgrown(report: Report) -> None:
    """A snake is not told that it fails as a block."""
    exercise, step = find_exercise(report.target), typed_step(report.file)
    if not report.passed and step and order(step.name) > order(exercise.until):
        message = _(
            "{file} has gone on to about step {step}, and exercise {name} fits a game "
            "only as far as step {until}. Start {name} in a file of its own."
        )
        raise CourseError(
            message.format(
                file=report.file.name,
                step=step.name,
                name=exercise.name,
                until=exercise.until,
            )
        )


def plan_for(name: str) -> Plan:
    """The plan for "3", "3.4" or "3b"."""
    return exercise_plan(name.lower()) if is_exercise(name) else lesson_plan(name)


def choose(path: Path) -> tuple[str, str]:
    """What to check a file on, and why.

    Its heading decides, unless its code or its play has gone further.
    """
    named, step = _known(heading(path)), typed_step(path)
    if named and is_exercise(named):
        return named, ""
    reached = step.name if step else _reached_in_play(path, named)
    if named and order(reached) <= order(named):
        is_whole = find_step(named) == find_step(named[0])
        reason = _("The file's first line says {name}.").format(name=named)
        return named, "" if is_whole else reason
    if named:
        reason = _("Your code has gone on from step {name} to step {reached}.")
        return reached, reason.format(name=named, reached=reached)
    how = _("To choose a lesson or a step, add an option: --lesson 3 or --lesson 3.4.")
    if step:
        reason = _("Your code is most like step {name}.").format(name=reached)
    else:
        reason = _("Lesson {lesson} is a guess.").format(lesson=reached[0])
    return reached, joined([reason, how], "\n")


def _known(name: str | None) -> str | None:
    """A number that is no step or exercise meant something else."""
    with suppress(CourseError):
        return name if name and plan_for(name) else None
    return None


def _unfinished(report: Report, target: Step) -> str:
    """Says so if only part of a lesson has been written."""
    if target.lesson not in LESSONS:
        return ""
    last = lesson_steps(target.lesson)[-1]
    step, goal = (target, last) if report.passed else (typed_step(report.file), target)
    if not step or order(step.name) >= order(goal.name):
        return ""
    return _(
        "Lesson {lesson} is not finished: your code has come as far as step {step}, "
        "and the lesson ends with step {last}."
    ).format(lesson=target.lesson, step=step.name, last=last.name)


def _reached_in_play(path: Path, named: str | None) -> str:
    """The end of the lesson that shows; with a heading, its last step that works."""
    guess = guess_lesson(path)
    last = find_step(str(max((n for n in LESSONS if n <= guess), default=LESSONS[0])))
    if not named or order(last.name) <= order(named):
        return last.name
    report = run_plan(path, lesson_plan(last.name))
    passed = (result.step for result in report.checks if result.status == "pass")
    return max([named, *passed], key=order)


def guess_lesson(path: Path) -> int:
    """The first lesson that has everything that shows in the first second."""
    lesson = 1
    if find_problems(path):
        return lesson
    with closing(Examiner(Dossier(path, "3.12"))) as examiner:
        with suppress(Fault, Unknown, Ended):
            if examiner.once(hunt_snake).start:
                lesson = 2
                game = raw_game(examiner)
                shown, is_on_cells = numbers(game.run), not game.start.stride.free
                if is_on_cells and len(game.body) > 1:
                    lesson = 3
                if is_on_cells and any(d.by_chance for d in examiner.once(candidates)):
                    has_level = 1 in shown and len(shown) > 2
                    lesson = 5 if has_level else 4
    return lesson
