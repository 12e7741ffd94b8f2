"""Finds what travels in a straight line, knowing nothing about the picture."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from snake_course.runner import Shape
from snake_course.sight.eye import Picture
from snake_course.sight.grid import WAYS, depth

SMALLEST, LARGEST = 4, 250  # pixels, for a snake's head
MOST_LOOKS = 12  # that are told apart in one pen


class Brush(NamedTuple):
    """The shapes of one pen; or, if it draws all sorts of things, those of one look."""

    pen: str
    look: int | None = None


class Front(NamedTuple):
    """The foremost shape of a brush in one picture."""

    picture: Picture
    shape: Shape
    depth: float


class Walk(NamedTuple):
    """The shapes of a brush, for as long as they advance one way."""

    brush: Brush
    way: str
    fronts: list[Front]

    @property
    def size(self) -> float:
        """Of the foremost shape, in pixels."""
        return median(front.shape.size for front in self.fronts)

    @property
    def gain(self) -> float:
        """How far it goes, in pixels."""
        return self.fronts[-1].depth - self.fronts[0].depth

    @property
    def first_step(self) -> Front:
        """The front at which it has clearly set off."""
        return self.fronts[self.reaches(0.6)]

    def reaches(self, share: float) -> int:
        """The index of the first front to have gone this share of its own size."""
        goal = self.fronts[0].depth + share * self.size
        return next(i for i, front in enumerate(self.fronts) if front.depth >= goal)

    def hops(self, least: float) -> list[tuple[float, float]]:
        """The time and the length of each move of at least so many pixels."""
        moves = ((b.picture.time, b.depth - a.depth) for a, b in pairwise(self.fronts))
        return [(time, length) for time, length in moves if length >= least]


def shapes_of(shapes: list[Shape], brush: Brush) -> list[Shape]:
    """The newest shapes of a brush, in the order in which they were drawn."""
    pen, look = brush
    return [
        shape
        for shape in shapes
        if shape.pen == pen and not shape.stale and look in (None, shape.look)
    ]


def walks(film: list[Picture]) -> Iterator[Walk]:
    """Each brush that goes further than most of its own size, and which way."""
    sightings: dict[Brush, list[tuple[Picture, list[Shape]]]] = defaultdict(list)
    sorted_out: list[Shape] | None = None  # An unchanged frame gives the same list.
    for picture in film:
        if picture.shapes is not sorted_out:
            sorted_out, brushes = picture.shapes, _by_brush(picture.shapes)
        for brush, shapes in brushes.items():
            sightings[brush].append((picture, shapes))
    looks = Counter(pen for pen, _ in sightings)
    for brush, seen in sightings.items():
        if brush.look is not None and looks[brush.pen] > MOST_LOOKS:
            continue  # Colours that run along a snake are no movement.
        if any(shapes != seen[0][1] for _, shapes in seen):
            for way in WAYS:
                if walk := _first_walk(brush, way, seen):
                    yield walk


def _by_brush(shapes: list[Shape]) -> dict[Brush, list[Shape]]:
    pens: dict[str, list[Shape]] = defaultdict(list)
    looks: dict[str, dict[int, list[Shape]]] = defaultdict(lambda: defaultdict(list))
    for shape in shapes:
        if SMALLEST <= shape.size <= LARGEST and not shape.stale:
            pens[shape.pen].append(shape)
            looks[shape.pen][shape.look].append(shape)
    brushes = {Brush(pen): drawn for pen, drawn in pens.items()}
    for pen, by_look in looks.items():
        if 1 < len(by_look) <= MOST_LOOKS:
            brushes |= {Brush(pen, look): same for look, same in by_look.items()}
    return brushes


def _first_walk(
    brush: Brush, way: str, seen: list[tuple[Picture, list[Shape]]]
) -> Walk | None:
    """A leap, a retreat or a swerve ends a walk. Another may begin there."""
    fronts: list[Front] = []
    dx, dy = WAYS[way]
    known = None  # An unchanged frame gives the same list.
    for picture, shapes in seen:
        if shapes is not known:
            known = shapes
            shape = max(shapes, key=lambda one: depth(one.centre, way))
        front = Front(picture, shape, depth(shape.centre, way))
        if fronts:
            (x, y), (x0, y0) = shape.centre, fronts[0].shape.centre
            move = (front.depth - fronts[-1].depth) / shape.size
            swerve = abs((x - x0) * dy + (y - y0) * dx) / shape.size
            if not -0.3 < move < 3 or swerve > 0.5:
                if _goes_far(walk := Walk(brush, way, fronts)):
                    return walk
                fronts = []
        fronts.append(front)
    walk = Walk(brush, way, fronts)
    return walk if fronts and _goes_far(walk) else None


def _goes_far(walk: Walk) -> bool:
    return walk.gain >= 0.6 * walk.size
