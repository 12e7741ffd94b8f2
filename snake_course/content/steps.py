"""The list of steps, read from the step files themselves."""

import re
from dataclasses import dataclass
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import N_, _
from snake_course.paths import ALL_LESSONS, course_root, lesson_folders

# With none left, each command should say that lessons/ is missing.
LESSONS = tuple(lesson_folders(course_root()) or ALL_LESSONS)
REFACTOR = 6  # final/steps/ is numbered like a sixth lesson
LESSON_TITLES = {
    1: N_("A window"),
    2: N_("A moving block"),
    3: N_("A snake on a grid"),
    4: N_("Food and growth"),
    5: N_("Bonus and levels"),
    REFACTOR: N_("From one file to many"),
}
# Not found with `ast`: a step in which a learner has made a mistake is still a step.
DOCSTRING = re.compile(r'^"""(.*?)"""$', re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Step:
    """A whole program whose docstring is "3.4 Title", a blank line, and its aim."""

    lesson: int
    number: int
    english_title: str
    english_aim: str
    path: Path

    @property
    def title(self) -> str:
        """In the user's language."""
        return _(self.english_title)

    @property
    def aim(self) -> str:
        """In the user's language."""
        return _(self.english_aim)

    @property
    def name(self) -> str:
        """The name that learners see, such as "3.4"."""
        return f"{self.lesson}.{self.number}"

    @property
    def files(self) -> list[Path]:
        """Its one file, or all of them if the step is a folder."""
        if self.path.parent.parent.name == "steps":
            return sorted(self.path.parent.glob("*.py"))
        return [self.path]

    def source(self) -> str:
        """The whole file. To show it, pass it through `translate_comments`."""
        return _text(self.path)

    def code(self) -> str:
        """The file without its docstring."""
        return DOCSTRING.sub("", self.source(), count=1).lstrip("\n")


def lesson_heading(lesson: int) -> str:
    """Such as "Lesson 1: A window"."""
    return _("Lesson {number}: {title}").format(
        number=lesson, title=_(LESSON_TITLES[lesson])
    )


def lesson_folder(lesson: int) -> Path:
    """The folder that holds a lesson's README and steps/."""
    if lesson == REFACTOR:
        return course_root() / "final"
    if folder := lesson_folders(course_root()).get(lesson):
        return folder
    raise CourseError(
        _(
            "This copy of the course has no lesson {lesson}. "
            "If it should have, copy lessons/ again."
        ).format(lesson=lesson)
    )


def lesson_steps(lesson: int) -> list[Step]:
    """A lesson's steps, in order."""
    folder = lesson_folder(lesson)
    paths = sorted(
        [*folder.glob("steps/[0-9][0-9]_*.py"), *folder.glob("steps/*/main.py")]
    )
    if lesson != REFACTOR:
        paths.append(folder / "main.py")
    return [_read(lesson, number, path) for number, path in enumerate(paths, 1)]


def all_steps() -> list[Step]:
    """Every step of the lessons and of the refactor, in order."""
    return [step for lesson in (*LESSONS, REFACTOR) for step in lesson_steps(lesson)]


def find_step(name: str) -> Step:
    """The step called "3.4", or for "3" the last step of that lesson."""
    lesson = name.partition(".")[0]
    if lesson not in [str(number) for number in LESSON_TITLES]:
        raise CourseError(
            _(
                "There is no lesson {name!r}. "
                "Give a lesson from 1 to {last}, or a step such as 3.4."
            ).format(name=name, last=REFACTOR)
        )
    steps = lesson_steps(int(lesson))
    for step in reversed(steps):
        if name in (lesson, step.name):
            return step
    raise CourseError(
        _(
            "There is no step {name!r}. Lesson {lesson} has steps {first} to {last}."
        ).format(name=name, lesson=lesson, first=steps[0].name, last=steps[-1].name)
    )


def order(step: str) -> tuple[int, ...]:
    """A key that puts step "3.9" before "3.10"."""
    return tuple(int(part) for part in step.split("."))


def step_before(step: Step) -> Step | None:
    """The step that this one changes; None for the very first."""
    if step.number > 1:
        return lesson_steps(step.lesson)[step.number - 2]
    earlier = [lesson for lesson in LESSONS if lesson < step.lesson]
    return lesson_steps(earlier[-1])[-1] if earlier else None


def step_that_has(name: str) -> Step:
    """This step; or if its lesson was deleted, the next, which has all that it had."""
    return next(step for step in all_steps() if order(step.name) >= order(name))


def _read(lesson: int, number: int, path: Path) -> Step:
    docstring = DOCSTRING.search(_text(path))
    heading, _, aim = (docstring[1] if docstring else "").strip().partition("\n\n")
    return Step(lesson, number, heading.partition(" ")[2], aim, path)


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")
