"""The exercises of lesson 1: still pictures, and a click."""

from collections import Counter
from itertools import product

from PIL.Image import Image

from snake_course.checks.exercises.pictures import BOARD, must_have_usual_window
from snake_course.checks.lessons.scenery import first_picture
from snake_course.checks.lessons.window import WINDOW, running
from snake_course.checks.playing.start import hunt_snake
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault
from snake_course.judging.words import listed
from snake_course.messages import N_, _
from snake_course.sight.grid import Cell
from snake_course.sight.pixels import Colour, colour_at, difference

CELLS = sorted(BOARD.cells())
HEAD, CORNER = (9, 9), (17, 17)
SLACK = 2  # pixels
MOST_COVERED = 12  # cells under a block, or under a later lesson's snake and food


def _picture(examiner: Examiner) -> Image:
    picture = examiner.once(first_picture)[0]
    must_have_usual_window(picture.size)
    return picture


def _colour(picture: Image, cell: Cell, x: int = 15, y: int = 15) -> Colour:
    """The colour of one pixel of a cell: by default, its middle."""
    left, top = BOARD.box(cell)[:2]
    return colour_at(picture, (left + x, top + y))


def _field_colour(picture: Image) -> Colour:
    return Counter(_colour(picture, cell) for cell in CELLS).most_common(1)[0][0]


@check("corner", "1.7", N_("The block fills the bottom right corner"), vital=True)
def corner(examiner: Examiner) -> None:
    picture = _picture(examiner)
    empty = picture.copy()
    empty.paste(_field_colour(picture), (0, BOARD.box((0, 0))[1] + SLACK, *WINDOW))
    box, wanted = difference(picture, empty).getbbox(), BOARD.box(CORNER)
    if not box:
        raise Fault(
            _(
                "No block shows. It should fill the bottom right corner, inside the "
                "window."
            )
        )
    if any(abs(side - right) > SLACK for side, right in zip(box, wanted)):
        raise Fault(
            _(
                "The block reaches from {start} to {end}. It should be 30 pixels each "
                "way, and end at (540, 600)."
            ).format(start=box[:2], end=box[2:])
        )


@check("yellow", "1.6", N_("The block is yellow"))
def yellow(examiner: Examiner) -> None:
    red, green, blue = colour = _colour(_picture(examiner), CORNER)
    if not (min(red, green) > blue + 40 and 0.68 * red < green < 1.2 * red):
        raise Fault(
            _(
                "The block's colour is {colour}. Yellow has much red, about as much "
                "green, and little blue."
            ).format(colour=colour)
        )


def _blocks(picture: Image) -> list[Cell]:
    """The cells whose colour is no part of the field, which may be a checkerboard."""
    colours = {cell: _colour(picture, cell) for cell in CELLS}
    counts = Counter(colours.values())
    return [cell for cell in CELLS if counts[colours[cell]] < len(CELLS) / 3]


@check("still-snake", "1.7", N_("Four blocks lie to the left of the head"))
def still_snake(examiner: Examiner) -> None:
    body = [(HEAD[0] - i, HEAD[1]) for i in range(1, 5)]
    picture = _picture(examiner)
    if set(_blocks(picture)) != {HEAD, *body}:  # Lesson 2's block has set off by then.
        picture = running(examiner).image()
    if set(seen := _blocks(picture)) != {HEAD, *body}:
        # Translators: as in "Blocks show at: no place."
        nowhere = _("no place")
        places = listed(str(BOARD.box(cell)[:2]) for cell in seen[:8])
        raise Fault(
            _(
                "There should be five blocks: the head at (270, 330), and one every 30 "
                "pixels to its left. Blocks show at: {places}."
            ).format(places=places or nowhere)
        )
    if _colour(picture, HEAD) in [_colour(picture, cell) for cell in body]:
        raise Fault(
            _("The body has the head's colour. It should have a colour of its own.")
        )


@check(
    "checkerboard", "1.6", N_("The field is a checkerboard, under the band and block")
)
def checkerboard(examiner: Examiner) -> None:
    try:
        _must_be_checkered(_picture(examiner))
    except Fault:  # The learner's own game may begin with a title screen.
        if not (running(examiner).texts and (start := examiner.once(hunt_snake).start)):
            raise
        picture = start.bookmark.revisit(examiner).run.image()
        must_have_usual_window(picture.size)
        _must_be_checkered(picture)


def _must_be_checkered(picture: Image) -> None:
    pair = _colour(picture, (0, 0)), _colour(picture, (1, 0))
    if pair[0] == pair[1]:
        raise Fault(
            _(
                "The first two squares of the field have the same colour. Two colours "
                "should take turns, in squares of 30 pixels."
            )
        )
    spots = [(15, 15), *product((4, 25), (4, 25))]
    colours = {cell: [_colour(picture, cell, *at) for at in spots] for cell in CELLS}
    covered = [cell for cell in CELLS if not set(colours[cell]) <= set(pair)]
    excused = {HEAD, *covered} if len(covered) <= MOST_COVERED else {HEAD}
    for cell in CELLS:
        if cell not in excused and set(colours[cell][1:]) != {pair[sum(cell) % 2]}:
            raise Fault(
                _(
                    "The pattern breaks in column {col}, row {row}, counting from 0. "
                    "Each square is 30 pixels wide and high, and differs from the one "
                    "beside it and from the one above it."
                ).format(col=cell[0], row=cell[1])
            )
    if not covered and _colour(picture, HEAD) == pair[sum(HEAD) % 2]:
        raise Fault(_("The block does not show. It should lie on top of the squares."))
    band = [_colour(picture, (col, -1)) for col in range(BOARD.cols)]
    if band[0] != band[1] and band[:-2] == band[2:]:
        raise Fault(_("The squares cover the band. They should begin under it."))


def _is_repainted(before: Image, after: Image) -> bool:
    """Whether a good part of the window has another colour."""
    same = difference(before, after).histogram()[0]
    return same < 0.7 * before.width * before.height


@check("switch", "1.4", N_("Each click switches the field's colour"))
def switch(examiner: Examiner) -> None:
    run = running(examiner)
    run.advance(50)
    first = run.image()
    for click in 1, 2, 3:
        run.click((first.width // 2, first.height // 2))
        run.advance(150)
        if _is_repainted(first, run.image()) != (click != 2):
            raise Fault(
                _("After a second click, the field should have its first colour again.")
                if click == 2
                else _(
                    "After click number {click}, the field has the colour that it "
                    "began with. It should have another, until the next click."
                ).format(click=click)
            )
