"""Finding a font that really has the letters, and drawing text with it."""

import warnings
from functools import lru_cache

import pygame

from pysnake.extras.themes import Colour

FontFile = str | None  # None is pygame's own font, which has no Chinese.

# What a font must be able to draw. The last three are in no Japanese font.
SAMPLES = {"en": "Snake 10", "zh": "Snake 10 得分：贪暂戏"}
TRIAL_SIZE = 16  # pixels; a smaller letter might not differ from a box
# Those of Windows, then of macOS, then of Linux.
CHINESE_FONTS = """
    microsoftyahei microsoftyaheiui dengxian simhei simsun
    pingfangsc hiraginosansgb stheitimedium arialunicodems
    notosanscjksc notosanssc sourcehansanssc sourcehansanscn
    wenquanyimicrohei wenquanyizenhei droidsansfallback
"""


def open_font(file: FontFile, size: int) -> pygame.font.Font:
    """A font whose letters are `size` pixels tall."""
    if file is None:
        size = round(size / 0.6875)  # pygame shrinks its own font by this much.
    return pygame.font.Font(file, max(size, 2))


def has_letter(font: pygame.font.Font, letter: str) -> bool:
    """Can the font draw this letter? Only the pixels tell: a missing one is a box."""
    if letter == " ":
        return True
    try:
        drawn = font.render(letter, False, "white", "black")
    except (pygame.error, ValueError):
        return False
    box = font.render("\u0378", False, "white", "black")  # No letter has this number.
    pixels = pygame.image.tobytes(drawn, "RGB")
    return any(pixels) and pixels != pygame.image.tobytes(box, "RGB")


def can_write(file: FontFile, language: str) -> bool:
    """Is this a font that has the language's letters?"""
    try:
        font = open_font(file, TRIAL_SIZE)
        return all(has_letter(font, letter) for letter in SAMPLES[language])
    except (pygame.error, OSError, ValueError):
        return False


def find_chinese_font() -> str | None:
    """The file of a font on this computer that can write Chinese, if there is one."""
    pygame.font.init()
    for name in CHINESE_FONTS.split():
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # pygame warns of each missing font.
                file = pygame.font.match_font(name, bold=True)
        except TypeError:  # Some Windows PCs have a damaged list of fonts.
            return None
        if file and can_write(file, "zh"):
            return file
    return None


@lru_cache(maxsize=128)
def render(file: FontFile, words: str, size: int, colour: Colour) -> pygame.Surface:
    """A picture of some words. A letter that the font lacks becomes a question mark."""
    font = open_font(file, TRIAL_SIZE)
    safe = "".join(letter if has_letter(font, letter) else "?" for letter in words)
    return open_font(file, size).render(safe, True, colour)
