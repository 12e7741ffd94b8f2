"""Reads a board from a frame: 25 pixels a cell, compared with the empty field."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from statistics import median_low
from typing import NamedTuple

from PIL import Image, ImageChops

from snake_course.runner import Run

Cell = tuple[int, int]
Look = tuple[float, ...]  # the average red, green and blue of a cell

WINDOW = (540, 600)
HUD_HEIGHT = 60
SAMPLES = 5  # along each side of a cell
VISIBLE = 10  # the least difference in red, green or blue that counts
ALIKE = 25  # two looks that are closer than this are the same thing


class Grid(NamedTuple):
    """A square board under the HUD."""

    size: int = 18
    cell: int = 30  # pixels

    @property
    def lattice(self) -> tuple[range, range]:
        """The columns and rows of pixels that are read. They miss the grid lines."""
        gap, side = self.cell // SAMPLES, self.size * self.cell
        xs = range(gap // 2, side, gap)
        return xs, range(HUD_HEIGHT + xs.start, HUD_HEIGHT + side, gap)

    def holds(self, cell: Cell) -> bool:
        """Whether a cell is on the board."""
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size

    def box(self, cell: Cell) -> tuple[int, int, int, int]:
        """A cell's left, top, right and bottom in the window."""
        left, top = cell[0] * self.cell, HUD_HEIGHT + cell[1] * self.cell
        return left, top, left + self.cell, top + self.cell


GRID = Grid()


class Board:
    """The field in the run's last frame."""

    def __init__(self, run: Run, grid: Grid = GRID) -> None:
        self.grid = grid
        self.time = run.frame_at
        self.pixels = run.sample(*grid.lattice)
        self._bytes = self.pixels.tobytes()
        on_field = [t for t in run.placed_texts if t.top + t.height > HUD_HEIGHT + 3]
        self.words = [text.text for text in on_field]
        self.written: set[Cell] = set()  # the cells that have text on them
        for _, left, top, width, height in on_field:
            top -= HUD_HEIGHT
            cols = range(left // grid.cell, (left + width) // grid.cell + 1)
            rows = range(top // grid.cell, (top + height) // grid.cell + 1)
            self.written.update((col, row) for col in cols for row in rows)

    def look(self, cell: Cell) -> Look:
        """A cell's colour, with most weight on its middle."""
        rows = self._rows(cell)
        samples = b"".join(rows) + b"".join(row[3:-3] for row in rows[1:-1]) * 3
        return tuple(3 * sum(samples[i::3]) / len(samples) for i in range(3))

    def unlike(self, field: Image.Image, least: int = VISIBLE) -> set[Cell]:
        """The cells on which something stands. A thin line along an edge is nothing."""
        mask = difference(self.pixels, field, least)
        middles = ImageChops.multiply(mask, _middles(self.grid.size))
        return _cells(middles, 1) | _cells(mask, 10)

    def touched(self, before: Board) -> set[Cell]:
        """The cells that have changed, even if only along one edge."""
        return _cells(difference(self.pixels, before.pixels), 4)

    def plain_field(self) -> Image.Image | None:
        """The empty field, if it is one colour or a checkerboard, and not a picture."""
        size, side = self.grid.size, self.pixels.width
        tiles: list[list[bytes]] = [[], []]
        for i in range(
            0, size**2, 7 if size > 7 else 1
        ):  # a scattering of cells is enough
            row, col = divmod(i, size)
            tiles[(col + row) % 2].append(b"".join(self._rows((col, row))))
        field = Image.new("RGB", (side, side))
        even, odd = (
            Image.frombytes("RGB", (SAMPLES, SAMPLES), median_low(kind))
            for kind in tiles
        )
        for i in range(size):
            field.paste((even, odd)[i % 2], (SAMPLES * i, 0))
            field.paste((odd, even)[i % 2], (SAMPLES * i, SAMPLES))
        for top in range(2 * SAMPLES, side, 2 * SAMPLES):
            field.paste(field.crop((0, 0, side, 2 * SAMPLES)), (0, top))
        others = self.unlike(field, least=3) - self.written
        return field if len(others) <= max(6, size**2 // 6) else None

    def _rows(self, cell: Cell) -> list[bytes]:
        stride = 3 * self.pixels.width
        corner = SAMPLES * (cell[1] * stride + 3 * cell[0])
        starts = range(corner, corner + SAMPLES * stride, stride)
        return [self._bytes[start : start + 3 * SAMPLES] for start in starts]


def difference(a: Image.Image, b: Image.Image, least: int = VISIBLE) -> Image.Image:
    """A mask that is white where two pictures differ."""
    red, green, blue = ImageChops.difference(a, b).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return Image.frombytes("L", most.size, most.tobytes().translate(_threshold(least)))


def middle_picture(a: Image.Image, b: Image.Image, c: Image.Image) -> Image.Image:
    """What at least two of three pictures show: everything that stood still."""
    low, high = ImageChops.darker(a, b), ImageChops.lighter(a, b)
    return ImageChops.lighter(low, ImageChops.darker(high, c))


def distance(a: Sequence[float], b: Sequence[float]) -> float:
    """How different two looks are, from 0 to 255."""
    return max(abs(x - y) for x, y in zip(a, b))


def sketch(
    body: Sequence[Cell], items: Iterable[Cell], around: Cell, grid: Grid = GRID
) -> tuple[str, ...]:
    """A corner of the board as text: @ head, o body, * food, # wall."""
    marks = dict.fromkeys(items, "*") | dict.fromkeys(body[1:], "o")
    marks.update(dict.fromkeys(body[:1], "@"))

    def span(middle: int, reach: int) -> range:
        start = max(-1, min(middle - reach, grid.size - 2 * reach))
        return range(start, min(start + 2 * reach, grid.size) + 1)

    return tuple(
        " ".join(
            marks.get((col, row), "." if grid.holds((col, row)) else "#")
            for col in span(around[0], 6)
        )
        for row in span(around[1], 4)
    )


@cache
def _threshold(least: int) -> bytes:
    return bytes(255 * (value >= least) for value in range(256))


@cache
def _middles(size: int) -> Image.Image:
    """A mask of the nine inner samples of every cell."""
    inner = [0 < i % SAMPLES < SAMPLES - 1 for i in range(size * SAMPLES)]
    pixels = bytes(255 * (x and y) for y in inner for x in inner)
    return Image.frombytes("L", (len(inner), len(inner)), pixels)


def _cells(mask: Image.Image, least: int) -> set[Cell]:
    """The cells in which at least this many samples are white."""
    shares = mask.reduce(SAMPLES)
    size, bar = shares.width, int(255 * (least - 0.5) / SAMPLES**2)
    found = re.finditer(b"\xff", shares.tobytes().translate(_threshold(bar)))
    return {(match.start() % size, match.start() // size) for match in found}
