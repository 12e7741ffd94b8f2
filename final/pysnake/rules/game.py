"""One game of Snake, from the first step to the last."""

from pysnake.rules.food import Food
from pysnake.rules.grid import Cell, Direction
from pysnake.rules.settings import (
    BONUS_POINTS,
    BONUS_SECONDS,
    FOOD_POINTS,
    MAX_LEVEL,
    POINTS_PER_LEVEL,
    SPEED_PER_LEVEL,
    Settings,
)
from pysnake.rules.snake import Snake


class Game:
    """Call turn() and step() to play. The same seed and turns give the same game."""

    def __init__(self, settings: Settings | None = None, seed: int | None = None):
        self.settings = settings or Settings()
        self.grid = self.settings.grid
        col, row = self.settings.start_cell
        self.snake = Snake([(col - i, row) for i in range(self.settings.length)])
        self.food = Food(self.grid, seed)
        self.food.place(self.snake)
        self.score = 0
        self.over = False

    @property
    def level(self) -> int:
        """The level that the score has earned."""
        return min(self.score // POINTS_PER_LEVEL + 1, MAX_LEVEL)

    @property
    def speed(self) -> int:
        """How many steps a second the snake should take."""
        return self.settings.speed + SPEED_PER_LEVEL * (self.level - 1)

    @property
    def won(self) -> bool:
        """Does the snake fill the board?"""
        return len(self.snake.body) == self.grid.cols * self.grid.rows

    def turn(self, direction: Direction) -> None:
        """Ask the snake to turn. It takes one turn in each step."""
        self.snake.turn(direction)

    def step(self) -> None:
        """Move the snake one cell, unless that would kill it."""
        if self.over:
            return
        self.snake.take_turn()
        head = self.snake.next_head()
        if not self.grid.on_board(head) or self.snake.bites(head):
            self.over = True
            return
        if head != self.food.bonus:
            self.food.age_bonus()
        if head == self.food.cell:
            self._eat_food(head)
        elif head == self.food.bonus:
            self._eat_bonus(head)
        else:
            self.snake.move(head)

    def _eat_food(self, head: Cell) -> None:
        """Grow, score, and put out new food and perhaps a bonus."""
        self.snake.grow(head)
        self.score += FOOD_POINTS * self.level
        self.food.place(self.snake)
        steps = BONUS_SECONDS * self.speed
        self.food.roll_bonus(self.snake, self.settings.bonus_chance, steps)
        self.over = self.won

    def _eat_bonus(self, head: Cell) -> None:
        """Grow and score."""
        self.snake.grow(head)
        self.score += BONUS_POINTS * self.level
        self.food.remove_bonus()
