"""Tries edits, the likeliest first, until the budget of runs is spent."""

import heapq
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from snake_course.diagnosis.code import Code
from snake_course.diagnosis.leads import STRONG
from snake_course.diagnosis.ranking import Suspect
from snake_course.diagnosis.trials import Odds, Outcome, Tester

BUDGET = 400  # runs, after which only an edit that has passed its rehearsal goes on
LAST_PROOF = 520  # runs, after which not even that does
SECOND_THOUGHTS = 60  # runs, in which a better mend than the first is looked for
HASTY_PROOFS = 2  # of what the source points to, with no rehearsal
AT_ONCE = 6  # It is fixed, so that every machine tries the same edits.
GLANCE, REHEARSAL, PROOF = range(3)

Progress = Callable[[int, int], None]  # It is given the runs so far, and the most.


class Mend(NamedTuple):
    """An edit with which the failing check passes."""

    suspect: Suspect
    outcome: Outcome
    after: Code  # the program with it


class Waiting(NamedTuple):
    """An edit in the queue, which gives out the least first."""

    doubt: float  # its chance, with a minus sign
    place: int  # in the list of suspects
    stage: int  # the trial that it is due for


def mends(
    tester: Tester, code: Code, suspects: list[Suspect], progress: Progress
) -> Generator[Mend, None, None]:
    """Each trial sends an edit back into the queue, likelier or less likely."""
    queue = [Waiting(-one.chance, place, GLANCE) for place, one in enumerate(suspects)]
    spent, budget, proofs = 0.0, float(BUDGET), 0
    dearest = {GLANCE: 1.0, REHEARSAL: 1.0}  # the most that a trial has cost

    def try_out(one: Waiting) -> Odds:
        trial = tester.glance if one.stage == GLANCE else tester.rehearse
        return trial(suspects[one.place].edit)

    with ThreadPoolExecutor(2 * tester.workers - 1) as pool:
        while queue and (spent < budget or _is_due(queue[0], spent)):
            progress(min(int(spent), BUDGET), BUDGET)
            first, suspect = queue[0], suspects[queue[0].place]
            is_obvious = suspect.lead.weight > STRONG / 2 and proofs < HASTY_PROOFS
            if first.stage == PROOF or (first.stage == REHEARSAL and is_obvious):
                heapq.heappop(queue)
                outcome, cost = tester.prove(suspect.edit)
                spent, proofs = spent + cost, proofs + 1
                if outcome is Outcome.ALL or (outcome and suspect.lead.is_evidence):
                    yield Mend(suspect, outcome, Code(suspect.edit.applied(code.text)))
                    budget = min(budget, spent + SECOND_THOUGHTS)
                continue
            if first.stage == REHEARSAL and (cost := tester.prepare()):
                spent, dearest[REHEARSAL] = spent + cost, cost / 2
            room = int((budget - spent) / dearest[first.stage])
            batch = _next_batch(queue, suspects, max(1, room))
            for one, (factor, cost) in zip(batch, pool.map(try_out, batch)):
                spent += cost
                dearest[one.stage] = max(dearest[one.stage], cost)
                if factor:
                    later = Waiting(one.doubt * factor, one.place, one.stage + 1)
                    heapq.heappush(queue, later)


def _is_due(one: Waiting, spent: float) -> bool:
    """Whether an edit is likely enough to be proved when the budget is spent."""
    return one.stage == PROOF and one.doubt < -1 and spent < LAST_PROOF


def _next_batch(
    queue: list[Waiting], suspects: list[Suspect], room: int
) -> list[Waiting]:
    """The first in the queue, and others near it that are due for the same trial.

    What the source points to goes alone, since it is usually right.
    """
    near = [heapq.heappop(queue) for _place in queue[: 4 * AT_ONCE]]
    first = near[0]
    is_evident = suspects[first.place].lead.is_evidence
    least = first.doubt / (4 if is_evident else 50)
    batch = [one for one in near if one.stage == first.stage and one.doubt < least]
    batch = batch[: min(room, AT_ONCE if first.stage == GLANCE else AT_ONCE // 2)]
    for one in near:
        if one not in batch:
            heapq.heappush(queue, one)
    return batch
