"""Drawing the board: the field, then the snake, the food and the bonus."""

from dataclasses import dataclass

import pygame

from pysnake.rules import Cell, Direction, Game
from pysnake.rules.settings import BONUS_SECONDS
from pysnake.rules.snake import Snake
from pysnake.ui import sprites
from pysnake.ui.field import Field, field_for
from pysnake.ui.layout import fit
from pysnake.ui.themes import NIGHT, Theme

LONG_SNAKE = 48  # segments
PULSE_SECONDS = 0.6


@dataclass
class Motion:
    """How the snake was before its latest step, and how much of that step to show."""

    old_tail: Cell
    old_direction: Direction
    progress: float = 1.0


def motion_from(snake: Snake) -> Motion:
    """Note how the snake is now, before it steps."""
    return Motion(snake.tail, snake.direction)


def draw_game(surface: pygame.Surface, game: Game, theme: Theme = NIGHT) -> None:
    """Draw a game at rest, as large as fits on any surface. No window is needed."""
    field = field_for(theme, fit(surface.get_size(), game.grid))
    draw_snake(surface, field, game.snake, motion_from(game.snake))
    draw_food(surface, field, game, time=0)


def draw_snake(
    surface: pygame.Surface,
    field: Field,
    snake: Snake,
    motion: Motion,
    whole: bool = True,
) -> None:
    """Draw the field, and on it each segment sliding from its old cell to its new."""
    theme, layout = field.theme, field.layout
    cells = [*snake.body, motion.old_tail]  # Each segment came from the next cell.
    length = len(snake.body)
    tiles = sprites.body(theme, layout.cell, length)

    def slide(tile: pygame.Surface, segment: int) -> None:
        place = between(cells[segment + 1], cells[segment], motion.progress)
        field.stamp(surface, tile, layout.corner(place))

    if length < LONG_SNAKE:
        field.draw(surface, [], [], whole)
        for segment in reversed(range(1, length)):
            slide(tiles[segment], segment)
    else:
        # A long snake is fast, and so many sliding segments would shimmer. Its body
        # lies still, as part of the field, and the old tail slides in below it.
        if theme.striped and sum(snake.head) % 2:
            tiles = [*tiles[1:], tiles[-2]]  # Keep each stripe on its cell.
        field.draw(surface, cells[1:-1], tiles[1:], whole)
        slide(tiles[-2], length - 1)
        field.stamp(surface, tiles[-1], layout.corner(snake.tail))
    slide(sprites.head(theme, layout.cell, head_angle(motion, snake.direction)), 0)


def between(start: Cell, end: Cell, share: float) -> tuple[float, float]:
    """The place that lies a share of the way from one cell to another."""
    (col, row), (end_col, end_row) = start, end
    return (col + (end_col - col) * share, row + (end_row - row) * share)


def head_angle(motion: Motion, direction: Direction) -> int:
    """Degrees clockwise from right. The head swings round in half a step."""
    swing = min(motion.progress * 2, 1)
    facing = pygame.Vector2(between(motion.old_direction, direction, swing))
    return round(facing.as_polar()[1] / 15) * 15  # Few angles need few pictures.


def draw_food(surface: pygame.Surface, field: Field, game: Game, time: float) -> None:
    """Draw the food, and the bonus inside a ring that shows how long it has left."""
    theme, layout, food = field.theme, field.layout, game.food
    if food.cell is not None:
        field.stamp(surface, sprites.food(theme, layout.cell), layout.corner(food.cell))
    if food.bonus is not None:
        wave = abs(time % PULSE_SECONDS / PULSE_SECONDS * 2 - 1)  # 1, to 0, to 1
        star = sprites.bonus(theme, layout.cell)
        star.set_alpha(round(180 + 60 * wave))
        field.stamp(surface, star, layout.corner(food.bonus))
        time_left = food.bonus_steps / (BONUS_SECONDS * game.speed)
        ring = sprites.ring(theme, layout.cell * 6 // 5, round(time_left * 36) * 10)
        place = ring.get_rect(center=layout.centre(food.bonus)).topleft
        field.stamp(surface, ring, place)
