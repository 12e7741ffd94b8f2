"""Every number that a player or a teacher may want to change."""

from dataclasses import dataclass

from pysnake.rules.grid import Cell, Grid

FOOD_POINTS = 10  # times the level
BONUS_POINTS = 50  # times the level
BONUS_SECONDS = 8
POINTS_PER_LEVEL = 100
MAX_LEVEL = 10
SPEED_PER_LEVEL = 2  # extra steps a second
MAX_TURNS = 2  # enough for a U-turn

MAX_SIDE = 200  # cells
MAX_CELL = 200  # pixels
MAX_SPEED = 60  # steps a second, at level 1


@dataclass(frozen=True)
class Settings:
    """What may differ from one game to the next. Impossible values raise ValueError."""

    cols: int = 18
    rows: int = 18
    cell: int = 30  # pixels; only the drawing reads this
    start: Cell | None = None  # None is the middle of the board
    length: int = 3
    speed: int = 8  # steps a second, at level 1
    bonus_chance: float = 0.35

    def __post_init__(self) -> None:
        """Refuse impossible settings. A dataclass calls this once it is filled in."""
        check_range("The board's width", self.cols, 2, MAX_SIDE)
        check_range("The board's height", self.rows, 2, MAX_SIDE)
        check_range("The cell size", self.cell, 2, MAX_CELL)
        check_range("The speed", self.speed, 1, MAX_SPEED)
        check_range("The bonus chance", self.bonus_chance, 0, 1)
        col, row = self.start_cell
        check_range("The start column", col, 0, self.cols - 1)
        check_range("The start row", row, 0, self.rows - 1)
        # The body lies to the left of the head, so it has col + 1 cells to lie on.
        check_range("On this board the length", self.length, 1, col + 1)

    @property
    def grid(self) -> Grid:
        """The board."""
        return Grid(self.cols, self.rows)

    @property
    def start_cell(self) -> Cell:
        """Where the head starts."""
        return self.start or (self.cols // 2, self.rows // 2)


def check_range(name: str, value: float, low: int, high: int) -> None:
    """Raise ValueError unless low <= value <= high."""
    if not low <= value <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {value}.")
