"""Where the picture says that the field ends."""

from collections import Counter
from statistics import median_low

from PIL import ImageChops
from PIL.Image import Image, Transpose

from snake_course.runner import Shape, Text
from snake_course.sight.grid import WAYS, Cell, Grid, depth, sideways
from snake_course.sight.pixels import difference

LINES = 9  # along which the picture is searched for an edge
STRAYS = 2  # of them may miss it
NOISY = 30  # a field that differs this much from itself hides its edges
SLACK = 0.3  # of a cell


class Flank:
    """The window from a cell to one edge. A place is the depth of a line of cells."""

    def __init__(
        self,
        picture: Image,
        shapes: list[Shape],
        texts: list[Text],
        grid: Grid,
        way: str,
        start: Cell,
    ) -> None:
        self._picture, self._grid, self._way, self._texts = picture, grid, way, texts
        corner = max(depth(point, way) for point in ((0, 0), picture.size))
        corner_cells = (0, 0), (grid.cols - 1, grid.rows - 1)
        self.last = int(max(depth(cell, way) for cell in corner_cells))
        spare = (corner - self._outside(self.last)) / grid.cell
        self.cut = spare < -0.1  # the window cuts the last cell short
        self.sliver = spare > 0.1  # it shows a little of one more
        places = range(int(depth(start, way)), self.last)
        before = range(max(places.start - 2, self.last - self._length() + 3), self.last)
        breaks = {place: self._break(place) for place in before}
        noise = median_low(list(breaks.values())[:4] or [0])
        self._least_break = 5 + 3 * noise
        self.noisy = self._least_break > NOISY
        self.borders: list[int] = []  # the last place before each break in the picture
        for place in places:
            is_apart = not self.borders or place > self.borders[-1] + 3
            if is_apart and breaks.get(place, 0) > self._least_break:
                self.borders.append(place)
        self.ends = {place for place in places if self._ends_a_shape(place, shapes)}

    def edge_for(self, wall: int) -> int | None:
        """The last place of the field, given the last that the snake reached.

        It is that one if the picture allows it. None if the picture does not tell.
        """
        crossed = [place for place in self.borders if place < wall]
        is_shown = wall in self.borders or (wall in self.ends and wall < self.last)
        if crossed and not is_shown and len(self.borders) <= 2:
            if self._is_margin(crossed[-1]):
                return crossed[-1]
        if is_shown or wall >= self.last - self.cut:
            return min(wall, self.last)
        further = min(p for p in (*self.borders, *self.ends, self.last) if p > wall)
        if self.has_text_beyond(wall) and not self.has_text_beyond(further):
            return wall
        return None if self.noisy and further > wall + 1 else further

    def _is_margin(self, place: int) -> bool:
        """Whether a band, a panel or a frame begins here, and not a distant hill."""
        width = self.last - place
        is_panel = self._way == "up" or self.has_text_beyond(place)
        is_end = place in self.ends
        is_frame = is_end or self._break(place, wide=True) > self._least_break
        is_narrow = 3 * width < self._length()
        return (width == 1 and is_frame) or (is_panel and is_end and is_narrow)

    def has_text_beyond(self, place: int) -> bool:
        """Whether a text stands further out, as a score does above a field."""
        for _, left, top, width, height in self._texts:
            middle = depth((left + width / 2, top + height / 2), self._way)
            reach = abs(depth((width, height), self._way))
            if middle - self._outside(place) > reach / 4:
                return True
        return False

    def _length(self) -> int:
        return abs(int(depth((self._grid.cols, self._grid.rows), self._way)))

    def _cell(self, place: float, across: float) -> tuple[float, float]:
        dx, dy = WAYS[self._way]
        return (place * dx, across) if dx else (across, place * dy)

    def _outside(self, place: int) -> float:
        """The depth, in pixels, of the far side of a place."""
        return depth(self._grid.centre(self._cell(place + 0.5, 0)), self._way)

    def _ends_a_shape(self, place: int, shapes: list[Shape]) -> bool:
        """Whether a band, a panel or the field's own rectangle ends here."""
        side, cell = sideways(self._way)[0], self._grid.cell
        across = abs(depth(self._picture.size, side))
        for shape in shapes:
            is_long = abs(depth(shape.extent, side)) > across / 2
            if is_long and shape.thickness > cell / 2:
                left, top = shape.left, shape.top
                corners = (left, top), (left + shape.width, top + shape.height)
                gaps = (depth(c, self._way) - self._outside(place) for c in corners)
                if any(abs(gap) < SLACK * cell for gap in gaps):
                    return True
        return False

    def _break(self, place: int, wide: bool = False) -> int:
        """How unlike the way to the next place is to that of two places earlier."""
        width = abs(depth((self._grid.cols, self._grid.rows), sideways(self._way)[0]))
        margin = 1 if wide else 3
        lines = [width * (i + margin) // (LINES + 2 * margin - 1) for i in range(LINES)]
        return sorted(self._unlikeness(place, across) for across in lines)[STRAYS]

    def _unlikeness(self, place: int, across: float) -> int:
        """Along a line from middle to middle, and across the next cell."""
        strokes = (0, 0, 1, 0), (1, -0.5, 1, 0.5)
        gaps = []
        for stroke in strokes:
            here = self._strip(place, across, stroke)
            earlier = self._strip(place - 2, across, stroke).resize(here.size)
            gaps.append(max(ImageChops.difference(here, earlier).tobytes()))
        return max(gaps)

    def _strip(self, place: int, across: float, stroke: tuple[float, ...]) -> Image:
        ends = stroke[:2], stroke[2:]
        points = [self._grid.centre(self._cell(place + a, across + b)) for a, b in ends]
        (left, right), (top, bottom) = (sorted(map(int, n)) for n in zip(*points))
        return self._picture.crop((left, top, right + 1, bottom + 1))


def changes_along(picture: Image, y: int) -> list[int]:
    """The pixels of a row that differ from the one before them."""
    row = picture.crop((0, y, picture.width, y + 1))
    mask = difference(row, ImageChops.offset(row, 1, 0), least=3)
    return [x for x, changed in enumerate(mask.tobytes()) if changed and x]


def band_height(picture: Image) -> int:
    """The lower edge of what lies right across the top third of a picture, or 0."""
    turned = picture.transpose(Transpose.TRANSPOSE)
    columns = [picture.width * (2 * n + 1) // 22 + 3 for n in range(11)]
    votes = Counter(y for x in columns for y in changes_along(turned, x))
    edges = sorted(
        y for y, count in votes.items() if count >= 9 and 8 <= y <= picture.height / 3
    )
    close = [y for y in edges if y - edges[0] <= 8]  # A line may run along that edge.
    return max(close, default=0)
