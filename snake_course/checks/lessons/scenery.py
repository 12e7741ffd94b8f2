"""What the first lessons teach to draw. Later ones leave it to the learner's taste."""

from collections import Counter
from collections.abc import Iterable

from PIL.Image import Image, Transpose

from snake_course.checks.lessons.window import running
from snake_course.checks.playing.games import find_start
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.messages import N_, _
from snake_course.runner import Shape
from snake_course.sight.edges import band_height, changes_along
from snake_course.sight.grid import apart
from snake_course.sight.pixels import colour_at, stands_out

USUAL_BAND = 60  # pixels


def first_picture(examiner: Examiner) -> tuple[Image, list[Shape]]:
    """The window as the game begins."""
    run = running(examiner)
    run.advance(50)
    return run.image(), run.shapes


@check("band", "1.6", N_("A band lies across the top"), until="1.7")
def band(examiner: Examiner) -> None:
    picture, shapes = examiner.once(first_picture)
    height = band_height(picture)
    if not height or _is_on_its_side(picture, shapes, height):
        raise Fault(
            _(
                "No band shows across the top. It should be as wide as the window and "
                "about 60 pixels high, in another colour than the field."
            )
        )
    if abs(height - USUAL_BAND) > 3:
        note = _("Your band is {height} pixels high. The lessons' is 60.")
        examiner.notes.append(note.format(height=height))


def _is_on_its_side(picture: Image, shapes: list[Shape], height: int) -> bool:
    """Whether the band lies down the left, and only its line goes across the top."""
    x = picture.width - 10
    is_bare = colour_at(picture, (x, height / 2)) == colour_at(picture, (x, 2 * height))
    return is_bare and any(one.box == (0, 0, height, picture.width) for one in shapes)


@check("block", "1.7", N_("A block stands on the field"), until="1.7")
def block(examiner: Examiner) -> None:
    picture, shapes = examiner.once(first_picture)
    (width, height), top = picture.size, band_height(picture)
    shapes = [
        shape
        for shape in shapes
        if shape.thickness >= 6 and shape.width < width
        if shape.top + shape.height > top
    ]
    blocks = [
        shape
        for shape in shapes
        if shape.left >= 0 and shape.top >= top
        if shape.box[2] <= width and shape.box[3] <= height
        if shape.size < width / 3 and stands_out(picture, shape.box)
    ]
    if blocks:
        middle = width / 2, (top + height) / 2
        shape = min(blocks, key=lambda shape: apart(shape.centre, middle))
        if (shape.top, shape.left) == middle != middle[::-1]:
            raise Fault(
                _(
                    "The block is at ({x:.0f}, {y:.0f}), which is the middle of the "
                    "field with x and y swapped. x counts from the left, and y from "
                    "the top."
                ).format(x=shape.left, y=shape.top)
            )
        if apart(shape.centre, middle) > shape.size:
            note = _(
                "Your block is at ({x:.0f}, {y:.0f}). The lessons' is at (270, 330)."
            )
            examiner.notes.append(note.format(x=shape.left, y=shape.top))
    elif any(shape.size >= width / 3 and shape.top > top for shape in shapes):
        raise Fault(
            _("The block is far too large. It should be about 30 pixels each way.")
        )
    elif picture.crop((0, top + 3, width, height)).getcolors(1) or shapes:
        raise Fault(
            _(
                "No block shows on the field. It should lie inside the window, under "
                "the band, and stand out from the field."
            )
        )
    else:
        raise Unknown(
            _("The field is so busy that the checker cannot pick out a block.")
        )


def _is_ruled(picture: Image) -> bool:
    """Whether upright lines, or the edges of squares, come evenly across most of it."""
    rows = [picture.height * n // 29 for n in range(11, 25)]
    votes = Counter(x for y in rows for x in changes_along(picture, y))
    lines = {x for x, count in votes.items() if count >= len(rows) / 2}
    return any(
        _even_run(lines, first, second - first) >= picture.width / 2
        for first in lines
        for second in lines
        if 6 <= second - first <= picture.width / 3 and first < picture.width / 2
    )


def _even_run(lines: Iterable[int], first: int, gap: int) -> int:
    """How far lines go on at this gap."""
    last = first
    while near := {last + gap - 1, last + gap, last + gap + 1}.intersection(lines):
        last = min(near, key=lambda x: abs(x - last - gap))
    return last - first + gap if last - first >= 2 * gap else 0


@check("grid", "3.1", N_("The field shows its cells"), until="3.12")
def grid(examiner: Examiner) -> None:
    picture = examiner.once(first_picture)[0]
    if not _is_ruled(picture):
        raise Fault(
            _(
                "No lines show between columns. There should be one for each cell, "
                "across the whole field."
            )
        )
    if not _is_ruled(picture.transpose(Transpose.TRANSPOSE)):
        raise Fault(
            _(
                "No lines show between rows. There should be one for each cell, across "
                "the whole field."
            )
        )


@check("snapped", "3.2", N_("The block is drawn on whole cells"), until="3.2")
def snapped(examiner: Examiner) -> None:
    if find_start(examiner).gait.glides:
        running(examiner).advance(500)
        raise Fault(
            _(
                "The block is drawn between the cells. It should always fill one whole "
                "cell."
            )
        )


CHECKS = [band, block, grid, snapped]
