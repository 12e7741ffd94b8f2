"""What a lesson teaches to draw. Later lessons leave these to the learner's taste."""

import cmath
import math
from collections import Counter
from itertools import pairwise

from PIL.Image import Image

from snake_course.checks.lessons.bonus import with_bonus
from snake_course.checks.lessons.death import grown_to
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.checks.lessons.window import running
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.sight.board import (
    GRID,
    HUD_HEIGHT,
    VISIBLE,
    WINDOW,
    Board,
    Cell,
    difference,
    distance,
)
from snake_course.sight.routes import WAYS, ahead

Colour = tuple[int, ...]
MIDDLE = (8, 9), (9, 8), (8, 8), (9, 9)


def _colour(picture: Image, x: float, y: float) -> Colour:
    colour = picture.getpixel((round(x), round(y)))
    assert isinstance(colour, tuple)
    return colour


def _first_picture(examiner: LessonExaminer) -> tuple[Image, Board]:
    run = running(examiner)
    run.advance(50)
    return run.image(), Board(run)


@check("band", "1.6", "A band 60 pixels high lies across the top", until="1.7")
def band(examiner: LessonExaminer) -> None:
    picture, _ = examiner.once(_first_picture)
    edges = Counter(
        y
        for x in range(15, WINDOW[0], 60)
        for y in range(1, WINDOW[1])
        if distance(_colour(picture, x, y), _colour(picture, x, y - 1)) > 2
    )
    if not any(edges[y] >= 8 for y in range(HUD_HEIGHT - 3, HUD_HEIGHT + 4)):
        raise Fault(
            "No band shows across the top. After the fill and before the flip, draw "
            "the rectangle (0, 0, 540, 60) in another colour. (0, 0) is the top left."
        )


@check("block", "1.7", "A block stands in the middle of the field", until="1.7")
def block(examiner: LessonExaminer) -> None:
    _, board = examiner.once(_first_picture)
    field = board.plain_field()
    corner = [board.look((n, n)) for n in (9, 11, 13)]
    flat = distance(corner[0], corner[2]) == 0 == distance(corner[0], corner[1])
    if flat and distance(corner[0], board.look((3, 3))) > VISIBLE:
        raise Fault(
            "The block is far too large. A rectangle is (x, y, width, height), and "
            "the block is 30 pixels each way."
        )
    if not field:
        raise Unknown("The field is so busy that the checker cannot pick out a block.")
    cells = board.unlike(field) - board.written
    if not cells:
        raise Fault(
            "No block shows on the field. Draw it after the fill and before the flip, "
            "in a colour that stands out."
        )
    if not cells.intersection(MIDDLE):
        left, top, _, _ = GRID.box(min(cells))
        raise Fault(
            f"The block is near ({left}, {top}). The middle of the field is at "
            "(270, 330): x counts from the left, and y from the top."
        )


@check("grid", "3.1", "The field shows its 18 x 18 cells", until="3.12")
def grid(examiner: LessonExaminer) -> None:
    picture, _ = examiner.once(_first_picture)
    for name, across in ("columns", True), ("rows", False):
        for line in range(1, GRID.size):
            spots = [(30 * line + d, 45) for d in (-6, -2, -1, 0, 1, 2, 6)]
            points = spots if across else [(y, x) for x, y in spots]
            if len({_colour(picture, x, HUD_HEIGHT + y) for x, y in points}) == 1:
                raise Fault(
                    f"No line shows between {name} {line - 1} and {line}. After the "
                    "fill, draw one every 30 pixels, across and down the whole field."
                )


@check("snapped", "3.2", "The block is drawn on whole cells", until="3.2")
def snapped(examiner: LessonExaminer) -> None:
    first_moves = examiner.first_moves
    if ahead(first_moves.head, "right") not in first_moves.second.unlike(
        first_moves.first.pixels
    ):
        raise Fault(
            "The block is drawn between the cells. Round its position to a column and "
            "a row, and draw at (col * 30, 60 + row * 30)."
        )


