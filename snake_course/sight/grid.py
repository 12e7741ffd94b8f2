"""Cells, the four ways, and where a board lies in its window."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from snake_course.runner import Shape

Cell = tuple[int, int]
Point = tuple[float, float]
Box = tuple[int, int, int, int]  # left, top, right, bottom

WAYS = {"right": (1, 0), "up": (0, -1), "left": (-1, 0), "down": (0, 1)}
OPPOSITE = {"right": "left", "left": "right", "up": "down", "down": "up"}


def ahead(cell: Cell, way: str, steps: int = 1) -> Cell:
    """The cell that lies some steps away."""
    dx, dy = WAYS[way]
    return cell[0] + dx * steps, cell[1] + dy * steps


def depth(place: Point, way: str) -> float:
    """A number that rises as one goes this way."""
    return place[0] * WAYS[way][0] + place[1] * WAYS[way][1]


def sideways(way: str) -> list[str]:
    """The two turns that a snake going this way can make, the one to its left first."""
    ways = list(WAYS)
    left = ways[(ways.index(way) + 1) % 4]
    return [left, OPPOSITE[left]]


def inwards(centre: Point, way: str, window: Point) -> list[str]:
    """The two turns, first the one towards the middle of the window."""
    to_middle = window[0] / 2 - centre[0], window[1] / 2 - centre[1]
    return sorted(sideways(way), key=lambda side: -depth(to_middle, side))


def apart(a: Point, b: Point) -> float:
    """The distance between two places, across or down, whichever is greater."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


class Grid(NamedTuple):
    """A board. The defaults are those of the lessons."""

    cols: int = 18
    rows: int = 18
    cell: float = 30  # pixels
    left: float = 0
    top: float = 60
    span: int = 1  # cells that the snake is wide: more if it keeps to no grid

    @classmethod
    def through(cls, centre: Point, cell: float, window: Cell, span: int = 1) -> "Grid":
        """Every cell whose middle is in the window, given the middle of one."""
        left, top = (at % cell - cell / 2 for at in centre)
        cols = math.ceil((window[0] - left) / cell - 0.5)
        rows = math.ceil((window[1] - top) / cell - 0.5)
        return cls(cols, rows, cell, left, top, span)

    @property
    def area(self) -> int:
        """How many cells it has."""
        return self.cols * self.rows

    @property
    def shorter_side(self) -> int:
        """In cells."""
        return min(self.cols, self.rows)

    @property
    def snake_width(self) -> float:
        """In pixels."""
        return self.span * self.cell

    def part(self, first: Cell, last: Cell) -> "Grid":
        """The board from one corner cell to the other, numbered from 0 again."""
        return self._replace(
            cols=last[0] - first[0] + 1,
            rows=last[1] - first[1] + 1,
            left=self.left + first[0] * self.cell,
            top=self.top + first[1] * self.cell,
        )

    def cells(self) -> list[Cell]:
        """Every cell, row by row."""
        return [(col, row) for row in range(self.rows) for col in range(self.cols)]

    def holds(self, cell: Cell) -> bool:
        """Whether a cell is on the board."""
        return 0 <= cell[0] < self.cols and 0 <= cell[1] < self.rows

    def wrapped(self, cell: Cell) -> Cell:
        """Where a cell beyond the edge would come in at the other side."""
        return cell[0] % self.cols, cell[1] % self.rows

    def place(self, pixel: Point) -> Point:
        """A pixel as a column and a row, which are whole in the middle of a cell."""
        x, y = pixel
        return (x - self.left) / self.cell - 0.5, (y - self.top) / self.cell - 0.5

    def at(self, pixel: Point) -> Cell:
        """The cell that a pixel is in."""
        x, y = pixel
        return int((x - self.left) // self.cell), int((y - self.top) // self.cell)

    def centre(self, cell: Point) -> Point:
        """The pixel in the middle of a cell."""
        col, row = cell
        return self.left + (col + 0.5) * self.cell, self.top + (row + 0.5) * self.cell

    def box(self, cell: Point) -> Box:
        """A cell's pixels."""
        (x, y), half = self.centre(cell), self.snake_width / 2
        return round(x - half), round(y - half), round(x + half), round(y + half)

    def is_piece(self, shape: Shape) -> bool:
        """Whether a shape is of a size to be food, or a part of the snake."""
        width = self.snake_width
        is_line = 9 * shape.thickness <= 1.8 * width
        return 0.33 * width <= shape.size <= 1.8 * width and not is_line

    def under(self, shape: Shape) -> list[Cell]:
        """The cell of a shape; or both ends of one that joins two cells."""
        short = shape.thickness
        if shape.size - short < 0.8 * self.snake_width:
            return [self.at(shape.centre)]
        x, y = shape.left + short / 2, shape.top + short / 2
        far = x + shape.width - short, y + shape.height - short
        return [self.at((x, y)), self.at(far)]


def sketch(
    body: Sequence[Cell], items: Iterable[Cell], around: Sequence[Cell], grid: Grid
) -> tuple[str, ...]:
    """The board round some cells, as text: @ head, o body, * food, # wall."""
    signs = dict.fromkeys(items, "*") | dict.fromkeys(body[1:], "o")
    signs.update(dict.fromkeys(body[:1], "@"))

    def shown(axis: int, reach: int, size: int) -> range:
        places = [cell[axis] for cell in around]
        start = max(-1, min(places[0] - reach, size - 2 * reach))
        stop = min(start + 2 * reach, size)
        return range(min(start, *places), max(stop, *places) + 1)

    return tuple(
        " ".join(
            signs.get((col, row), "." if grid.holds((col, row)) else "#")
            for col in shown(0, 6, grid.cols)
        )
        for row in shown(1, 4, grid.rows)
    )
