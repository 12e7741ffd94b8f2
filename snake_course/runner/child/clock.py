"""The virtual clock. Time passes only when the script waits, and costs nothing."""

import math
import subprocess
import threading
import time
from collections import Counter, deque
from collections.abc import Callable
from types import SimpleNamespace

import pygame

EPOCH = 1_700_000_000  # what time.time() says at the start of every run
FREE_READS = 2000  # a script that only watches the clock must still see it move

real_sleep = time.sleep


class Time:
    """Virtual milliseconds. On reaching `deadline` it calls `pause` for a new one."""

    def __init__(self, calls: Counter[str], pause: Callable[[], None]) -> None:
        self.now = 0.0
        self.deadline = 0.0
        self.moves = 0  # a sign of life
        self._reads = 0
        self._calls = calls
        self._pause = pause

    def pass_until(self, moment: float) -> None:
        """Let time pass, pausing at each deadline on the way."""
        if threading.current_thread() is not threading.main_thread():
            while self.now < moment:
                real_sleep(0.001)
            return
        while self.now < moment:
            self.moves += 1
            if self.now >= self.deadline:
                self._pause()
            else:
                self.now = min(moment, self.deadline)

    def wait(self, ms: float) -> int:
        """Wait because the script asked to."""
        self._calls["wait"] += 1
        self._reads = 0
        self.pass_until(self.now + ms)
        return int(ms)

    def read(self) -> float:
        """The time, as the script sees it."""
        self._reads += 1
        if self._reads > FREE_READS:
            self._reads -= 10
            self.pass_until(self.now + 1)
        return self.now + 1e-6  # so that sixty sixtieths do not round down

    def note_frame(self) -> None:
        """A script that presents frames is not only watching the clock."""
        self._reads = 0

    def install(self) -> None:
        """Put this clock behind pygame.time and the time module."""

        def sleep(seconds: float) -> None:
            if seconds < 0:
                raise ValueError("sleep length must be non-negative")
            self.wait(seconds * 1000)

        def delay(ms: int) -> int:
            if not isinstance(ms, int):
                raise TypeError("delay requires one integer argument")
            return self.wait(max(ms, 0))

        vars(pygame.time).update(
            get_ticks=lambda: int(self.read()),
            wait=delay,
            delay=delay,
            Clock=_clock_class(self),
        )
        if hasattr(pygame, "Clock"):
            vars(pygame).update(Clock=pygame.time.Clock)
        # SysFont waits for another program, which runs on the real clock.
        vars(subprocess).update(time=SimpleNamespace(**vars(time)))
        vars(time).update(sleep=sleep)
        for name, start in ("time", EPOCH), ("monotonic", 1000), ("perf_counter", 1000):
            setattr(time, name, lambda s=start: s + self.read() / 1000)
            setattr(time, f"{name}_ns", lambda s=start: s * 10**9 + self._nanoseconds())

    def _nanoseconds(self) -> int:
        return int(self.read() * 1_000_000)


def _clock_class(virtual: Time) -> type:
    class Clock:
        """pygame.time.Clock on virtual time."""

        def __init__(self) -> None:
            self._ticks = deque([virtual.now], maxlen=11)
            self._time = self._rawtime = 0

        def tick(self, framerate: float = 0) -> int:
            last = self._ticks[-1]
            self._rawtime = int(virtual.now - last)
            if framerate > 0:
                virtual.wait(max(0, last + 1000 / framerate - virtual.now))
            self._ticks.append(virtual.read() - 1e-6)
            self._time = math.floor(virtual.now + 1e-6) - math.floor(last + 1e-6)
            return self._time

        tick_busy_loop = tick

        def get_time(self) -> int:
            return self._time

        def get_rawtime(self) -> int:
            return self._rawtime

        def get_fps(self) -> float:
            span = self._ticks[-1] - self._ticks[0]
            return round(10_000 / span, 3) if len(self._ticks) > 10 and span else 0.0

    return Clock
