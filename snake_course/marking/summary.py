"""What the marks say about the class as a whole."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from snake_course.checks.lessons import lesson_plan
from snake_course.content.steps import Step, find_step
from snake_course.judging.check import Check
from snake_course.judging.judge import all_checks
from snake_course.judging.report import Result
from snake_course.marking.marks import STARTING, Mark

_step = cache(find_step)


@dataclass(frozen=True)
class CommonFault:
    """A check that some learners failed, and the step that teaches it."""

    title: str
    step: Step | None
    example: str  # the message that most of them got
    learners: list[int]  # their places in the list of marks


def lesson_checks(lesson: str) -> list[Check]:
    """The columns of both tables, which are the same for every class."""
    return all_checks(lesson_plan(lesson))


def step_to_read(fault: Result) -> Step | None:
    """None for a typing mistake or a crash at the start, which no one step cures."""
    if fault.id in STARTING and fault.step == "1.1":
        return None
    return _step(fault.step)


def common_faults(marks: Sequence[Mark]) -> list[CommonFault]:
    """Every fault in the class, the commonest first. An unknown is not a fault."""
    groups: dict[tuple[str, Step | None], dict[int, Result]] = defaultdict(dict)
    for index, mark in enumerate(marks):
        for fault in mark.having("fail"):
            groups[fault.id, step_to_read(fault)][index] = fault
    faults = []
    for (_id, step), results in groups.items():
        words = Counter((fault.title, fault.message) for fault in results.values())
        title, example = words.most_common(1)[0][0]
        faults.append(CommonFault(title, step, example, list(results)))
    return sorted(faults, key=lambda fault: -len(fault.learners))


def to_look_at(marks: Sequence[Mark]) -> list[int]:
    """The places of the marks that need a person: those with only a note come last."""
    places = [index for index, mark in enumerate(marks) if mark.for_teacher]
    return sorted(places, key=lambda i: marks[i].for_teacher == [*marks[i].notes])
