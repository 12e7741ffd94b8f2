"""Watch a computer player: a screen like Snake's, with a pilot in place of the keys."""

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
from pysnake.extras import words
from pysnake.extras.details import Details, snake_lines
from pysnake.extras.effects import Effects
from pysnake.extras.gliding import Glide
from pysnake.extras.themes import blend
from pysnake.extras.words import Phrase
from pysnake.rules import Cell, Game, Settings
from pysnake.ui.controls import DETAILS_KEYS, key_down
from pysnake.ui.drawing import draw_board
from pysnake.ui.panels import draw_hud
from pysnake.ui.pause import PauseMenu
from pysnake.ui.play import MAX_STEPS_DUE
from pysnake.ui.window import Opener, Window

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


class WatchScreen:
    """A game of Snake that plays itself. It saves no score: those are for people."""

    def __init__(
        self,
        window: Window,
        settings: Settings,
        seed: int | None,
        player: Player,
        name: str,
    ) -> None:
        self.window = window
        self.settings = settings
        self.seed = seed
        self.player = player
        self.name = name
        self.caption = CAPTION.format(name)
        self.pace = PACES[0]
        self.menu = PauseMenu(window, self.restart)
        self.details = Details(window.canvas, window.clock)
        self.restart()

    def restart(self) -> None:
        """Set up a fresh game with a fresh pilot, who does not wait for a key."""
        self.game = Game(self.settings, self.seed)
        self.pilot = Pilot(self.player)
        self.plan: list[Cell] = []
        self.steps = 0
        self.steps_due = 1.0
        self.time = 0.0
        self.glide = Glide(self.game.snake)
        self.effects = Effects(self.window.canvas, self.window.sound)
        self.menu.begin(waiting=False)

    def handle(self, event: pygame.event.Event) -> None:
        """Answer one event. The arrows do not steer."""
        key = key_down(event)
        if key in FASTER_KEYS and self.menu.running:
            self.pace = PACES[(PACES.index(self.pace) + 1) % len(PACES)]
        elif key in DETAILS_KEYS:
            self.details.toggle()
        else:
            self.menu.handle(event)

    def update(self, seconds: float) -> None:
        """Play the time `pace` times over, or as often as the player can keep up."""
        self.effects.update(seconds)
        self.menu.update(seconds)
        if not self.menu.running:
            return
        old_steps = self.steps
        deadline = time.perf_counter() + THINKING_SECONDS
        with watchdog(source_file(self.player)):
            for _ in range(self.pace):
                self.advance(seconds)
                if time.perf_counter() > deadline:
                    break
            if self.steps > old_steps:
                self.plan = self.pilot.plan

    def advance(self, seconds: float) -> None:
        """Take the steps that are due, and let the pilot steer before each."""
        self.time += seconds
        self.steps_due = min(self.steps_due + seconds * self.game.speed, MAX_STEPS_DUE)
        while self.steps_due >= 1 and not self.game.over:
            self.steps_due -= 1
            self.pilot.steer(self.game)
            self.step()

    def step(self) -> None:
        """Take one step. In fast-forward, meals come too quickly to show each one."""
        game, snake = self.game, self.game.snake
        old_score, old_level, bonus = game.score, game.level, game.food.bonus
        self.glide = Glide(snake)
        game.step()
        self.steps += 1
        head_rect = self.window.layout(game.grid).rect(snake.head)
        if game.score > old_score and self.pace == 1:
            points = game.score - old_score
            self.effects.meal(head_rect, snake.direction, points, snake.head == bonus)
        if game.level > old_level:
            self.effects.new_level(game.level)
        if game.over:
            self.effects.game_over(head_rect, game.won)
            self.menu.end(words.YOU_WIN if game.won else words.GAME_OVER)

    def draw(self) -> None:
        """Draw the whole window, from the back to the front."""
        canvas, game = self.window.canvas, self.game
        layout = self.window.layout(game.grid)
        self.glide.share = 1.0 if game.over else self.steps_due
        draw_board(canvas.surface, canvas.theme, layout, game, self.glide, self.time)
        if not game.over:
            self.draw_plan()
        self.effects.draw()
        draw_hud(canvas, self.stats())
        self.menu.draw(SUMMARY.format(self.name, len(game.snake.body), self.steps))
        if self.details.showing:
            self.details.draw(snake_lines(game))

    def draw_plan(self) -> None:
        """Put a dot on each empty cell of the plan. Later dots are smaller."""
        canvas, game = self.window.canvas, self.game
        theme, layout = canvas.theme, self.window.layout(game.grid)
        colour = theme.outline or blend(theme.field, theme.text, 0.7)
        taken = game.snake.cells | {game.food.cell, game.food.bonus}
        for i, cell in enumerate(self.plan):
            if game.grid.on_board(cell) and cell not in taken:
                radius = max(1, layout.cell * (0.17 - 0.1 * i / len(self.plan)))
                pygame.draw.circle(canvas.surface, colour, layout.centre(cell), radius)

    def stats(self) -> list[tuple[Phrase, str]]:
        """What the HUD shows."""
        return [
            (words.SCORE, str(self.game.score)),
            (STEPS, str(self.steps)),
            (PACE, f"x{self.pace}"),
        ]

    @property
    def paused(self) -> bool:
        """Is the game paused?"""
        return self.menu.paused

    @property
    def moving(self) -> bool:
        """Can the picture change without an event?"""
        return self.menu.moving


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
