"""The snake that goes round and round the title screen."""

import pygame

from pysnake.rules import DOWN, LEFT, RIGHT, UP
from pysnake.rules.grid import Grid
from pysnake.rules.snake import Snake
from pysnake.ui.drawing import draw_snake, motion_from
from pysnake.ui.field import field_for
from pysnake.ui.layout import fit
from pysnake.ui.themes import Theme

GRID = Grid(18, 20)
SPEED = 7  # steps a second
TURN_AT = {
    (1, 2): RIGHT,
    (6, 2): UP,
    (6, 1): RIGHT,
    (16, 1): DOWN,
    (16, 8): LEFT,
    (15, 8): DOWN,
    (15, 16): LEFT,
    (2, 16): UP,
    (2, 9): LEFT,
    (1, 9): UP,
}


class Mascot:
    """The rules' Snake with no Game: it eats nothing and never dies."""

    def __init__(self) -> None:
        self.snake = Snake([(1, row) for row in range(2, 10)] + [(2, 9), (2, 10)], UP)
        self.motion = motion_from(self.snake)
        self.steps_due = 1.0

    def update(self, seconds: float) -> None:
        """Take a step if one is due."""
        self.steps_due += seconds * SPEED
        if self.steps_due >= 1:
            self.steps_due %= 1
            snake = self.snake
            self.motion = motion_from(snake)
            snake.direction = TURN_AT.get(snake.head, snake.direction)
            snake.move(snake.next_head())
        self.motion.progress = self.steps_due

    def draw(self, surface: pygame.Surface, theme: Theme) -> None:
        """Fill the surface with a field, and draw the snake on it."""
        field = field_for(theme, fit(surface.get_size(), GRID))
        draw_snake(surface, field, self.snake, self.motion)
