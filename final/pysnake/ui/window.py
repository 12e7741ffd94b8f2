"""The window, and what all of its screens share: theme, language, sound and scores."""

import os
import sys
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from pysnake.rules.grid import Grid
from pysnake.ui import layout, sprites, storage, text, words
from pysnake.ui.layout import HUD_HEIGHT, Layout, Point
from pysnake.ui.options import Options
from pysnake.ui.sound import Sound
from pysnake.ui.themes import THEMES, Colour
from pysnake.ui.words import Phrase

if TYPE_CHECKING:  # screen.py imports this file, so only the type checker may look.
    from pysnake.ui.screen import Screen

NO_FONT = "No Chinese font: install Noto Sans CJK SC, or use --font FILE."


def has_display() -> bool:
    """Start pygame's display, and say whether anybody could see it.

    With no screen, pygame quietly draws into memory. That counts only if the
    player has asked for it, by setting SDL_VIDEODRIVER.
    """
    try:
        pygame.display.init()
    except pygame.error:
        return False
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    return not unseen or bool(os.environ.get("SDL_VIDEODRIVER"))


class Window:
    """Opens the window. The last of `screens` is the one that shows."""

    def __init__(self, grid: Grid, cell: int, options: Options) -> None:
        pygame.display.init()
        pygame.font.init()
        self.options = options
        self.screens: list[Screen] = []
        self.clock = pygame.time.Clock()
        self.scores = storage.BestScores()
        self.sound = Sound(options.music, options.mute)
        self.notice = ""  # for the title screen to show
        self.caption = ""
        self.set_theme(options.theme)
        self.set_language(options.language)
        self.set_caption(words.SNAKE)
        size = layout.window_size(grid, cell, pygame.display.get_desktop_sizes()[0])
        pygame.display.set_icon(sprites.head(self.theme, 64))
        self.surface = pygame.display.set_mode(size, pygame.RESIZABLE)
        self.scale = layout.scale_of(size)
        pygame.key.stop_text_input()  # An input method would swallow W, A, S and D.

    def close(self) -> None:
        """Close the window. Fonts die with pygame, so forget them too."""
        text.open_font.cache_clear()
        pygame.quit()

    def go_back(self) -> None:
        """Leave this screen for the one before it."""
        self.screens.pop()

    def quit(self) -> None:
        """Leave every screen, which ends the loop."""
        self.screens.clear()

    def set_theme(self, name: str) -> None:
        """Use a theme, with the player's own pictures in place of the theme's."""
        theme = THEMES[name]
        self.theme = replace(
            theme,
            background=self.options.background or theme.background,
            head_picture=self.options.head or theme.head_picture,
        )

    def set_language(self, language: str) -> None:
        """Speak a language, or English if there is no font for it."""
        font = self.options.font
        if not text.can_write(font, language):
            font = text.find_chinese_font()
            if font is None:
                font, language = self.options.font, "en"
                self.notice = NO_FONT
                print(NO_FONT, file=sys.stderr)
        self.font, self.language = font, language

    def set_caption(self, caption: Phrase) -> None:
        """Put a phrase in the title bar, unless it is there already."""
        if self.say(caption) != self.caption:
            self.caption = self.say(caption)
            pygame.display.set_caption(self.caption)

    def toggle_sound(self) -> None:
        """Turn the sound off or on, and remember the choice."""
        self.sound.muted = not self.sound.muted
        storage.save_preference("sound", "off" if self.sound.muted else "on")

    def follow_size(self) -> None:
        """Fit the scale to the window, which the player may have resized."""
        self.surface = pygame.display.get_surface() or self.surface
        self.scale = layout.scale_of(self.surface.get_size())

    def px(self, length: float) -> int:
        """A length meant for the usual window, in pixels of this one."""
        return int(length * self.scale)

    def middle(self, right: float, down: float) -> Point:
        """A point measured from the middle of the window."""
        x, y = self.surface.get_rect().center
        return (x + self.px(right), y + self.px(down))

    def layout(self, grid: Grid) -> Layout:
        """Where a board goes, below the HUD."""
        return layout.fit(self.surface.get_size(), grid, self.px(HUD_HEIGHT))

    def say(self, phrase: Phrase | str) -> str:
        """A phrase in the player's language. A plain string stays as it is."""
        return phrase if isinstance(phrase, str) else getattr(phrase, self.language)

    def render(self, phrase: Phrase | str, size: int, colour: Colour) -> pygame.Surface:
        """A picture of a phrase, scaled for this window."""
        return text.render(self.font, self.say(phrase), self.px(size), colour)

    def write(self, phrase: Phrase | str, size: int, colour: Colour, at: Point) -> None:
        """Draw a phrase with its middle at a point."""
        picture = self.render(phrase, size, colour)
        self.surface.blit(picture, picture.get_rect(center=at))
