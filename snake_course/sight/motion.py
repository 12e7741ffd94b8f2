"""Finds what travels in a straight line, knowing nothing about the picture."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from snake_course.runner import Mark
from snake_course.sight.eye import Picture
from snake_course.sight.grid import WAYS, depth

# The marks of one pen; or, of a pen that draws all sorts of things, those of one look.
Brush = tuple[str, int | None]

SIZES = (4, 250)  # of a snake's head, in pixels
MOST_LOOKS = 12  # that are told apart in one pen


class Front(NamedTuple):
    """The foremost mark of a brush in one picture."""

    picture: Picture
    mark: Mark
    depth: float


class Walk(NamedTuple):
    """The marks of a brush, for as long as they advance one way."""

    brush: Brush
    way: str
    fronts: list[Front]

    @property
    def size(self) -> float:
        """Of the foremost mark, in pixels."""
        return median(front.mark.size for front in self.fronts)

    @property
    def gain(self) -> float:
        """How far it goes, in pixels."""
        return self.fronts[-1].depth - self.fronts[0].depth

    def reaches(self, share: float) -> int:
        """The index of the first front to have gone this share of its own size."""
        goal = self.fronts[0].depth + share * self.size
        return next(i for i, front in enumerate(self.fronts) if front.depth >= goal)

    def hops(self, least: float) -> list[tuple[float, float]]:
        """The time and the length of each move of at least so many pixels."""
        moves = ((b.picture.time, b.depth - a.depth) for a, b in pairwise(self.fronts))
        return [(time, length) for time, length in moves if length >= least]


def marks_of(marks: list[Mark], brush: Brush) -> list[Mark]:
    """The newest marks of a brush, in the order in which they were drawn."""
    pen, look = brush
    return [m for m in marks if m.pen == pen and not m.stale and look in (None, m.look)]


def walks(film: list[Picture]) -> Iterator[Walk]:
    """Each brush that goes further than most of its own size, and which way."""
    sightings: dict[Brush, list[tuple[Picture, list[Mark]]]] = defaultdict(list)
    last: tuple[list[Mark], dict[Brush, list[Mark]]] = [], {}
    for picture in film:
        if picture.marks is not last[0]:
            last = picture.marks, _by_brush(picture.marks)
        for brush, marks in last[1].items():
            sightings[brush].append((picture, marks))
    looks = Counter(pen for pen, _ in sightings)
    for brush, seen in sightings.items():
        if brush[1] is not None and looks[brush[0]] > MOST_LOOKS:
            continue  # Colours that run along a snake are no movement.
        if any(marks != seen[0][1] for _, marks in seen):
            for way in WAYS:
                if walk := _first_walk(brush, way, seen):
                    yield walk


def walk_of(film: list[Picture], brush: Brush, way: str) -> Walk | None:
    """The walk of one brush, if it has one that way."""
    seen = [(picture, marks_of(picture.marks, brush)) for picture in film]
    return _first_walk(brush, way, [(p, marks) for p, marks in seen if marks])


def _by_brush(marks: list[Mark]) -> dict[Brush, list[Mark]]:
    pens: dict[Brush, list[Mark]] = defaultdict(list)
    looks: dict[str, dict[int, list[Mark]]] = defaultdict(lambda: defaultdict(list))
    for mark in marks:
        if SIZES[0] <= mark.size <= SIZES[1] and not mark.stale:
            pens[mark.pen, None].append(mark)
            looks[mark.pen][mark.look].append(mark)
    for pen, by_look in looks.items():
        if 1 < len(by_look) <= MOST_LOOKS:
            pens.update({(pen, look): same for look, same in by_look.items()})
    return pens


def _first_walk(
    brush: Brush, way: str, seen: list[tuple[Picture, list[Mark]]]
) -> Walk | None:
    """A leap, a retreat or a swerve ends a walk. Another may begin there."""
    fronts: list[Front] = []
    (dx, dy), known = WAYS[way], None
    for picture, marks in seen:
        if marks is not known:
            known, mark = marks, max(marks, key=lambda m: depth(m.centre, way))
        front = Front(picture, mark, depth(mark.centre, way))
        if fronts:
            (x, y), (x0, y0) = mark.centre, fronts[0].mark.centre
            move = (front.depth - fronts[-1].depth) / mark.size
            swerve = abs((x - x0) * dy + (y - y0) * dx) / mark.size
            if not -0.3 < move < 3 or swerve > 0.5:
                if _goes_far(walk := Walk(brush, way, fronts)):
                    return walk
                fronts = []
        fronts.append(front)
    walk = Walk(brush, way, fronts)
    return walk if fronts and _goes_far(walk) else None


def _goes_far(walk: Walk) -> bool:
    return walk.gain >= 0.6 * walk.size
