"""Finds the snake: the thing that sets off in a line, and turns at a key."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from snake_course.checks.playing.strides import Stride, stride_of
from snake_course.checks.playing.titles import GLANCE, Bookmark, Scene, scenes
from snake_course.judging.examiner import Examiner
from snake_course.sight.cast import Cast, cast_of, choose_head
from snake_course.sight.eye import Focus, Picture, guess_lattice
from snake_course.sight.grid import WAYS, Grid, Point, apart, depth, inwards, sideways
from snake_course.sight.motion import Brush, Front, Walk, walks
from snake_course.sight.tracker import Gait, Tracker

Keys = dict[str, str]  # for each way

ARROWS: Keys = {way: way for way in WAYS}
LETTERS: Keys = {"up": "w", "left": "a", "down": "s", "right": "d"}
MOST_TRIED = 3  # of the things that travel in one scene
SLOWEST_STEP = 550  # ms


class Start(NamedTuple):
    """How every game of a program begins, and how its snake is followed."""

    bookmark: Bookmark  # at most a step before the first move
    focus: Focus
    cast: Cast
    gait: Gait
    grid: Grid  # the whole window's
    way: str
    stride: Stride
    keys: Keys | None  # None if no key was seen to turn it
    lag: int = 0  # steps that are shown before a key has its effect

    def track(
        self, examiner: Examiner, grid: Grid | None = None, same_folder: bool = False
    ) -> Tracker | None:
        """A new run, with the snake in sight."""
        eye = self.bookmark.revisit(examiner, self.focus, same_folder)
        snake = examiner.snake = Tracker(eye, grid or self.grid, self.cast, self.gait)
        examiner.began = eye.run.now
        return snake if snake.find(self.way) else None


class Hunt(NamedTuple):
    """The outcome of looking for a snake."""

    start: Start | None
    scenes: list[Scene]  # all that were watched


class Turn(NamedTuple):
    """A key that turned the snake, even if the wrong way."""

    keys: Keys
    side: str
    walk: Walk


def hunt_snake(examiner: Examiner) -> Hunt:
    """Prefer a snake that obeys: one that does not may be part of a title screen."""
    seen: list[Scene] = []
    deaf: set[Brush] = set()
    fallback: Start | None = None
    steers = examiner.taught("2.3")
    for scene in _every_scene(examiner, seen):
        travellers = list(walks(scene.film))
        for walk in _likeliest([w for w in travellers if w.brush not in deaf]):
            turn = _obeyed_turn(examiner, scene, walk) if steers else None
            line = _in_line(travellers, walk)
            if turn and (start := _start(examiner, scene, line, turn)):
                return Hunt(start, seen)
            if not turn:
                deaf.update(other.brush for other in line)
                if not fallback and _is_brisk(walk):
                    fallback = _start(examiner, scene, line, None)
        if fallback and not steers:
            break
    return Hunt(fallback, seen)


def _every_scene(examiner: Examiner, seen: list[Scene]) -> Iterator[Scene]:
    """First by the draws, and then by the pixels."""
    for scene in scenes(examiner):
        seen.append(scene)
        yield scene
    for bookmark, focus in dict.fromkeys((s.bookmark, s.focus) for s in seen[:8]):
        if lattice := guess_lattice(bookmark.revisit(examiner, focus).run, 3 * GLANCE):
            eye = bookmark.revisit(examiner, focus._replace(lattice=lattice))
            yield Scene(bookmark, eye.focus, eye.film(2 * GLANCE), eye.run.texts)


def _is_brisk(walk: Walk) -> bool:
    """Whether it might be a snake or a block, and not a cloud or a snowflake."""
    moving = walk.fronts[max(0, walk.reaches(0.1) - 1) :]
    seconds = (moving[-1].picture.time - moving[0].picture.time) / 1000
    quick = bool(walk.hops(0.6 * walk.size)) or walk.gain > 1.2 * walk.size * seconds
    return quick and walk.size >= 8 and walk.fronts[0].shape.solid


def _likeliest(travellers: list[Walk]) -> list[Walk]:
    """One walk for each way and moment of setting off."""

    def likeness(walk: Walk) -> tuple[object, ...]:
        hops = walk.hops(0.6 * walk.size)
        return _is_brisk(walk), bool(hops), walk.size, walk.brush.look is None

    chosen: dict[object, Walk] = {}
    for walk in sorted(travellers, key=likeness, reverse=True):
        chosen.setdefault((walk.way, walk.first_step.picture.frame), walk)
    return list(chosen.values())[:MOST_TRIED]


def _obeyed_turn(examiner: Examiner, scene: Scene, walk: Walk) -> Turn | None:
    """A key after which something turns that would not have turned by itself."""
    off = walk.first_step
    bookmark, hops = scene.bookmark.at(off.picture), walk.hops(0.6 * walk.size)
    patience = 3.4 * (hops[1][0] - hops[0][0] if len(hops) > 1 else SLOWEST_STEP)

    def walks_after(key: str | None) -> list[Walk]:
        eye = bookmark.revisit(examiner, scene.focus)
        if key:
            eye.run.hold(key)
        return list(walks(eye.film(patience)))

    unsteered = {(other.brush, other.way) for other in walks_after(None)}
    assert examiner.run and examiner.run.size
    for side in inwards(off.shape.centre, walk.way, examiner.run.size):
        for keys in ARROWS, LETTERS:
            turned = [
                other
                for other in walks_after(keys[side])
                if other.way in sideways(walk.way)
                and (other.brush, other.way) not in unsteered
                if apart(other.fronts[0].shape.centre, off.shape.centre) < 5 * walk.size
            ]
            if turned:
                return Turn(keys, side, _chief(turned))
    return None


def _chief(travellers: list[Walk]) -> Walk:
    return max(travellers, key=lambda walk: (walk.fronts[0].shape.solid, walk.size))


def _in_line(travellers: list[Walk], leader: Walk) -> list[Walk]:
    """The walks along the same line, and at about the same speed."""
    side = sideways(leader.way)[0]
    line = depth(leader.fronts[0].shape.centre, side)
    return [
        walk
        for walk in travellers
        if walk.way == leader.way
        and abs(depth(walk.fronts[0].shape.centre, side) - line) < 0.5 * leader.size
        and abs(walk.fronts[-1].depth - leader.fronts[-1].depth) < 12 * leader.size
        and 0.4 < walk.gain / leader.gain < 2.5
    ]


def _start(
    examiner: Examiner, scene: Scene, line: list[Walk], turn: Turn | None
) -> Start | None:
    chief = _chief(line)
    key = (turn.keys[turn.side], turn.walk.way) if turn else None
    stride = stride_of(examiner, scene, chief, key)
    if turn and stride.free and turn.walk.hops(1.5 * stride.cell):
        return None  # Its steps change at the first key: start it with a key.
    head = choose_head(line, stride.span * stride.cell)
    began = head.fronts[head.reaches(0.25) - 1]
    assert examiner.run and examiner.run.size
    centre, window = _a_centre(head, stride), examiner.run.size
    grid = Grid.through(centre, stride.cell, window, stride.span)
    cast = cast_of(head, _first_steps(scene.film, head, began, grid), grid)
    focus = scene.focus._replace(ignored=cast.ignored)
    frame_time = median(b.time - a.time for a, b in pairwise(scene.film))
    gait = Gait(stride.period or SLOWEST_STEP, frame_time, stride.glides, stride.leads)
    resting = (
        f for f in head.fronts if began.picture.time - f.picture.time < gait.period
    )
    bookmark = scene.bookmark.at(next(resting).picture)
    keys = turn.keys if turn else None
    start = Start(bookmark, focus, cast, gait, grid, head.way, stride, keys)
    return _timed(examiner, start, turn) if turn and examiner.taught("3.3") else start


def _first_steps(
    film: list[Picture], head: Walk, began: Front, grid: Grid
) -> list[Picture]:
    """The pictures of three steps, or of as many as were seen."""
    furthest = max(front.depth for front in head.fronts)
    goal = min(furthest, began.depth + 3.2 * grid.snake_width)
    last = next(front for front in head.fronts if front.depth >= goal)
    return [p for p in film if began.picture.frame <= p.frame <= last.picture.frame]


def _a_centre(head: Walk, stride: Stride) -> Point:
    """The middle of some cell. A head may wobble from side to side."""
    x, y = (mean(f.shape.centre[axis] for f in head.fronts) for axis in (0, 1))
    dx, dy = WAYS[head.way]
    along = head.first_step.depth if stride.corner is None else stride.corner
    return (along * dx, y) if dx else (x, along * dy)


def _timed(examiner: Examiner, start: Start, turn: Turn) -> Start:
    """Take a turn, to see how soon a key is obeyed and how long a step is."""
    snake = start.track(examiner)
    if not snake or not snake.step(4 * SLOWEST_STEP):
        return start
    began = snake.moved_at
    ways: list[str] = []
    snake.run.hold(turn.keys[turn.side])
    while len(ways) < 2 and snake.step(4 * SLOWEST_STEP):
        ways.append(snake.heading)
    if turn.walk.way not in ways:
        return start
    period = (snake.moved_at - began) / len(ways)
    gait = start.gait._replace(period=period)
    return start._replace(gait=gait, lag=ways.index(turn.walk.way))
