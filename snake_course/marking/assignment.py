"""What the teacher set, and which of its checks are about what it added."""

import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from snake_course.checks.any_snake import any_snake_plan
from snake_course.checks.choosing import plan_for
from snake_course.checks.exercises import by_teacher
from snake_course.content.exercises import Exercise, find_exercise, is_exercise
from snake_course.content.steps import order
from snake_course.content.workspace import exercise_files
from snake_course.judging.check import Check, Plan
from snake_course.judging.judge import all_checks, run_plan

ANY_SNAKE = "any-snake"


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

    def _left_to_do(self, exercise: Exercise) -> frozenset[str]:
        """The checks that the untouched starter does not pass."""
        with tempfile.TemporaryDirectory(prefix="snake-starter-") as folder:
            starter = Path(folder, "starter.py")
            for path, contents in exercise_files(exercise, starter).items():
                path.write_bytes(contents)
            results = run_plan(starter, self.plan).checks
        return frozenset(result.id for result in results if result.status != "pass")
