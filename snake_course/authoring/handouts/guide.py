"""Reads docs/teaching.md, the one source of the activities, quizzes and rubric."""

import re
from typing import NamedTuple

from snake_course.paths import course_root

GUIDE = "docs/teaching.md"


class Activity(NamedTuple):
    """What a class does on paper. The task and the answer are Markdown."""

    before: str  # the step that it leads to
    task: str
    answer: str

    @property
    def squares(self) -> tuple[int, int] | None:
        """The columns and rows of its grid, if it says "18 x 20 squares"."""
        found = re.search(r"(\d+) x (\d+)\s+squares", self.task)
        return (int(found[1]), int(found[2])) if found else None

    @property
    def pixels(self) -> int:
        """The size of a square, if it says "of 30 pixels"; or else 0."""
        found = re.search(r"squares\s+of\s+(\d+)\s+pixels", self.task)
        return int(found[1]) if found else 0


class LessonGuide(NamedTuple):
    """A lesson's part of the guide. What a teacher has deleted from it is empty."""

    plan: str
    activity: Activity | None
    quiz: list[list[str]]  # each a question and its answer

    def demonstration(self, step: str) -> str:
        """The paragraph that begins "**Demonstrate 3.7.**"."""
        label = f"**Demonstrate {step}.**"
        return next((p for p in self.plan.split("\n\n") if p.startswith(label)), "")


def lesson_guide(lesson: int) -> LessonGuide:
    """What stands under "## Lesson 3"."""
    text = _under(rf"## Lesson {lesson}\b", _guide())
    before = re.search(r"(?m)^### On paper.*?(\d\.\d+)", text)
    task, _, answer = _under("### On paper", text).partition("**Answer.**")
    activity = Activity(before[1] if before else "", task.strip(), answer.strip())
    quiz = [row for row in _table(_under("### Exit quiz", text))[1:] if len(row) == 2]
    return LessonGuide(text.partition("\n### ")[0], activity if task else None, quiz)


def rubric() -> list[list[str]]:
    """The capstone's rubric, with its heading row."""
    return _table(_under("### The rubric", _guide()))


def _guide() -> str:
    return (course_root() / GUIDE).read_text(encoding="utf-8-sig")


def _under(heading: str, text: str) -> str:
    """From a heading to the next that is as high."""
    level = heading.count("#")
    found = re.search(rf"(?ms)^{heading}[^\n]*\n(.*?)(?=^#{{1,{level}}} |\Z)", text)
    return found[1].strip() if found else ""


def _table(text: str) -> list[list[str]]:
    rows = re.findall(r"(?m)^\|(?![-|: ]+$)(.*)\| *$", text)
    return [[cell.strip() for cell in row.split("|")] for row in rows]
