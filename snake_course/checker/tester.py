"""Gives a check what it needs: a new run, or a game that is under way."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeVar

from PIL.Image import Image

from snake_course.checker.board import GRID, Board, middle_picture
from snake_course.checker.checks import Fault, Unknown, order
from snake_course.checker.game import Game
from snake_course.checker.play import Play
from snake_course.checker.routes import ahead
from snake_course.checker.survey import FOOD_ASIDE, Survey, take_survey
from snake_course.checker.tracker import Start
from snake_course.runner import scratch_copy

T = TypeVar("T")


class Tester:
    """One run is alive at a time, each in a new copy of the script's folder."""

    __test__ = False  # its name is not meant for pytest

    def __init__(self, script: Path, step: str, workers: int = 1) -> None:
        self.script, self.step = script, step
        self.run: Play | None = None
        self.runs: list[Play] = []  # this one, and all before it
        self.playing: Game | None = None
        self.began = 0.0  # when the keys of the present check began
        self.picture: Image | None = None
        self.keeps_time = False  # it is known to keep its speed on a slow machine
        self._workers = workers
        self._stack = ExitStack()
        self._spares: list[tuple[Play, ExitStack]] = []
        self._known: dict[object, Any] = {}

    def close(self) -> None:
        """End every run and remove its folder."""
        for stack in self._stack, *(stack for _, stack in self._spares):
            stack.close()

    def taught(self, step: str) -> bool:
        """Whether the program should have what this step adds."""
        return order(step) <= order(self.step)

    def once(self, observe: Callable[["Tester"], T]) -> T:
        """Make an observation that several checks share. A Fault is shared too."""
        if observe not in self._known:
            try:
                self._known[observe] = observe(self)
            except Fault as fault:
                self._known[observe] = fault
        known: T = self._known[observe]
        if isinstance(known, Fault):
            raise known
        return known

    def new_run(self, *, same_folder: bool = False) -> Play:
        """The program before its first line. `same_folder` keeps what it has saved."""
        if same_folder and self.run:
            self.run.close()
            run = self._stack.enter_context(Play(self.run.script))
        else:
            self._stack.close()
            while len(self._spares) < self._workers:  # Python starts in the background
                stack = ExitStack()
                copy = stack.enter_context(scratch_copy(self.script))
                self._spares.append((stack.enter_context(Play(copy)), stack))
            run, self._stack = self._spares.pop(0)
        self.run, self.playing, self.began = run, None, 0
        self.runs.append(run)
        run.load_dice(*FOOD_ASIDE)
        return run

    @property
    def survey(self) -> Survey:
        """How the program begins. A Fault if nothing moves."""
        return self.once(_survey)

    def woken_run(self, *, same_folder: bool = False) -> Play:
        """A new run, past any title screen, in the frame before its first move."""
        survey = self.survey
        run = self.new_run(same_folder=same_folder)
        survey.start(run)
        while run.frame_at < survey.first.time or not run.frame_count:
            if not run.next_frame(survey.first.time + 1):
                break
        self.began = run.now
        return run

    def new_game(self, *, same_folder: bool = False) -> Game:
        """A snake that has not moved yet."""
        start = self.once(game_start)
        game = Game(self.woken_run(same_folder=same_folder), start, self.keeps_time)
        self.playing = game
        if not game.await_start():
            raise Unknown("The game does not begin in the same way each time.")
        game.hurry()
        return game

    def game(self) -> Game:
        """A short, straight snake in the open, heading right. It may have eaten."""
        game = self.playing
        if not game or game.stopped or game.run.ending or len(game.body) > 5:
            game = self.new_game()
        game.hurry()
        game.line_up()
        self.began = game.run.now
        return game


def _survey(tester: Tester) -> Survey:
    run = tester.new_run()
    survey = take_survey(run)
    tester.picture = run.image()
    return survey


def game_start(tester: Tester) -> Start:
    """The empty field and the first snake. Get it with `tester.once`."""
    survey = tester.survey
    first = survey.first
    field = first.plain_field() or _pictured_field(tester)
    taken, body = first.unlike(field), [survey.head]
    while ahead(body[-1], "left") in taken:
        body.append(ahead(body[-1], "left"))
    later = survey.last.unlike(field)
    if len(body) > 2 and body[-1] in later and body[-2] not in later:
        body.pop()  # food, just behind the tail
    return Start(GRID, field, body, first.look(survey.head))


def _pictured_field(tester: Tester) -> Image:
    """What three games have in common, with snake and food in different places."""
    survey, others = tester.survey, []
    for key, dice in ("up", 0.85), ("down", 0.3):
        run = tester.new_run()
        run.load_dice(dice, dice)
        survey.start(run)
        run.advance(survey.second.time - run.now)
        run.hold(key)
        run.advance(6.5 * survey.step_ms)
        others.append(Board(run).pixels)
    return middle_picture(survey.first.pixels, *others)
