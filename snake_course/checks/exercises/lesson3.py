"""The exercises of lesson 3: the snake's speed and looks, its edges, and rocks."""

from PIL import Image, ImageOps, ImageStat

from snake_course.checks.exercises.pictures import open_picture
from snake_course.checks.lessons.death import has_moved, must_be_dead
from snake_course.checks.lessons.snake import first_snake
from snake_course.checks.lessons.timing import first_speed
from snake_course.checks.lessons.turns import quick_keys
from snake_course.checks.playing.driver import Driver
from snake_course.checks.playing.dying import face_wall
from snake_course.checks.playing.games import measure_board, new_game, raw_game
from snake_course.checks.playing.tasting import grown_to
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.judging.words import edge_name, way_name
from snake_course.messages import N_, _
from snake_course.sight.grid import WAYS, ahead
from snake_course.sight.pixels import (
    VISIBLE,
    colour_at,
    difference,
    distance,
    stands_out,
)
from snake_course.sight.routes import after

ROCKS = {(4, 3), (5, 3), (13, 4), (13, 5), (3, 14), (12, 14)}
ANGLES = {"right": 0, "up": 90, "left": 180, "down": 270}
MOST_WRONG = 0.08  # the share of a picture's pixels that may differ from its file


@check(
    "slow", "3.3", N_("The snake takes a step every quarter of a second"), vital=True
)
def slow(examiner: Examiner) -> None:
    seconds = 1 / examiner.once(first_speed).measured
    if not 0.23 < seconds < 0.28:
        message = _("A step takes about {seconds:.2f} seconds, not 0.25.")
        raise Fault(message.format(seconds=seconds))


@check("long", "3.4", N_("The snake is eight cells long"))
def long(examiner: Examiner) -> None:
    if (length := len(examiner.once(first_snake))) != 8:
        raise Fault(_("The snake is {length} cells long, not 8.").format(length=length))


@check("quick-back", "3.8", N_("Up and Down in one step only turn the snake up"))
def quick_back(examiner: Examiner) -> None:
    game, plan = new_game(examiner), ["up", "up"]
    if quick_keys(game, "right", ["up", "down"], plan) != plan:
        raise Fault(
            _(
                "After Up and Down within one step, the snake should go on upwards. "
                "Down would lead into its neck, so it should be ignored."
            ),
            after(game.body_at_tap, plan),
        )


@check("stripes", "3.4", N_("The body's cells take turns between two colours"))
def stripes(examiner: Examiner) -> None:
    game = grown_to(examiner, 5)
    for _step in range(2):
        game.wander()
        picture = game.run.image()
        head, *body = (colour_at(picture, game.grid.centre(c)) for c in game.snake.body)
        for i, colour in enumerate(body[1:], 1):
            if distance(colour, body[i - 1]) < VISIBLE:
                message = _(
                    "The cells {before} and {number} behind the head have the same "
                    "colour. Two colours should take turns."
                )
            elif distance(colour, body[i % 2]) >= VISIBLE:
                message = _(
                    "Cell {number} behind the head has a third colour. Two colours "
                    "should take turns."
                )
            else:
                continue
            raise Fault(message.format(before=i, number=i + 1))
        if head in body:
            raise Fault(_("The head has a stripe's colour. It should keep its own."))


def _cross(game: Driver, way: str) -> None:
    """Take one step over an edge."""
    expected = [game.grid.wrapped(ahead(game.head, way)), *game.body[:-1]]
    game.turn(way)
    if game.body[: len(expected)] != expected:  # It may have met food there.
        raise Fault(
            _(
                "From {cell} at the {edge} edge, the next step should take the head to "
                "{target}."
            ).format(cell=expected[1], edge=edge_name(way), target=expected[0]),
            expected,
        )


@check("wraps", "3.11", N_("The head comes in at the opposite edge"), vital=True)
def wraps(examiner: Examiner) -> None:
    game = raw_game(examiner, examiner.once(measure_board).field)
    for way in WAYS:
        face_wall(game, way)
        _cross(game, way)
        game.go(*[way] * (len(game.body) - 1))


@check("bites-across", "3.12", N_("A bite across an edge ends the game"))
def bites_across(examiner: Examiner) -> None:
    game = new_game(examiner)
    if game.items and len(game.body) < 5:  # From lesson 4 on, it must eat first.
        game = grown_to(examiner, 5)
    face_wall(game, "right", lane=0.5)
    _cross(game, "right")
    game.go("up", "up")
    _cross(game, "left")
    game.go("down")
    before = game.body
    game.hold("right")
    if len(before) > 4 and has_moved(game):
        raise Fault(
            _(
                "The head crosses the edge onto the body, and the snake lives. That "
                "bite should end the game."
            ),
            before,
        )


@check("rocks-show", "3.2", N_("A rock shows on each cell of ROCKS"), vital=True)
def rocks_show(examiner: Examiner) -> None:
    game = new_game(examiner)
    if not all(map(game.grid.holds, ROCKS)):
        raise Unknown(_("This board is too small for the rocks. They need 18 x 18."))
    picture = game.run.image()
    for rock in sorted(ROCKS):
        if not stands_out(picture, game.grid.box(rock)):
            raise Fault(
                _(
                    "Nothing shows on the cell {cell}. A rock should stand out from "
                    "the field there."
                ).format(cell=rock)
            )


@check("rocks-kill", "3.11", N_("A rock ends the game, as a wall does"))
def rocks_kill(examiner: Examiner) -> None:
    for rock in (13, 5), (4, 3), (12, 14):
        game = new_game(examiner)
        game.shunned = ROCKS
        last = game.approach(rock)
        before = game.body
        game.hold(game.keys[last])
        if has_moved(game):
            raise Fault(
                _(
                    "The snake moves onto the rock at {cell}. The game should end with "
                    "the head still in front of the rock."
                ).format(cell=rock),
                before,
            )
        must_be_dead(game)


def _gap(drawn: Image.Image, picture: Image.Image) -> float:
    """The share of a picture's solid pixels that a cell does not show."""
    solid = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 200))
    wrong = difference(drawn, picture.convert("RGB"), least=60)
    return ImageStat.Stat(wrong, solid).mean[0] / 255 if solid.getbbox() else 1


def _facing(game: Driver, picture: Image.Image) -> str | None:
    """The way that the picture on the head's cell faces. A mirror image counts."""
    shape, glides = game.snake.head_shape, game.snake.gait.glides
    place = game.grid.place(shape.centre) if shape and glides else game.head
    drawn = game.run.image().crop(game.grid.box(place)).resize(picture.size)
    gaps = [
        (_gap(drawn, side.rotate(angle)), way != game.heading, way)
        for way, angle in ANGLES.items()
        for side in (picture, ImageOps.flip(picture))
    ]
    return min(gaps)[-1] if min(gaps)[0] < MOST_WRONG else None


@check("head-turns", "", N_("The picture of the head faces the way that it goes"))
def head_turns(examiner: Examiner) -> None:
    picture = open_picture(examiner.script.with_name("head.png"), (30, 30))
    game = new_game(examiner)
    for way in "right", "up", "left", "down", "right":
        game.line_up(way, [way])
        for steps in 0, 1:
            game.go(*[way] * steps)
            if not (facing := _facing(game, picture)):
                raise Fault(
                    _(
                        "head.png does not show on the head's cell. It should fill "
                        "that cell, at its own size."
                    )
                )
            if facing != way:
                raise Fault(
                    _("The snake goes {way}, but its head faces {facing}.").format(
                        way=way_name(way), facing=way_name(facing)
                    )
                )
