"""Tries edits, the likeliest first, until the budget of runs is spent."""

import heapq
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from snake_course.diagnosis.code import Code
from snake_course.diagnosis.ranking import Suspect
from snake_course.diagnosis.trials import Bench, Outcome
from snake_course.diagnosis.watching import Course

BUDGET = 450  # runs
SECOND_THOUGHTS = 100  # runs, in which a better mend than the first is looked for
AT_ONCE = 4  # edits are glanced at. It is fixed, so that every machine tries the same.

Progress = Callable[[int, int], None]  # It is given the runs so far, and the most.


class Mend(NamedTuple):
    """An edit with which the failing check passes."""

    suspect: Suspect
    outcome: Outcome


def mends(
    bench: Bench,
    code: Code,
    course: Course,
    suspects: list[Suspect],
    progress: Progress,
) -> Generator[Mend, None, None]:
    """Each edit first gets one cheap run, which ranks it again for the full trial."""
    waiting = suspects[::-1]
    promising: list[tuple[float, int, Suspect]] = []
    spent, budget = 0.0, float(BUDGET)

    def glance(suspect: Suspect) -> tuple[float, float]:
        return bench.glance(suspect.edit.applied(code.text), course)

    with ThreadPoolExecutor(2 * bench.workers - 1) as pool:
        while spent < budget and (waiting or promising):
            progress(int(spent), BUDGET)
            if promising and (not waiting or -promising[0][0] >= waiting[-1].chance):
                suspect = heapq.heappop(promising)[2]
                outcome, cost = bench.prove(suspect.edit.applied(code.text))
                spent += cost
                if outcome is Outcome.ALL or (outcome and suspect.leads[0].is_evidence):
                    yield Mend(suspect, outcome)
                    budget = min(budget, spent + SECOND_THOUGHTS)
                continue
            batch = [waiting.pop() for _ in waiting[-AT_ONCE:]]
            for suspect, (factor, cost) in zip(batch, pool.map(glance, batch)):
                spent += cost
                if factor:
                    order = suspects.index(suspect)
                    heapq.heappush(
                        promising, (-suspect.chance * factor, order, suspect)
                    )
