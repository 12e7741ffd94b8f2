"""Where cells are, in pixels, in a window of any size."""

from dataclasses import dataclass

import pygame

from pysnake.extras.canvas import Point, Size
from pysnake.extras.gliding import Place
from pysnake.rules.grid import Grid


@dataclass(frozen=True)
class Layout:
    """A board fitted into a surface, below a HUD."""

    size: Size  # of the whole surface
    grid: Grid
    cell: int  # the width of one cell: step 6.4's CELL
    left: int  # where the board starts
    top: int

    @property
    def field(self) -> pygame.Rect:
        """The whole board."""
        width, height = self.grid.cols * self.cell, self.grid.rows * self.cell
        return pygame.Rect(self.left, self.top, width, height)

    def corner(self, cell: Place) -> Point:
        """The top left of a cell. (2.5, 0) is half way from (2, 0) to (3, 0)."""
        col, row = cell
        return (self.left + round(col * self.cell), self.top + round(row * self.cell))

    def centre(self, cell: Place) -> Point:
        """The middle of a cell."""
        return self.rect(cell).center

    def rect(self, cell: Place) -> pygame.Rect:
        """The whole of a cell."""
        return pygame.Rect(self.corner(cell), (self.cell, self.cell))


def fit(size: Size, grid: Grid, hud: int = 0) -> Layout:
    """Centre the board, with the largest square cells that are whole pixels wide."""
    width, height = size
    cell = max(1, min(width // grid.cols, (height - hud) // grid.rows))
    left = (width - cell * grid.cols) // 2
    top = hud + (height - hud - cell * grid.rows) // 2
    return Layout(size, grid, cell, left, top)
