"""Reads lessons/*/your_turn.toml: the steps that the learner writes."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from snake_course.content.comments import translate_comments
from snake_course.content.edits import Edits, tables_in
from snake_course.content.likeness import PROSE
from snake_course.content.prose import translate_prose
from snake_course.content.steps import LESSONS, lesson_folder
from snake_course.messages import _

GAP = re.compile(r"\b_{3,}\b")


class Texts(NamedTuple):
    """A turn's words, as they are written. All but the outline are Markdown."""

    goal: str
    names: dict[str, str]
    outline: str
    hints: tuple[str, ...]
    why: str


@dataclass(frozen=True)
class Turn:
    """A "Your turn". Its texts come in the user's language."""

    step: str
    gaps: Edits  # what is blanked in the lines that the step adds
    jumbled: tuple[str, ...]  # functions whose lines are shown out of order
    begun: re.Pattern[str]  # found in an attempt, and not in the program before it
    english: Texts

    @property
    def goal(self) -> str:
        """All that the check looks for."""
        return translate_prose(self.english.goal)

    @property
    def names(self) -> dict[str, str]:
        """Each name to use, and what it means."""
        names = self.english.names.items()
        return {name: translate_prose(meaning) for name, meaning in names}

    @property
    def outline(self) -> str:
        """Code, mostly comments."""
        return translate_comments(self.english.outline)

    @property
    def hints(self) -> tuple[str, ...]:
        """A question, the idea, and nearly the answer."""
        return tuple(map(translate_prose, self.english.hints))

    @property
    def why(self) -> str:
        """Why our answer works."""
        return translate_prose(self.english.why)

    @property
    def task(self) -> str:
        """The goal and the names to use."""
        goal = _("**Your turn.** {goal}").format(goal=self.goal)
        # Translators: an item of a list: a name in the code, and what it stands for.
        item = _("- `{name}`: {meaning}")
        names = (item.format(name=n, meaning=m) for n, m in self.names.items())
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
                gaps=tuple((old, new) for old, new in table.get("gaps", [])),
                jumbled=tuple(table.get("jumbled", ())),
                begun=re.compile(table["begun"]),
                english=Texts(
                    goal=table["goal"].strip(),
                    names=table["names"],
                    outline=table.get("outline", "").strip(),
                    hints=tuple(table["hints"]),
                    why=table["why"].strip(),
                ),
            )
            for step, table in tables.items()
        ]


def find_turn(step: str) -> Turn | None:
    """The turn of step "3.7". None for a step that is typed, or any other name."""
    lesson = step.partition(".")[0]
    turns = lesson_turns(int(lesson)) if lesson in map(str, LESSONS) else []
    return next((turn for turn in turns if turn.step == step), None)
