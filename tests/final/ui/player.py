"""A player of the real front end, in this process and on a clock of their own."""

import pygame

from pysnake.extras import words
from pysnake.extras.gliding import Glide
from pysnake.extras.options import Options
from pysnake.rules import Settings
from pysnake.rules.snake import Snake
from pysnake.ui import loop
from pysnake.ui.play import SnakeScreen
from pysnake.ui.title import TitleScreen
from pysnake.ui.window import Window


class Player:
    def __init__(self, settings=None, **options):
        settings = settings or Settings()
        self.window = Window(settings.grid, settings.cell, Options(**options))
        games = {words.PLAY: lambda window: SnakeScreen(window, settings, seed=1)}
        self.window.screens.append(TitleScreen(self.window, games))
        pygame.event.clear()
        self.wait(0)

    @property
    def screen(self):
        return self.window.screens[-1]

    @property
    def game(self):
        return self.screen.game

    def send(self, kind, **details):
        """One event, and one frame in which no time passes."""
        pygame.event.post(pygame.event.Event(kind, details))
        loop.frame(self.window, 0)

    def press(self, *names, mod=0):
        for name in names:
            self.send(
                pygame.KEYDOWN, key=pygame.key.key_code(name), scancode=0, mod=mod
            )
        return self

    def wait(self, seconds, fps=60):
        for _ in range(max(1, round(seconds * fps))):
            loop.frame(self.window, 1 / fps if seconds else 0)

    def step(self):
        """One frame, just long enough for the next step."""
        loop.frame(self.window, (1.001 - self.screen.steps_due) / self.game.speed)

    def eat(self):
        self.game.food.cell = self.game.snake.next_head()
        self.step()

    def lay_snake(self, body, direction):
        self.game.snake = Snake(body, direction)
        self.screen.glide = Glide(self.game.snake)

    def buttons(self):
        return getattr(self.screen, "menu", self.screen).buttons()

    def labels(self):
        return [self.window.canvas.say(button.label) for button in self.buttons()]

    def button(self, label):
        return self.buttons()[self.labels().index(label)].rect

    def click(self, label, button=1):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.button(label).center, button=button)

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.send(pygame.VIDEORESIZE, size=size)

    def pixels(self, rect=None):
        surface = self.window.canvas.surface
        part = surface.subsurface(rect) if rect else surface
        return pygame.image.tobytes(part, "RGB")

    def colour_at(self, point):
        return tuple(self.window.canvas.surface.get_at(point))[:3]
