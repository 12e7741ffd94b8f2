"""The window that the exercises' numbers refer to, and the pictures beside them."""

from pathlib import Path

from PIL import Image

from snake_course.checks.lessons.window import WINDOW
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.messages import _
from snake_course.paths import command
from snake_course.sight.grid import Grid

BOARD = Grid()


def must_have_usual_window(size: tuple[int, int] | None) -> None:
    """An exercise that names pixels is done in the starter's window."""
    if size and size != WINDOW:
        raise Fault(
            _(
                "The window is {width} x {height} pixels. This exercise gives its "
                "numbers for the starter's window, of 540 x 600."
            ).format(width=size[0], height=size[1])
        )


def open_picture(path: Path, size: tuple[int, int]) -> Image.Image:
    """A learner's copy of a picture, which they may have painted over, for a check."""
    try:
        with Image.open(path) as picture:
            return picture.convert("RGBA").resize(size)
    except (OSError, Image.DecompressionBombError) as error:
        raise Unknown(
            _(
                "The checker needs the picture {name} beside the program. {command} "
                "with the exercise's name makes any missing file."
            ).format(name=path.name, command=command("start"))
        ) from error
