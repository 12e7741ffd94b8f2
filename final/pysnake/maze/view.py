"""Which part of the maze is in the window, and where."""

from dataclasses import dataclass, replace

from pysnake.extras.canvas import HUD_HEIGHT, Canvas, Point
from pysnake.extras.gliding import Place
from pysnake.maze.maze import Maze
from pysnake.rules.grid import Cell, Grid
from pysnake.ui.layout import Layout, fit

FOOTER_HEIGHT = 30
MOST_IN_VIEW = 33  # tiles across; more would be too small to play on


@dataclass(frozen=True)
class View:
    """A frame in the window, and the maze that slides about behind it."""

    frame: Layout
    whole: Layout

    @property
    def scrolls(self) -> bool:
        """Is some of the maze out of sight?"""
        return self.frame.grid != self.whole.grid

    def cell_at(self, point: Point) -> Cell:
        """The tile that is under a pixel of the window."""
        (x, y), whole = point, self.whole
        return ((x - whole.left) // whole.cell, (y - whole.top) // whole.cell)

    def in_sight(self) -> tuple[range, range]:
        """The columns and the rows that show, if only in part."""
        field = self.frame.field
        left, top = self.cell_at(field.topleft)
        right, bottom = self.cell_at((field.right - 1, field.bottom - 1))
        return range(left, right + 1), range(top, bottom + 1)


def view_of_all(canvas: Canvas, maze: Maze) -> View:
    """The whole maze, however small that makes its tiles."""
    frame = fit_frame(canvas, Grid(maze.cols, maze.rows))
    return View(frame, frame)


def view_round(canvas: Canvas, maze: Maze, player: Place) -> View:
    """As much as can be played on, with the player as near the middle as may be."""
    cols, rows = min(maze.cols, MOST_IN_VIEW), min(maze.rows, MOST_IN_VIEW)
    frame = fit_frame(canvas, Grid(cols, rows))
    hidden_cols = max(0, min(player[0] - cols // 2, maze.cols - cols))
    hidden_rows = max(0, min(player[1] - rows // 2, maze.rows - rows))
    left, top = frame.corner((-hidden_cols, -hidden_rows))
    whole = replace(frame, grid=Grid(maze.cols, maze.rows), left=left, top=top)
    return View(frame, whole)


def fit_frame(canvas: Canvas, grid: Grid) -> Layout:
    """Where a grid goes, between the HUD and the footer."""
    width, height = canvas.surface.get_size()
    above_footer = (width, height - canvas.px(FOOTER_HEIGHT))
    return fit(above_footer, grid, canvas.px(HUD_HEIGHT))
