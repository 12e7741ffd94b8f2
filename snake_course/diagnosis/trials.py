"""Tries one edit in a scratch copy. Costs are in runs, which never vary."""

from dataclasses import dataclass, replace
from enum import IntEnum

from snake_course.diagnosis.watching import Course, edited_copy, watch
from snake_course.judging.attempt import attempt
from snake_course.judging.check import Check, Plan
from snake_course.judging.examiner import Dossier, Examiner
from snake_course.judging.judge import all_checks, judge
from snake_course.judging.report import Report, Witness
from snake_course.judging.source import parse
from snake_course.runner import Ending

FRAMES_IN_A_RUN = 100  # A longer run counts as several.
HANG = 60  # what a run that has to be stopped counts as


class Outcome(IntEnum):
    """What an edit does for the program."""

    NOTHING = 0  # The check still fails, or one that passed no longer does.
    SOME = 1  # It passes, and so does all that passed before.
    ALL = 2  # So does all that could not be tried before.


@dataclass(frozen=True)
class Bench:
    """Where edits of one failing program are tried."""

    report: Report
    plan: Plan
    witness: Witness
    workers: int

    @property
    def failing(self) -> Check:
        """The check that met the fault."""
        return next(c for c in all_checks(self.plan) if c.id == self.witness.check)

    def glance(self, text: str, before: Course) -> tuple[float, float]:
        """How much likelier one run makes an edit, and what that cost."""
        try:
            compile(parse(text), "", "exec", dont_inherit=True)
        except (SyntaxError, ValueError):
            return 0, 0
        after = watch(self.report.file, text, self.witness)
        cost = _cost(after.frames, after.ending)
        if _broke(after.ending):
            assert after.ending
            has_moved_on = before.ending and after.frames > before.frames + 1
            return 0.3 if _broke(before.ending) and has_moved_on else 0, cost
        should_move = self.witness.check == "moves" or not before.is_still
        if after.glances == before.glances or (after.is_still and should_move):
            return 0.02, cost
        return 2 if after.glances[0] == before.glances[0] else 1, cost

    def prove(self, text: str) -> tuple[Outcome, float]:
        """Play the failing check on the edited program, and if it passes the others."""
        with edited_copy(self.report.file, text) as copy:
            dossier = Dossier(copy, self.plan.step)
            result = attempt(self.failing, Examiner(dossier)).result
            cost = sum(_cost(run.frame_count, run.ending) for run in dossier.trials)
            if result.status != "pass":
                return Outcome.NOTHING, cost
            outcome, checked = self._others(dossier)
            return outcome, cost + 3 * checked

    def _others(self, dossier: Dossier) -> tuple[Outcome, int]:
        before = {result.id: result.status for result in self.report.checks}
        others = [c for c in self.plan.checks if c is not self.failing]
        passed = [c for c in others if before[c.id] == "pass"]
        rest = [c for c in others if before[c.id] in ("skipped", "fail")]
        plan = replace(self.plan, checks=passed + rest)
        results = judge(dossier, plan, workers=self.workers, stop_early=True).checks
        tried = sum(result.status != "skipped" for result in results)
        fault = next((r for r in results if r.status != "pass"), None)
        if not fault:
            return Outcome.ALL, tried
        has_harmed = (
            before[fault.id] == "pass"
            or fault.id in ("source", "runs")
            and tried <= len(passed) + 2
        )
        return Outcome.NOTHING if has_harmed else Outcome.SOME, tried


def _broke(ending: Ending | None) -> bool:
    return bool(ending and ending.kind != "exit")


def _cost(frames: int, ending: Ending | None) -> float:
    is_stopped = ending and ending.kind in ("hang", "slow", "memory")
    return 1 + frames / FRAMES_IN_A_RUN + (HANG if is_stopped else 0)
