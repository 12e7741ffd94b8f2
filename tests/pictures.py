"""Compare a stored animation with a fresh one."""

import io

from PIL import Image, ImageSequence

from snake_course.recording import look_alike


def assert_same_animation(path, film):
    with Image.open(path) as stored, Image.open(io.BytesIO(film.gif())) as fresh:
        advice = f"{path.name} is stale. Run: python course.py refresh"
        assert stored.n_frames == fresh.n_frames, advice
        pairs = zip(ImageSequence.Iterator(stored), ImageSequence.Iterator(fresh))
        assert all(look_alike(old, new) for old, new in pairs), advice
