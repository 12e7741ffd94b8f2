"""The game loop of lesson 1: read the events, move things, draw them, wait."""

import pygame

from pysnake.ui.window import Window

FPS = 60


def run(window: Window) -> None:
    """Show frames until the player quits."""
    seconds = 0.0
    while window.screens:
        frame(window, seconds)
        seconds = window.clock.tick(FPS) / 1000


def frame(window: Window, seconds: float) -> None:
    """Make one frame. `seconds` is the time since the frame before."""
    events = pygame.event.get()
    window.follow_size()
    for event in events:
        window.screens[-1].handle(event)
        if not window.screens:
            return
    screen = window.screens[-1]
    if events or screen.moving:  # A picture that has not changed costs nothing.
        screen.update(seconds)
        screen.draw()
        pygame.display.flip()
        window.set_caption(screen.caption)
        window.sound.play_music(not screen.paused)
