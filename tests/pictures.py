"""Compare stored pictures with fresh ones."""

import io
from importlib.metadata import distributions

from PIL import Image, ImageChops, ImageFilter, ImageSequence

PYGAME_CE = any(distributions(name="pygame-ce"))

# Differences in a colour's strongest channel, of 255.
ROUNDING = 3
FAINT = 6  # The lessons' band differs by 13, over a tenth of the picture.
SHARP = 24  # where a letter has moved
BLATANT = 110  # more than moved letters give, averaged over 10 x 10 pixels


def contrast(one, other):
    """The contrast ratio of the web accessibility guidelines. It ignores hue."""

    def brightness(colour):
        linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
        return 0.05 + sum(a * b for a, b in zip(linear, (0.2126, 0.7152, 0.0722)))

    return max(map(brightness, (one, other))) / min(map(brightness, (one, other)))


def look_alike(first, second):
    """Are these one picture? Give both as they are saved, with their palettes.

    The stored pictures are made with pygame, and with it hardly a pixel may differ.
    pygame-ce places text a little differently, which also shifts a palette. With it,
    only a change that is blatant or widespread is noticed.
    """
    if first.size != second.size:
        return False
    first, second = first.convert("RGB"), second.convert("RGB")
    change = difference(first, second)
    if not PYGAME_CE:
        return share_above(ROUNDING, change) < 0.0001
    sharp = change.point(lambda value: 255 * (value > SHARP))
    letters = sharp.filter(ImageFilter.BoxBlur(4)).point(
        lambda value: 255 * (value > 0)
    )
    return (
        share_above(BLATANT, difference(first.reduce(10), second.reduce(10))) == 0
        and share_above(SHARP, change) < 0.03
        and share_above(FAINT, ImageChops.subtract(change, letters)) < 0.02
    )


def difference(first, second):
    """For each pixel, the difference in the channel that differs most."""
    red, green, blue = ImageChops.difference(first, second).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def share_above(limit, picture):
    return sum(picture.histogram()[limit + 1 :]) / (picture.width * picture.height)


def assert_fresh(path, film):
    """The file is the animation or the poster that this film would be saved as."""
    saved = film.gif() if path.suffix == ".gif" else film.png()
    with Image.open(path) as stored, Image.open(io.BytesIO(saved)) as fresh:
        advice = f"{path.name} is stale. Run: python course.py refresh"
        assert stored.n_frames == fresh.n_frames, advice
        pairs = zip(ImageSequence.Iterator(stored), ImageSequence.Iterator(fresh))
        assert all(look_alike(old, new) for old, new in pairs), advice
