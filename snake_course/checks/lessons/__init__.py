"""The checks of the five lessons."""

from collections.abc import Collection

from snake_course.checks.lessons import (
    block,
    bonus,
    death,
    food,
    levels,
    looks,
    screens,
    snake,
    turns,
    window,
)
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.content.steps import LESSONS, find_step, order
from snake_course.judging.check import Check, Plan

MODULES = (window, block, snake, turns, death, food, screens, levels, bonus, looks)
STEERING_NEEDS = (snake.moves, snake.body, turns.arrows)


def _turn_of(check: Check) -> tuple[tuple[int, ...], bool]:
    """The course's order, but that steering is proved before it is relied on."""
    needed = check in STEERING_NEEDS
    return order(snake.moves.since if needed else check.since), not needed


CHECKS = sorted((c for module in MODULES for c in module.CHECKS), key=_turn_of)
TINY_BOARD = "4.5"  # the one step with another geometry


def lesson_plan(name: str, without: Collection[str] = ()) -> Plan:
    """The checks for a lesson ("3") or a step ("3.4"), but for the ids in `without`."""
    step = find_step(name)
    checks = [
        check
        for check in CHECKS
        if order(check.since) <= order(step.name) <= order(check.until)
        and check.id not in without
    ]
    if step.name == TINY_BOARD:
        checks = [c for c in checks if c in window.CHECKS or c.step == TINY_BOARD]
    whole = step.lesson in LESSONS and step == find_step(str(step.lesson))
    title = f"Lesson {step.lesson}" if whole else f"Step {step.name} {step.title}"
    return Plan(title, step.name, checks, LessonExaminer)
