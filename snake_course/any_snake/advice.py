"""Runs the checks on a file, one after another, and writes the report."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from snake_course.any_snake import food, turns, walls
from snake_course.any_snake.game import Lost
from snake_course.any_snake.opening import Stage
from snake_course.any_snake.player import Player
from snake_course.checker.checks import Fault, Unknown
from snake_course.checker.diagnosis import explain, locate
from snake_course.checker.play import Ended
from snake_course.checker.replay import save_replay
from snake_course.checker.report import Report, Result, Status
from snake_course.checker.source import find_problems

LOST = "The checker lost sight of the snake, or it died, before this could be tried."


class Check(NamedTuple):
    """One thing that makes a Snake sound. `play` says what it saw, or raises."""

    id: str
    title: str
    step: str  # the one that teaches it
    play: Callable[[Player], str]
    needs: str = ""  # it is skipped if this one did not pass

    def result(self, status: Status, message: str) -> Result:
        """This check's entry in a report."""
        return Result(self.id, status, message, self.title, self.step)


CHECKS = (
    Check("moves", "The snake moves by itself", "3.3", turns.moves),
    Check("turns", "The keys turn it", "2.3", turns.turns, "moves"),
    Check("wall", "The edges kill or wrap, exactly", "3.11", walls.wall, "turns"),
    Check("grows", "It grows when it eats", "4.3", food.grows, "turns"),
    Check("food-free", "Food keeps off the snake", "4.4", food.food_free, "grows"),
    Check(
        "no-reverse", "The opposite key is harmless", "3.7", turns.no_reverse, "turns"
    ),
    Check(
        "quick-turns", "Two quick keys do not kill", "3.8", turns.quick_turns, "turns"
    ),
    Check(
        "keeps-turns",
        "Two quick keys are both obeyed",
        "3.8",
        turns.keeps_turns,
        "turns",
    ),
)


def check_any_snake(path: Path, *, replay: Path | None = None) -> Report:
    """Play any Snake and give advice. `replay` is where to film the first fault."""
    report = Report(path, "advice on any Snake", [], find_problems(path))
    if report.problems:
        first = report.problems[0]
        message = f"Line {first.line}, column {first.column}: {first.message}"
        report.checks.append(
            Result("source", "fail", message, "Python can read the file")
        )
    with closing(Stage(path)) as stage:
        player = Player(stage)
        for check in CHECKS:
            if cause := _obstacle(check, report):
                result = _skipped(check, cause)
            else:
                result = _attempt(check, player, report)
            report.checks.append(result)
            if (result.id, result.status) == ("moves", "pass"):
                report.note = result.message  # the cell size and the speed
            if replay and result.status == "fail" and report.first_fault is result:
                report.replay = save_replay(stage.script, stage.run, replay)
    return report


def _obstacle(check: Check, report: Report) -> Result | None:
    """The earlier result that rules a check out."""
    results = {result.id: result for result in report.checks}
    needed = results.get(check.needs or "source")
    if needed is None or needed.status == "pass":
        return None
    return results[needed.cause or needed.id]


def _skipped(check: Check, cause: Result) -> Result:
    message = f'Not tried, because "{cause.title}" did not pass.'
    return replace(check.result("skipped", message), cause=cause.id)


def _attempt(check: Check, player: Player, report: Report) -> Result:
    """Play a check. Only a new game is trusted to show that something is wrong."""
    if player.playing:
        with suppress(Fault, Unknown, Lost):
            return check.result("pass", check.play(player))
    player.playing = None
    try:
        return check.result("pass", check.play(player))
    except Fault as fault:
        result = check.result("fail", str(fault))
    except Unknown as doubt:
        result = check.result("unknown", str(doubt))
    except (Lost, Ended):
        result = check.result("unknown", LOST)
        _note_ending(player.stage, report)
        if not player.opening and report.checks:
            result = _skipped(check, report.checks[0])
    player.playing = None
    return result


def _note_ending(stage: Stage, report: Report) -> None:
    """If the program has broken down, put that first in the report."""
    run = stage.run
    if not run or not run.ending or any(r.id == "runs" for r in report.checks):
        return
    if run.ending.kind == "exit" and report.checks:
        return  # many a game ends with its snake
    status: Status = "unknown" if run.ending.kind in ("slow", "input") else "fail"
    title = "It runs without crashing or hanging"
    report.checks.insert(0, Result("runs", status, explain(run.ending), title))
    report.problems += locate(run.ending, stage.script, run.script)
