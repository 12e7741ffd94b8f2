"""Buttons, for the mouse and for the keyboard."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from pysnake.ui import text
from pysnake.ui.controls import ENTER_KEYS
from pysnake.ui.layout import Point, Size
from pysnake.ui.themes import Colour, Theme, blend
from pysnake.ui.window import Window
from pysnake.ui.words import Phrase

Action = Callable[[], None]
Choice = tuple[Phrase, str, Action]  # a label, the key that does the same, the deed


@dataclass
class Button:
    """A choice, and its place in the window."""

    label: Phrase
    key: str
    action: Action
    rect: pygame.Rect
    in_hud: bool = False


def column(window: Window, choices: list[Choice], top: int) -> list[Button]:
    """Buttons one below another, starting `top` below the middle of the window."""
    size = (window.px(260), window.px(42))
    return [
        Button(*choice, pygame.Rect(window.middle(-130, top + 50 * i), size))
        for i, choice in enumerate(choices)
    ]


def corner(window: Window, choices: list[Choice]) -> list[Button]:
    """Buttons side by side, at the right of the HUD."""
    size, top, pitch = (window.px(104), window.px(34)), window.px(12), window.px(112)
    left = window.surface.get_width() - window.px(4) - pitch * len(choices)
    return [
        Button(*choice, pygame.Rect((left + pitch * i, top), size), in_hud=True)
        for i, choice in enumerate(choices)
    ]


class Menu:
    """A screen's buttons, and which of them the mouse and the keyboard point at."""

    def __init__(self, window: Window, buttons: Callable[[], list[Button]]) -> None:
        self.window = window
        self.buttons = buttons  # a function, as buttons come and go
        self.mouse: Point = (-1, -1)
        self.focus: Action | None = None

    def press(self, key: int, shift: bool = False) -> bool:
        """Tab moves the focus, and Enter presses it. Say whether the key was used."""
        if key == pygame.K_TAB:
            self.move_focus(-1 if shift else 1)
            return True
        if key in ENTER_KEYS:
            for button in self.buttons():
                if button.action == self.focus:
                    self.push(button)
                    return True
        return False

    def move_focus(self, by: int) -> None:
        """Focus a later or an earlier button, or the first if none has the focus."""
        actions = [button.action for button in self.buttons()]
        place = actions.index(self.focus) + by if self.focus in actions else 0
        self.focus = actions[place % len(actions)]

    def follow_mouse(self, event: pygame.event.Event) -> None:
        """Note where the mouse is, and push the button that it clicks."""
        if event.type == pygame.MOUSEMOTION:
            self.mouse = event.pos
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = (-1, -1)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            for button in self.buttons():
                if button.rect.collidepoint(event.pos):
                    self.push(button)

    def push(self, button: Button) -> None:
        """Do what a button is for."""
        button.action()
        self.window.sound.play("click")

    def draw(self) -> None:
        """Draw every button."""
        window = self.window
        for button in self.buttons():
            picture = paint_button(
                window.theme,
                window.font,
                (window.say(button.label), button.key),
                button.rect.size,
                hovered=button.rect.collidepoint(self.mouse),
                focused=button.action == self.focus,
            )
            if button.in_hud:
                picture = on_colour(picture, window.theme.hud)
            window.surface.blit(picture, button.rect)


@lru_cache(maxsize=32)
def paint_button(
    theme: Theme,
    font: text.FontFile,
    words: tuple[str, str],
    size: Size,
    hovered: bool,
    focused: bool,
) -> pygame.Surface:
    """A button is filled in when it has the focus, and lighter below the mouse."""
    label, key = words
    width, height = size
    face = theme.accent if focused else blend(theme.hud, theme.text, 0.13)
    if hovered:
        face = blend(face, theme.text, 0.22)
    large = pygame.Surface((width * 3, height * 3), pygame.SRCALPHA)
    large.fill((*face, 0))
    pygame.draw.rect(large, face, large.get_rect(), border_radius=height * 2 // 3)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    pygame.transform.smoothscale(large, size, picture)
    ink = theme.hud if focused else theme.text
    name = text.render(font, label, height * 2 // 5, ink)
    picture.blit(name, name.get_rect(midleft=(height // 3, height // 2)))
    if key:
        hint = text.render(font, key, height // 3, blend(ink, face, 0.2))
        picture.blit(hint, hint.get_rect(midright=(width - height // 3, height // 2)))
    return picture


@lru_cache(maxsize=4)
def on_colour(picture: pygame.Surface, colour: Colour) -> pygame.Surface:
    """The picture with its clear corners filled in, which makes it quicker to draw."""
    solid = pygame.Surface(picture.get_size())
    solid.fill(colour)
    solid.blit(picture, (0, 0))
    return solid
