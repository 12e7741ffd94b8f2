"""Tells a part that has not been begun, and so can hold no slip, from an attempt."""

from snake_course.checks.choosing import is_built_in_own_game
from snake_course.checks.exercises import own_checks
from snake_course.content.comments import editions
from snake_course.content.exercises import find_exercise, is_exercise
from snake_course.content.likeness import likeness, start_of, typed_step
from snake_course.content.steps import order
from snake_course.content.turns import Turn, find_turn, has_gap
from snake_course.judging.report import Report

AS_TYPED = 0.9  # the likeness of a file that is one of our steps, and no more


def is_unwritten(report: Report) -> bool:
    """Whether the part that fails has not been begun."""
    if not (fault := report.first_fault) or not report.target:
        return False
    if is_built_in_own_game(report):  # Nothing tells whether the task has been begun.
        return fault.id in (one.id for one in own_checks(report.target.lower()))
    if is_exercise(report.target):
        exercise = find_exercise(report.target)
        starters = map(str.split, editions(exercise.starter()))
        is_untouched = start_of(report.file).split() in starters
        return is_untouched and exercise.kind != "hunt"
    if waiting_turn(report):
        return True
    typed = typed_step(report.file)
    if fault.id == "source" or not typed or order(typed.name) >= order(fault.step):
        return False
    turn = find_turn(fault.step)
    is_begun = turn and turn.is_begun(start_of(report.file))
    return not is_begun and likeness(report.file, typed) > AS_TYPED


def waiting_turn(report: Report) -> Turn | None:
    """The "Your turn" that was asked for or that fails, until it has been attempted."""
    fault = report.first_fault
    if not fault or is_exercise(report.target):
        return None
    if not (turn := find_turn(report.target) or find_turn(fault.step)):
        return None
    code = start_of(report.file)
    if has_gap(code) or not code.strip():
        return turn
    typed = typed_step(report.file)
    if not typed or turn.is_begun(code) or fault.id in ("source", "runs"):
        return None
    # A fault in what has been typed so far is a slip.
    is_ahead = order(typed.name) < min(order(fault.step), order(turn.step))
    return turn if is_ahead else None
