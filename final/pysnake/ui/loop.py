"""The game loop of lesson 1: read the events, move things, draw them, wait."""

import pygame

from pysnake.ui.controls import MUTE_KEYS, QUIT_KEYS, key_down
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
    window.canvas.follow_size()  # The player may have resized the window.
    for event in events:
        if event.type == pygame.QUIT or key_down(event) in QUIT_KEYS:
            window.quit()
        elif key_down(event) in MUTE_KEYS:
            window.sound.toggle()
        else:
            window.screens[-1].handle(event)  # In a game, see SnakeScreen in play.py.
        if not window.screens:
            return

    screen = window.screens[-1]
    if events or screen.moving:  # A game that has stopped lets the computer rest.
        screen.update(seconds)
        screen.draw()
        pygame.display.flip()
        window.set_caption(screen.caption)
        window.sound.play_music(not screen.paused)
