"""Reads lessons/*/exercises.toml, the one source of every exercise."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from snake_course.content.constants import with_usual_sizes
from snake_course.content.edits import Edits, edited, read_edits, tables_in, unified
from snake_course.content.prose import translate_prose
from snake_course.content.steps import find_step, lesson_folder, order
from snake_course.errors import CourseError
from snake_course.messages import N_, _
from snake_course.paths import ALL_LESSONS, command

LAST_STEP = "6.4"
KINDS = {
    "change": N_("Change something"),
    "hunt": N_("Hunt a bug"),
    "build": N_("Build something"),
}


class Texts(NamedTuple):
    """An exercise's words, as they are written. All but the title are Markdown."""

    title: str
    task: str
    own: str
    hints: tuple[str, ...]
    explanation: str


@dataclass(frozen=True)
class Exercise:
    """Its texts come in the user's language, and its programs as they are written."""

    name: str  # such as "3b"
    kind: str  # a key of KINDS
    step: str  # the one that the starter is made from, and after which it fits
    until: str  # the last step at which a learner's own game can take a build
    hard: bool
    english: Texts
    files: tuple[str, ...]  # pictures and music that lie beside the starter
    starter_edits: Edits
    solution_edits: Edits
    usual_sizes: bool = False  # Its task gives places, so its board must not change.

    @property
    def title(self) -> str:
        """A few words."""
        return _(self.english.title)

    @property
    def task(self) -> str:
        """What to do."""
        return translate_prose(self.english.task)

    @property
    def own(self) -> str:
        """What else to know, to build it in one's own game."""
        return translate_prose(self.english.own)

    @property
    def hints(self) -> tuple[str, ...]:
        """Three, from a nudge to enough to pass."""
        return tuple(map(translate_prose, self.english.hints))

    @property
    def explanation(self) -> str:
        """Why the solution works."""
        return translate_prose(self.english.explanation)

    @property
    def kind_title(self) -> str:
        """The kind, in words for the learner."""
        return _(KINDS[self.kind])

    @property
    def place(self) -> str:
        """Where it fits, and whether it is hard, for a list of exercises."""
        text = _("after step {step}; hard") if self.hard else _("after step {step}")
        return text.format(step=self.step)

    @property
    def in_own_game(self) -> str:
        """How to build it in the learner's own game, as Markdown. Empty if no build."""
        if self.kind != "build":
            return ""
        when = _("You can build this in your own `snake.py`, from step {step} on.")
        if self.until != LAST_STEP:
            when = _(
                "You can build this in your own `snake.py`, from step {step} to step "
                "{until}."
            )
        return f"{when.format(step=self.step, until=self.until)} {self.own}".strip()

    def suits(self, step: str) -> bool:
        """Can it be built in a learner's own game that has reached this step?"""
        is_in_time = order(self.step)[:1] <= order(step) <= order(self.until)
        return self.kind == "build" and is_in_time

    def starter(self) -> str:
        """The program that the learner is given, with the task as its docstring."""
        return self._docstring() + self._starter_code()

    def solution(self) -> str:
        """The whole program, solved."""
        return self._docstring() + self._solution_code()

    def changes(self) -> str:
        """A diff from the starter to the solution, to be shown."""
        return unified(self.starter(), self.solution())

    def _docstring(self) -> str:
        return f'"""{self.name} {self.english.title}\n\n{self.english.task}\n"""\n\n'

    def _starter_code(self) -> str:
        return self._edited(self._step_code(), self.starter_edits)

    def _step_code(self) -> str:
        code = find_step(self.step).code()
        return with_usual_sizes(code) if self.usual_sizes else code

    def _solution_code(self) -> str:
        if not self.solution_edits:  # the starter is the step with a bug put in
            return self._step_code()
        return self._edited(self._starter_code(), self.solution_edits)

    def _edited(self, code: str, edits: Edits) -> str:
        return edited(code, edits, self.name, self.step)


def is_exercise(name: str) -> bool:
    """Whether a name is like "3b"."""
    return bool(re.fullmatch(r"\d[a-zA-Z]", name))


def lesson_exercises(lesson: int) -> list[Exercise]:
    """A lesson's exercises, in the order in which to do them."""
    with tables_in(lesson_folder(lesson) / "exercises.toml") as tables:
        exercises = [
            Exercise(
                name=name,
                kind=_known_kind(table["kind"]),
                step=table["step"],
                until=table.get("until", LAST_STEP),
                hard=table.get("hard", False),
                english=Texts(
                    title=table["title"],
                    task=table["task"].strip(),
                    own=table.get("own", "").strip(),
                    hints=_three(table["hints"]),
                    explanation=table["explanation"].strip(),
                ),
                files=tuple(table.get("files", ())),
                starter_edits=read_edits(table.get("starter", [])),
                solution_edits=read_edits(table.get("solution", [])),
                usual_sizes=table.get("usual_sizes", False),
            )
            for name, table in tables.items()
        ]
        return sorted(exercises, key=_turn)


def find_exercise(name: str) -> Exercise:
    """The exercise called "3b" or "3B"."""
    if name[:1] not in [str(lesson) for lesson in ALL_LESSONS]:
        raise CourseError(
            _(
                "There is no exercise {name!r}. "
                "Give a lesson and a letter, such as 3b. For the list: {command}"
            ).format(name=name, command=command("progress"))
        )
    exercises = lesson_exercises(int(name[0]))
    for exercise in exercises:
        if exercise.name == name.lower():
            return exercise
    names = [exercise.name for exercise in exercises]
    raise CourseError(
        _(
            "There is no exercise {name!r}. "
            "Lesson {lesson} has exercises {first} to {last}."
        ).format(name=name, lesson=name[0], first=min(names), last=max(names))
    )


def _turn(exercise: Exercise) -> tuple[tuple[int, ...], bool, int]:
    """By their steps, and after one step the easiest first."""
    return order(exercise.step), exercise.hard, list(KINDS).index(exercise.kind)


def _three(hints: list[str]) -> tuple[str, ...]:
    if not isinstance(hints, list) or len(hints) != 3:
        raise ValueError(_("each exercise needs a list of three hints"))
    return tuple(hint.strip() for hint in hints)


def _known_kind(kind: str) -> str:
    if kind not in KINDS:
        raise KeyError(kind)
    return kind
