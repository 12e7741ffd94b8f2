"""What the marks say about the class as a whole."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from snake_course.content.steps import Step
from snake_course.judging.report import Result
from snake_course.marking.marks import (
    ADVICE,
    FAILED,
    NOT_MARKED,
    PASSED,
    UNKNOWN,
    Mark,
)
from snake_course.marking.wording import listed
from snake_course.messages import _, joined


@dataclass(frozen=True)
class CommonFault:
    """A check that some learners failed, and the step that teaches it."""

    id: str
    title: str
    step: Step | None
    example: str  # the message that most of them got
    learners: list[int]  # their places in the list of marks


def headline(marks: Sequence[Mark]) -> str:
    """How much of what was set the class has done."""
    assignment = marks[0].assignment
    if assignment.plan.advice:
        return _("Any Snake gets advice and a replay, and no mark.")
    if not assignment.added:
        return _("This exercise has no automatic check, so there are no marks.")
    scores = [mark.lesson_score for mark in marks if not mark.doubts]
    percents = [score.percent for score in scores if score.percent is not None]
    if not percents:
        return _("No submission has a mark that can be trusted as it is.")
    spread = _(
        "Marks for the new work: median {median:.0f}%, lowest {least}%, "
        "highest {most}%."
    ).format(
        least=min(percents), most=max(percents), median=statistics.median(percents)
    )
    if left := sum(bool(mark.report) for mark in marks) - len(percents):
        return joined([spread, _("In doubt, and left out: {left}.").format(left=left)])
    return spread


def totals(marks: Sequence[Mark]) -> dict[str, int]:
    """How many submissions have each result that the assignment can give."""
    counts = Counter(mark.result for mark in marks)
    judged = [ADVICE] if marks[0].assignment.plan.advice else [PASSED, FAILED, UNKNOWN]
    return {result: counts[result] for result in (*judged, NOT_MARKED)}


def noting_identical(marks: Sequence[Mark]) -> list[Mark]:
    """The marks, with a note on each program that somebody else handed in too."""
    owners = defaultdict(list)
    for mark in marks:
        owners[mark.digest].append(mark.submission.learner)
    noted = []
    for mark in marks:
        others = [n for n in owners[mark.digest] if n != mark.submission.learner]
        if mark.digest and others:
            note = _("It is identical, byte for byte, to the work of {others}.").format(
                others=listed(others)
            )
            mark = replace(mark, notes=(note, *mark.notes))
        noted.append(mark)
    return noted


def common_faults(marks: Sequence[Mark]) -> list[CommonFault]:
    """Every fault in the class, the commonest first. An unknown is not a fault."""
    groups: dict[tuple[str, Step | None], dict[int, Result]] = defaultdict(dict)
    for index, mark in enumerate(marks):
        for fault in mark.having("fail"):
            groups[fault.id, mark.assignment.step_to_read(fault)][index] = fault
    faults = []
    for (id, step), results in groups.items():
        words = Counter((fault.title, fault.message) for fault in results.values())
        title, example = words.most_common(1)[0][0]
        faults.append(CommonFault(id, title, step, example, list(results)))
    return sorted(faults, key=lambda fault: -len(fault.learners))


def to_look_at(marks: Sequence[Mark]) -> list[int]:
    """The places of the marks that need a person: those with only a note come last.

    Half of a class may type a lesson exactly as we did, which needs nobody's eye.
    """
    places = [
        place
        for place, mark in enumerate(marks)
        if mark.doubts or mark.notes or (mark.likeness and mark.assignment.exercise)
    ]
    return sorted(places, key=lambda place: not marks[place].doubts)
