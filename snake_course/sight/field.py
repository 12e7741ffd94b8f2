"""Where the picture says that the field ends, and what stands on it."""

from collections import Counter
from itertools import product
from statistics import median_low

from PIL import ImageChops
from PIL.Image import Image, Transpose

from snake_course.runner import Text
from snake_course.sight.board import Cell
from snake_course.sight.routes import WAYS
from snake_course.sight.view import Lattice, Look, View, distance

LINES = 9  # along which the picture is searched for an edge
STRAYS = 2  # of them may miss it
SLACK = 2  # pixels by which the lattice may be out
AROUND = [(x, y) for x in (-2, 0, 2) for y in (-2, 0, 2) if x or y]
STANDS_OUT = 24  # the least distance between a thing and the field around it


def depth(cell: Cell, way: str) -> int:
    """A number that rises by one with each step this way."""
    return cell[0] * WAYS[way][0] + cell[1] * WAYS[way][1]


class Side:
    """The window from its middle to one edge. Places are depths."""

    def __init__(self, picture: Image, lattice: Lattice, way: str, start: Cell) -> None:
        self._cell, self._sign = lattice.cell, sum(WAYS[way])
        self._upright = way in ("up", "down")
        self._middles = lattice.ys if self._upright else lattice.xs
        across = lattice.xs if self._upright else lattice.ys
        last = len(self._middles) - 1
        self.window = last if self._sign > 0 else 0  # the last cell that can be seen
        end = self._middles.stop if self._sign > 0 else 0
        spare = abs(end - self._pixel(self.window)) - self._cell / 2
        self.cut = spare < -SLACK  # the window cuts that cell short
        self.sliver = spare > SLACK  # it shows a little of one more
        if self._upright:
            picture = picture.transpose(Transpose.TRANSPOSE)
        borders = self._borders(picture, across)  # the last cell before each
        self.borders = [place for place in borders if place >= depth(start, way)]

    @property
    def edge(self) -> int:
        """The last cell of the field, as far as a picture can tell."""
        return self.borders[0] if self.borders else self.window - self.cut

    def has_panel(self, last: int, texts: list[Text]) -> bool:
        """Whether a text stands beyond this cell, as a score does above a field."""
        line = self._pixel(last) + self._sign * self._cell / 2
        for _, left, top, width, height in texts:
            start, size = (top, height) if self._upright else (left, width)
            if self._sign * (start + size / 2 - line) > size / 4:
                return True
        return False

    def _pixel(self, place: int) -> int:
        return self._middles.start + self._sign * place * self._cell

    def _borders(self, picture: Image, across: range) -> list[int]:
        middle = self._sign * (len(self._middles) // 2)
        rows = [across[len(across) * (i + 3) // (LINES + 5)] for i in range(LINES)]
        breaks = {
            place: sorted(self._break(picture, place, y) for y in rows)[STRAYS]
            for place in range(middle, self.window)
        }
        bar = 5 + 3 * median_low(list(breaks.values())[:4] or [0])
        borders: list[int] = []
        for place, size in breaks.items():
            if size > bar and not (borders and place - borders[-1] <= 3):
                borders.append(place)
        return borders

    def _break(self, picture: Image, place: int, y: int) -> int:
        """How unlike the way to the next cell is to that of two cells earlier."""
        left = min(self._pixel(place), self._pixel(place + 1))
        here, earlier = (
            picture.crop((x, y, x + self._cell, y + 1))
            for x in (left, left - 2 * self._sign * self._cell)
        )
        return max(ImageChops.difference(here, earlier).tobytes())


class Field:
    """The part of the lattice that looks like the place to play."""

    def __init__(
        self, picture: Image, lattice: Lattice, view: View, start: Cell
    ) -> None:
        self.sides = {way: Side(picture, lattice, way, start) for way in WAYS}
        left, top = -self.sides["left"].edge, -self.sides["up"].edge
        self.cols = range(left, self.sides["right"].edge + 1)
        self.rows = range(top, self.sides["down"].edge + 1)
        self.cells, self.inner = self._without_margin(0), self._without_margin(1)
        self.middle = self._without_margin(min(len(self.cols), len(self.rows)) // 4)
        self._contrasts: dict[tuple[Cell, Look], int] = {}
        roughness = median_low(
            [0, *(self.contrast(view, c) for c in sorted(self.cells)[::7])]
        )
        self._bar = max(STANDS_OUT, 3 * roughness)

    def _without_margin(self, margin: int) -> frozenset[Cell]:
        cols, rows = (
            line[margin : len(line) - margin] for line in (self.cols, self.rows)
        )
        return frozenset(product(cols, rows))

    def things(self, view: View) -> set[Cell]:
        """The cells that stand out: snake, food, obstacles, decoration."""
        counts = Counter(view.looks.values())
        common = len(view.looks) // 6
        return {
            cell
            for cell, look in view.looks.items()
            if counts[look] < common
            and cell in self.cells
            and cell not in view.written
            and self.contrast(view, cell) >= self._bar
        }

    def contrast(self, view: View, cell: Cell) -> int:
        """How unlike its surroundings a cell is. A checkerboard does not count."""
        look = view.looks[cell]
        if (cell, look) not in self._contrasts:
            around = self.cells & {(cell[0] + x, cell[1] + y) for x, y in AROUND}
            gaps = sorted(distance(look, view.looks[other]) for other in around)
            self._contrasts[cell, look] = gaps[len(gaps) // 3] if gaps else 0
        return self._contrasts[cell, look]
