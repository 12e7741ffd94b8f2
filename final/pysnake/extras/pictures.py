"""Pictures from files: a theme's own, or the player's."""

from functools import cache, lru_cache
from pathlib import Path

import pygame

MAX_MEGAPIXELS = 64  # Each takes 4 MB of memory.


@cache
def load(path: Path) -> pygame.Surface:
    """Read a picture. Raises ValueError if the file does not hold one."""
    try:
        image = pygame.image.load(path)
    except (pygame.error, OSError):
        raise ValueError(
            f"{path} cannot be read as a picture. Use a PNG or JPEG file."
        ) from None
    if image.get_width() * image.get_height() > MAX_MEGAPIXELS * 1_000_000:
        raise ValueError(f"{path} has over {MAX_MEGAPIXELS} million pixels. Shrink it.")
    # Smooth scaling needs full colour, which a GIF and some PNG files lack.
    picture = pygame.Surface(image.get_size(), pygame.SRCALPHA)
    picture.blit(image, (0, 0))
    return picture


@lru_cache(maxsize=2)
def cover(path: Path, size: tuple[int, int]) -> pygame.Surface:
    """The picture at this size, with its edges cut off so that it is not squashed."""
    picture = load(path)
    part = pygame.Rect((0, 0), size).fit(picture.get_rect())
    part.size = (max(part.width, 1), max(part.height, 1))
    return pygame.transform.smoothscale(picture.subsurface(part), size)
