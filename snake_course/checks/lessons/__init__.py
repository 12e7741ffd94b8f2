"""The checks of the five lessons."""

from snake_course.checks.lessons import (
    block,
    bonus,
    bonus_time,
    death,
    food,
    levels,
    looks,
    scenery,
    screens,
    snake,
    timing,
    turns,
    window,
    winning,
)
from snake_course.content.constants import USUAL, Constants, constants_at
from snake_course.content.steps import LESSONS, find_step, order
from snake_course.judging.check import Check, Plan
from snake_course.messages import _

MODULES = (
    *(window, block, snake, timing, turns, death, food, screens),
    *(levels, winning, bonus, bonus_time, scenery, looks),
)
# Steering is proved before it is relied on.
FIRST = (snake.moves, turns.arrows, snake.body, timing.steady)


def _turn_of(check: Check) -> tuple[tuple[int, ...], int]:
    """The course's order, but for the checks that all the others need."""
    if check in FIRST:
        return order(snake.moves.since), FIRST.index(check)
    return order(check.since), len(FIRST)


CHECKS = sorted((c for module in MODULES for c in module.CHECKS), key=_turn_of)


def _is_outdated(check: Check, ours: Constants) -> bool:
    """Has a teacher changed a constant in a way that this check cannot follow?"""
    outdated = {
        "clock": not window.SLOWEST <= ours.fps <= window.FASTEST,
        "keeps-turns": ours.max_turns < USUAL.max_turns,
        "short-queue": ours.max_turns != USUAL.max_turns,
        "stall": ours.max_steps_due > USUAL.max_steps_due,
        "bonus": not 0.15 <= ours.bonus_chance <= 0.85,
    }
    return outdated.get(check.id, False)


def lesson_plan(name: str) -> Plan:
    """The checks for a lesson ("3") or a step ("3.4")."""
    step = find_step(name)
    checks = [c for c in CHECKS if order(c.since) <= order(step.name) <= order(c.until)]
    checks = [c for c in checks if not _is_outdated(c, constants_at(step.name))]
    if step.lesson in LESSONS and step == find_step(str(step.lesson)):
        return Plan(_("Lesson {lesson}").format(lesson=step.lesson), step.name, checks)
    title = _("Step {name} {title}").format(name=step.name, title=step.title)
    return Plan(title, step.name, checks)


def new_checks(name: str) -> list[Check]:
    """The checks of what a step, or a lesson's last step, is the first to teach."""
    plan = lesson_plan(name)
    return [check for check in plan.checks if check.step == plan.step]
