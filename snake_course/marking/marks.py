"""What became of one submission, and what it is worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from snake_course.judging.report import Report, Result
from snake_course.marking.assignment import STARTING, Assignment
from snake_course.marking.submissions import Submission
from snake_course.messages import N_, _

STOPPED = N_(
    "A typing mistake, a crash or a hang stopped the checks, so the score may be far "
    "too low. Read the program, or mend its first fault and mark again."
)
HIDDEN = N_(
    "One fault may hide most of the new work, so the score may be far too low. "
    "Read the program."
)
PART_DONE = N_(
    "It passes none of the exercise's checks, but is not the untouched starter. "
    "Read the program: a part of the task may be done."
)
BUILT = N_(
    "It holds exercise {name}, which may have replaced the part that fails. "
    "Read the program."
)
NO_OWNER = N_(
    "The name {source} does not tell whose it is. Put the learner's name in front, as "
    'in "Ann Lee - snake.py", and mark again.'
)

# Translators: The result of one submission. It also follows a count, as in "12 passed".
PASSED = N_("passed")
FAILED = N_("failed")
UNKNOWN = N_("unknown")
NOT_MARKED = N_("not marked")
ADVICE = N_("advice")


class Score(NamedTuple):
    """How many checks passed, of those that count."""

    passed: int
    out_of: int

    @property
    def percent(self) -> int | None:
        """None if no check counts."""
        return 100 * self.passed // self.out_of if self.out_of else None


@dataclass(frozen=True)
class Mark:
    """The checker's report on a submission, or why there is none.

    Pictures and programs stay on disk, so that a large class takes no more memory.
    """

    submission: Submission
    assignment: Assignment
    report: Report | None = None
    reason: str = ""
    file: str = ""
    notes: tuple[str, ...] = ()  # for the teacher alone
    picture: Path | None = None  # of the game, or a replay of it
    files: tuple[Path, ...] = ()  # copies of the file that was run, and its modules
    digest: str = ""  # of the program, unless it is the course's own
    likeness: str = ""  # a note, if its code is the same as one of the course's
    built: str = ""  # an exercise that it holds, which may have undone a lesson's work
    received: str = ""  # the names of its files, if none of them could be run

    @property
    def checks(self) -> Sequence[Result]:
        """Every check of the assignment; none if the submission was not marked."""
        return self.report.checks if self.report else ()

    @cached_property
    def statuses(self) -> dict[str, str]:
        """How each check ended, by its id. Advice leaves out a sound start."""
        start = dict.fromkeys(STARTING if self.report else (), "pass")
        return start | {check.id: check.status for check in self.checks}

    def having(self, status: str) -> list[Result]:
        """The checks that ended so."""
        return [check for check in self.checks if check.status == status]

    @property
    def result(self) -> str:
        """The word for the whole submission, in English. Only pages translate it."""
        if not self.report:
            return NOT_MARKED
        if self.assignment.plan.advice:
            return ADVICE
        if self.having("fail"):
            return FAILED
        return PASSED if self.report.passed else UNKNOWN

    @property
    def score(self) -> Score:
        """On every check, with those of earlier lessons."""
        return self._score(self.checks if self.assignment.added else [])

    @property
    def new_checks(self) -> list[Result]:
        """Those of what was set. An exercise must also keep what its starter did."""
        added, must_keep = self.assignment.added, bool(self.assignment.exercise)
        broken = {c.id for c in self.having("fail") if added and must_keep}
        return [c for c in self.checks if c.id in added | (broken - set(STARTING))]

    @property
    def lesson_score(self) -> Score:
        """On what was set. There is none if the program stopped before any of it."""
        is_unseen = self.stopped and self._untried == len(self.new_checks)
        return self._score([] if is_unseen else self.new_checks)

    @property
    def stopped(self) -> bool:
        """Whether the program does not run, or broke down in a check."""
        return any(check.id in STARTING for check in self.having("fail"))

    @property
    def doubts(self) -> list[str]:
        """Why the score must not go into a gradebook before a person has looked."""
        doubts = [self.reason] if self.reason else []
        if self.submission.is_anonymous:
            doubts.append(_(NO_OWNER).format(source=self.submission.source))
        if self.stopped and not self.assignment.plan.advice:
            doubts.append(_(STOPPED))
        if self._is_hidden:
            doubts.append(_(HIDDEN))
        elif self._may_be_part_done:
            doubts.append(_(PART_DONE))
        if self.built:
            doubts.append(_(BUILT).format(name=self.built))
        return doubts + [
            _("Unknown: {title}. {message}").format(title=c.title, message=c.message)
            for c in self.having("unknown")
        ]

    @property
    def for_teacher(self) -> list[str]:
        """All that a person should look at before trusting the row."""
        return [*self.doubts, *self.notes, *filter(None, [self.likeness])]

    @property
    def _untried(self) -> int:
        return sum(check.status == "skipped" for check in self.new_checks)

    @property
    def _is_hidden(self) -> bool:
        """Whether the new work may well be there, behind an old fault or one slip."""
        if self.result != FAILED or self.stopped:
            return False
        if self._untried == len(self.new_checks):
            return True
        slip = self.report and self.report.diagnosis
        is_most = 2 * self._untried >= len(self.new_checks)
        return bool(slip and slip.mend and (is_most or not self.lesson_score.passed))

    @property
    def _may_be_part_done(self) -> bool:
        """An exercise has so few checks that half of the work can get none of them."""
        exercise = self.assignment.exercise
        if not exercise or exercise.kind == "hunt" or self.stopped:
            return False
        return not self.likeness and self.lesson_score.percent == 0

    def _score(self, checks: Sequence[Result]) -> Score:
        """An unknown does not count, nor does what was skipped because of it."""
        unknown = {check.id for check in self.having("unknown")}
        counted = [c for c in checks if not {c.id, c.cause} & unknown]
        return Score(sum(check.status == "pass" for check in counted), len(counted))
