"""The virtual clock. Time passes only when the script waits, and costs nothing."""

import math
from collections import Counter, deque
from collections.abc import Callable
from typing import Any

import pygame

from snake_course.runner.child.patching import Function, stand_in
from snake_course.runner.child.threads import Ready, Threads, never

FREE_READS = 2000  # a script that only watches the clock must still see it move


class Time:
    """Virtual milliseconds. On reaching `deadline` it calls `pause` for a new one."""

    def __init__(self, calls: Counter[str], pause: Callable[[], None]) -> None:
        self.now = 0.0
        self.deadline = 0.0
        self.longest_tick = math.inf
        self.moves = 0  # a sign of life
        self.threads = Threads()
        self.listeners: list[Callable[[], None]] = []  # told when time has passed
        self._reads = 0
        self._calls = calls
        self._pause = pause

    def pass_until(self, moment: float, ready: Ready = never) -> None:
        """Let time pass, unless or until ready, pausing at each deadline on the way."""
        if worker := self.threads.current:
            self.threads.end_turn(worker, moment, ready)
            return
        while True:
            next_turn = self.threads.give_turns(self.now)
            if self.now >= moment or ready():
                return
            self.moves += 1
            if self.now >= self.deadline:
                self._pause()
            else:
                self.now = min(moment, self.deadline, next_turn)
            for listener in self.listeners:
                listener()

    def wait(self, ms: float, ready: Ready = never) -> None:
        """Wait because the script asked to."""
        if ms < math.inf:
            self._calls["wait"] += 1
        if ms <= 0 and self.threads.current:
            ms = 1  # or a loop around sleep(0) would keep the turn for ever
        self._reads = 0
        self.pass_until(self.now + ms, ready)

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
        """Put this clock behind pygame.time and the script's threads."""

        def delay(ms: int, /) -> int:
            self.wait(len(range(ms)))  # like pygame, range() refuses a float
            return max(ms, 0)

        vars(pygame.time).update(
            get_ticks=stand_in(pygame.time.get_ticks, lambda: int(self.read())),
            wait=stand_in(pygame.time.wait, delay),
            delay=stand_in(pygame.time.delay, delay),
            Clock=_clock_class(self),
        )
        if hasattr(pygame, "Clock"):
            vars(pygame).update(Clock=pygame.time.Clock)
        self.threads.install(self.wait)


def _clock_class(virtual: Time) -> type:
    real = pygame.time.Clock

    class Clock:
        """pygame.time.Clock on virtual time."""

        def __init__(self) -> None:
            self._ticks = deque([virtual.now], maxlen=11)
            self._time = self._rawtime = 0

        def tick(self, framerate: float = 0, /) -> int:
            last = self._ticks[-1]
            self._rawtime = int(virtual.now - last)
            if framerate > 0:
                frame_time = min(1000 / framerate, virtual.longest_tick)
                virtual.wait(max(0, last + frame_time - virtual.now))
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

    def on_a_real_clock(name: str) -> Function:
        def method(*args: Any, **kwargs: Any) -> Any:
            swapped = (real() if isinstance(arg, Clock) else arg for arg in args)
            return getattr(real, name)(*swapped, **kwargs)

        return method

    for name in "tick", "tick_busy_loop", "get_time", "get_rawtime", "get_fps":
        setattr(Clock, name, stand_in(on_a_real_clock(name), getattr(Clock, name)))
    Clock.__name__ = f"{real.__module__}.Clock"  # as error messages give it
    return Clock
