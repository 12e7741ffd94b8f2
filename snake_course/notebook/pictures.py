"""Pictures of real programs, recorded as the cell runs."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from PIL import Image

from snake_course.content.recipes import find_recipe
from snake_course.content.steps import find_step, step_before
from snake_course.errors import CourseError
from snake_course.inside.words import error_text
from snake_course.messages import _
from snake_course.notebook.output import plain_errors, publish_picture, publish_widget
from snake_course.notebook.programs import find_program, step_name
from snake_course.runner.demos import describe, record_recipe, record_step
from snake_course.runner.recording import Film, fresh_camera

if TYPE_CHECKING:
    from pygame import Surface

WIDEST = 405  # pixels on the page: three quarters of a lesson's window
STILL_SEED = 0


@plain_errors()
def see(name: str) -> None:
    """Show the demonstration of a step, such as "3.4", or of a recipe."""
    if (recipe := find_recipe(step_name(name))) and recipe.keys:
        return _publish_film(record_recipe(recipe), recipe.shows, recipe.shows)
    step = find_step(step_name(name))
    alt = describe(step)
    _publish_film(
        record_step(step),
        alt,
        _("Recorded from step {step}. {alt}").format(step=step.name, alt=alt),
    )


@plain_errors()
def see_bug(name: str, alt: str) -> None:
    """Show what a step cures: its demonstration, played on the step before it."""
    cure = find_step(step_name(name))
    step = step_before(cure) or cure
    film = record_step(step, demo=cure.name)
    _publish_film(
        film, _(alt), _("The bug, recorded from step {step}.").format(step=step.name)
    )


@plain_errors()
def record(
    name: str,
    alt: str,
    *args: str,
    keys: Mapping[int, str] | None = None,
    seconds: float = 3,
    still_at: int | None = None,
    seed: int = 0,
) -> None:
    """Film a program. `keys` says what to press at which millisecond: "up left"."""
    keys = keys or {}
    end = round(1000 * seconds)
    with fresh_camera(find_program(name), args, seed) as camera:
        for moment in sorted({*keys, still_at or end, end}):
            camera.advance(max(moment - camera.now, 0))
            if moment == still_at:
                camera.mark_poster()
            if moment in keys:
                camera.press(*keys[moment].split())
        if error := error_text(camera):
            raise CourseError(error)
        _publish_film(camera.film(), _(alt))


def show(
    picture: "Surface | Image.Image | Sequence[Surface | Image.Image]",
    alt: str,
    milliseconds: int = 125,
) -> None:
    """Show a pygame surface or a Pillow image; or a list of them, one after another."""
    pictures = picture if isinstance(picture, Sequence) else [picture]
    frames = [_image(each) for each in pictures]
    film = Film(frames, [milliseconds] * len(frames), frames[-1])
    _publish_film(film, _(alt), widest=frames[0].width)


@plain_errors()
def play(name: str, *args: str) -> None:
    """Play a step ("3.4"), a lesson ("3"), "final" or your own file in this cell."""
    from snake_course.notebook.widget import GameWidget  # Slow to import.

    GameWidget.stop_latest()
    script = find_program(name)
    with fresh_camera(script, args, STILL_SEED) as camera:
        camera.rolling = False
        camera.advance(100)
        if error := error_text(camera):
            raise CourseError(error)
        picture = camera.image() if camera.size else Image.new("RGB", (540, 360))
    still = Film([picture], [0], picture).png()
    publish_widget(GameWidget(script, args, still, str(name), STILL_SEED).model_id)
    alt = _("The first picture of {folder}/{file}.").format(
        folder=script.parent.name, file=script.name
    )
    caption = _("A still picture. To play, run this cell in JupyterLab.")
    width = min(picture.width, WIDEST)
    publish_picture(still, alt, width, caption=caption, kind="snake-still")


def _publish_film(
    film: Film, alt: str, caption: str = "", widest: int = WIDEST
) -> None:
    gif = film.gif() if len(film.frames) > 1 else b""
    publish_picture(film.png(), alt, min(film.poster.width, widest), gif, caption)


def _image(picture: "Surface | Image.Image") -> Image.Image:
    if isinstance(picture, Image.Image):
        return picture.convert("RGB")
    import pygame

    pixels = pygame.image.tobytes(picture, "RGB")
    return Image.frombytes("RGB", picture.get_size(), pixels)
