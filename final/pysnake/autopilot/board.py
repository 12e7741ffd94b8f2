"""What a computer player may see: the board, and nothing of what is to come."""

from dataclasses import dataclass
from functools import cached_property

from pysnake.rules import DOWN, LEFT, RIGHT, UP, Cell, Direction, Game
from pysnake.rules.grid import next_cell, opposite

DIRECTIONS = (UP, DOWN, LEFT, RIGHT)


@dataclass(frozen=True)
class Board:
    """A copy of one moment of a game. A player cannot change the game through it."""

    cols: int
    rows: int
    body: tuple[Cell, ...]  # head first
    direction: Direction
    food: Cell
    bonus: Cell | None = None

    @classmethod
    def of(cls, game: Game) -> "Board":
        """The board of a game that still has food on it."""
        if game.food.cell is None:
            raise ValueError("The game is won, so there is no move to choose.")
        grid, snake, food = game.grid, game.snake, game.food.cell
        body = tuple(snake.body)
        return cls(grid.cols, grid.rows, body, snake.direction, food, game.food.bonus)

    @property
    def head(self) -> Cell:
        """The first cell of the body."""
        return self.body[0]

    @property
    def tail(self) -> Cell:
        """The last cell of the body."""
        return self.body[-1]

    @cached_property
    def cells(self) -> frozenset[Cell]:
        """The body again, as a set: quick to search, and made only if it is used."""
        return frozenset(self.body)

    def on_board(self, cell: Cell) -> bool:
        """Is this cell inside the walls?"""
        col, row = cell
        return 0 <= col < self.cols and 0 <= row < self.rows

    def is_free(self, cell: Cell) -> bool:
        """Is this cell inside the walls, with no part of the snake on it?"""
        return self.on_board(cell) and cell not in self.cells

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that are one step away and inside the walls."""
        around = [next_cell(cell, direction) for direction in DIRECTIONS]
        return [other for other in around if self.on_board(other)]

    def ahead(self, direction: Direction) -> Cell:
        """The cell next to the head in this direction."""
        return next_cell(self.head, direction)

    def safe_directions(self) -> list[Direction]:
        """The directions that the snake can take and that lead to a free cell."""
        back = opposite(self.direction)
        return [d for d in DIRECTIONS if d != back and self.is_free(self.ahead(d))]


def direction_to(cell: Cell, neighbour: Cell) -> Direction:
    """The direction that leads from a cell to its neighbour."""
    return (neighbour[0] - cell[0], neighbour[1] - cell[1])


def distance(cell: Cell, other: Cell) -> int:
    """The steps from one cell to another when nothing is in the way."""
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])
