"""Small, short responses: crumbs, floating points, a banner and a shake.

An effect is a function that draws itself at some `share` of its life, from 0 to 1.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from math import sin, sqrt

import pygame

from pysnake.ui.layout import HUD_HEIGHT, Point
from pysnake.ui.themes import Colour
from pysnake.ui.window import Window
from pysnake.ui.words import Phrase

GOLDEN_ANGLE = 137.5  # Turning by this again and again scatters things evenly.


@dataclass
class Effect:
    """One response, and how far through it is."""

    draw: Callable[[float], None]
    seconds: float
    age: float = 0.0


def ease_out(share: float) -> float:
    """Go from 0 to 1 quickly at first, and slowly at the end."""
    return 1 - (1 - share) ** 3


def outlined(window: Window, words: Phrase | str, size: int) -> pygame.Surface:
    """Words with an edge, so that they show on the snake and on any background."""
    theme = window.theme
    edge = window.render(words, size, theme.field)
    picture = pygame.Surface(edge.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
    for place in product((0, 2, 4), repeat=2):
        picture.blit(edge, place)
    picture.blit(window.render(words, size, theme.outline or theme.text), (2, 2))
    return picture


class Effects:
    """The effects that are showing. They are for the eye, and change no game."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.showing: list[Effect] = []

    def update(self, seconds: float) -> None:
        """Age the effects, and forget those that have ended."""
        for effect in self.showing:
            effect.age += seconds
        self.showing = [each for each in self.showing if each.age < each.seconds]

    def draw(self) -> None:
        """Draw every effect."""
        for effect in self.showing:
            effect.draw(effect.age / effect.seconds)

    def burst(self, place: Point, colour: Colour, reach: int = 44) -> None:
        """Scatter crumbs from a point. A longer reach has more, and lasts longer."""
        crumbs = reach // 4

        def draw(share: float) -> None:
            surface, px = self.window.surface, self.window.px
            distance = px(reach) * ease_out(share)
            for i in range(1, crumbs + 1):
                way = pygame.Vector2(sqrt(i / crumbs), 0).rotate(i * GOLDEN_ANGLE)
                radius = px(4 + i % 3) * (1 - share)
                pygame.draw.circle(surface, colour, way * distance + place, radius)

        self.showing.append(Effect(draw, 0.35 + reach / 400))

    def float_up(
        self, place: Point, words: Phrase | str, size: int = 18, seconds: float = 0.7
    ) -> None:
        """Let some words rise from a point and fade away."""

        def draw(share: float) -> None:
            window, (x, y) = self.window, place
            picture = outlined(window, words, size)
            picture.set_alpha(round(255 * (1 - share**3)))
            rect = picture.get_rect(center=(x, y - window.px(28 + 24 * share)))
            rect.clamp_ip(window.surface.get_rect(top=window.px(HUD_HEIGHT)))
            window.surface.blit(picture, rect)

        self.showing.append(Effect(draw, seconds))

    def banner(self, words: Phrase) -> None:
        """Announce something in large letters."""
        self.float_up(self.window.middle(0, -120), words, size=44, seconds=1.2)

    def shake(self) -> None:
        """Jolt the board from side to side."""

        def draw(share: float) -> None:
            self.window.surface.scroll(
                self.window.px(9 * sin(share * 25) * (1 - share))
            )

        self.showing.append(Effect(draw, 0.4))
