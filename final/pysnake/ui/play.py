"""Snake on the screen: keys become turns, and time becomes steps."""

import pygame

from pysnake.extras import words
from pysnake.extras.details import Details, snake_lines
from pysnake.extras.effects import Effects
from pysnake.extras.gliding import Glide
from pysnake.rules import Game, Settings
from pysnake.ui.controls import DETAILS_KEYS, STEERING_KEYS, key_down
from pysnake.ui.drawing import draw_board
from pysnake.ui.panels import draw_hud
from pysnake.ui.pause import PauseMenu
from pysnake.ui.window import Window

MAX_STEPS_DUE = 2  # or a dragged window would end in a burst of steps


class SnakeScreen:
    """The rules' Game, with a clock, a keyboard and a picture."""

    caption = words.SNAKE

    def __init__(self, window: Window, settings: Settings, seed: int | None) -> None:
        self.window = window
        self.settings = settings
        self.seed = seed
        self.menu = PauseMenu(window, self.restart)
        self.details = Details(window.canvas, window.clock)  # the panel of F3
        self.restart()

    def restart(self) -> None:
        """Set up a fresh game, which waits for the first key."""
        self.game = Game(self.settings, self.seed)
        self.best = self.window.scores.best(self.settings)
        self.steps_due = 1.0  # The first key moves the snake at once.
        self.time = 0.0
        self.glide = Glide(self.game.snake)
        self.effects = Effects(self.window.canvas, self.window.sound)
        self.menu.begin(waiting=True)

    def handle(self, event: pygame.event.Event) -> None:
        """Answer one event. What is not for the snake goes to the pause menu."""
        key = key_down(event)
        if key in STEERING_KEYS and not self.paused and not self.game.over:
            self.menu.waiting = False
            self.game.turn(STEERING_KEYS[key])
        elif key in DETAILS_KEYS:
            self.details.toggle()
        else:
            self.menu.handle(event)

    def update(self, seconds: float) -> None:
        """Let some time pass, and take the steps that are due."""
        self.effects.update(seconds)
        self.menu.update(seconds)
        if not self.menu.running:
            return
        self.time += seconds
        self.steps_due = min(self.steps_due + seconds * self.game.speed, MAX_STEPS_DUE)
        while self.steps_due >= 1 and not self.game.over:
            self.steps_due -= 1
            self.step()

    def step(self) -> None:
        """Take one step, and answer what came of it with a sound and an effect."""
        game, snake = self.game, self.game.snake
        old_score, old_level, bonus = game.score, game.level, game.food.bonus
        self.glide = Glide(snake)  # It notes where the snake is before the step.
        game.step()
        head_rect = self.window.layout(game.grid).rect(snake.head)
        if game.score > old_score:
            points = game.score - old_score
            self.effects.meal(head_rect, snake.direction, points, snake.head == bonus)
        if game.score > self.best:
            self.best = game.score
            self.window.scores.record(self.settings, self.best)
        if game.level > old_level:
            self.effects.new_level(game.level)
        if game.over:
            self.effects.game_over(head_rect, game.won)
            self.menu.end(words.YOU_WIN if game.won else words.GAME_OVER)

    def draw(self) -> None:
        """Draw the whole window, from the back to the front."""
        canvas, game = self.window.canvas, self.game
        layout = self.window.layout(game.grid)
        # When the next step is half due, the picture is half way through the last one.
        self.glide.share = 1.0 if game.over else self.steps_due
        draw_board(canvas.surface, canvas.theme, layout, game, self.glide, self.time)
        self.effects.draw()
        draw_hud(canvas, self.stats())
        self.menu.draw(words.SCORE_AND_BEST.format(game.score, self.best))
        if self.details.showing:
            self.details.draw(snake_lines(game))

    def stats(self) -> list[tuple[words.Phrase, str]]:
        """What the HUD shows."""
        return [
            (words.SCORE, str(self.game.score)),
            (words.BEST, str(self.best)),
            (words.LEVEL, str(self.game.level)),
        ]

    @property
    def paused(self) -> bool:
        """Is the game paused?"""
        return self.menu.paused

    @property
    def moving(self) -> bool:
        """Can the picture change without an event?"""
        return self.menu.moving
