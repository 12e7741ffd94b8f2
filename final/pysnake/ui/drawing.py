"""How the board looks. This file reads a game and never changes it."""

from functools import lru_cache

import pygame

from pysnake.extras import sprites
from pysnake.extras.gliding import Glide
from pysnake.extras.pictures import cover
from pysnake.extras.themes import NIGHT, Theme, blend
from pysnake.rules import Game
from pysnake.rules.settings import BONUS_SECONDS
from pysnake.rules.snake import Snake
from pysnake.ui.layout import Layout, fit

PULSE_SECONDS = 0.6
BACKGROUND_ALPHA = 190  # The grid shows through a background picture.
SMALLEST_GRID = 6  # pixels; a finer grid would only be noise


def draw_board(
    surface: pygame.Surface,
    theme: Theme,
    layout: Layout,
    game: Game,
    glide: Glide,
    time: float,
) -> None:
    """Draw one whole picture, from the back to the front."""
    surface.blit(paint_field(theme, layout), (0, 0))  # This covers the last frame.
    draw_snake(surface, theme, layout, game.snake, glide)
    if game.food.cell is not None:
        surface.blit(sprites.food(theme, layout.cell), layout.corner(game.food.cell))
    if game.food.bonus is not None:
        time_left = game.food.bonus_steps / (BONUS_SECONDS * game.speed)
        draw_bonus(surface, theme, layout.rect(game.food.bonus), time, time_left)


@lru_cache(maxsize=2)  # Paint it once, and hand back the same picture after that.
def paint_field(theme: Theme, layout: Layout, with_grid: bool = True) -> pygame.Surface:
    """A picture of the empty board, with the margins round it."""
    surface = pygame.Surface(layout.size)
    surface.fill(blend(theme.hud, (0, 0, 0), 0.25))
    pygame.draw.rect(surface, theme.accent, layout.field.inflate(4, 4))
    pygame.draw.rect(surface, theme.field, layout.field)
    if with_grid and layout.cell >= SMALLEST_GRID:
        for col, row in layout.grid.cells():
            if not theme.checked:
                pygame.draw.rect(surface, theme.grid, layout.rect((col, row)), width=1)
            elif (col + row) % 2:
                pygame.draw.rect(surface, theme.grid, layout.rect((col, row)))
    if theme.background:
        picture = cover(theme.background, layout.field.size).copy()
        picture.set_alpha(BACKGROUND_ALPHA)
        surface.blit(picture, layout.field)
    return surface


def draw_snake(
    surface: pygame.Surface, theme: Theme, layout: Layout, snake: Snake, glide: Glide
) -> None:
    """Draw each segment on its way from its old cell to its new one, next door."""
    size, left, top = layout.cell, layout.left, layout.top
    pictures = sprites.body(theme, size, len(snake.body))
    pictures[0] = sprites.head(theme, size, glide.head_angle(snake))
    moved = round(glide.share * size)  # pixels, from 0 to one cell's width
    # Go from the tail to the head. Each segment came from the cell behind it.
    segments = []
    old_col, old_row = glide.old_tail
    for (col, row), picture in zip(reversed(snake.body), reversed(pictures)):
        x = left + old_col * size + (col - old_col) * moved
        y = top + old_row * size + (row - old_row) * moved
        segments.append((picture, (x, y)))
        old_col, old_row = col, row
    surface.blits(segments, doreturn=False)  # quicker than a blit for each


def draw_bonus(
    surface: pygame.Surface,
    theme: Theme,
    rect: pygame.Rect,
    time: float,
    time_left: float,
) -> None:
    """Draw a pulsing star, in a ring that shows what share of its time is left."""
    wave = abs(time % PULSE_SECONDS / PULSE_SECONDS * 2 - 1)  # 1, to 0, to 1
    star = sprites.bonus(theme, rect.width).copy()
    star.set_alpha(round(180 + 60 * wave))
    surface.blit(star, rect)
    ring = sprites.ring(theme, rect.width * 6 // 5, degrees=round(time_left * 36) * 10)
    surface.blit(ring, ring.get_rect(center=rect.center))


def draw_game(surface: pygame.Surface, game: Game, theme: Theme = NIGHT) -> None:
    """Draw a game at rest, as large as fits on any surface. No window is needed."""
    layout = fit(surface.get_size(), game.grid)
    draw_board(surface, theme, layout, game, Glide(game.snake), time=0)
