"""Runs a plan's checks on a file, one after another, and writes the report."""

import io
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PIL.Image import Image

from snake_course.checker.board import sketch
from snake_course.checker.checks import Blocker, Check, Fault, Plan, Unknown, check
from snake_course.checker.diagnosis import explain, locate
from snake_course.checker.play import Ended
from snake_course.checker.replay import save_replay
from snake_course.checker.report import Report, Result, Status
from snake_course.checker.source import find_problems
from snake_course.checker.tester import Tester

MOST_KEYS = 8


@check("source", "1.1", "Python can read the file", vital=True)
def source(tester: Tester) -> None:
    if problems := find_problems(tester.script):
        first = problems[0]
        raise Fault(f"Line {first.line}, column {first.column}: {first.message}")


@check("runs", "1.1", "It runs without crashing or hanging", vital=True)
def runs(tester: Tester) -> None:
    """A crash in any later check is entered here too."""
    run = tester.new_run()
    run.may_end = True
    run.advance(500)
    if run.ending and run.ending.kind != "exit":
        raise Ended(run.ending)
    if run.size:
        tester.picture = run.image()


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
    with closing(Tester(script, plan.step, workers)) as tester:
        return judge(tester, plan, replay, stop_early)


def judge(
    tester: Tester, plan: Plan, replay: Path | None = None, stop_early: bool = False
) -> Report:
    """Play the checks in order, skipping those that an earlier result rules out."""
    report = Report(tester.script, plan.title, [], find_problems(tester.script))
    results: dict[str, Result] = {}
    stopper: Result | None = None
    for one in all_checks(plan):
        needed = [results[id] for id in one.needs if id in results]
        cause = stopper or next((r for r in needed if r.status != "pass"), None)
        if cause:
            results[one.id] = _skipped(one, results[cause.cause or cause.id])
            continue
        result, blocks = _attempt(one, tester, report)
        results[result.id] = result
        results.setdefault(one.id, _skipped(one, result))
        if result.status != "pass":
            stopper = result if blocks or one.vital or stop_early else None
            report.checks = list(results.values())
            if replay and report.first_fault is result:
                report.replay = save_replay(
                    tester.script, tester.run, replay, tester.began
                )
            tester.playing = None
    report.checks = list(results.values())
    report.picture = _png(tester.picture) if tester.picture else None
    return report


def _attempt(one: Check, tester: Tester, report: Report) -> tuple[Result, bool]:
    """Play one check. Gives its result, and whether that rules out all the others."""
    try:
        one.play(tester)
    except Fault as fault:
        result = _with_evidence(_result(one, "fail", str(fault)), tester, fault)
        return result, isinstance(fault, Blocker)
    except Unknown as doubt:
        return _result(one, "unknown", str(doubt)), False
    except Ended as ended:
        assert tester.run
        ending, blamed = ended.ending, one if ended.ending.kind == "exit" else runs
        report.problems += locate(ending, tester.script, tester.run.script)
        status: Status = "unknown" if ending.kind == "slow" else "fail"
        result = replace(_result(blamed, status, explain(ending)), step=one.step)
        return _with_evidence(result, tester, None), blamed is runs
    return _result(one, "pass", f"{one.title}."), False


def _png(picture: Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _result(one: Check, status: Status, message: str) -> Result:
    return Result(one.id, status, message, one.title, one.step)


def _skipped(one: Check, cause: Result) -> Result:
    message = f'Not tried, because "{cause.title}" did not pass.'
    return replace(_result(one, "skipped", message), cause=cause.id)


def _with_evidence(result: Result, tester: Tester, fault: Fault | None) -> Result:
    """Add the last keys, and the snake as it should be and as it is."""
    if tester.run:
        result = replace(result, keys=tuple(tester.run.keys(tester.began)[-MOST_KEYS:]))
    game = tester.playing
    if not (game and fault and fault.expected):
        return result
    around = fault.expected[len(fault.expected) > 1]
    expected = sketch(fault.expected, game.items, around, game.grid)
    body = game.body if fault.seen is None else fault.seen
    seen = sketch(body, game.items, around, game.grid)
    return replace(result, expected=expected, seen=seen)
