"""The panel of a step or an exercise: check, hint, play, start and catch up."""

import base64
import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ipywidgets import VBox
from PIL import Image

from snake_course.checks import check_file
from snake_course.checks.lessons import lesson_plan, new_checks
from snake_course.content.exercises import Exercise
from snake_course.content.likeness import typed_step
from snake_course.content.steps import Step, find_step, order, step_before
from snake_course.content.workspace import (
    OWN_GAME,
    catch_up,
    exercise_files,
    exercise_path,
    files_beside,
    hand_out,
)
from snake_course.errors import CourseError
from snake_course.judging.judge import all_checks
from snake_course.judging.report import Report
from snake_course.messages import _
from snake_course.notebook.panels.advice import Advice
from snake_course.notebook.panels.panel import Panel, render
from snake_course.notebook.widget import GameWidget
from snake_course.paths import my_work


class Outdated(Exception):
    """Ends work on a file that has been changed, or is being checked again."""


class Desk:
    """One file of my_work/ and one thing that it should do. `widget` shows them."""

    def __init__(self, goal: Step | Exercise, file: str) -> None:
        self.goal, self.file = goal, file
        self.exercise = goal if isinstance(goal, Exercise) else None
        self._checking = threading.Lock()
        self._report: Report | None = None
        self._advice: Advice | None = None
        self.panel = Panel(
            {
                "start": self.start,
                "switch": self.switch,
                "check": self.check,
                "hint": self.hint,
                "play": self.play,
                "ask": lambda: self._show_buttons(asking=True),
                "cancel": self._show_buttons,
                "catch_up": self.catch_up,
            }
        )
        self.stage = VBox()  # holds the game, while there is one
        self.widget = VBox([self.stage, self.panel])
        self.widget.add_class("snake-desk")
        self._show_buttons()

    @property
    def path(self) -> Path:
        """Where the file is."""
        return my_work() / self.file

    def start(self) -> None:
        """Put the exercise's files into my_work/, where missing, and open it."""
        assert isinstance(self.goal, Exercise)
        files = files_beside if self.file == OWN_GAME else exercise_files
        for path, contents in files(self.goal, self.path).items():
            hand_out(path, contents)
        self.panel.status = ""
        self._show_buttons()
        self.panel.open_in_editor(self.file)

    def switch(self) -> None:
        """Go from the exercise's own file to the learner's game, or back."""
        assert isinstance(self.goal, Exercise)
        with self._checking:
            is_own = self.file == OWN_GAME
            self.file = exercise_path(self.goal).name if is_own else OWN_GAME
            self._forget()
        self._clear_stage()
        self.start()

    def catch_up(self) -> None:
        """Put our step in place of the learner's program, which is kept."""
        assert isinstance(self.goal, Step)
        with self._checking:
            kept = catch_up(self.goal, self.path)
            self._forget()
        self._show_buttons()
        text = _("{file} now holds step {step}.")
        if kept:
            text = _("{file} now holds step {step}. Your own work is in {kept}.")
        names = ", ".join(
            path.relative_to(my_work().parent).as_posix() for path in kept
        )
        self.panel.say(text.format(file=self.file, step=self.goal.name, kept=names))
        self.panel.open_in_editor(self.file)

    def play(self) -> None:
        """Start the file afresh, in a game above the buttons."""
        self._need_program()
        self._clear_stage()
        self.panel.status = ""
        self.stage.children = [GameWidget(self.path, (), _blank(), self.file)]
        self.panel.send({"play": True})

    def check(self) -> None:
        """Show the verdict as soon as there is one, and then the advice."""
        if not self._checking.acquire(blocking=False):
            return  # a second click
        try:
            report, code = self._judge_as_saved()
        finally:
            self._checking.release()
        if report and report.first_fault:
            self._advise(report, code)

    def hint(self) -> None:
        """Show one more hint."""
        if advice := self._advice:
            advice.shown += 1
            self.panel.advice = advice.html()

    def _judge_as_saved(self) -> tuple[Report | None, bytes]:
        """The verdict, and the code that it is about. A save makes it begin again."""
        while True:
            self._need_program()
            self._clear_stage()
            self._forget()
            self.panel.say(_("Playing {file}").format(file=self.file), 0)
            code = self.path.read_bytes()
            with suppress(Outdated), _unchanged(self.path, code):
                return self._judge(), code

    def _judge(self) -> Report | None:
        """Check the file and show the verdict, unless the check is not for it."""
        with TemporaryDirectory() as folder:
            report = check_file(self.path, self.goal.name, replay=Path(folder, "a.gif"))
            film = report.replay.read_bytes() if report.replay else b""
            page = report.inside.read_text(encoding="utf-8") if report.inside else ""
        reached = None if self.exercise or report.passed else typed_step(self.path)
        if reached and _has_outgrown(report, reached):
            text = _(
                "Your code has gone on to about step {reached}, so this check no "
                "longer fits it. Use the check of the step that you are at."
            )
            self.panel.say(text.format(reached=reached.name))
            return None
        self._report = report
        self._show_buttons()
        self.panel.status = ""
        self.panel.result = render(
            "result",
            report=report,
            step=self.goal.name,
            exercise=self.exercise,
            behind=reached if reached and _is_behind(report, reached) else None,
            replay=base64.b64encode(film).decode("ascii"),
            unseen=not (self.exercise or new_checks(self.goal.name)),
        )
        self.panel.inside = render("inside", page=page) if page else ""
        return report

    def _advise(self, report: Report, code: bytes) -> None:
        busy = _("Preparing hints") if self.exercise else _("Looking for the line")

        def progress(done: int, most: int) -> None:
            if self._report is not report:
                raise Outdated
            self.panel.say(busy, done, most)

        try:
            with _unchanged(self.path, code):
                progress(0, 0)
                advice = Advice(report, self.file, self.exercise, progress)
                progress(1, 1)
        except Outdated:
            if self._report is report:
                text = _("You have changed {file} since this check. Check it again.")
                self.panel.say(text.format(file=self.file))
        else:
            self._advice = advice
            self.panel.status, self.panel.advice = "", advice.html()

    def _show_buttons(self, asking: bool = False) -> None:
        self.panel.buttons = render(
            "buttons",
            asking=asking,
            file=self.file,
            step=self.goal.name,
            exercise=self.exercise and self.exercise.name,
            other_file=self._other_file(),
            started=self.path.exists() or self.file == OWN_GAME,
            checked=self._report is not None,
        )

    def _other_file(self) -> str | None:
        """The other of the two files in which something can be built."""
        if not (self.exercise and self.exercise.in_own_game):
            return None
        return exercise_path(self.exercise).name if self.file == OWN_GAME else OWN_GAME

    def _forget(self) -> None:
        """Take away what was said of the file as it was before."""
        self._report = self._advice = None
        self.panel.result = self.panel.advice = self.panel.inside = ""

    def _clear_stage(self) -> None:
        for game in self.stage.children:
            GameWidget.stop_latest()
            game.close()
        self.stage.children = []

    def _need_program(self) -> None:
        if not self.path.is_file():
            self._show_buttons()
            text = _("There is no {file} in my_work. Was it renamed or moved?")
            raise CourseError(text.format(file=self.file))
        if not self.path.read_bytes().strip():
            self.panel.open_in_editor(self.file)
            text = _("{file} is empty. Type the step's lines into it first.")
            raise CourseError(text.format(file=self.file))


@contextmanager
def _unchanged(path: Path, code: bytes) -> Iterator[None]:
    """If the file is saved meanwhile, neither a result nor an error can be trusted."""
    try:
        yield
    finally:
        if path.read_bytes() != code:
            raise Outdated


def _has_outgrown(report: Report, reached: Step) -> bool:
    """Did the file fail at something that a later step takes away, such as gliding?"""
    assert report.first_fault
    later = {check.id for check in all_checks(lesson_plan(reached.name))}
    is_later = order(reached.name) > order(find_step(report.target).name)
    return is_later and report.first_fault.id not in later


def _is_behind(report: Report, reached: Step) -> bool:
    """Have whole steps before this one been left out?"""
    before = step_before(find_step(report.target))
    return before is not None and order(reached.name) < order(before.name)


def _blank() -> bytes:
    """A picture of a lesson's size, to stand until the game has drawn its first."""
    png = io.BytesIO()
    Image.new("RGB", (540, 600)).save(png, "png")
    return png.getvalue()
