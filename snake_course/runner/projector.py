"""Runs a program unchanged, larger and slower: `projector.py ZOOM SLOW FILE`.

It is run by its path, and needs only pygame.
"""

import runpy
import sys
from pathlib import Path
from typing import Any

import pygame


def enlarge(zoom: float) -> None:
    """Let the program draw on a picture of its own size, and show that scaled."""
    set_mode, get_surface = pygame.display.set_mode, pygame.display.get_surface
    flip, get_events = pygame.display.flip, pygame.event.get
    picture = pygame.Surface((1, 1))

    def open_window(size: tuple[int, int], *_args: Any, **_kw: Any) -> pygame.Surface:
        nonlocal picture
        set_mode([round(side * zoom) for side in size], pygame.RESIZABLE)
        picture = pygame.Surface(size).convert()
        return picture

    def place() -> pygame.Rect:
        """The window may have been resized, to fit the screen."""
        return picture.get_rect().fit(get_surface().get_rect())

    def show(*_args: Any) -> None:
        get_surface().fill("black")
        get_surface().blit(pygame.transform.smoothscale(picture, place().size), place())
        flip()

    def events(*args: Any, **keywords: Any) -> list[pygame.event.Event]:
        found = get_events(*args, **keywords)
        for event in found:
            if hasattr(event, "pos"):
                (x, y), scale = event.pos, picture.get_width() / place().width
                event.pos = int((x - place().x) * scale), int((y - place().y) * scale)
        return found

    vars(pygame.display).update(
        set_mode=open_window, flip=show, update=show, get_surface=lambda: picture
    )
    vars(pygame.event).update(get=events)


def slow_down(slow: float) -> None:
    """Stretch the program's time, and its frames too: some steps count those."""
    real_clock = pygame.time.Clock
    get_ticks, wait = pygame.time.get_ticks, pygame.time.wait

    class Clock:
        def __init__(self) -> None:
            self._real = real_clock()

        def tick(self, rate: float = 0) -> float:
            return self._real.tick(rate / slow) / slow

        def get_fps(self) -> float:
            return self._real.get_fps() * slow

    vars(pygame.time).update(
        Clock=Clock,
        get_ticks=lambda: int(get_ticks() / slow),
        wait=lambda milliseconds: int(wait(round(milliseconds * slow)) / slow),
    )


if __name__ == "__main__":
    zoom, slow, *sys.argv = sys.argv[1:]
    sys.path[0] = str(Path(sys.argv[0]).resolve().parent)
    if float(zoom) != 1:
        enlarge(float(zoom))
    if float(slow) != 1:
        slow_down(float(slow))
    runpy.run_path(sys.argv[0], run_name="__main__")
