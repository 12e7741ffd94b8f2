"""Measures a snake's cells: from its hops, or if it glides, from where it turns."""

from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from snake_course.checks.playing.titles import Scene
from snake_course.judging.examiner import Examiner
from snake_course.sight.eye import Picture
from snake_course.sight.grid import depth
from snake_course.sight.motion import Walk, shapes_of, walks

DELAYS = (0, 0.45, 0.9, 1.35, 1.8)  # before a key, in sizes of the snake
SAME_PLACE = 3  # pixels
FRAME = 17  # ms


class Stride(NamedTuple):
    """The step of a snake."""

    cell: float  # pixels
    period: float  # ms; 0 if only one step was seen
    span: int = 1  # see Grid
    glides: bool = False  # see Gait
    leads: bool = False
    corner: float | None = None  # the depth of a cell's middle, if it glides
    free: bool = False  # it can turn anywhere
    even: bool = True  # its steps are all of one length


def stride_of(
    examiner: Examiner, scene: Scene, walk: Walk, turn: tuple[str, str] | None
) -> Stride:
    """`turn` is a key that the snake obeys, and the way that it then goes."""
    assert examiner.run and examiner.run.size
    if _hops(walk):
        times, lengths = zip(*walk.hops(0.3 * walk.size))
        period = (times[-1] - times[0]) / max(1, len(times) - 1)
        return Stride(_rounded(lengths, examiner.run.size), period)
    times, lengths = zip(*walk.hops(0.01))
    speed = sum(lengths[1:] or lengths) / (times[-1] - times[0] or FRAME)
    if not (turn and examiner.taught("3.3")):
        return Stride(walk.size, walk.size / speed, glides=True)
    turns = [
        _turn_after(examiner, scene, walk, turn, d * walk.size / speed) for d in DELAYS
    ]
    corners = sorted(corner for _, corner in turns)
    gaps = [b - a for a, b in pairwise(corners) if b - a > SAME_PLACE]
    if gaps and min(gaps) >= 0.8 * walk.size:
        cell = _rounded((min(gaps) - 0.5, min(gaps) + 0.5), examiner.run.size)
        leads = any(corner < at - 0.25 * cell for at, corner in turns)
        return Stride(cell, cell / speed, glides=True, leads=leads, corner=corners[0])
    cell, even = median(lengths), max(lengths) == min(lengths)
    return Stride(cell, cell / speed, round(walk.size / cell), free=True, even=even)


def _hops(walk: Walk) -> bool:
    """Whether it goes in equal hops, each of about its own size or more."""
    lengths = [length for _, length in walk.hops(0.3 * walk.size)]
    if not lengths or sum(lengths) < 0.85 * walk.gain:
        return False
    moving = walk.fronts[walk.reaches(0.25) :]
    rests = any(b.depth - a.depth < 0.3 * walk.size for a, b in pairwise(moving[:3]))
    least = (0.6 if rests else 0.95) * walk.size
    return min(lengths) >= max(least, 0.7 * max(lengths))


def _rounded(lengths: tuple[float, ...], window: tuple[int, int]) -> float:
    """Lengths may be rounded, or wobble. Prefer a cell that fits the window."""
    if max(lengths) - min(lengths) < 0.01:
        return lengths[0]
    cell = mean(lengths)
    fitting = window[0] / round(window[0] / cell)
    is_near = abs(fitting - cell) <= (max(lengths) - min(lengths)) / 2 + 0.1
    return fitting if is_near else round(cell)


def _turn_after(
    examiner: Examiner, scene: Scene, walk: Walk, turn: tuple[str, str], delay: float
) -> tuple[float, float]:
    """How far along the snake was at a key, and how far along it made the turn."""
    key, side = turn
    off = walk.first_step
    eye = scene.bookmark.at(off.picture).revisit(examiner, scene.focus)
    eye.run.advance(delay)
    shapes = shapes_of(eye.shapes(), walk.brush) or [off.shape]
    at = max(depth(shape.centre, walk.way) for shape in shapes)
    eye.run.hold(key)

    def turned(film: list[Picture]) -> list[Walk]:
        alike = (w for w in walks(film) if abs(w.size / walk.size - 1) < 0.3)
        return [w for w in alike if w.way == side and w.gain > 1.6 * w.size]

    film = eye.film(2500, lambda film: len(film) % 6 == 0 and bool(turned(film)))
    own = sorted(turned(film), key=lambda other: other.brush != walk.brush)
    fronts = own[0].fronts[len(own[0].fronts) // 3 :] if own else []
    return at, median([depth(f.shape.centre, walk.way) for f in fronts] or [at])
