"""Finds something that moves like a snake, knowing nothing about the picture."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from PIL.Image import Image

from snake_course.runner import Run
from snake_course.sight.board import difference

STILL = 1103  # ms without a change, after which nothing is moving
THICKNESS = range(4, 81)  # of a snake, in pixels
AT_ONCE = 4.01  # ms between two flips with no wait between them
FRAME = 20  # ms
AXES = (("left", "right"), ("up", "down"))


class Streak(NamedTuple):
    """All that one frame changed within a band of rows, or of columns."""

    axis: int  # the one that it lies along: 0 for x, 1 for y
    side: int
    thickness: int
    low: int
    high: int
    time: float
    frame: int


class Motion(NamedTuple):
    """The first of three equal steps."""

    way: str
    head: tuple[float, float]  # its middle after that step
    stride: int  # pixels
    thickness: int
    period: float  # ms
    frames: float  # in one step
    time: float
    frame: int
    bursts: bool = False  # one picture is flipped several times as it is drawn
    slides: bool = False  # the picture takes the whole of a step to cross a cell

    @property
    def creeps(self) -> bool:
        """Whether a step is only a part of a cell."""
        return self.stride < 0.7 * self.thickness


class Watcher:
    """Compares each frame with the one before."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._picture, self._texts = run.image(), set(run.placed_texts)
        self._streaks: dict[tuple[int, int, int], list[Streak]] = {}

    def watch(self, ms: float, still: float = STILL, way: str = "") -> Motion | None:
        """Look for motion until the time is up, or the picture stands still."""
        run = self._run
        end = run.now + ms
        while run.now < end:
            width, height = run.size or (1, 1)
            began, frames = run.now, run.frame_count
            changed = run.next_change(range(0, width, 3), range(0, height, 3), still)
            if run.frame_count - frames > max(40, (run.now - began) / AT_ONCE):
                run.set_frame_time(FRAME)  # a loop with no clock: spare the processor
                self._streaks.clear()
            if not changed:
                return None
            for streak in self._changes():
                band = self._streaks.setdefault(streak[:3], [])
                motion = _third_step(band, streak)
                band.append(streak)
                if motion and way in ("", motion.way):
                    return motion
        return None

    def _changes(self) -> Iterator[Streak]:
        run = self._run
        before, self._picture = self._picture, run.image()
        old_texts, self._texts = self._texts, set(run.placed_texts)
        if before.size != self._picture.size:
            return
        mask = difference(before, self._picture, 16)
        for _, left, top, width, height in old_texts ^ self._texts:
            mask.paste(0, (left, top, left + width, top + height))
        for axis in 0, 1:
            for band in _bands(mask, axis):
                yield Streak(axis, *band, run.frame_at, run.frame_count)


def with_bursts(run: Run, motion: Motion) -> Motion:
    """Watch for a while longer, to see whether the frames come in bursts."""
    times = [run.frame_at, *run.frames(2 * motion.period + 1)]
    pauses = sum(b - a > AT_ONCE for a, b in pairwise(times))
    if pauses < 2 or len(times) - 1 < 2 * pauses - 1:
        return motion
    return motion._replace(bursts=True, frames=pauses // 2)


def _bands(mask: Image, axis: int) -> Iterator[tuple[int, int, int, int]]:
    """Side, thickness and both ends of each white band that lies along an axis."""
    for match in re.finditer(b"\x01+", bytes(mask.getprojection()[1 - axis])):
        start, end = match.span()
        box = (start, 0, end, mask.height) if axis else (0, start, mask.width, end)
        if end - start in THICKNESS and (found := mask.crop(box).getbbox()):
            yield start, end - start, found[axis], found[axis + 2]


def _third_step(earlier: list[Streak], third: Streak) -> Motion | None:
    """The motion, if the front of the streak has advanced evenly."""
    if len(earlier) < 2:
        return None
    first, second = earlier[-2:]
    for sign in 1, -1:
        a, b, c = (s.high if sign > 0 else s.low for s in (first, second, third))
        backs = [s.low if sign > 0 else s.high for s in (first, third)]
        stride = sign * (c - b)
        slack = 1 if stride < third.thickness / 2 else 0  # a glide is rounded
        even = stride > 0 and a != b and abs(sign * (b - a) - stride) <= slack
        if even and sign * (backs[1] - backs[0]) >= 0 and stride < 3 * third.thickness:
            along = a - sign * min(first.thickness, stride + 2) / 2
            across = first.side + first.thickness / 2
            return Motion(
                way=AXES[first.axis][sign > 0],
                head=(across, along) if first.axis else (along, across),
                stride=stride,
                thickness=first.thickness,
                period=third.time - second.time,
                frames=third.frame - second.frame,
                time=first.time,
                frame=first.frame,
            )
    return None
