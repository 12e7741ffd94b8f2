"""Where cells are, in pixels, in a window of any size."""

from dataclasses import dataclass
from math import ceil

import pygame

from pysnake.extras.canvas import HUD_HEIGHT, WIDTH, Point, Size
from pysnake.extras.gliding import Place
from pysnake.rules.grid import Grid

MIN_FIELD = 360  # In a window narrower than this, the text is hard to read.


@dataclass(frozen=True)
class Layout:
    """A board fitted into a surface, below a HUD."""

    size: Size
    grid: Grid
    cell: int
    left: int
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


def window_size(grid: Grid, cell: int, desktop: Size) -> Size:
    """The window for a board. The cells shrink if the desktop is too small for it."""
    most_across = desktop[0] * 0.95 / grid.cols
    most_down = desktop[1] * 0.82 / grid.rows  # The rest is for the HUD and task bar.
    cell = max(1, int(min(cell, most_across, most_down)))
    width = max(grid.cols * cell, MIN_FIELD)
    height = max(grid.rows * cell, MIN_FIELD)
    return (width, height + ceil(HUD_HEIGHT * min(width, height) / WIDTH))
