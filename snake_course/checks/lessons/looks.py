"""Lesson 5: the star, its pulse, the fading body and the eyes."""

import cmath
import math
from collections import Counter
from itertools import combinations

from PIL.Image import Image, Resampling

from snake_course.checks.lessons.bonus import bonus_meals, with_bonus
from snake_course.checks.playing.driver import Driver
from snake_course.checks.playing.games import new_game
from snake_course.checks.playing.tasting import grown_to
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.judging.words import way_name
from snake_course.messages import N_, _
from snake_course.sight.grid import WAYS, Point, apart, depth, sideways
from snake_course.sight.pixels import VISIBLE, colour_at, difference

SIDE = 30  # pixels: every cell is looked at in this size
MIDDLE = (SIDE - 1) / 2
GLANCES = 8  # at something that may blink or flash


def _close_up(game: Driver, centre: Point) -> Image:
    (x, y), half = centre, game.grid.cell / 2
    box = round(x - half), round(y - half), round(x + half), round(y + half)
    return game.run.image().crop(box).resize((SIDE, SIDE), Resampling.BOX)


def _bonus_pictures(examiner: Examiner) -> list[Image]:
    meals = bonus_meals(examiner)
    game, cell = meals.game, with_bonus(meals)
    pictures: list[Image] = []
    end = game.run.now + 2000
    while meals.bonus and (game.run.now < end or len(pictures) < 8):
        pictures.append(_close_up(game, meals.things[cell].shape.centre))
        game.wander()
    return pictures


def _ring(picture: Image, radius: float) -> list[int]:
    """The brightness at 60 places round a circle about the middle of a cell."""
    points = (cmath.rect(radius, i * math.tau / 60) for i in range(60))
    return [sum(colour_at(picture, (15.25 + p.real, 15.25 + p.imag))) for p in points]


def _wave(ring: list[int], peaks: int) -> float:
    """How strongly a ring rises and falls this many times."""
    turns = (
        cmath.rect(v, peaks * i * math.tau / len(ring)) for i, v in enumerate(ring)
    )
    return abs(sum(turns)) / len(ring)


@check("star", "5.7", N_("The bonus has a five-pointed star"), needs="bonus")
def star(examiner: Examiner) -> None:
    for picture in reversed(examiner.once(_bonus_pictures)[-4:]):
        rings = [_ring(picture, radius) for radius in range(4, 13)]
        for ring in rings:
            if _wave(ring, 5) > max(5, *(_wave(ring, n) for n in (2, 3, 4, 6, 8))):
                return
    if any(max(ring) - min(ring) > 3 * VISIBLE for ring in rings[:5]):
        raise Unknown(
            _("The bonus has a pattern, but the checker sees no five points.")
        )
    raise Fault(_("The bonus has no star. One with five points should show on it."))


@check("pulse", "5.8", N_("The bonus pulses"), needs="bonus")
def pulse(examiner: Examiner) -> None:
    light = [sum(picture.tobytes()) for picture in examiner.once(_bonus_pictures)]
    rises = max(b - a for a, b in combinations(light, 2))
    falls = max(a - b for a, b in combinations(light, 2))
    if min(rises, falls) < 500:
        raise Fault(
            _(
                "The bonus does not glow and dim. It should grow brighter and darker "
                "by turns."
            )
        )


@check("fade", "5.9", N_("The body fades towards the tail"), needs="grows")
def fade(examiner: Examiner) -> None:
    game = grown_to(examiner, 5)
    for _glance in range(GLANCES):
        picture, snake = game.run.image(), game.snake
        centres = {game.grid.at(shape.centre): shape.centre for shape in snake.shapes()}
        spots = [centres.get(cell, game.grid.centre(cell)) for cell in snake.body[1:]]
        for dx, dy in (0, 0), (0.25, 0.1):  # The middle may bear a spot.
            by = dx * game.grid.cell, dy * game.grid.cell
            if len({colour_at(picture, (x + by[0], y + by[1])) for x, y in spots}) > 2:
                return
        game.wander(2)
    raise Fault(
        _(
            "The body does not fade from the neck to the tail. Its colour should "
            "change a little from each cell to the next."
        )
    )


def _spots(head: Image) -> list[Point]:
    """Where the inside of the head differs from its main colour, from its centre."""
    pixels = [(x, y) for x in range(SIDE) for y in range(SIDE)]
    inside = [point for point in pixels if math.dist(point, (MIDDLE, MIDDLE)) < 12]
    main = Counter(map(head.getpixel, inside)).most_common(1)[0][0]
    plain = head.copy()
    plain.paste(main or 0, (0, 0, SIDE, SIDE))
    mask = difference(head, plain, 3 * VISIBLE)
    return [(x - MIDDLE, y - MIDDLE) for x, y in inside if mask.getpixel((x, y))]


def _looks_ahead(game: Driver, way: str) -> bool | None:
    """By a pair of small shapes, or else by the pixels. None if the head is blank."""
    head, side, cell = game.snake.head_shape, sideways(way)[0], game.grid.cell
    if not head or not (spots := _spots(_close_up(game, head.centre))):
        return None
    (x, y), shapes = head.centre, game.snake.eye.shapes()
    places = [
        (shape.centre[0] - x, shape.centre[1] - y)
        for shape in shapes
        if shape.size < cell / 2 and apart(shape.centre, (x, y)) < cell / 2
    ]
    for a, b in combinations(places, 2):
        is_ahead = abs(depth(a, way) - depth(b, way)) < 2 and depth(a, way) > 0.7
        one, other = depth(a, side), depth(b, side)
        if is_ahead and abs(one + other) < 3 < abs(one - other):  # one to each side
            return True
    forward = sum(depth(spot, way) for spot in spots) / len(spots)
    to_one_side = sum(depth(spot, side) > 0 for spot in spots) / len(spots)
    return forward >= 0.75 and 0.25 < to_one_side < 0.75


@check("eyes", "5.10", N_("Two eyes look where the snake is going"))
def eyes(examiner: Examiner) -> None:
    game = new_game(examiner)
    for way in WAYS:
        seen: list[bool | None] = []
        while len(seen) < GLANCES // 2 and True not in seen:
            game.line_up(way, [way])
            game.go(way)
            seen.append(_looks_ahead(game, way))
        if set(seen) == {None}:
            raise Fault(_("The head has no eyes. Two should show on it."))
        if True not in seen:
            raise Fault(
                _(
                    "Going {way}, the eyes should be at the front of the head, one to "
                    "each side."
                ).format(way=way_name(way))
            )


CHECKS = [star, pulse, fade, eyes]
