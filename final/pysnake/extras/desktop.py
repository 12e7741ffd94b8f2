"""Whether this computer can show a window, and how large a one."""

import os
from math import ceil

import pygame

from pysnake.extras.canvas import HUD_HEIGHT, WIDTH, Size
from pysnake.rules.grid import Grid

MIN_FIELD = 360  # In a window narrower than this, the text is hard to read.


def has_display() -> bool:
    """Start pygame's display, and say whether anybody could see it.

    With no screen, pygame quietly draws into memory. That counts only if the
    player has asked for it, by setting SDL_VIDEODRIVER.
    """
    try:
        pygame.display.init()
    except pygame.error:
        return False
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    return not unseen or bool(os.environ.get("SDL_VIDEODRIVER"))


def window_size(grid: Grid, cell: int, desktop: Size) -> Size:
    """The window for a board. The cells shrink if the desktop is too small for it."""
    most_across = desktop[0] * 0.95 / grid.cols
    most_down = desktop[1] * 0.82 / grid.rows  # The rest is for the HUD and task bar.
    cell = max(1, int(min(cell, most_across, most_down)))
    width = max(grid.cols * cell, MIN_FIELD)
    height = max(grid.rows * cell, MIN_FIELD)
    return (width, height + ceil(HUD_HEIGHT * min(width, height) / WIDTH))
