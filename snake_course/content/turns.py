"""Reads lessons/*/your_turn.toml: the steps that the learner writes."""

import re
from dataclasses import dataclass

from snake_course.content.edits import Edits, tables_in
from snake_course.content.likeness import PROSE
from snake_course.content.steps import LESSONS, lesson_folder
from snake_course.messages import _

GAP = re.compile(r"\b_{3,}\b")


@dataclass(frozen=True)
class Turn:
    """A "Your turn". The goal, the meanings, the hints and the why are Markdown."""

    step: str
    goal: str
    names: dict[str, str]  # each name to use, and what it means
    gaps: Edits  # what is blanked in the lines that the step adds
    outline: str  # code, mostly comments
    jumbled: tuple[str, ...]  # functions whose lines are shown out of order
    begun: re.Pattern[str]  # found in an attempt, and not in the program before it
    hints: tuple[str, ...]
    why: str

    @property
    def task(self) -> str:
        """The goal and the names to use."""
        goal = _("**Your turn.** {goal}").format(goal=self.goal)
        names = (f"- `{name}`: {meaning}" for name, meaning in self.names.items())
        return "\n".join(
            [goal, "", _("Use these names, as later steps do:"), "", *names]
        )

    def is_begun(self, code: str) -> bool:
        """Whether a program shows an attempt. A copied outline is none."""
        return bool(self.begun.search(PROSE.sub("", code)))


def has_gap(code: str) -> bool:
    """Whether a gap has been copied, and not filled."""
    return bool(GAP.search(PROSE.sub("", code)))


def lesson_turns(lesson: int) -> list[Turn]:
    """A lesson's turns, in order."""
    path = lesson_folder(lesson) / "your_turn.toml"
    if not path.exists():
        return []
    with tables_in(path) as tables:
        return [
            Turn(
                step=step,
                goal=table["goal"].strip(),
                names=table["names"],
                gaps=tuple((old, new) for old, new in table.get("gaps", [])),
                outline=table.get("outline", "").strip(),
                jumbled=tuple(table.get("jumbled", ())),
                begun=re.compile(table["begun"]),
                hints=tuple(table["hints"]),
                why=table["why"].strip(),
            )
            for step, table in tables.items()
        ]


def find_turn(step: str) -> Turn | None:
    """The turn of step "3.7". None for a step that is typed, or any other name."""
    lesson = step.partition(".")[0]
    turns = lesson_turns(int(lesson)) if lesson in map(str, LESSONS) else []
    return next((turn for turn in turns if turn.step == step), None)
