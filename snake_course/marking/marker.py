"""Having the checker play each submission, several at a time."""

import ast
import hashlib
import io
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Lock

from PIL import Image

from snake_course.content.workspace import files_beside
from snake_course.diagnosis import diagnose
from snake_course.judging.attempt import attempt
from snake_course.judging.examiner import Dossier, Examiner
from snake_course.judging.judge import run_plan
from snake_course.judging.replay import save_replay
from snake_course.judging.source import parse
from snake_course.marking.assignment import Assignment
from snake_course.marking.files import ExportReader, Unusable
from snake_course.marking.marks import PASSED, Mark
from snake_course.marking.programs import MOST_NOTED, Program, Rank, find_programs
from snake_course.marking.submissions import Submission
from snake_course.marking.unpack import Unpacked, unpack
from snake_course.marking.wording import listed
from snake_course.messages import _

MOST_TRIED = 3  # programs of one submission
MOST_AT_ONCE = 8  # each may take all the memory that the runner allows
PICTURE_SIZE = (270, 300)
MOST_LISTED = 12  # files of one program
WORTH_FILMING = ("grows", "turns", "moves")  # in a Snake that has no fault to film


@dataclass(frozen=True)
class Marker:
    """Marks submissions, and keeps their pictures and programs in `store`."""

    assignment: Assignment
    store: Path
    encoding: str | None = None
    _known: dict[str, Mark] = field(default_factory=dict)  # by what was handed in
    _passed: dict[str, Mark] = field(default_factory=dict)  # by its code alone
    _locks: dict[str, Lock] = field(default_factory=dict)

    def mark_all(self, submissions: Sequence[Submission]) -> Iterator[tuple[int, Mark]]:
        """Each mark with the index of its submission, in the order that they finish."""
        # Threads will do: the programs run in processes of their own. A check and its
        # program take turns, so one thread more fills the gaps between their turns.
        pool = ThreadPoolExecutor(min(cores() + 1, MOST_AT_ONCE))
        try:
            jobs = {pool.submit(self.mark, s): i for i, s in enumerate(submissions)}
            for job in as_completed(jobs):
                yield jobs[job], job.result()
        finally:
            pool.shutdown(cancel_futures=True)

    def mark(self, submission: Submission) -> Mark:
        """Mark a scratch copy. Whatever goes wrong concerns this submission alone."""
        received = ""
        try:
            with (
                tempfile.TemporaryDirectory(
                    prefix="snake-mark-", ignore_cleanup_errors=True
                ) as scratch,
                ExportReader(self.encoding) as reader,
            ):
                unpacked = unpack(submission.entries, Path(scratch), reader)
                received = listed([path.name for path in unpacked.files])
                return self._mark_files(submission, unpacked)
        except Unusable as error:
            reason = error.reason
        except Exception as error:
            reason = _(
                "Marking broke down ({error!r}). Try this program yourself."
            ).format(error=error)
        return Mark(submission, self.assignment, reason=reason, received=received)

    def _mark_files(self, submission: Submission, unpacked: Unpacked) -> Mark:
        programs = find_programs(unpacked, self.assignment, self.encoding)
        key = _digest(unpacked.folder)
        with self._locks.setdefault(key, Lock()):  # The same files are played once.
            if key not in self._known:
                self._known[key] = self._best(submission, programs, unpacked.folder)
        mark = self._known[key]
        left_out = (
            _("Left out {name}: {reason}").format(name=name, reason=reason)
            for name, reason in unpacked.left_out[:MOST_NOTED]
        )
        notes = (*mark.notes, *unpacked.converted, *left_out)
        return replace(mark, submission=submission, notes=notes)

    def _best(
        self, submission: Submission, programs: list[Program], folder: Path
    ) -> Mark:
        # What the course gave must not pass in place of what the learner wrote.
        least, exercise = programs[0].rank, self.assignment.exercise
        if exercise and exercise.kind == "build":  # It may be in their own game.
            least = min(least, Rank.OWN)
        own = [program for program in programs if program.rank >= least]
        tried = []
        for program in own[:MOST_TRIED]:
            # Faithful typists differ only in comments and spacing. A fault has a line
            # number, so only a pass can be shared among them.
            code = _digest(folder, program.path)
            mark = self._passed.get(code) or self._play(submission, program)
            tried.append((mark, program, code))
            if mark.result == PASSED:
                break
        mark, program, code = max(tried, key=lambda one: _merit(one[0]))
        assert mark.report
        built = self._exercise_built(mark, program.path)  # Its lines are no slips.
        if (self.assignment.added or mark.stopped) and not built:
            diagnose(mark.report, workers=1)
        shown = [program.path, *program.modules][:MOST_LISTED]
        mark = replace(
            mark,
            file=program.shown,
            report=replace(mark.report, picture=None, witness=None),
            notes=tuple(_choice_notes(program, programs)),
            picture=mark.picture or self._picture(mark, program.path),
            files=tuple(shutil.copyfile(f, self._new_path(f.name)) for f in shown),
            digest="" if program.is_ours else program.digest,
            likeness=program.likeness,
            built=built,
        )
        if mark.result == PASSED:
            self._passed[code] = mark
        return mark

    def _play(self, submission: Submission, program: Program) -> Mark:
        plan, exercise = self.assignment.plan, self.assignment.exercise
        if exercise:  # Few learners hand back the pictures and music that we gave.
            for path, contents in files_beside(exercise, program.path).items():
                if not path.exists():
                    path.write_bytes(contents)
        film = self._new_path("replay.gif") if plan.advice else None
        report = run_plan(program.path, plan, replay=film, workers=1)
        if not plan.advice:
            report.target = self.assignment.name
        return Mark(submission, self.assignment, report)

    def _exercise_built(self, mark: Mark, script: Path) -> str:
        """The one that may explain a lesson's faults."""
        failed = {c.id for c in mark.new_checks if c.status == "fail"}
        if not failed or mark.stopped:
            return ""
        for name, plan in self.assignment.builds(without=failed).items():
            if run_plan(script, plan, workers=1, stop_early=True).passed:
                return name
        return ""

    def _picture(self, mark: Mark, script: Path) -> Path | None:
        assert mark.report
        if self.assignment.plan.advice:
            if film := mark.report.replay or self._film(mark, script):
                return film
        if not mark.report.picture:
            return None
        picture = Image.open(io.BytesIO(mark.report.picture))
        picture.thumbnail(PICTURE_SIZE)
        path = self._new_path("picture.png")
        picture.quantize(method=Image.Quantize.MAXCOVERAGE).save(path)
        return path

    def _film(self, mark: Mark, script: Path) -> Path | None:
        """A replay of something that works."""
        checks = {check.id: check for check in self.assignment.checks}
        for id in WORTH_FILMING:
            if mark.statuses[id] == "pass":
                result, examiner, _ending = attempt(
                    checks[id], Examiner(Dossier(script, ""))
                )
                examiner.run = examiner.run or examiner.consulted
                return save_replay(examiner, result, self._new_path("replay.gif"))[0]
        return None

    def _new_path(self, name: str) -> Path:
        return Path(tempfile.mkdtemp(dir=self.store), name)


def cores() -> int:
    """How many processors this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _merit(mark: Mark) -> tuple[int, int]:
    return mark.lesson_score.passed, len(mark.having("pass"))


def _digest(folder: Path, script: Path | None = None) -> str:
    """Of a folder's files and their names. Of `script`, only the code counts."""
    digest = hashlib.sha256()
    for path in filter(Path.is_file, sorted(folder.rglob("*"))):
        name, contents = path.relative_to(folder), path.read_bytes()
        if path == script:
            with suppress(SyntaxError, ValueError, RecursionError):
                name, contents = name.parent, ast.dump(parse(contents)).encode()
        digest.update(os.fsencode(name) + hashlib.sha256(contents).digest())
    return digest.hexdigest()


def _choice_notes(chosen: Program, programs: list[Program]) -> Iterator[str]:
    if others := [program.shown for program in programs if program is not chosen]:
        yield _("{file} was marked. Also handed in: {others}.").format(
            file=chosen.shown, others=listed(others)
        )
    if len(programs) > MOST_TRIED:
        yield _(
            "At most {most} programs are tried. To mark another, or if this is a "
            "whole class, put it in a folder of its own."
        ).format(most=MOST_TRIED)
