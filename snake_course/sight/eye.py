"""Reads a run picture by picture, as shapes: those drawn, or else its pixels."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from snake_course.runner import Run, Shape
from snake_course.runner.trial import Trial
from snake_course.sight.grid import Grid
from snake_course.sight.pixels import difference

AT_ONCE = 4.01  # ms between two flips with no wait between them
LONGEST_BURST = 60  # flips
STILL = 1200  # ms without a change, after which a screen is waiting for a key
PIXELS = "pixels:0"  # the pen of the shapes that are read from pixels


class Focus(NamedTuple):
    """How a program must be looked at."""

    ignored: tuple[str, ...] = ()  # pens that draw only scenery
    bursts: bool = False  # it flips several times while it draws one picture
    lattice: Grid | None = None  # its draws cannot be followed: read these cells


class Picture(NamedTuple):
    """The shapes of one frame."""

    frame: int
    time: float
    shapes: list[Shape]


class Eye:
    """Looks at one run."""

    def __init__(self, run: Trial, focus: Focus) -> None:
        self.run, self.focus = run, focus
        self.also_pixels_of: Grid | None = None  # for things that no draw accounts for
        run.follow_shapes(focus.ignored)

    def shapes(self) -> list[Shape]:
        """What is in the last frame."""
        if lattice := self.focus.lattice:
            return odd_cells(self.run, lattice)
        shapes, grid = self.run.shapes, self.also_pixels_of
        if not grid:
            return shapes
        drawn = {grid.at(shape.centre) for shape in shapes if grid.is_piece(shape)}
        return shapes + [
            shape._replace(look=0)
            for shape in odd_cells(self.run, grid)
            if grid.at(shape.centre) not in drawn
        ]

    def next(self, within: float) -> bool:
        """Wait for the next whole picture. False if none came in time."""
        if not self.run.next_frame(within):
            return False
        for _ in range(LONGEST_BURST if self.focus.bursts else 0):
            if not self.run.next_frame(AT_ONCE):
                break
        return True

    def film(
        self, ms: float, enough: Callable[[list[Picture]], bool] = lambda _: False
    ) -> list[Picture]:
        """The present picture, and those that follow until the screen stands still."""
        run = self.run
        film = [Picture(run.frame_count, run.frame_at, self.shapes())]
        end, changed, texts = run.now + ms, run.now, run.texts
        while (left := min(end, changed + STILL) - run.now) > 0 and self.next(left):
            film.append(Picture(run.frame_count, run.frame_at, self.shapes()))
            if film[-1].shapes != film[-2].shapes or run.texts != texts:
                changed, texts = run.now, run.texts
                if enough(film):
                    break
        return film


def comes_in_bursts(film: list[Picture]) -> bool:
    """Whether frames come several at once, with pauses between."""
    gaps = [b.time - a.time for a, b in pairwise(film[1:])]
    pauses = sum(gap > AT_ONCE for gap in gaps)
    return pauses >= 2 and len(gaps) >= 2 * pauses - 1


def odd_cells(run: Run, grid: Grid) -> list[Shape]:
    """A shape for each cell whose middle has neither a common colour nor a text."""
    (x, y), cell = map(int, grid.centre((0, 0))), round(grid.cell)
    xs, ys = range(x, x + grid.cols * cell, cell), range(y, y + grid.rows * cell, cell)
    raw = run.sample(xs, ys).tobytes()
    looks = [int.from_bytes(raw[i : i + 3], "big") for i in range(0, len(raw), 3)]
    counts, shapes = Counter(looks), []
    for (col, row), look in zip(grid.cells(), looks):
        if counts[look] < len(looks) / 6 and not any(
            0 <= xs[col] - text.left < text.width
            and 0 <= ys[row] - text.top < text.height
            for text in run.placed_texts
        ):
            left, top, _, _ = grid.box((col, row))
            shapes.append(Shape(PIXELS, left, top, cell, cell, look, True, False))
    return shapes


def guess_lattice(run: Run, ms: float) -> Grid | None:
    """The cells on which something advances evenly, from the pixels that change."""
    before, end = run.image(), run.now + ms
    boxes: list[tuple[int, int, int, int]] = []
    everywhere = range(0, before.width, 3), range(0, before.height, 3)
    while run.now < end and run.next_change(*everywhere, STILL):
        now = run.image()
        mask, before = difference(before.resize(now.size), now), now
        for _, left, top, width, height in run.placed_texts:
            mask.paste(0, (left, top, left + width, top + height))
        boxes += filter(None, [mask.getbbox()])
        if len(boxes) < 3:
            continue
        for side in range(4):
            a, b, c = (box[side] for box in boxes[-3:])
            left, top, right, bottom = boxes[-1]
            thickness = right - left if side % 2 else bottom - top
            if b - a == c - b and 0.9 * thickness <= abs(c - b) <= 2 * thickness:
                along = c + (thickness if side < 2 else -thickness) / 2
                across = (left if side % 2 else top) + thickness / 2
                centre = (across, along) if side % 2 else (along, across)
                return Grid.through(centre, abs(c - b), now.size)
    return None
