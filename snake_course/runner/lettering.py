"""Chooses the font for words in a picture, so that no letter is an empty box."""

import os
from contextlib import suppress
from functools import cache, lru_cache

from PIL import ImageFont

from snake_course.messages import ENGLISH, in_english, language

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

SIZE = 15  # pixels
PLAIN = ImageFont.load_default(SIZE)  # It has little more than the English letters.
NO_LETTER = "\u0378"  # Every font draws its box for this.


def lettered(text: str) -> tuple[str, Font]:
    """The words to draw, and their font.

    With no Chinese font a message is in English. A letter that is lacking becomes "?".
    """
    if text.isascii() or all(_has_letter(PLAIN, letter) for letter in text):
        return text, PLAIN
    font = _chinese_font()
    if font is None:
        text, font = in_english(text), PLAIN
    letters = (letter if _has_letter(font, letter) else "?" for letter in text)
    return "".join(letters), font


def chart_fonts() -> list[str]:
    """Families for matplotlib, which takes a letter from the first that has it."""
    return ["DejaVu Sans", *([] if language() == ENGLISH else _chinese_family())]


def chart_words(text: str) -> str:
    """A message for a chart. With no Chinese font it is in English."""
    return text if len(chart_fonts()) > 1 else in_english(text)


@cache
def _chinese_family() -> list[str]:
    from matplotlib.font_manager import get_font_names

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pysnake.extras.text import CHINESE_FONTS

    families = {name.lower().replace(" ", ""): name for name in get_font_names()}
    # Before 3.11, matplotlib knows Noto's collection only by its first font.
    wanted = [*CHINESE_FONTS.split(), "notosanscjkjp"]
    return [families[name] for name in wanted if name in families][:1]


@lru_cache(maxsize=1000)
def _has_letter(font: Font, letter: str) -> bool:
    return letter == " " or bytes(font.getmask(letter)) != bytes(
        font.getmask(NO_LETTER)
    )


@cache
def _chinese_font() -> Font | None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pysnake.extras.text import find_chinese_font  # pygame is slow to import.

    with suppress(OSError):
        if file := find_chinese_font():
            return ImageFont.truetype(file, SIZE)
    return None
