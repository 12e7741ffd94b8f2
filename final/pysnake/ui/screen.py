"""What every screen does: it takes events, lets time pass and draws itself."""

import pygame

from pysnake.ui import words
from pysnake.ui.buttons import Button, Menu
from pysnake.ui.controls import MUTE_KEYS, QUIT_KEYS, key_of
from pysnake.ui.window import Window


class Screen:
    """The parent class of the title screen and of every game."""

    caption = words.SNAKE  # for the title bar

    def __init__(self, window: Window) -> None:
        self.window = window
        self.menu = Menu(window, self.buttons)
        self.paused = False

    @property
    def moving(self) -> bool:
        """Can the picture change without an event?"""
        return True

    def buttons(self) -> list[Button]:
        """The buttons that are showing now."""
        raise NotImplementedError

    def handle(self, event: pygame.event.Event) -> None:
        """Answer one event."""
        if event.type == pygame.QUIT:
            self.window.quit()
        elif event.type == pygame.KEYDOWN:
            key = key_of(event)
            shift = bool(event.mod & pygame.KMOD_SHIFT)
            if not self.menu.press(key, shift):
                self.press(key)
        else:
            self.menu.follow_mouse(event)

    def press(self, key: int) -> None:
        """Answer one key."""
        if key in QUIT_KEYS:
            self.window.quit()
        elif key in MUTE_KEYS:
            self.window.toggle_sound()

    def update(self, seconds: float) -> None:
        """Let some time pass."""
        raise NotImplementedError

    def draw(self) -> None:
        """Draw the whole window."""
        raise NotImplementedError
