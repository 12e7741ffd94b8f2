"""Plays one check, and turns what it raised into a result with its evidence."""

from contextlib import closing
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from snake_course.judging.check import Check
from snake_course.judging.endings import explain
from snake_course.judging.examiner import Examiner
from snake_course.judging.report import Result, Status
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.messages import _
from snake_course.runner import Ending
from snake_course.runner.trial import Ended
from snake_course.sight.grid import sketch

MOST_KEYS = 8
MOST_REPEATS = 2  # A key that is pressed more often in a row is only being kept up.
NOT_ITS_FAULT = ("slow", "unsupported")  # endings that say nothing against a program


class Attempt(NamedTuple):
    """How one check went."""

    result: Result
    examiner: Examiner
    ending: Ending | None = None  # of a program that ended in the middle of it


def attempt(check: Check, examiner: Examiner) -> Attempt:
    """Play a check with an examiner of its own."""
    with closing(examiner):
        try:
            seen = examiner.play(check.play)
        except Fault as fault:
            result = _with_keys(result_of(check, "fail", fault.message), examiner)
            result = _with_boards(result, examiner, fault)
            return Attempt(result, examiner)
        except Unknown as doubt:
            return Attempt(result_of(check, "unknown", doubt.message), examiner)
        except (ArithmeticError, LookupError, StopIteration, ValueError):
            # A picture can be stranger than a check allows for. That is no verdict.
            puzzled = _("The checker could not make sense of what the program drew.")
            return Attempt(result_of(check, "unknown", puzzled), examiner)
        except Ended as ended:
            blameless = ended.ending.kind in NOT_ITS_FAULT
            status: Status = "unknown" if blameless else "fail"
            result = result_of(check, status, explain(ended.ending))
            return Attempt(_with_keys(result, examiner), examiner, ending=ended.ending)
    # Translators: the title of a check that passed, as a sentence.
    message = seen or _("{title}.").format(title=check.heading)
    return Attempt(result_of(check, "pass", message), examiner)


def result_of(check: Check, status: Status, message: str) -> Result:
    """A check's entry in a report."""
    return Result(check.id, status, message, check.heading, check.step)


def _with_keys(result: Result, examiner: Examiner) -> Result:
    keys = examiner.run.keys(examiner.began) if examiner.run else []
    told = []
    for key, presses in groupby(keys):
        count = len(list(presses))
        told += [key] * (count if count <= MOST_REPEATS else 1)
    return replace(result, keys=tuple(told[-MOST_KEYS:]))


def _with_boards(result: Result, examiner: Examiner, fault: Fault) -> Result:
    """Add the snake as it should be, and as it is."""
    snake = examiner.snake
    if not (snake and fault.expected):
        return result
    around = fault.expected[1::-1]  # the neck, and the head even across an edge
    expected = sketch(fault.expected, snake.things, around, snake.grid)
    body = snake.body if fault.seen is None else fault.seen
    seen = sketch(body, snake.things, around, snake.grid)
    return replace(result, expected=expected, seen=seen)
