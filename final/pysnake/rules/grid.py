"""Cells, directions and the board that they live on."""

from dataclasses import dataclass

Cell = tuple[int, int]  # (column, row); (0, 0) is the top left cell
Direction = tuple[int, int]  # (dx, dy)

UP = (0, -1)  # Rows count downwards.
DOWN = (0, 1)
LEFT = (-1, 0)
RIGHT = (1, 0)


def next_cell(cell: Cell, direction: Direction) -> Cell:
    """The neighbour of a cell in the given direction."""
    col, row = cell
    dx, dy = direction
    return (col + dx, row + dy)


def opposite(direction: Direction) -> Direction:
    """The direction that points the other way."""
    dx, dy = direction
    return (-dx, -dy)


@dataclass(frozen=True)
class Grid:
    """A board of cols x rows cells."""

    cols: int
    rows: int

    def on_board(self, cell: Cell) -> bool:
        """Is this cell inside the walls?"""
        col, row = cell
        return 0 <= col < self.cols and 0 <= row < self.rows

    def cells(self) -> list[Cell]:
        """Every cell, row by row, from the top left."""
        return [(col, row) for row in range(self.rows) for col in range(self.cols)]
