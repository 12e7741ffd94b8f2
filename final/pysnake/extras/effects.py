"""Small, short responses: a sound, with crumbs, floating words or a shake.

An effect is a function that draws itself at some `share` of its life, from 0 to 1.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from math import sin, sqrt

import pygame

from pysnake.extras import words
from pysnake.extras.canvas import HUD_HEIGHT, Canvas, Point
from pysnake.extras.sound import Sound
from pysnake.extras.themes import Colour
from pysnake.extras.words import Phrase
from pysnake.rules import DOWN, UP, Direction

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


def outlined(canvas: Canvas, phrase: Phrase | str, size: int) -> pygame.Surface:
    """Words with an edge, so that they show on the snake and on any background."""
    theme = canvas.theme
    edge = canvas.render(phrase, size, theme.field)
    picture = pygame.Surface(edge.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
    for place in product((0, 2, 4), repeat=2):
        picture.blit(edge, place)
    picture.blit(canvas.render(phrase, size, theme.outline or theme.text), (2, 2))
    return picture


class Effects:
    """The effects that are showing. They never change a game."""

    def __init__(self, canvas: Canvas, sound: Sound) -> None:
        self.canvas = canvas
        self.sound = sound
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

    def meal(
        self, head: pygame.Rect, heading: Direction, points: int, bonus: bool
    ) -> None:
        """Scatter crumbs, and float the points up from the head."""
        theme = self.canvas.theme
        self.sound.play("bonus" if bonus else "eat")
        self.burst(head.center, theme.bonus if bonus else theme.food)
        x, y = head.center
        if heading in (UP, DOWN):  # Rise beside the snake, not on it.
            aside = round(1.3 * head.width)
            x += aside if head.left < self.canvas.middle(0, 0)[0] else -aside
        self.float_up((x, y), f"+{points}")

    def new_level(self, level: int) -> None:
        """Announce a level in large letters."""
        self.sound.play("level")
        place = self.canvas.middle(0, -120)
        self.float_up(place, words.NEW_LEVEL.format(level), size=44, seconds=1.2)

    def game_over(self, head: pygame.Rect, won: bool) -> None:
        """Celebrate a win, or make a crash felt."""
        if won:
            self.sound.play("win")
            self.burst(self.canvas.middle(0, 0), self.canvas.theme.bonus, reach=300)
        else:
            self.sound.play("die")
            self.burst(head.center, self.canvas.theme.head, reach=80)
            self.shake()

    def burst(self, place: Point, colour: Colour, reach: int = 44) -> None:
        """Scatter crumbs from a point. A longer reach has more, and lasts longer."""
        crumbs = reach // 4

        def draw(share: float) -> None:
            surface, px = self.canvas.surface, self.canvas.px
            distance = px(reach) * ease_out(share)
            for i in range(1, crumbs + 1):
                way = pygame.Vector2(sqrt(i / crumbs), 0).rotate(i * GOLDEN_ANGLE)
                radius = px(4 + i % 3) * (1 - share)
                pygame.draw.circle(surface, colour, way * distance + place, radius)

        self.showing.append(Effect(draw, 0.35 + reach / 400))

    def float_up(
        self, place: Point, phrase: Phrase | str, size: int = 18, seconds: float = 0.7
    ) -> None:
        """Let some words rise from a point and fade away."""

        def draw(share: float) -> None:
            canvas, (x, y) = self.canvas, place
            picture = outlined(canvas, phrase, size)
            picture.set_alpha(round(255 * (1 - share**3)))
            rect = picture.get_rect(center=(x, y - canvas.px(28 + 24 * share)))
            rect.clamp_ip(canvas.surface.get_rect(top=canvas.px(HUD_HEIGHT)))
            canvas.surface.blit(picture, rect)

        self.showing.append(Effect(draw, seconds))

    def shake(self) -> None:
        """Jolt the board from side to side."""

        def draw(share: float) -> None:
            sideways = 9 * sin(share * 25) * (1 - share)
            self.canvas.surface.scroll(self.canvas.px(sideways))

        self.showing.append(Effect(draw, 0.4))
