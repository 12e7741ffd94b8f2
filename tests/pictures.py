"""Compare stored pictures with fresh ones."""

import io
from importlib.metadata import distributions

from PIL import Image, ImageChops, ImageSequence

TOLERANCE = 110 if any(distributions(name="pygame-ce")) else 16  # of 255


def look_alike(first, second):
    """Are these one picture, but for the smoothing of text?

    The stored pictures are made with pygame. pygame-ce places text a few pixels
    differently, so with it only a large change is noticed.
    """
    if first.size != second.size:
        return False
    one, other = (image.convert("RGB").reduce(10) for image in (first, second))
    return max(ImageChops.difference(one, other).tobytes()) < TOLERANCE


def assert_same_animation(path, film):
    with Image.open(path) as stored, Image.open(io.BytesIO(film.gif())) as fresh:
        advice = f"{path.name} is stale. Run: python course.py refresh"
        assert stored.n_frames == fresh.n_frames, advice
        pairs = zip(ImageSequence.Iterator(stored), ImageSequence.Iterator(fresh))
        assert all(look_alike(old, new) for old, new in pairs), advice
