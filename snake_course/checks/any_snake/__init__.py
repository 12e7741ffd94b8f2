"""Advice on a Snake of any design, found by watching and playing it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from snake_course.checks.any_snake import food, moving, walls
from snake_course.checks.lessons import turns
from snake_course.checks.lessons.food import food_free
from snake_course.checks.playing.driver import LOST, Stopped
from snake_course.checks.playing.meals import OffBoard
from snake_course.judging.check import Check, Plan
from snake_course.judging.examiner import Examiner
from snake_course.judging.judge import run_plan
from snake_course.judging.report import Report
from snake_course.judging.verdicts import Fault, Unknown, must_not_have_broken
from snake_course.messages import N_, _


def _tip(check: Check, needs: str = "", title: str = "") -> Check:
    """A check as advice. The snake may die of rules that the checker does not know."""

    def play(examiner: Examiner) -> str | None:
        try:
            return check.play(examiner)
        except (Fault, Unknown) as error:
            if isinstance(error, OffBoard) and check is not food.food_on_board:
                raise Unknown(error.message) from error
            if isinstance(error, Fault) and not isinstance(error, Stopped):
                raise
            if examiner.run:
                must_not_have_broken(examiner.run)
            if isinstance(error, Stopped):
                raise Unknown(_(LOST)) from error
            raise

    needed = tuple(needs.split())
    return replace(
        check, play=play, title=title or check.title, needs=needed, vital=False
    )


CHECKS: Sequence[Check] = (
    _tip(moving.moves),
    _tip(moving.turns, "moves"),
    _tip(walls.wall, "turns"),
    _tip(food.grows, "turns"),
    _tip(food_free, "grows", N_("Food keeps off the snake")),
    _tip(turns.no_reverse, "turns"),
    _tip(turns.quick_turns, "turns", N_("Two quick keys do not kill")),
    _tip(moving.keeps_turns, "turns"),
    _tip(walls.bite, "turns"),
    _tip(food.food_on_board, "grows"),
    _tip(moving.closes, "moves"),
)


def any_snake_plan() -> Plan:
    """The checks for a Snake that need not follow the lessons."""
    return Plan(_("advice on any Snake"), "", CHECKS, advice=True)


def check_any_snake(path: Path, *, replay: Path | None = None) -> Report:
    """Play any Snake and give advice. `replay` is where to film the first fault."""
    return run_plan(path, any_snake_plan(), replay=replay)
