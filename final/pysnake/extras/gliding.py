"""The rules move a snake a whole cell at a time. Gliding shows the way between."""

import pygame

from pysnake.rules import Cell
from pysnake.rules.snake import Snake

Place = tuple[float, float]  # like a Cell, but it may lie between two cells


class Glide:
    """How a snake was before a step, and how much of that step to show."""

    def __init__(self, snake: Snake) -> None:
        self.old_tail = snake.tail
        self.old_direction = snake.direction
        self.share = 1.0  # from 0, before the step, to 1, after it

    def head_angle(self, snake: Snake) -> int:
        """Degrees clockwise from right. The head swings round in half a step."""
        swing = min(self.share * 2, 1)
        facing = pygame.Vector2(between(self.old_direction, snake.direction, swing))
        return round(facing.as_polar()[1] / 15) * 15  # Few angles need few pictures.


def between(start: Cell, end: Cell, share: float) -> Place:
    """The place that lies a share of the way from one cell to another."""
    (col, row), (end_col, end_row) = start, end
    return (col + (end_col - col) * share, row + (end_row - row) * share)
