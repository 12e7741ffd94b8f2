"""Watch a computer player: the usual game screen, with a pilot in place of the keys."""

import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame

from pysnake.autopilot.board import Board
from pysnake.autopilot.loading import PLAYERS, load_player
from pysnake.autopilot.pilot import Pilot, Player, source_file
from pysnake.rules import Cell, Game, Settings
from pysnake.ui import words
from pysnake.ui.controls import DIRECTIONS
from pysnake.ui.play import SnakeScreen
from pysnake.ui.themes import blend
from pysnake.ui.title import Opener
from pysnake.ui.window import Window
from pysnake.ui.words import Phrase

FASTER_KEYS = (pygame.K_f, pygame.K_RIGHT)
PACES = (1, 4, 16, 64)  # times the game's own speed
THINKING_SECONDS = 0.03  # in one frame, so that the window still answers its keys
PATIENCE_SECONDS = 5

CAPTION = Phrase("Snake: {}", "贪吃蛇：{}")
STEPS = Phrase("Steps", "步数")
PACE = Phrase("Faster: F", "快进：F")
SUMMARY = Phrase("{}:  length {} in {} steps", "{}：长度 {}，共 {} 步")


def prepare(name: str, settings: Settings, seed: int | None) -> Opener:
    """Find a player, and return what makes its screen. Raises PlayerError."""
    player = load_player(name)
    if name in PLAYERS:  # If ours cannot play here, say so before a window opens.
        Pilot(player).choose(Board.of(Game(settings, seed)))
    title = Path(name).name[:20]
    return partial(WatchScreen, settings=settings, seed=seed, player=player, name=title)


class WatchScreen(SnakeScreen):
    """A game of Snake that plays itself."""

    def __init__(
        self,
        window: Window,
        settings: Settings,
        seed: int | None,
        player: Player,
        name: str,
    ) -> None:
        self.player = player
        self.name = name
        self.caption = CAPTION.format(name)
        self.pace = PACES[0]
        super().__init__(window, settings, seed)

    def new_game(self) -> None:
        """Set up a fresh game with a fresh pilot, who does not wait for a key."""
        super().new_game()
        self.pilot = Pilot(self.player)
        self.plan: list[Cell] = []
        self.steps = 0
        self.waiting = False

    def press(self, key: int) -> None:
        """Answer one key. The arrows do not steer."""
        if key in FASTER_KEYS and self.running:
            self.pace = PACES[(PACES.index(self.pace) + 1) % len(PACES)]
        elif key not in DIRECTIONS or not self.running:
            super().press(key)

    def advance(self, seconds: float) -> None:
        """Play the time `pace` times over, or as often as the player can keep up."""
        steps, deadline = self.steps, time.perf_counter() + THINKING_SECONDS
        with watchdog(source_file(self.player)):
            for _ in range(self.pace):
                super().advance(seconds)
                if time.perf_counter() > deadline:
                    break
            if self.steps > steps:
                self.plan = self.pilot.plan

    def step(self) -> None:
        """Let the pilot steer, and then take one step."""
        self.pilot.steer(self.game)
        self.steps += 1
        super().step()

    def record_score(self) -> None:
        """Do nothing: the best scores are for people."""

    def show_meal(self, points: int, bonus: bool) -> None:
        """In fast-forward, meals come too quickly for a sound and crumbs for each."""
        if self.pace == 1:
            super().show_meal(points, bonus)

    def draw_board(self) -> None:
        """Draw the game, and then the plan on it."""
        self.repaint_all = True  # This wipes the old plan off the board.
        super().draw_board()
        if not self.game.over:
            self.draw_plan()

    def draw_plan(self) -> None:
        """Put a dot on each empty cell of the plan. Later dots are smaller."""
        window, game = self.window, self.game
        theme, layout = window.theme, window.layout(game.grid)
        colour = theme.outline or blend(theme.field, theme.text, 0.7)
        taken = game.snake.cells | {game.food.cell, game.food.bonus}
        for i, cell in enumerate(self.plan):
            if game.grid.on_board(cell) and cell not in taken:
                radius = max(1, layout.cell * (0.17 - 0.1 * i / len(self.plan)))
                pygame.draw.circle(window.surface, colour, layout.centre(cell), radius)

    def stats(self) -> list[tuple[Phrase, str]]:
        """What the HUD shows."""
        return [
            (words.SCORE, str(self.game.score)),
            (STEPS, str(self.steps)),
            (PACE, f"x{self.pace}"),
        ]

    def summary(self) -> Phrase:
        """The line below the veil's title."""
        return SUMMARY.format(self.name, len(self.game.snake.body), self.steps)


@contextmanager
def watchdog(file: str) -> Iterator[None]:
    """Say where a player is if it keeps us waiting. It may be in a debugger: go on."""
    timer = threading.Timer(PATIENCE_SECONDS, say_where, [file, threading.get_ident()])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def say_where(file: str, thread: int) -> None:
    """Print the line of this file that a thread has reached."""
    frames = traceback.extract_stack(sys._current_frames()[thread])
    lines = [f", line {frame.lineno}" for frame in frames if frame.filename == file]
    print(
        f"{Path(file).name}{lines[-1] if lines else ''}: no move after "
        f"{PATIENCE_SECONDS} seconds. Is there a loop that never ends? "
        "Press Ctrl-C here to stop.",
        file=sys.stderr,
    )
