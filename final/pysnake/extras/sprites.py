"""The small pictures: segments, head, food and bonus.

Each is drawn large and then shrunk, which smooths its edges. That is slow, so
@lru_cache remembers what a function returned and hands it back the next time.
Every caller gets the same picture, so copy one before you change it.
"""

from functools import lru_cache

import pygame

from pysnake.extras import pictures
from pysnake.extras.themes import Colour, Theme, blend

SIDE = 240  # Everything here is drawn on a square of this size: 8 times a usual cell.
MIDDLE = pygame.Vector2(SIDE / 2, SIDE / 2)
INSET = 16
OUTLINE = 12
SHADES = 8  # in the fade from the neck to the tail
WHITE = (255, 255, 255)
BLACK = (12, 16, 14)


def blank(colour: Colour) -> pygame.Surface:
    """A clear square. Its unseen colour is what the edges will fade towards."""
    picture = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    return picture


def shrink(picture: pygame.Surface, size: int) -> pygame.Surface:
    """The picture, at the size of a cell."""
    return pygame.transform.smoothscale(picture, (size, size))


def block(
    theme: Theme, colour: Colour, roundness: float, inset: int = INSET
) -> pygame.Surface:
    """A square with rounded corners, and an outline if the theme has one."""
    picture = blank(theme.outline or colour)
    rect = picture.get_rect().inflate(-2 * inset, -2 * inset)
    radius = round(rect.width / 2 * roundness)
    if theme.outline:
        pygame.draw.rect(picture, theme.outline, rect, border_radius=radius)
        rect = rect.inflate(-2 * OUTLINE, -2 * OUTLINE)
        radius = max(radius - OUTLINE, 0)
    pygame.draw.rect(picture, colour, rect, border_radius=radius)
    return picture


@lru_cache(maxsize=64)
def segment(theme: Theme, size: int, colour: Colour) -> pygame.Surface:
    """One piece of the body."""
    inset = 4 if theme.outline else INSET
    picture = shrink(block(theme, colour, theme.roundness, inset), size)
    picture.set_alpha(255, pygame.RLEACCEL)  # This makes it twice as quick to draw.
    return picture


def body(theme: Theme, size: int, length: int) -> list[pygame.Surface]:
    """A picture for each segment of a snake, head end first."""
    if theme.striped:
        stripes = [segment(theme, size, colour) for colour in theme.body]
        return [stripes[i % 2] for i in range(length)]
    colours = [blend(*theme.body, shade / (SHADES - 1)) for shade in range(SHADES)]
    shades = [segment(theme, size, colour) for colour in colours]
    return [shades[i * SHADES // length] for i in range(length)]


@lru_cache(maxsize=64)
def head(theme: Theme, size: int, angle: int = 0) -> pygame.Surface:
    """The head, turned so many degrees clockwise from facing right."""
    if theme.head_picture:
        picture = pictures.cover(theme.head_picture, (SIDE, SIDE))
    else:
        picture = block(theme, theme.head, theme.roundness, 0 if theme.outline else 8)
        for y in (70, 170):
            pygame.draw.circle(picture, WHITE, (146, y), 38)
            pygame.draw.circle(picture, BLACK, (156, y), 24)
    turned = pygame.transform.rotate(picture, -angle)  # Turning makes it larger.
    middle = picture.get_rect(center=turned.get_rect().center)
    return shrink(turned.subsurface(middle.clip(turned.get_rect())), size)


@lru_cache(maxsize=4)
def food(theme: Theme, size: int) -> pygame.Surface:
    """A disc with a highlight, or a square of two colours."""
    if theme.food_centre:
        picture = block(theme, theme.food, 0.1)
        pygame.draw.rect(picture, theme.food_centre, (76, 76, 88, 88))
    else:
        picture = block(theme, theme.food, 1.0)
        pygame.draw.circle(picture, blend(theme.food, WHITE, 0.65), (86, 84), 24)
    return shrink(picture, size)


@lru_cache(maxsize=4)
def bonus(theme: Theme, size: int) -> pygame.Surface:
    """A disc with a star on it."""
    picture = block(theme, theme.bonus, 1.0)
    # Go round in ten turns of 36 degrees: a point, a notch, a point, a notch ...
    up = pygame.Vector2(0, -1)
    star = [MIDDLE + up.rotate(36 * i) * (36 if i % 2 else 84) for i in range(10)]
    pygame.draw.polygon(picture, theme.outline or theme.field, star)
    return shrink(picture, size)


@lru_cache(maxsize=64)
def ring(theme: Theme, size: int, degrees: int) -> pygame.Surface:
    """Part of a ring, clockwise from the top."""
    colour = theme.outline or theme.bonus
    picture = blank(colour)
    top = pygame.Vector2(0, -SIDE / 2 + 8)
    for angle in range(0, degrees, 3):
        pygame.draw.circle(picture, colour, MIDDLE + top.rotate(angle), 8)
    return shrink(picture, size)
