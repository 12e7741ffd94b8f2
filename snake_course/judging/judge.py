"""Plays a plan's checks on a file, and writes the report."""

import io
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from PIL.Image import Image

from snake_course.judging.attempt import Attempt, attempt, result_of
from snake_course.judging.check import Check, Plan, check
from snake_course.judging.endings import locate
from snake_course.judging.examiner import Dossier, Examiner
from snake_course.judging.replay import save_replay
from snake_course.judging.report import Report, Result, Witness
from snake_course.judging.source import find_problems
from snake_course.judging.verdicts import Fault, must_not_have_broken
from snake_course.messages import N_, _
from snake_course.runner.trial import Ended

Results = dict[str, Result]


@check("source", "1.1", N_("Python can read the file"), vital=True)
def source(examiner: Examiner) -> None:
    if problems := find_problems(examiner.script):
        raise Fault(problems[0].with_place())


@check("runs", "1.1", N_("It runs without crashing or hanging"), vital=True)
def runs(examiner: Examiner) -> None:
    """A crash in any later check is entered here too."""
    run = examiner.new_run()
    run.may_end = True
    run.advance(100)
    run.set_frame_time(80)
    run.advance(400)
    must_not_have_broken(run)
    if run.ending and not run.size and examiner.is_any_snake:
        raise Ended(run.ending)  # A lesson has a check of its own for the window.
    if run.size:
        examiner.picture = run.image()


def all_checks(plan: Plan) -> list[Check]:
    """A plan's checks, after the two that every plan begins with."""
    return [source, runs, *plan.checks]


def run_plan(
    script: Path,
    plan: Plan,
    *,
    replay: Path | None = None,
    workers: int = 2,
    stop_early: bool = False,
) -> Report:
    """Check a file. With `stop_early`, everything after a failure is skipped."""
    return judge(Dossier(script, plan.step), plan, replay, workers, stop_early)


def judge(
    dossier: Dossier,
    plan: Plan,
    replay: Path | None = None,
    workers: int = 2,
    stop_early: bool = False,
) -> Report:
    """Take the checks in order, skipping those that an earlier result rules out."""
    report = Report(dossier.script, plan.title, [], find_problems(dossier.script))
    results: Results = {}
    examiners: dict[str, Examiner] = {}  # of each result
    met_by: dict[str, str] = {}  # the check that gave each result
    stopper: Result | None = None
    with _playing(dossier, plan, workers) as play:
        for one in all_checks(plan):
            if cause := stopper or _unmet_need(one, results):
                results[one.id] = _skipped(one, results[cause.cause or cause.id])
                continue
            outcome = play(one)
            result = _enter(one, outcome, plan, results, report)
            examiners[result.id], met_by[result.id] = outcome.examiner, one.id
            crashed = result.id != one.id and not plan.advice
            if result.status != "pass" and (crashed or one.vital or stop_early):
                stopper = result
    report.checks = [one for one in results.values() if _is_reported(one, plan)]
    notes = (note for examiner in examiners.values() for note in examiner.notes)
    report.notes = list(dict.fromkeys(notes))
    pictures = [examiner.picture for examiner in examiners.values() if examiner.picture]
    report.picture = _png(pictures[-1]) if pictures else None
    if fault := report.first_fault:
        examiner = examiners[fault.id]
        if run := examiner.run or examiner.consulted:
            played = run.seed, tuple(run.history), run.frame_count, run.now, run.ending
            report.witness = Witness(met_by[fault.id], *played)
        if replay:
            report.replay, report.inside = save_replay(examiner, fault, replay)
    return report


def _is_reported(result: Result, plan: Plan) -> bool:
    """Advice speaks of `source` and `runs` only if they go wrong."""
    is_basic = result.id in (source.id, runs.id)
    return not (plan.advice and is_basic) or result.status in ("fail", "unknown")


@contextmanager
def _playing(
    dossier: Dossier, plan: Plan, workers: int
) -> Iterator[Callable[[Check], Attempt]]:
    """Plays a check on request. Spare workers go on to the later ones meanwhile."""
    begun: dict[str, Future[Attempt]] = {}
    pool = ThreadPoolExecutor(2 * workers - 1)  # A check and its program take turns.

    def play(wanted: Check) -> Attempt:
        ahead = workers > 1 and wanted not in (source, runs)
        for one in plan.checks if ahead else [wanted]:
            if one.id not in begun:
                begun[one.id] = pool.submit(attempt, one, Examiner(dossier))
        return begun[wanted.id].result()

    try:
        yield play
    finally:
        dossier.is_closed = True
        pool.shutdown(cancel_futures=True)


def _unmet_need(one: Check, results: Results) -> Result | None:
    needed = (results[id] for id in one.needs if id in results)
    return next((result for result in needed if result.status != "pass"), None)


def _enter(
    one: Check, outcome: Attempt, plan: Plan, results: Results, report: Report
) -> Result:
    """Note a check's result, and give it. A breakdown is entered under `runs`."""
    result, ending, run = outcome.result, outcome.ending, outcome.examiner.run
    if ending and run and not report.problems:
        report.problems += locate(ending, report.file, run.script)
    if ending and plan.advice and ending.kind == "input":
        result = replace(result, status="unknown")
    if not ending or ending.kind == "exit" or one is runs:
        results[one.id] = result
        return result
    result = replace(result, id=runs.id, title=_(runs.title))
    if results[runs.id].status == "pass":
        results[runs.id] = result
    broke_down = _("The program broke down before this could be tried.")
    results[one.id] = (
        result_of(one, "unknown", broke_down) if plan.advice else _skipped(one, result)
    )
    return results[runs.id]


def _skipped(one: Check, cause: Result) -> Result:
    message = _('Not tried, because "{title}" did not pass.').format(title=cause.title)
    return replace(result_of(one, "skipped", message), cause=cause.id)


def _png(picture: Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=3)
    return file.getvalue()
