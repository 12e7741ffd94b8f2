"""The title screen: choose a game, a theme, a language and the sound."""

from collections.abc import Callable
from functools import partial

import pygame

from pysnake.ui import panels, storage, words
from pysnake.ui.buttons import Button, Choice, column
from pysnake.ui.controls import FOCUS_STEPS
from pysnake.ui.mascot import Mascot
from pysnake.ui.screen import Screen
from pysnake.ui.themes import THEMES
from pysnake.ui.window import Window
from pysnake.ui.words import Phrase

Opener = Callable[[Window], Screen]  # makes the screen of a game


class TitleScreen(Screen):
    """The first screen, and the one that every game comes back to."""

    def __init__(self, window: Window, games: dict[Phrase, Opener]) -> None:
        super().__init__(window)
        self.games: list[Choice] = [
            (name, "", partial(self.start, opener)) for name, opener in games.items()
        ]
        self.mascot = Mascot()
        self.menu.move_focus(0)

    def buttons(self) -> list[Button]:
        """One button for each game, and one for each preference."""
        window = self.window
        name = window.theme.name
        sound = words.SOUND_OFF if window.sound.muted else words.SOUND_ON
        choices: list[Choice] = [
            *self.games,
            (words.THEME.format(words.THEMES.get(name, name)), "", self.next_theme),
            (words.LANGUAGE, "", self.next_language),
            (sound, "M", window.toggle_sound),
        ]
        return column(window, choices, top=40 - 25 * len(choices))

    def start(self, opener: Opener) -> None:
        """Open a game on top of this screen."""
        self.menu.mouse = (-1, -1)  # It will have moved by the time we come back.
        self.window.screens.append(opener(self.window))

    def next_theme(self) -> None:
        """Change the theme, and remember the choice."""
        self.window.set_theme(after(self.window.theme.name, list(THEMES)))
        storage.save_preference("theme", self.window.theme.name)

    def next_language(self) -> None:
        """Change the language, and remember the choice."""
        self.window.set_language(after(self.window.language, list(words.LANGUAGES)))
        storage.save_preference("language", self.window.language)

    def press(self, key: int) -> None:
        """Answer one key."""
        if key in FOCUS_STEPS:
            self.menu.move_focus(FOCUS_STEPS[key])
        elif key == pygame.K_SPACE:
            self.menu.press(pygame.K_RETURN)
        else:
            super().press(key)

    def update(self, seconds: float) -> None:
        """Let some time pass."""
        self.mascot.update(seconds)

    def draw(self) -> None:
        """Draw the whole window."""
        window, theme = self.window, self.window.theme
        self.mascot.draw(window.surface, theme)
        ink = theme.outline or theme.head
        window.write(words.SNAKE, 72, ink, window.middle(0, -150))
        self.menu.draw()
        panels.draw_notice(window, window.notice or words.TITLE_HINT, size=13)


def after(item: str, items: list[str]) -> str:
    """The next item. After the last comes the first."""
    return items[(items.index(item) + 1) % len(items)]
