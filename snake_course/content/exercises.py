"""Reads lessons/*/exercises.toml, the one source of every exercise."""

import difflib
from dataclasses import dataclass

from snake_course.content.edits import Edits, edited, read_edits, tables_in
from snake_course.content.steps import LESSONS, find_step, lesson_folder
from snake_course.errors import CourseError
from snake_course.messages import N_, _
from snake_course.paths import command

KINDS = {
    "change": N_("Change something"),
    "hunt": N_("Hunt a bug"),
    "build": N_("Build something"),
}


@dataclass(frozen=True)
class Exercise:
    """The task, the hints and the explanation are Markdown."""

    name: str  # such as "3b"
    title: str
    kind: str  # a key of KINDS
    step: str  # the one that the starter is made from
    task: str
    hints: tuple[str, ...]
    explanation: str
    files: tuple[str, ...]  # pictures and music that lie beside the starter
    starter_edits: Edits
    solution_edits: Edits

    @property
    def kind_title(self) -> str:
        """The kind, in words for the learner."""
        return _(KINDS[self.kind])

    def starter(self) -> str:
        """The program that the learner is given, with the task as its docstring."""
        return self._docstring() + self._starter_code()

    def solution(self) -> str:
        """The whole program, solved."""
        return self._docstring() + self._solution_code()

    def changes(self) -> str:
        """A unified diff from the starter to the solution, without file names."""
        old, new = self.starter().splitlines(), self.solution().splitlines()
        return "\n".join(list(difflib.unified_diff(old, new, n=2, lineterm=""))[2:])

    def _docstring(self) -> str:
        return f'"""{self.name} {self.title}\n\n{self.task}\n"""\n\n'

    def _starter_code(self) -> str:
        return self._edited(find_step(self.step).code(), self.starter_edits)

    def _solution_code(self) -> str:
        if not self.solution_edits:  # the starter is the step with a bug put in
            return find_step(self.step).code()
        return self._edited(self._starter_code(), self.solution_edits)

    def _edited(self, code: str, edits: Edits) -> str:
        return edited(code, edits, self.name, self.step)


def lesson_exercises(lesson: int) -> list[Exercise]:
    """A lesson's exercises, easiest first."""
    with tables_in(lesson_folder(lesson) / "exercises.toml") as tables:
        return [
            Exercise(
                name=name,
                title=table["title"],
                kind=_known_kind(table["kind"]),
                step=table["step"],
                task=table["task"].strip(),
                hints=tuple(hint.strip() for hint in table["hints"]),
                explanation=table["explanation"].strip(),
                files=tuple(table.get("files", ())),
                starter_edits=read_edits(table.get("starter", [])),
                solution_edits=read_edits(table.get("solution", [])),
            )
            for name, table in tables.items()
        ]


def find_exercise(name: str) -> Exercise:
    """The exercise called "3b" or "3B"."""
    if name[:1] not in [str(lesson) for lesson in LESSONS]:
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
    raise CourseError(
        _(
            "There is no exercise {name!r}. "
            "Lesson {lesson} has exercises {first} to {last}."
        ).format(
            name=name, lesson=name[0], first=exercises[0].name, last=exercises[-1].name
        )
    )


def _known_kind(kind: str) -> str:
    if kind not in KINDS:
        raise KeyError(kind)
    return kind