def _bonus_pictures(examiner: LessonExaminer) -> list[Image]:
    meals, cell = with_bonus(examiner)
    pictures = []
    for _ in range(10):
        meals.game.wander()
        pictures.append(meals.game.run.image().crop(GRID.box(cell)))
    return pictures


def _ring(picture: Image, radius: float) -> list[int]:
    """The brightness at 60 places round a circle about the middle of a cell."""
    points = (cmath.rect(radius, i * math.tau / 60) for i in range(60))
    return [sum(_colour(picture, 14.75 + p.real, 14.75 + p.imag)) for p in points]


def _wave(ring: list[int], peaks: int) -> float:
    """How strongly a ring rises and falls this many times."""
    turns = (
        cmath.rect(v, peaks * i * math.tau / len(ring)) for i, v in enumerate(ring)
    )
    return abs(sum(turns)) / len(ring)


@check("star", "5.7", "The bonus has a five-pointed star", needs="bonus")
def star(examiner: LessonExaminer) -> None:
    picture = examiner.once(_bonus_pictures)[0]
    rings = [_ring(picture, radius) for radius in range(4, 13)]
    for ring in rings:
        if _wave(ring, 5) > max(5, *(_wave(ring, peaks) for peaks in (2, 3, 4, 6, 8))):
            return
    if any(max(ring) - min(ring) > 3 * VISIBLE for ring in rings[:5]):
        raise Unknown("The bonus has a pattern, but the checker sees no five points.")
    raise Fault(
        "The bonus has no star. Draw a polygon of ten corners on top of the disc, "
        "far from the centre and near to it by turns."
    )


@check("pulse", "5.8", "The bonus pulses", needs="bonus")
def pulse(examiner: LessonExaminer) -> None:
    light = [sum(picture.tobytes()) for picture in examiner.once(_bonus_pictures)]
    changes = [b - a for a, b in pairwise(light)]
    if min(max(changes), -min(changes)) < 500:
        raise Fault(
            "The bonus does not glow and dim. Draw it on a surface of its own, and in "
            "each frame give that an alpha made from pygame.time.get_ticks()."
        )


@check("fade", "5.9", "The body fades towards the tail")
def fade(examiner: LessonExaminer) -> None:
    game = grown_to(examiner, 5)
    picture = game.run.image()

    def middle(cell: Cell) -> Colour:
        left, top, _, _ = GRID.box(cell)
        return _colour(picture, left + 15, top + 15)

    shades = [middle(cell) for cell in game.body[1:]]
    away = [distance(shade, shades[0]) for shade in shades]
    if len(set(shades)) < 3 or away != sorted(away):
        raise Fault(
            "The body does not fade from the neck to the tail. Work out each cell's "
            "colour from its index and the length of the snake."
        )


def _marks(head: Image) -> list[tuple[float, float]]:
    """Where the inside of the head differs from its main colour, from its centre."""
    inside = [
        (x, y)
        for x in range(30)
        for y in range(30)
        if math.dist((x, y), (14.5, 14.5)) < 12
    ]
    main = Counter(_colour(head, *point) for point in inside).most_common(1)[0][0]
    plain = head.copy()
    plain.paste(main, (0, 0, 30, 30))
    mask = difference(head, plain, 3 * VISIBLE)
    return [(x - 14.5, y - 14.5) for x, y in inside if mask.getpixel((x, y))]


@check("eyes", "5.10", "Two eyes look where the snake is going")
def eyes(examiner: LessonExaminer) -> None:
    game = examiner.game()
    for way in "up", "left", "down", "right":
        game.go(way, way)
        marks = _marks(game.run.image().crop(GRID.box(game.head)))
        if not marks:
            raise Fault("The head has no eyes. Draw two small circles after the head.")
        dx, dy = WAYS[way]
        forward = sum(x * dx + y * dy for x, y in marks) / len(marks)
        to_one_side = sum(x * dy - y * dx > 0 for x, y in marks) / len(marks)
        if forward < 0.75 or not 0.25 < to_one_side < 0.75:
            raise Fault(
                f"Going {way}, the eyes should be at the front of the head, one to "
                "each side. Work out their places from the direction."
            )


CHECKS = [band, block, grid, snapped, star, pulse, fade, eyes]
