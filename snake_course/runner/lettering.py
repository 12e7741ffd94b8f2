"""Chooses the font for words in a picture, so that no letter is an empty box."""

import os
from contextlib import suppress
from functools import cache, lru_cache

from PIL import ImageFont

from snake_course.messages import in_english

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
