"""A pytest plug-in that closes the gaps in nbval: pictures, and cells run twice."""

import base64
import io
import re

import pytest
from PIL import Image, ImageChops, ImageSequence

from snake_course.notebook.cells import only_shows
from tests.pictures import look_alike

DATA = r"data:image/\w+;base64,([\w+/=]+)"
MOMENTS = [0.13, 0.37, 0.61, 0.83, 1]  # parts of an animation's length


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    # The bytes of a picture differ between versions of Pillow, so nbval must not look.
    item.parent.sanitize_patterns[DATA] = "PICTURE"
    result = yield
    compare_pictures(item)
    if not only_shows(item.cell.source):
        item.runtest()
        compare_pictures(item)
    return result


def compare_pictures(item):
    stored, fresh = pictures(item.cell.outputs), pictures(item.test_outputs)
    if stored == fresh:
        return
    stored, fresh = moments(stored), moments(fresh)
    if len(stored) != len(fresh) or not all(map(alike, stored, fresh)):
        item.raise_cell_error("A picture is stale.")


def alike(stored, fresh):
    """Another matplotlib moves everything by some pixels, so is compared roughly."""
    if stored.info.get("matplotlib") == fresh.info.get("matplotlib"):
        return look_alike(stored, fresh)
    one, other = (image.convert("RGB").resize((8, 4)) for image in (stored, fresh))
    return max(ImageChops.difference(one, other).tobytes()) < 32


def pictures(outputs):
    """Each picture, in base64."""
    found = []
    for data in (output.get("data", {}) for output in outputs):
        found += [data.get("image/png"), *re.findall(DATA, data.get("text/html", ""))]
    return [text.strip() for text in found if text]


def moments(texts):
    """Each still, and some moments of each animation."""
    found = []
    for image in (Image.open(io.BytesIO(base64.b64decode(text))) for text in texts):
        found += samples(image) if image.format == "GIF" else [image]
    return found


def samples(gif):
    shown = []  # the number of the frame that is showing in each 10 ms
    for number, frame in enumerate(ImageSequence.Iterator(gif)):
        shown += [number] * (frame.info["duration"] // 10)
    frames = []
    for part in MOMENTS:
        gif.seek(shown[round(part * (len(shown) - 1))])
        frames.append(gif.convert("RGB"))
    return frames
