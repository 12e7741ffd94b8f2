"""The snake that goes round and round the title screen."""

from pysnake.extras.gliding import Glide
from pysnake.rules import DOWN, LEFT, RIGHT, UP
from pysnake.rules.grid import Grid
from pysnake.rules.snake import Snake

MASCOT_GRID = Grid(18, 20)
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
        self.glide = Glide(self.snake)
        self.steps_due = 1.0

    def update(self, seconds: float) -> None:
        """Take a step if one is due."""
        self.steps_due += seconds * SPEED
        if self.steps_due >= 1:
            self.steps_due %= 1
            snake = self.snake
            self.glide = Glide(snake)
            snake.direction = TURN_AT.get(snake.head, snake.direction)
            snake.move(snake.next_head())
        self.glide.share = self.steps_due
