"""Finds the grid under a snake whose picture slides, from the places where it turns."""

from math import ceil

from snake_course.checks.any_snake.opening import WayIn, reopen
from snake_course.checks.any_snake.steering import turns_inwards
from snake_course.judging.examiner import Examiner
from snake_course.sight.follower import Controls
from snake_course.sight.motion import Motion, Watcher
from snake_course.sight.routes import WAYS

DELAYS = (0, 0.6, 1.2, 1.8)  # before the key, in thicknesses of the snake
TO_TURN = 1500  # ms in which a turn must be seen
COVERED = 0.75  # how far into its first cell the head is when a game begins


def on_its_grid(examiner: Examiner, opening: WayIn, controls: Controls) -> WayIn | None:
    """The opening in whole cells. None if the snake can turn anywhere."""
    motion = opening.motion
    axis, sign = int(motion.way in ("up", "down")), sum(WAYS[motion.way])
    corners: dict[float, float] = {}  # place along the way, to time
    for delay in DELAYS:
        turned = _turn_after(examiner, opening, controls, delay)
        if not turned:
            return None
        corners[sign * turned.head[axis]] = turned.time
    if not 1 < len(corners) < len(DELAYS):
        return None
    (first, start), (second, end) = sorted(corners.items())[:2]
    cell, period = round(second - first), end - start
    if not 0.7 * motion.thickness <= cell <= 2 * motion.thickness or period <= 0:
        return None
    now_at = sign * motion.head[axis] + (motion.stride + 2 - motion.thickness) / 2
    place = first + cell * ceil((now_at - first) / cell + 1 - COVERED)
    head = (motion.head[0], sign * place) if axis else (sign * place, motion.head[1])
    whole = motion._replace(
        head=head,
        stride=cell,
        period=period,
        frames=period / motion.period * motion.frames,
        time=motion.time + period * ((place - now_at) / cell - 1 + COVERED),
        slides=True,
    )
    return opening._replace(motion=whole)


def _turn_after(
    examiner: Examiner, opening: WayIn, controls: Controls, delay: float
) -> Motion | None:
    motion, run = opening.motion, reopen(examiner, opening)
    side = turns_inwards(motion, run.size or (1, 1))[0]
    run.advance(delay * motion.thickness / motion.stride * motion.period)
    run.hold(controls.keys[side])
    return Watcher(run).watch(TO_TURN, way=side)
