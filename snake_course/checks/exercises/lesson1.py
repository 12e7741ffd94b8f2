"""The exercises of lesson 1: one still picture each."""

from collections import Counter
from itertools import product

from PIL.Image import Image

from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.checks.lessons.window import running
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault
from snake_course.sight.board import GRID, WINDOW, Cell, difference

Colour = tuple[int, ...]

CELLS = list(product(range(GRID.size), range(GRID.size)))
HEAD, CORNER = (9, 9), (17, 17)
SLACK = 2  # pixels


def _picture(examiner: LessonExaminer) -> Image:
    run = running(examiner)
    run.advance(50)
    return run.image()


def _colour(picture: Image, cell: Cell, x: int = 15, y: int = 15) -> Colour:
    """The colour of one pixel of a cell: by default, its middle."""
    left, top, _, _ = GRID.box(cell)
    return tuple(picture.crop((left + x, top + y, left + x + 1, top + y + 1)).tobytes())


def _field_colour(picture: Image) -> Colour:
    return Counter(_colour(picture, cell) for cell in CELLS).most_common(1)[0][0]


@check("corner", "1.7", "The block fills the bottom right corner", vital=True)
def corner(examiner: LessonExaminer) -> None:
    picture = examiner.once(_picture)
    empty = picture.copy()
    empty.paste(_field_colour(picture), (0, GRID.box((0, 0))[1] + SLACK, *WINDOW))
    box, wanted = difference(picture, empty).getbbox(), GRID.box(CORNER)
    if not box:
        raise Fault(
            "No block shows. x and y are its top left corner, so at x = WIDTH or "
            "y = HEIGHT all of it is outside the window."
        )
    if any(abs(side - right) > SLACK for side, right in zip(box, wanted)):
        raise Fault(
            f"The block reaches from {box[:2]} to {box[2:]}. It should be 30 pixels "
            f"each way, and end at {WINDOW}."
        )


@check("yellow", "1.6", "The block is yellow")
def yellow(examiner: LessonExaminer) -> None:
    red, green, blue = colour = _colour(examiner.once(_picture), CORNER)
    if not (min(red, green) > blue + 40 and 0.68 * red < green < 1.2 * red):
        raise Fault(
            f"The block's colour is {colour}. Yellow has much red, about as much "
            "green, and little blue."
        )


@check("still-snake", "1.7", "Four blocks lie to the left of the head")
def still_snake(examiner: LessonExaminer) -> None:
    picture = examiner.once(_picture)
    field = _field_colour(picture)
    seen = [cell for cell in CELLS if _colour(picture, cell) != field]
    body = [(HEAD[0] - i, HEAD[1]) for i in range(1, 5)]
    if set(seen) != {HEAD, *body}:
        places = ", ".join(str(GRID.box(cell)[:2]) for cell in seen[:8])
        raise Fault(
            "There should be five blocks: the head at (270, 330), and one every 30 "
            f"pixels to its left. Blocks show at: {places or 'no place'}."
        )
    if _colour(picture, HEAD) in [_colour(picture, cell) for cell in body]:
        raise Fault("The body has the head's colour. Give it a colour of its own.")


@check("checkerboard", "1.6", "The field is a checkerboard, under the band and block")
def checkerboard(examiner: LessonExaminer) -> None:
    picture = examiner.once(_picture)
    pair = _colour(picture, (0, 0)), _colour(picture, (1, 0))
    if pair[0] == pair[1]:
        raise Fault(
            "The first two squares of the field have the same colour. Draw every "
            "second square after the fill, 30 pixels each way."
        )
    for cell, x, y in product(CELLS, (4, 25), (4, 25)):
        if cell != HEAD and _colour(picture, cell, x, y) != pair[sum(cell) % 2]:
            raise Fault(
                f"The pattern breaks in column {cell[0]}, row {cell[1]}, counting "
                "from 0. Each square is 30 pixels wide and high, and differs from "
                "the one beside it and from the one above it."
            )
    if _colour(picture, HEAD) == pair[sum(HEAD) % 2]:
        raise Fault("The block is hidden. Draw it after the squares.")
    band = [_colour(picture, (col, -1)) for col in range(GRID.size)]
    if band[0] != band[1] and band[:-2] == band[2:]:
        raise Fault("The squares cover the band. The first row is at y = HUD_HEIGHT.")
