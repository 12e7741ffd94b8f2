"""Gives a check what it needs: new runs of the program, and what is known of it."""

import math
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import ExitStack, closing
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from PIL.Image import Image

from snake_course.content.constants import constants_at
from snake_course.content.steps import order
from snake_course.errors import CLOSING
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.messages import _
from snake_course.runner import scratch_copy
from snake_course.runner.trial import Ended, Trial
from snake_course.sight.tracker import Tracker

T = TypeVar("T")


class Dossier:
    """What all the checks of one program share. Each observation is made once."""

    def __init__(self, script: Path, step: str) -> None:
        self.script, self.step = script, step
        self.observations: dict[object, tuple[Any, Examiner]] = {}
        self.locks: dict[object, Lock] = {}
        self.trials: list[Trial] = []
        self.former_lines: dict[int, int] = {}  # if observations precede an edit
        self.most_frames = math.inf  # after which no further run begins
        self.is_closed = False  # the report is written: no more runs are wanted


class Examiner:
    """Each check has its own, so that none inherits a game from another.

    One run is alive at a time, in a new copy of the script's folder.
    """

    def __init__(self, dossier: Dossier) -> None:
        self.script, self.step = dossier.script, dossier.step
        self.is_any_snake = not self.step  # It need not follow the lessons.
        self.constants = constants_at(self.step)  # of the lessons, not of the program
        self.run: Trial | None = None
        self.consulted: Trial | None = None  # the last run of an observation it used
        self.snake: Tracker | None = None  # follows the snake of that run
        self.began = 0.0  # when the keys that matter began
        self.picture: Image | None = None  # of the program at work
        self.notes: list[str] = []  # on the learner's own choices
        self.hurried = False  # a game has been played on fewer frames than its own
        self.careful = False  # so it is being played again, with no hurry
        self._dossier = dossier
        self._stack = ExitStack()

    def close(self) -> None:
        """End the run and remove its folder."""
        self._stack.close()

    def taught(self, step: str) -> bool:
        """Whether the program should have what this step adds. Any Snake should."""
        return self.is_any_snake or order(step) <= order(self.step)

    def new_run(self, *, same_folder: bool = False, seed: int = 0) -> Trial:
        """The program before its first line. `same_folder` keeps what it has saved."""
        dossier = self._dossier
        if dossier.is_closed or CLOSING.is_set():
            raise CancelledError
        if sum(run.frame_count for run in dossier.trials) > dossier.most_frames:
            raise Unknown(_("The checker played for too long, and gave up."))
        if same_folder and self.run:
            self.run.close()
            copy = self.run.script
        else:
            self._stack.close()
            copy = self._stack.enter_context(scratch_copy(self.script))
        self.run = self._stack.enter_context(Trial(copy, seed))
        if dossier.former_lines:
            self.run.renumber(dossier.former_lines)
        self.snake, self.began = None, 0
        dossier.trials.append(self.run)
        return self.run

    def play(self, observe: Callable[["Examiner"], T]) -> T:
        """Make an observation. What goes wrong in a hurried game is tried again."""
        try:
            return observe(self)
        except (Fault, Unknown, Ended):
            if not self.hurried:
                raise
        self.careful, self.hurried = True, False
        return observe(self)

    def once(self, observe: Callable[["Examiner"], T]) -> T:
        """An observation that several checks share, made in runs of its own.

        If it raised, it raises for each of them, with its own run as the evidence.
        """
        dossier = self._dossier
        with dossier.locks.setdefault(observe, Lock()):
            if observe not in dossier.observations:
                with closing(Examiner(dossier)) as observer:
                    try:
                        dossier.observations[observe] = observer.play(observe), observer
                    except (Fault, Unknown, Ended) as error:
                        dossier.observations[observe] = error, observer
        outcome, observer = dossier.observations[observe]
        self.picture = self.picture or observer.picture
        self.consulted = observer.run or observer.consulted
        if isinstance(outcome, Exception):
            self.run, self.snake = observer.run, observer.snake
            self.began, self.hurried = observer.began, False
            raise outcome
        known: T = outcome
        return known
