"""What the snake eats: the food, and now and then a bonus."""

from random import Random

from pysnake.rules.grid import Cell, Grid
from pysnake.rules.snake import Snake


class Food:
    """Where the food and the bonus are. All chance in the game is in this class."""

    def __init__(self, grid: Grid, seed: int | None) -> None:
        self.grid = grid
        self.cell: Cell | None = None  # None once the snake fills the board
        self.bonus: Cell | None = None
        self.bonus_steps = 0  # how many more steps the bonus lasts
        self._random = Random(seed)

    def free_cells(self, snake: Snake) -> list[Cell]:
        """The cells with nothing on them, in row order, so one seed is one game."""
        taken = snake.cells | {self.cell, self.bonus}
        return [cell for cell in self.grid.cells() if cell not in taken]

    def place(self, snake: Snake) -> None:
        """Move the food to a free cell; failing that, to the bonus's, if any."""
        free = self.free_cells(snake)
        if free:
            self.cell = self._random.choice(free)
        else:
            self.cell = self.bonus
            self.remove_bonus()

    def roll_bonus(self, snake: Snake, chance: float, steps: int) -> None:
        """Perhaps show a bonus that lasts for so many steps."""
        free = self.free_cells(snake)
        if self.bonus is None and free and self._random.random() < chance:
            self.bonus = self._random.choice(free)
            self.bonus_steps = steps

    def age_bonus(self) -> None:
        """Count the bonus down by one step, and remove it when its time is up."""
        if self.bonus_steps > 1:
            self.bonus_steps -= 1
        else:
            self.remove_bonus()

    def remove_bonus(self) -> None:
        """Take the bonus off the board."""
        self.bonus = None
        self.bonus_steps = 0
