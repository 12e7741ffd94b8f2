"""What a screen draws on: the window's surface, with a scale, a theme and a font."""

import sys
from dataclasses import replace

import pygame

from pysnake.extras import storage, text
from pysnake.extras.options import Options
from pysnake.extras.themes import THEMES, Colour
from pysnake.extras.words import LANGUAGES, Phrase

Point = tuple[int, int]  # (x, y) in pixels
Size = tuple[int, int]  # (width, height) in pixels

# Text and buttons are measured for this window, and scaled to fit the real one.
WIDTH, HEIGHT = 540, 600
HUD_HEIGHT = 60
NO_FONT = "No Chinese font: install Noto Sans CJK SC, or use --font FILE."


class Canvas:
    """Writes in the player's language, at a size that suits the window."""

    def __init__(self, surface: pygame.Surface, options: Options) -> None:
        self.surface = surface
        self.scale = scale_of(surface.get_size())
        self.options = options
        self.notice = ""  # for the title screen to show
        self.set_theme(options.theme)
        self.set_language(options.language)

    def follow_size(self) -> None:
        """Fit the scale to the window, which the player may have resized."""
        self.surface = pygame.display.get_surface() or self.surface
        self.scale = scale_of(self.surface.get_size())

    def px(self, length: float) -> int:
        """A length meant for the usual window, in pixels of this one."""
        return int(length * self.scale)

    def middle(self, right: float, down: float) -> Point:
        """A point measured from the middle of the window."""
        x, y = self.surface.get_rect().center
        return (x + self.px(right), y + self.px(down))

    def stamp(self, picture: pygame.Surface, middle: Point) -> None:
        """Draw a picture with its middle at a point."""
        self.surface.blit(picture, picture.get_rect(center=middle))

    def say(self, phrase: Phrase | str) -> str:
        """A phrase in the player's language. A plain string stays as it is."""
        return phrase if isinstance(phrase, str) else getattr(phrase, self.language)

    def render(self, phrase: Phrase | str, size: int, colour: Colour) -> pygame.Surface:
        """A picture of a phrase, scaled for this window."""
        return text.render(self.font, self.say(phrase), self.px(size), colour)

    def write(self, phrase: Phrase | str, size: int, colour: Colour, at: Point) -> None:
        """Draw a phrase with its middle at a point."""
        self.stamp(self.render(phrase, size, colour), at)

    def write_from(
        self, phrase: Phrase | str, size: int, colour: Colour, start: Point
    ) -> None:
        """Draw a phrase with its left end at a point."""
        picture = self.render(phrase, size, colour)
        self.surface.blit(picture, picture.get_rect(midleft=start))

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

    def next_theme(self) -> None:
        """Change the theme, and remember the choice."""
        self.set_theme(after(self.theme.name, list(THEMES)))
        storage.save_preference("theme", self.theme.name)

    def next_language(self) -> None:
        """Change the language, and remember the choice."""
        self.set_language(after(self.language, list(LANGUAGES)))
        storage.save_preference("language", self.language)


def scale_of(size: Size) -> float:
    """How many times larger than usual text and buttons are in this window."""
    width, height = size
    return min(width / WIDTH, height / HEIGHT)


def after(item: str, items: list[str]) -> str:
    """The next item. After the last comes the first."""
    return items[(items.index(item) + 1) % len(items)]
