"""Having the checker play each submission, several at a time."""

import io
import os
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from PIL import Image

from snake_course.checks import check_file
from snake_course.diagnosis import diagnose
from snake_course.judging.report import Report, Result
from snake_course.marking.files import ExportReader, Unusable
from snake_course.marking.programs import Program, find_programs, listed
from snake_course.marking.submissions import Submission
from snake_course.marking.unpack import unpack
from snake_course.messages import N_, _

MOST_TRIED = 3  # programs of one submission
MOST_AT_ONCE = 8  # each may take all the memory that the runner allows
PICTURE_SIZE = (270, 300)
MOST_NOTED = 3  # files that were left out
STARTING = ("source", "runs")  # the checks that all others depend on
STOPPED = N_(
    "A typing mistake, a crash or a hang stopped the checks, so the score may be far "
    "too low. Mend that line and mark again, or read the program."
)

# grades.csv holds these as they are. The page shows them translated.
RESULTS = PASSED, FAILED, UNKNOWN, NOT_MARKED = (
    N_("passed"),
    N_("failed"),
    N_("unknown"),
    N_("not marked"),
)


@dataclass(frozen=True)
class Mark:
    """What became of a submission: the checker's report, or why there is none."""

    submission: Submission
    report: Report | None = None
    reason: str = ""
    file: str = ""
    notes: tuple[str, ...] = ()
    picture: Path | None = None  # on disk, so that a large class takes no more memory

    @property
    def checks(self) -> Sequence[Result]:
        """Every check of the lesson; none if the submission was not marked."""
        return self.report.checks if self.report else ()

    @cached_property
    def statuses(self) -> dict[str, str]:
        """How each check ended, by its id."""
        return {check.id: check.status for check in self.checks}

    def having(self, status: str) -> list[Result]:
        """The checks that ended so."""
        return [check for check in self.checks if check.status == status]

    @property
    def result(self) -> str:
        """One of RESULTS."""
        if not self.report:
            return NOT_MARKED
        return {0: PASSED, 1: FAILED, 3: UNKNOWN}[self.report.exit_status]

    @property
    def passed(self) -> int:
        """How many checks passed."""
        return len(self.having("pass"))

    @property
    def out_of(self) -> int:
        """How many checks count: not an unknown, nor what was skipped because of it."""
        unknown = {check.id for check in self.having("unknown")}
        return sum(not {check.id, check.cause} & unknown for check in self.checks)

    @property
    def stopped(self) -> bool:
        """Whether checks were skipped because the program does not run."""
        causes = {check.cause for check in self.having("skipped")}
        return any(c.id in STARTING and c.id in causes for c in self.having("fail"))

    @property
    def for_teacher(self) -> list[str]:
        """What a person should look at before trusting the row."""
        unknown = [
            _("Unknown: {title}. {message}").format(title=c.title, message=c.message)
            for c in self.having("unknown")
        ]
        stopped = [_(STOPPED)] if self.stopped else []
        return [*filter(None, [self.reason]), *stopped, *unknown, *self.notes]


@dataclass(frozen=True)
class Marker:
    """Marks submissions for one lesson, and keeps their pictures in a folder."""

    lesson: str  # "3", or "3.4" for as far as that step
    pictures: Path
    legacy: str | None = None

    def mark_all(self, submissions: Sequence[Submission]) -> Iterator[tuple[int, Mark]]:
        """Each mark with the index of its submission, in the order that they finish."""
        # Threads will do: the programs run in processes of their own.
        pool = ThreadPoolExecutor(min(cores(), MOST_AT_ONCE))
        try:
            jobs = {pool.submit(self.mark, s): i for i, s in enumerate(submissions)}
            for job in as_completed(jobs):
                yield jobs[job], job.result()
        finally:
            pool.shutdown(cancel_futures=True)

    def mark(self, submission: Submission) -> Mark:
        """Mark a scratch copy. Whatever goes wrong concerns this submission alone."""
        try:
            with (
                tempfile.TemporaryDirectory(
                    prefix="snake-mark-", ignore_cleanup_errors=True
                ) as scratch,
                ExportReader(self.legacy) as reader,
            ):
                return self._mark_in(Path(scratch), submission, reader)
        except Unusable as error:
            return Mark(submission, reason=str(error))
        except Exception as error:
            reason = _(
                "Marking broke down ({error!r}). Try this program yourself."
            ).format(error=error)
            return Mark(submission, reason=reason)

    def _mark_in(
        self, scratch: Path, submission: Submission, reader: ExportReader
    ) -> Mark:
        unpacked = unpack(submission.entries, scratch, reader)
        programs = find_programs(unpacked, self.lesson, self.legacy)
        # What the course gave must not pass in place of what the learner wrote.
        own = [program for program in programs if not program.given] or programs
        mark, program = self._best(submission, own[:MOST_TRIED])
        notes = [
            *_choice_notes(program, programs),
            *unpacked.converted,
            *(
                _("Left out {name}: {reason}").format(name=name, reason=reason)
                for name, reason in unpacked.left_out[:MOST_NOTED]
            ),
        ]
        return self._store_picture(replace(mark, notes=tuple(notes)))

    def _best(
        self, submission: Submission, programs: list[Program]
    ) -> tuple[Mark, Program]:
        tried = []
        for program in programs:
            report = check_file(program.path, self.lesson, workers=1)
            tried.append((Mark(submission, report, file=program.shown), program))
            if report.passed:
                break
        mark, program = max(tried, key=lambda pair: pair[0].passed)
        assert mark.report
        diagnose(mark.report, workers=1)
        return mark, program

    def _store_picture(self, mark: Mark) -> Mark:
        if not mark.report or not mark.report.picture:
            return mark
        handle, path = tempfile.mkstemp(".png", dir=self.pictures)
        with open(handle, "wb") as file:
            picture = Image.open(io.BytesIO(mark.report.picture))
            picture.thumbnail(PICTURE_SIZE)
            picture.quantize(method=Image.Quantize.MAXCOVERAGE).save(file, "PNG")
        report = replace(mark.report, picture=None, witness=None)
        return replace(mark, report=report, picture=Path(path))


def cores() -> int:
    """How many processors this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _choice_notes(chosen: Program, programs: list[Program]) -> Iterator[str]:
    if others := [program.shown for program in programs if program is not chosen]:
        yield _("{file} was marked. Also handed in: {others}.").format(
            file=chosen.shown, others=listed(others)
        )
    if len(programs) > MOST_TRIED:
        yield (
            _(
                "At most {most} programs are tried. To mark another, or if this is a "
                "whole class, put it in a folder of its own."
            ).format(most=MOST_TRIED)
        )
    if chosen.step:
        yield _("{file} has the same code as step {step}.").format(
            file=chosen.shown, step=chosen.step.name
        )
