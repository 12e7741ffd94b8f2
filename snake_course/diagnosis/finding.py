"""Gathers the leads, has them tried, and decides what may be said."""

import tokenize
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from snake_course.checks.choosing import is_built_in_own_game, plan_for
from snake_course.content.exercises import find_exercise, is_exercise
from snake_course.content.likeness import typed_step
from snake_course.content.steps import REFACTOR, find_step
from snake_course.diagnosis.alignment import align
from snake_course.diagnosis.code import Code
from snake_course.diagnosis.crashes import crash_leads
from snake_course.diagnosis.differences import differences
from snake_course.diagnosis.guesses import guesses
from snake_course.diagnosis.leads import Lead
from snake_course.diagnosis.places import with_the_steps_places
from snake_course.diagnosis.ranking import rank
from snake_course.diagnosis.search import Progress, mends
from snake_course.diagnosis.signs import signs
from snake_course.diagnosis.smells import smells
from snake_course.diagnosis.syntax import unreadable
from snake_course.diagnosis.trials import Tester
from snake_course.diagnosis.unwritten import is_unwritten
from snake_course.diagnosis.verdict import Case
from snake_course.diagnosis.watching import lean_copy
from snake_course.judging.attempt import NOT_ITS_FAULT
from snake_course.judging.report import Diagnosis, Report
from snake_course.runner import Ending

MOST_LINES = 1000  # A longer file is not searched.


def diagnose(
    report: Report, progress: Progress | None = None, *, workers: int = 2
) -> Diagnosis | None:
    """Look for the line behind a report's first fault, and enter it in the report.

    The bug that an exercise has planted is left for the learner to find.
    """
    is_hunt = is_exercise(report.target) and find_exercise(report.target).kind == "hunt"
    if not is_hunt:
        report.diagnosis = find_cause(report, progress, workers)
        report.is_diagnosed = True
        report.is_unwritten = is_unwritten(report)
    return report.diagnosis


def find_cause(
    report: Report, progress: Progress | None = None, workers: int = 2
) -> Diagnosis | None:
    """The line behind a report's first fault, if one can be proved or suspected."""
    fault, witness = report.first_fault, report.witness
    if not fault or not report.target:
        return None
    if fault.id == "source":
        return unreadable(report, workers)
    ending = witness and witness.ending
    if not witness or (ending and ending.kind in NOT_ITS_FAULT) or is_unwritten(report):
        return None
    try:
        code = Code(read_program(report.file))
    except (OSError, SyntaxError, ValueError, RecursionError):
        return None  # It has been saved again since it was checked.
    if len(code.lines) > MOST_LINES:
        return None
    with lean_copy(report.file, code.text) as copy:
        plan = plan_for(report.target)
        tester = Tester(replace(report, file=copy), plan, witness, code.text, workers)
        return _search(report, code, tester, progress or _quietly)


def _search(
    report: Report, code: Code, tester: Tester, progress: Progress
) -> Diagnosis | None:
    playback = tester.playback
    if playback.ending and Path(playback.ending.file).name != report.file.name:
        # It ended on a line of another file.
        playback = playback._replace(ending=playback.ending._replace(line=None))
    smelt = smells(code)
    leads = with_the_steps_places(
        [*smelt, *_other_leads(code, report, playback.ending)]
    )
    if report.exit_status == 1:
        leads += guesses(code)
    else:  # Nothing is known to be wrong, so nothing is guessed.
        leads = [lead for lead in leads if lead.is_evidence]
    seen = signs(code, playback, tester.check)
    suspects = rank(code, leads, seen, report, tester.check)
    case = Case(report, code, smelt, seen, suspects, tester)
    with closing(mends(tester, code, suspects, progress)) as found:
        return case.decide(found)


def read_program(path: Path) -> str:
    """A file as Python reads it, with a line break at its end."""
    with tokenize.open(path) as file:
        return file.read().removesuffix("\n") + "\n"


def model_for(report: Report) -> Code | None:
    """Our own program for what was checked, if that is one file."""
    if is_built_in_own_game(report):
        typed = typed_step(report.file)
        return Code(typed.source()) if typed else None
    if is_exercise(report.target):
        exercise = find_exercise(report.target)
        is_hunt = exercise.kind == "hunt"
        return Code(exercise.solution() if is_hunt else exercise.starter())
    step = find_step(report.target)
    is_one_file = step.lesson != REFACTOR or len(step.files) == 1
    return Code(step.source()) if is_one_file else None


def _other_leads(code: Code, report: Report, ending: Ending | None) -> Iterator[Lead]:
    if ending and ending.kind == "crash" and ending.line:
        yield from crash_leads(code, ending)
    if model := model_for(report):
        yield from differences(code, align(code, model))


def _quietly(_done: int, _most: int) -> None:
    """Show no progress."""
