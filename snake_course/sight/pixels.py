"""Compares pictures, to confirm that what was drawn can be seen."""

from collections.abc import Sequence
from itertools import product

from PIL import Image, ImageChops, ImageOps

from snake_course.sight.grid import Box, Point

Colour = tuple[int, ...]

VISIBLE = 10  # the least difference in red, green or blue that counts


def colour_at(picture: Image.Image, point: Point) -> Colour:
    """The colour of a pixel. Outside the picture it is black."""
    x, y = int(point[0]), int(point[1])
    return tuple(picture.crop((x, y, x + 1, y + 1)).tobytes())


def distance(a: Sequence[float], b: Sequence[float]) -> float:
    """How different two colours are, from 0 to 255."""
    return max(abs(x - y) for x, y in zip(a, b))


def difference(a: Image.Image, b: Image.Image, least: int = VISIBLE) -> Image.Image:
    """A mask that is white where two pictures differ."""
    red, green, blue = ImageChops.difference(a, b).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return most.point([255 * (value >= least) for value in range(256)])


def stands_out(picture: Image.Image, box: Box) -> bool:
    """Whether anything in a box differs from most pixels just outside its corners."""
    left, top, right, bottom = box
    margin = 2 if min(right - left, bottom - top) > 12 else 0  # for a grid line
    inside = ImageOps.crop(picture.crop(box), margin)
    xs = max(0, left - 3), min(picture.width - 1, right + 3)
    ys = max(0, top - 3), min(picture.height - 1, bottom + 3)
    matches = 0
    for corner in product(xs, ys):
        plain = Image.new("RGB", inside.size, colour_at(picture, corner))
        same = difference(inside, plain).histogram()[0]
        matches += same > 0.92 * inside.width * inside.height
    return matches < 3
