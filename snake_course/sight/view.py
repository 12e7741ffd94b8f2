"""Reads a frame as cells, each by three pixels across its middle."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from snake_course.runner import Run, Text
from snake_course.sight.board import Cell
from snake_course.sight.motion import Motion

Look = bytes  # red, green and blue, three times
VISIBLE = 16  # the least distance between two looks that counts


class Lattice(NamedTuple):
    """The cells whose middles are in the window."""

    cell: int  # pixels
    xs: range  # the middle of each column
    ys: range

    @classmethod
    def of(cls, motion: Motion, size: tuple[int, int]) -> "Lattice":
        """The lattice on which this motion takes place."""
        cell = motion.stride
        xs, ys = (
            range(int(middle) % cell, side, cell)
            for middle, side in zip(motion.head, size)
        )
        return cls(cell, xs, ys)

    def at(self, x: float, y: float) -> Cell:
        """The cell that a pixel is in."""
        return (
            round((x - self.xs.start) / self.cell),
            round((y - self.ys.start) / self.cell),
        )

    def under(self, text: Text) -> set[Cell]:
        """The cells whose look a text may spoil."""
        left, top = text.left - self.xs.start, text.top - self.ys.start
        cols = range(
            ceil(left / self.cell - 0.3), ceil((left + text.width) / self.cell + 0.3)
        )
        rows = range(ceil(top / self.cell), ceil((top + text.height) / self.cell))
        return {(col, row) for col in cols for row in rows}


class View:
    """The run's last frame."""

    def __init__(self, run: Run, lattice: Lattice) -> None:
        cell, xs, ys = lattice
        left = xs.start - cell // 2
        lines = run.sample(range(xs.stop), ys)
        lines = lines.crop((left, 0, left + cell * len(xs), len(ys)))
        fifths = lines.resize((5 * len(xs), len(ys)), Image.Resampling.NEAREST)
        pixels = fifths.tobytes()
        self.looks: dict[Cell, Look] = {
            cell: pixels[at : at + 9] for cell, at in _places(len(xs), len(ys))
        }
        self.written = {c for text in run.placed_texts for c in lattice.under(text)}

    def differs(self, other: "View", cell: Cell) -> bool:
        """Whether a cell has changed. One outside the window never does."""
        return cell in self.looks and not alike(self.looks[cell], other.looks[cell])


@lru_cache(maxsize=1)
def _places(cols: int, rows: int) -> list[tuple[Cell, int]]:
    return [((i % cols, i // cols), 15 * i + 3) for i in range(cols * rows)]


def distance(a: Look, b: Look) -> int:
    """By how much at least two of the three pixels differ, from 0 to 255."""
    if a == b:
        return 0
    gaps = [abs(x - y) for x, y in zip(a, b)]
    return sorted((max(gaps[:3]), max(gaps[3:6]), max(gaps[6:])))[1]


def alike(a: Look, b: Look) -> bool:
    """Whether two looks are the same thing."""
    return distance(a, b) < VISIBLE
