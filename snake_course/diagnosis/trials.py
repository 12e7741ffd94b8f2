"""Three ways to try an edit in a scratch copy, each dearer and surer than the last.

Costs are counted in runs, and not in seconds, so that they never vary.
"""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from enum import IntEnum
from typing import Any, NamedTuple

from snake_course.checks.playing.games import find_pace, measure_board
from snake_course.checks.playing.start import hunt_snake
from snake_course.checks.playing.tasting import candidates, find_bonus, find_food
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.watching import edited_copy, watch
from snake_course.judging.attempt import attempt
from snake_course.judging.check import Plan
from snake_course.judging.examiner import Dossier, Examiner
from snake_course.judging.judge import all_checks, judge
from snake_course.judging.report import Report, Witness
from snake_course.judging.source import compiles
from snake_course.runner import Ending, Run

FRAMES_IN_A_RUN = 30  # A longer run counts as several.
HANG = 45  # what a run that has to be stopped counts as
CHECK = 4  # and one check of a whole plan
LONGEST_GLANCE = 300  # frames. A longer one would cost as much as a rehearsal.
LONGEST_REHEARSAL = 1200
LONGEST_PROOF = 15_000
# What a trial multiplies an edit's chance by.
PASSED = 1000
OPEN = 0.3  # The trial could not settle it.
UNLIKELY = 0.02
SLOWEST = "wins"  # a check that a proof plays only if it must
BY_CHANCE = "bonus"  # a check whose mend need not show in any one run
# An observation is sound once this check has passed, so a rehearsal need not repeat it.
VOUCHED_FOR = {
    hunt_snake: "moves",
    find_pace: "arrows",
    measure_board: "walls",
    candidates: "food",
    find_food: "eats",
    find_bonus: "bonus",
}


class Outcome(IntEnum):
    """What an edit does for the program."""

    NOTHING = 0  # The check still fails, or one that passed no longer does.
    SOME = 1  # It passes, and so does all that passed before.
    ALL = 2  # So does every other check.


class Odds(NamedTuple):
    """How much likelier a trial has made an edit, and what it cost."""

    factor: float
    cost: float


class Tester:
    """Where edits of one failing program are tried."""

    def __init__(
        self, report: Report, plan: Plan, witness: Witness, text: str, workers: int
    ) -> None:
        self.check, self.workers = witness.check, workers
        self.playback = watch(report.file, text, witness, closely=True)
        self._file, self._plan, self._witness = report.file, plan, witness
        self._text = text
        self._before = {result.id: result.status for result in report.checks}
        self._failing = next(c for c in all_checks(plan) if c.id == witness.check)
        self._known = Dossier(report.file, plan.step)

    def glance(self, edit: Edit) -> Odds:
        """Play the failing run again. A mend must make some difference to it."""
        text = edit.applied(self._text)
        if not compiles(text):
            return Odds(0, 0)
        if self.playback.frames > LONGEST_GLANCE and not _broke(self.playback.ending):
            return Odds(1, 0)
        before, after = self.playback, watch(self._file, text, self._witness)
        cost = _cost(after.frames, after.ending)
        if _broke(after.ending):
            has_moved_on = _broke(before.ending) and after.frames > before.frames + 1
            return Odds(OPEN if has_moved_on else 0, cost)
        should_move = self._failing.id == "moves" or not before.is_still
        if after.glances == before.glances or (after.is_still and should_move):
            return Odds(1 if self._failing.id == BY_CHANCE else UNLIKELY, cost)
        alike = sum(a == b for a, b in zip(after.glances, before.glances))
        return Odds(1 + 3 * alike / len(before.glances), cost)

    def prepare(self) -> float:
        """Make the observations that rehearsals borrow, and give their cost."""
        if not self._known.trials and self._before.get("moves") == "pass":
            attempt(self._failing, Examiner(self._known))
            return _total(self._known.trials)
        return 0

    def rehearse(self, edit: Edit) -> Odds:
        """Play the failing check, with what is already known of the program."""
        text = edit.applied(self._text)
        known = self._known.observations
        borrowed: dict[object, Any] = {
            observe: known[observe]
            for observe, check in VOUCHED_FOR.items()
            if observe in known and self._before.get(check) == "pass"
        }
        # A mended check goes on past the fault, so it may take longer than it did.
        longest = LONGEST_REHEARSAL + _frames(self._known.trials)
        with edited_copy(self._file, text) as copy:
            dossier = Dossier(copy, self._plan.step)
            dossier.most_frames = longest
            dossier.former_lines = _former_lines(self._text, text)
            dossier.observations.update(borrowed)
            status = attempt(self._failing, Examiner(dossier)).result.status
        cost = _total(dossier.trials)
        if status == "pass":
            return Odds(PASSED, cost)
        if not borrowed:  # Otherwise the fault may lie in what was borrowed.
            return Odds(0, cost)
        is_cut_short = status == "unknown" and _frames(dossier.trials) > longest
        return Odds(OPEN if is_cut_short else UNLIKELY, cost)

    def may_pass(self, edit: Edit) -> bool:
        """Whether an edit gets through a glance and a rehearsal."""
        if not self.glance(edit).factor:
            return False
        self.prepare()
        return self.rehearse(edit).factor == PASSED

    def prove(self, edit: Edit) -> tuple[Outcome, float]:
        """Check the edited program afresh: first what must pass, and then the rest."""
        others = [c for c in self._plan.checks if c is not self._failing]
        needed = [c for c in others if self._before[c.id] == "pass"]
        rest = [c for c in others if self._before[c.id] in ("skipped", "fail")]
        rest = [c for c in rest if c.id != SLOWEST]
        plan = replace(self._plan, checks=needed + rest)
        with edited_copy(self._file, edit.applied(self._text)) as copy:
            dossier = Dossier(copy, plan.step)
            dossier.most_frames = LONGEST_PROOF
            # Played alone, the failing check can be counted run by run.
            first = attempt(self._failing, Examiner(dossier)).result
            cost = _total(dossier.trials)
            if first.status != "pass":
                return Outcome.NOTHING, cost
            report = judge(dossier, plan, workers=self.workers, stop_early=True)
        cost += CHECK * sum(result.status != "skipped" for result in report.checks)
        if report.passed:
            return Outcome.ALL, cost
        passed = {result.id for result in report.checks if result.status == "pass"}
        is_enough = {c.id for c in needed} <= passed
        return Outcome.SOME if is_enough else Outcome.NOTHING, cost + 2 * CHECK


def _former_lines(old: str, new: str) -> dict[int, int]:
    """The number that each line had before the edit. A new line gets none that was."""
    before = [line.strip() for line in old.split("\n")]
    after = [line.strip() for line in new.split("\n")]
    numbers = {}
    for _tag, i1, i2, j1, j2 in SequenceMatcher(None, before, after).get_opcodes():
        for i, j in enumerate(range(j1, j2), i1):
            if i2 - i1 != j2 - j1:  # It is new, or has been moved.
                i = before.index(after[j]) if after[j] in before else len(before) + j
            if i != j:
                numbers[j + 1] = i + 1
    return numbers


def _broke(ending: Ending | None) -> bool:
    return bool(ending and ending.kind != "exit")


def _frames(runs: Sequence[Run]) -> int:
    return sum(run.frame_count for run in runs)


def _total(runs: Sequence[Run]) -> float:
    return sum(_cost(run.frame_count, run.ending) for run in runs)


def _cost(frames: int, ending: Ending | None) -> float:
    is_stopped = ending and ending.kind in ("hang", "slow", "memory")
    return 1 + frames / FRAMES_IN_A_RUN + (HANG if is_stopped else 0)
