"""The unseen window: what the script draws on, and what it last presented."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any

import pygame
from pygame import Surface as Plain

from snake_course.runner.child import texts
from snake_course.runner.child.clock import Time
from snake_course.runner.child.sheets import Recorder, Stroke
from snake_course.runner.child.surfaces import Surface

FASTEST_FRAME = 4  # milliseconds, so that a loop with no clock still takes time
BGRX = (0xFF0000, 0xFF00, 0xFF, 0)


class Screen(Surface):
    """What set_mode() returns."""

    flags = 0

    def get_flags(self) -> int:
        return self.flags


Screen.__name__ = Screen.__qualname__ = "Surface"  # as error messages give it


class Window:
    """Calls `presented` after each flip() or update()."""

    def __init__(
        self,
        time: Time,
        calls: Counter[str],
        recorder: Recorder,
        presented: Callable[[], None],
    ) -> None:
        self.screen: Screen | None = None
        self.frame = Plain((1, 1), 0, 32, BGRX)
        self.labels: list[texts.Label] = []
        self.strokes: Sequence[Stroke] = ()
        self.count = 0
        self._counted, self._pictures = bytearray(), 0
        self.frame_at = 0.0
        self.frame_time = 0.0
        self.caption = ""
        self._columns = range(0)
        self._picked: list[tuple[bytes, bytes]] = []  # whole rows, and those columns
        self._time = time
        self._calls = calls
        self._recorder = recorder
        self._presented = presented

    def install(self) -> None:
        """Put this window behind pygame.display."""
        real = dict(vars(pygame.display))

        def set_mode(size: Any = (0, 0), flags: int = 0, *_: Any, **__: Any) -> Plain:
            size = real["set_mode"](size).get_size()
            return self.open(size, flags, pygame.display.get_caption()[0])

        def set_caption(*args: Any, **kwargs: Any) -> None:
            real["set_caption"](*args, **kwargs)
            self.caption = args[0] if args else kwargs["title"]

        def flip(*args: Any) -> None:
            real["flip"](*args)  # for its errors
            self.present()

        def update(*args: Any) -> None:
            args = tuple(list(a) if isinstance(a, Iterator) else a for a in args)
            real["update"](*args)  # for its errors
            self.present(_areas(args) if args else None)

        vars(pygame.display).update(
            set_mode=set_mode,
            set_caption=set_caption,
            flip=flip,
            update=update,
            get_surface=lambda: real["get_surface"]() and self.screen,
            get_window_size=lambda: (self.screen or self.frame).get_size(),
            toggle_fullscreen=lambda: 1,
        )

    def open(self, size: tuple[int, int], flags: int, caption: str) -> Screen:
        """Open the window, or open it again."""
        self._calls["set_mode"] += 1
        screen = self.reshape(size)
        screen.flags, self.caption = flags, caption
        return screen

    def reshape(self, size: tuple[int, int]) -> Screen:
        """Give the screen a size. As in pygame, it stays the same object."""
        if self.screen is None:
            self.screen = Screen(size, 0, 32, BGRX)
        else:
            Plain.__init__(self.screen, size, 0, 32, BGRX)
        texts.labels.pop(self.screen, None)
        self._recorder.wipe(self.screen, self.screen.get_rect())
        if not self.count:
            self.frame = Plain(size, 0, 32, BGRX)
        return self.screen

    def pixels(self, xs: range, ys: range) -> bytes:
        """Four bytes for each of these pixels of the frame. Outside it is black."""
        width, height = self.frame.get_size()
        frame = self.frame
        if xs[-1] >= width or ys[-1] >= height:
            width = max(width, xs[-1] + 1)
            frame = Plain((width, max(height, ys[-1] + 1)), 0, 32, BGRX)
            frame.blit(self.frame, (0, 0))
        view: Any = frame.get_view("0")
        with memoryview(view) as raw:
            rows = [raw[4 * y * width : 4 * (y + 1) * width].tobytes() for y in ys]
        # Picking pixels is the slow part, and most rows are as they were last time.
        known = self._picked if self._columns == xs else []
        self._columns = xs
        self._picked = [
            old if old[0] == row else (row, _pick(row, xs))
            for row, old in zip(rows, chain(known, repeat((b"", b""))))
        ]
        return b"".join([picked for _, picked in self._picked])

    def count_pictures(self) -> int:
        """How often the frame has differed from the one of the call before."""
        pixels: object = self.frame.get_buffer()  # A bytearray compares with no copy.
        if self._counted != pixels:
            self._counted[:] = self.frame.get_buffer().raw
            self._pictures += 1
        return self._pictures

    def present(self, areas: list[pygame.Rect] | None = None) -> None:
        """Show what is on the screen, or only these parts of it."""
        assert self.screen
        self._time.pass_until(self.frame_at + max(self.frame_time, FASTEST_FRAME))
        self._time.note_frame()
        if self.frame.get_size() != self.screen.get_size():
            self.frame = Plain(self.screen.get_size(), 0, 32, BGRX)
        labels = texts.labels.get(self.screen, [])
        if areas is None:
            self.frame.blit(self.screen, (0, 0))
            self.labels = labels
        else:
            self.frame.blits([(self.screen, area, area) for area in areas])
            kept = [x for x in self.labels if x.rect.collidelist(areas) < 0]
            self.labels = kept + [x for x in labels if x.rect.collidelist(areas) >= 0]
        self.strokes = self._recorder.shown(self.screen)
        self.count += 1
        self.frame_at = self._time.now
        self._presented()


def _areas(args: tuple[Any, ...]) -> list[pygame.Rect]:
    """What update() was given: one rectangle in any form, or several, or None."""
    try:
        return [pygame.Rect(*args)] if args[0] not in (None, [], ()) else []
    except TypeError:
        return [pygame.Rect(area) for area in args[0] if area]


def _pick(row: bytes, xs: range) -> bytes:
    return array("I", row)[xs.start : xs.stop : xs.step].tobytes()
