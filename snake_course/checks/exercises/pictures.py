"""Opens the pictures that lie beside an exercise."""

from pathlib import Path

from PIL import Image

from snake_course.judging.verdicts import Unknown
from snake_course.paths import command


def open_picture(path: Path, size: tuple[int, int]) -> Image.Image:
    """A learner's copy of a picture, which they may have painted over, for a check."""
    try:
        with Image.open(path) as picture:
            return picture.convert("RGBA").resize(size)
    except (OSError, Image.DecompressionBombError) as error:
        raise Unknown(
            f"The checker needs the picture {path.name} beside the program. "
            f"{command('start')} with the exercise's name makes any missing file."
        ) from error
