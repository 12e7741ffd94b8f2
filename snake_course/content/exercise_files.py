"""The pictures and the music that some exercises need, made in code."""

import io
import random

from PIL import Image, ImageDraw, ImageOps

FINE = 4  # shapes are drawn this many times too large, to smooth their edges
MELODY = "E5 G5 A5- G5 E5 D5- C5 D5 E5 G5 D5--- E5 G5 A5- C6 A5 G5- E5 D5 E5 D5 C5---"
BASS = "C4--- G3--- A3--- G3--- C4--- F3--- G3--- C4---"


def make_file(name: str) -> bytes:
    """The contents of a file that an exercise lists."""
    return {"head.png": _head, "background.png": _lawn, "music.wav": _tune}[name]()


def _head() -> bytes:
    """A head of 30 x 30 pixels that faces right, with its tongue out."""
    picture = Image.new("RGBA", (30 * FINE, 30 * FINE))
    pen = ImageDraw.Draw(picture)

    def box(*sides: float) -> list[float]:
        return [side * FINE for side in sides]

    pen.rectangle(box(22, 13.5, 30, 16.5), fill=(226, 75, 74))
    pen.rounded_rectangle(box(1, 2, 14, 28), 4 * FINE, fill=(93, 202, 165))
    pen.ellipse(box(1, 2, 26, 28), fill=(93, 202, 165))
    for y in 9.5, 20.5:
        pen.ellipse(box(11, y - 4, 19, y + 4), fill="white")
        pen.ellipse(box(14.5, y - 2, 18.5, y + 2), fill=(10, 15, 13))
    return _png(picture.reduce(FINE))


def _lawn() -> bytes:
    """Grass at night: dark enough for the snake and the food to stand out."""
    side, chance = 540 * FINE, random.Random(1)
    slope = Image.linear_gradient("L").resize((side, side))
    picture = ImageOps.colorize(slope, (14, 22, 48), (16, 44, 30))
    pen = ImageDraw.Draw(picture)
    for _ in range(140):
        x, y = chance.randrange(side), chance.randrange(side)
        for lean in -5, 0, 5:
            tip = x + lean * FINE, y - (12 - abs(lean) / 2) * FINE
            pen.line([(x + lean, y), tip], fill=(30, 62, 52), width=2 * FINE)
    return _png(picture.reduce(FINE))


def _tune() -> bytes:
    from pysnake.extras.synth import wav

    return wav(0.25, MELODY, BASS).getvalue()


def _png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
