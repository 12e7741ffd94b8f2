"""Is there a screen to open a window on?"""

import os

import pygame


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
