"""Buttons, for the mouse and for the keyboard."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from pysnake.extras import text
from pysnake.extras.canvas import Canvas, Point, Size
from pysnake.extras.sound import Sound
from pysnake.extras.themes import Theme, blend
from pysnake.extras.words import Phrase

ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
NOWHERE = (-1, -1)

Action = Callable[[], None]
Choice = tuple[Phrase, str, Action]  # a label, the key that does the same, the deed


@dataclass
class Button:
    """A choice, and its place in the window."""

    label: Phrase
    key: str
    action: Action
    rect: pygame.Rect


def column(canvas: Canvas, choices: list[Choice], top: int) -> list[Button]:
    """Buttons one below another, starting `top` below the middle of the window."""
    size = (canvas.px(260), canvas.px(42))
    return [
        Button(*choice, pygame.Rect(canvas.middle(-130, top + 50 * i), size))
        for i, choice in enumerate(choices)
    ]


def corner(canvas: Canvas, choices: list[Choice]) -> list[Button]:
    """Buttons side by side, at the right of the HUD."""
    size, top, pitch = (canvas.px(104), canvas.px(34)), canvas.px(12), canvas.px(112)
    left = canvas.surface.get_width() - canvas.px(4) - pitch * len(choices)
    return [
        Button(*choice, pygame.Rect((left + pitch * i, top), size))
        for i, choice in enumerate(choices)
    ]


class Chooser:
    """Which of a screen's buttons the mouse and the keyboard point at."""

    def __init__(self, canvas: Canvas, sound: Sound) -> None:
        self.canvas = canvas
        self.sound = sound
        self.mouse: Point = NOWHERE
        self.focus: Action | None = None

    def handle(self, event: pygame.event.Event, buttons: list[Button]) -> bool:
        """Answer the mouse, Tab and Enter. Say whether the event was used."""
        if event.type == pygame.MOUSEMOTION:
            self.mouse = event.pos
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = NOWHERE
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            for button in buttons:
                if button.rect.collidepoint(event.pos):
                    self.push(button)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self.move_focus(-1 if event.mod & pygame.KMOD_SHIFT else 1, buttons)
        elif event.type == pygame.KEYDOWN and event.key in ENTER_KEYS:
            return self.push_focused(buttons)
        else:
            return False
        return True

    def move_focus(self, by: int, buttons: list[Button]) -> None:
        """Focus a later or an earlier button, or the first if none has the focus."""
        actions = [button.action for button in buttons]
        place = actions.index(self.focus) + by if self.focus in actions else 0
        self.focus = actions[place % len(actions)]

    def push_focused(self, buttons: list[Button]) -> bool:
        """Push the button that has the focus. Say whether there is one."""
        for button in buttons:
            if button.action == self.focus:
                self.push(button)
                return True
        return False

    def push(self, button: Button) -> None:
        """Do what a button is for."""
        button.action()
        self.sound.play("click")

    def draw(self, buttons: list[Button]) -> None:
        """Draw every button."""
        canvas = self.canvas
        for button in buttons:
            picture = paint_button(
                canvas.theme,
                canvas.font,
                canvas.say(button.label),
                button.key,
                button.rect.size,
                hovered=button.rect.collidepoint(self.mouse),
                focused=button.action == self.focus,
            )
            canvas.surface.blit(picture, button.rect)


@lru_cache(maxsize=32)
def paint_button(
    theme: Theme,
    font: text.FontFile,
    label: str,
    key: str,
    size: Size,
    hovered: bool,
    focused: bool,
) -> pygame.Surface:
    """A button is filled in when it has the focus, and lighter below the mouse."""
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
