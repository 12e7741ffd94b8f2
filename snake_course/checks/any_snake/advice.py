"""The plan for a Snake of any design."""

from collections.abc import Callable
from pathlib import Path

from snake_course.checks.any_snake import food, turns, walls
from snake_course.checks.any_snake.examiner import AnySnakeExaminer
from snake_course.judging.check import Check, Plan, check
from snake_course.judging.judge import run_plan
from snake_course.judging.report import Report
from snake_course.judging.verdicts import Unknown
from snake_course.runner.trial import Ended
from snake_course.sight.follower import Lost

LOST = "The checker lost sight of the snake, or it died, before this could be tried."


def _tip(
    id: str,
    title: str,
    step: str,
    play: Callable[[AnySnakeExaminer], str],
    needs: str = "",
) -> Check:
    def play_or_lose(examiner: AnySnakeExaminer) -> str:
        examiner.learn()
        try:
            return play(examiner)
        except (Lost, Ended) as error:
            ending = examiner.run and examiner.run.ending
            if ending and ending.kind != "exit":  # Many a game ends with its snake.
                raise Ended(ending) from error
            raise Unknown(LOST) from error

    return check(id, step, title, needs=needs)(play_or_lose)


CHECKS = (
    _tip("moves", "The snake moves by itself", "3.3", turns.moves),
    _tip("turns", "The keys turn it", "2.3", turns.turns, "moves"),
    _tip("wall", "The edges kill or wrap, exactly", "3.11", walls.wall, "turns"),
    _tip("grows", "It grows when it eats", "4.3", food.grows, "turns"),
    _tip("food-free", "Food keeps off the snake", "4.4", food.food_free, "grows"),
    _tip(
        "no-reverse", "The opposite key is harmless", "3.7", turns.no_reverse, "turns"
    ),
    _tip(
        "quick-turns", "Two quick keys do not kill", "3.8", turns.quick_turns, "turns"
    ),
    _tip(
        "keeps-turns",
        "Two quick keys are both obeyed",
        "3.8",
        turns.keeps_turns,
        "turns",
    ),
)


def check_any_snake(path: Path, *, replay: Path | None = None) -> Report:
    """Play any Snake and give advice. `replay` is where to film the first fault."""
    plan = Plan("advice on any Snake", "", CHECKS, AnySnakeExaminer, advice=True)
    report = run_plan(path, plan, replay=replay)
    for result in report.checks:
        if (result.id, result.status) == ("moves", "pass"):
            report.note = result.message  # the cell size and the speed
    return report
