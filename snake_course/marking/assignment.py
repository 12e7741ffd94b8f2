"""What the teacher set, and which of its checks are about what it added."""

import tempfile
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from snake_course.checks.any_snake import any_snake_plan
from snake_course.checks.choosing import plan_for
from snake_course.checks.exercises import by_teacher, own_checks
from snake_course.content.exercises import (
    Exercise,
    find_exercise,
    is_exercise,
    lesson_exercises,
)
from snake_course.content.steps import Step, find_step, order
from snake_course.content.workspace import exercise_files
from snake_course.errors import CourseError
from snake_course.judging.check import Check, Plan
from snake_course.judging.judge import all_checks, run_plan
from snake_course.judging.report import Result

ANY_SNAKE = "any-snake"
STARTING = ("source", "runs")  # the checks that all others depend on


@dataclass(frozen=True)
class Assignment:
    """A lesson ("3"), a lesson as far as a step ("3.4"), an exercise or ANY_SNAKE."""

    name: str

    @cached_property
    def exercise(self) -> Exercise | None:
        """The exercise, if it is one."""
        return find_exercise(self.name) if is_exercise(self.name) else None

    @cached_property
    def plan(self) -> Plan:
        """What each program is played on."""
        return any_snake_plan() if self.name == ANY_SNAKE else plan_for(self.name)

    @property
    def checks(self) -> list[Check]:
        """The columns of the tables, which are the same for every class."""
        return all_checks(self.plan)

    @cached_property
    def added(self) -> frozenset[str]:
        """The ids of the checks that make the mark. With none, there is no mark."""
        if self.plan.advice or by_teacher in self.plan.checks:
            return frozenset()
        if self.exercise:
            return self._left_to_do(self.exercise)
        lesson = order(self.plan.step)[0]
        return frozenset(c.id for c in self.plan.checks if order(c.step)[0] == lesson)

    def is_own(self, check_id: str) -> bool:
        """Whether a check belongs to the exercise, and so to no step."""
        own = own_checks(self.exercise.name) if self.exercise else []
        return any(check.id == check_id for check in own)

    def step_to_read(self, fault: Result) -> Step | None:
        """None for a typing mistake or a crash at the start, which no step cures."""
        is_at_start = fault.id in STARTING and fault.step == "1.1"
        if not fault.step or is_at_start or self.is_own(fault.id):
            return None
        try:
            return find_step(fault.step)
        except CourseError:  # The teacher has deleted its lesson.
            return None

    def builds(self, without: set[str]) -> dict[str, Plan]:
        """The lesson's exercises that fit in its game, and do without these checks.

        Each comes with a plan of its own checks alone.
        """
        if self.exercise:
            return {}
        exercises = lesson_exercises(order(self.plan.step)[0])
        plans = {e.name: plan_for(e.name) for e in exercises if e.suits(self.plan.step)}
        return {
            name: replace(plan, checks=own_checks(name))
            for name, plan in plans.items()
            if without.isdisjoint(check.id for check in plan.checks)
        }

    def _left_to_do(self, exercise: Exercise) -> frozenset[str]:
        """The checks that the untouched starter does not pass."""
        with tempfile.TemporaryDirectory(prefix="snake-starter-") as folder:
            starter = Path(folder, "starter.py")
            for path, contents in exercise_files(exercise, starter).items():
                path.write_bytes(contents)
            results = run_plan(starter, self.plan).checks
        return frozenset(result.id for result in results if result.status != "pass")
