"""The window, and what all of its screens share."""

from collections.abc import Callable
from typing import Protocol

import pygame

from pysnake.extras import sprites
from pysnake.extras.canvas import HUD_HEIGHT, Canvas
from pysnake.extras.desktop import window_size
from pysnake.extras.options import Options
from pysnake.extras.sound import Sound
from pysnake.extras.storage import BestScores
from pysnake.extras.words import Phrase
from pysnake.rules.grid import Grid
from pysnake.ui.layout import Layout, fit


class Screen(Protocol):
    """What the loop needs of a screen. A Protocol is only a list: nothing inherits."""

    caption: Phrase  # for the title bar

    @property
    def paused(self) -> bool: ...  # If so, the music stops.
    @property
    def moving(self) -> bool: ...  # If not, only an event brings a new picture.
    def handle(self, event: pygame.event.Event) -> None: ...
    def update(self, seconds: float) -> None: ...
    def draw(self) -> None: ...


class Window:
    """Opens the window. The last of `screens` is the one that shows."""

    def __init__(self, grid: Grid, cell: int, options: Options) -> None:
        pygame.display.init()
        pygame.font.init()
        size = window_size(grid, cell, pygame.display.get_desktop_sizes()[0])
        surface = pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.key.stop_text_input()  # or an input method may swallow the letter keys
        self.canvas = Canvas(surface, options)  # the surface, the theme and the font
        self.sound = Sound(options.music, options.mute)
        self.scores = BestScores()
        self.clock = pygame.time.Clock()
        self.screens: list[Screen] = []
        pygame.display.set_icon(sprites.head(self.canvas.theme, 64))

    def go_back(self) -> None:
        """Leave this screen for the one before it."""
        self.screens.pop()

    def quit(self) -> None:
        """Leave every screen, which ends the loop."""
        self.screens.clear()

    def close(self) -> None:
        """Close the window."""
        pygame.quit()

    def set_caption(self, caption: Phrase) -> None:
        """Put a phrase in the title bar, unless it is there already."""
        if self.canvas.say(caption) not in pygame.display.get_caption():
            pygame.display.set_caption(self.canvas.say(caption))

    def layout(self, grid: Grid) -> Layout:
        """Where a board goes, below the HUD."""
        return fit(self.canvas.surface.get_size(), grid, self.canvas.px(HUD_HEIGHT))


Opener = Callable[[Window], Screen]  # a function that makes the screen of a game
