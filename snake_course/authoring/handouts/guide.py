"""Reads docs/teaching.md, the one source of the activities, quizzes and rubric."""

import re
from itertools import takewhile
from typing import NamedTuple

from snake_course.authoring.handouts.editions import both_texts, side_by_side
from snake_course.authoring.translating.markdown import MARKDOWN
from snake_course.paths import course_root

GUIDE = "docs/teaching.md"
PERIOD = re.compile(r"(?m)^\| (\d+) \|[^|]*?(\d\.\d+)")  # a row of a plan
LABEL = re.compile(r"^\*\*.*?\*\*\s*")


class Passage(NamedTuple):
    """A heading, a paragraph, a list or a table, as Markdown."""

    english: str
    shown: str  # in the user's language


class Activity(NamedTuple):
    """What a class does on paper. The task and the answer are Markdown."""

    before: str  # the step that it leads to
    task: str
    answer: str
    squares: tuple[int, int] | None  # of its grid, if it says "18 x 20 squares"
    pixels: int  # of a square, if it says "of 30 pixels"; or else 0


class LessonGuide(NamedTuple):
    """A lesson's part of the guide. What a teacher has deleted from it is empty."""

    plan: str
    demonstrations: dict[str, str]  # by step
    periods: dict[str, str]  # the number of each, by its first step
    activity: Activity | None
    quiz: list[list[str]]  # each a question and its answer


def lesson_guide(lesson: int) -> LessonGuide:
    """What stands under "## Lesson 3"."""
    section = _section(rf"## Lesson {lesson}\b", _passages())
    plan = list(takewhile(lambda p: not p.english.startswith("#"), section[1:]))
    demonstrations = {
        found[1]: shown
        for english, shown in plan
        if (found := re.match(r"\*\*Demonstrate (\d\.\d+)\.\*\*", english))
    }
    english_plan = "\n".join(passage.english for passage in plan)
    periods = {step: number for number, step in PERIOD.findall(english_plan)}
    activity = _activity(_section("### On paper", section))
    quiz = [row for row in _table("### Exit quiz", section)[1:] if len(row) == 2]
    return LessonGuide(_shown(plan), demonstrations, periods, activity, quiz)


def rubric() -> list[list[str]]:
    """The capstone's rubric, with its heading row."""
    return _table("### The rubric", _passages())


def _activity(section: list[Passage]) -> Activity | None:
    body = section[1:]
    task = list(takewhile(lambda p: not p.english.startswith("**Answer.**"), body))
    if not task:
        return None
    before = re.search(r"\d\.\d+", section[0].english)
    english = " ".join(passage.english for passage in task)
    squares = re.search(r"(\d+) x (\d+)\s+squares", english)
    pixels = re.search(r"squares\s+of\s+(\d+)\s+pixels", english)
    return Activity(
        before=before[0] if before else "",
        task=_shown(task),
        answer=LABEL.sub("", _shown(body[len(task) :])),
        squares=(int(squares[1]), int(squares[2])) if squares else None,
        pixels=int(pixels[1]) if pixels else 0,
    )


def _passages() -> list[Passage]:
    page = course_root() / GUIDE
    english, shown = map(_blocks, both_texts(page))
    return [Passage(*pair) for pair in side_by_side(english, shown, page)]


def _blocks(markdown: str) -> list[str]:
    lines = markdown.split("\n")
    spans = [t.map for t in MARKDOWN.parse(markdown) if t.map and t.level == 0]
    blocks = ("\n".join(lines[start:end]).strip() for start, end in spans)
    return [block for block in blocks if not block.startswith("<!--")]


def _section(heading: str, passages: list[Passage]) -> list[Passage]:
    """From a heading to the next that is as high."""
    ending = re.compile(rf"#{{1,{heading.count('#')}}} ")
    for at, passage in enumerate(passages):
        if re.match(heading, passage.english):
            rest = takewhile(lambda p: not ending.match(p.english), passages[at + 1 :])
            return [passage, *rest]
    return []


def _table(heading: str, passages: list[Passage]) -> list[list[str]]:
    text = _shown(_section(heading, passages))
    rows = re.findall(r"(?m)^\|(?![-|: ]+$)(.*)\| *$", text)
    return [[cell.strip() for cell in row.split("|")] for row in rows]


def _shown(passages: list[Passage]) -> str:
    return "\n\n".join(passage.shown for passage in passages)
