"""A run of a learner's program that remembers its keys and cannot end unnoticed."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from snake_course.runner import Ending, Run

BUDGET = 30  # seconds of processor time for one run
INPUTS = ("press", "hold", "release", "click", "move_mouse", "close_window")
ACTIONS = (
    *INPUTS,
    "focus",
    "resize",
    "stall",
    "set_frame_time",
    "load_dice",
    "aim_dice",
)


class Ended(Exception):
    """The program ended in the middle of a check."""

    def __init__(self, ending: Ending) -> None:
        super().__init__(str(ending))
        self.ending = ending


class Action(NamedTuple):
    """Something that was done to the program, and when."""

    frame: int
    time: float
    verb: str
    arguments: tuple[Any, ...]

    def repeat(self, run: Run) -> None:
        """Do the same to another run."""
        if self.verb == "press":
            run.press(self.arguments[0], position=self.arguments[1])
        elif self.verb == "load_dice":
            run.load_dice(*self.arguments[0])
        else:
            getattr(run, self.verb)(*self.arguments)


class Trial(Run):
    """A confined run. Raises Ended when the script ends, unless `may_end` is set."""

    def __init__(self, script: Path, seed: int = 0) -> None:
        self.history: list[Action] = []
        self.may_end = False
        self.seed = seed
        super().__init__(script, seed=seed, confined=True, budget=BUDGET)
        self.follow_shapes()

    def keys(self, since: float = 0) -> list[str]:
        """The names of the keys pressed from a moment on."""
        return [
            action.arguments[0].title()
            for action in self.history
            if action.verb in ("press", "hold") and action.time >= since
        ]

    def retrace(self, actions: Iterable[Action], frame: int, time: float) -> None:
        """Do as was done to another run, and stop in one of its frames."""
        for action in actions:
            if action.time <= time and action.frame <= frame:
                self._reach(action.frame, action.time)
                action.repeat(self)
        self._reach(frame, time)

    def _reach(self, frame: int, time: float) -> None:
        if time - 1 > self.now:
            self.advance(time - 1 - self.now)
        while self.frame_count < frame and self.next_frame():
            pass
        if self.now < time - 1e-6:
            self.advance(time - self.now)

    def _ask(self, verb: str, *arguments: object) -> tuple[Any, bytes]:
        if verb in ACTIONS:
            self.history.append(Action(self.frame_count, self.now, verb, arguments))
        reply = super()._ask(verb, *arguments)
        if self.ending and not self.may_end and verb != "pixels":
            raise Ended(self.ending)
        return reply
