"""The exercises of lesson 3: the snake's speed, its edges, rocks and a picture."""

from PIL import Image, ImageOps, ImageStat

from snake_course.checks.exercises.pictures import open_picture
from snake_course.checks.lessons.death import SIDES, run_to_wall
from snake_course.checks.lessons.driver import Driver
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.checks.lessons.snake import is_near
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault
from snake_course.sight.board import GRID, Board, Cell, difference
from snake_course.sight.routes import after, ahead

ROCKS = {(4, 3), (5, 3), (13, 4), (13, 5), (3, 14), (12, 14)}
ANGLES = {"right": 0, "up": 90, "left": 180, "down": 270}
MOST_WRONG = 0.08  # the share of a picture's pixels that may differ from its file


@check("slow", "3.3", "The snake takes a step every quarter of a second", vital=True)
def slow(examiner: LessonExaminer) -> None:
    step_ms = examiner.first_moves.step_ms
    if not is_near(1000 / step_ms, 4):
        raise Fault(f"A step takes about {step_ms / 1000:.2f} seconds, not 0.25.")


@check("long", "3.4", "The snake is eight cells long")
def long(examiner: LessonExaminer) -> None:
    game = examiner.new_game()
    game.wander(3)
    if len(game.body) != 8:
        raise Fault(f"The snake is {len(game.body)} cells long, not 8.")


@check("quick-back", "3.8", "Up and Down in one step only turn the snake up")
def quick_back(examiner: LessonExaminer) -> None:
    game = examiner.game()
    game.unhurry()
    game.go("right")
    expected = after(game.body, ["up", "up"])
    game.tap("up", "down")
    if not (game.step() and game.step() and game.head == expected[0]):
        raise Fault(
            "After Up and Down within one step, the snake should go on upwards. Down "
            "would lead into its neck, so it must not get into the queue.",
            expected,
        )


def _cross(game: Driver, way: str) -> None:
    """Take one step over an edge."""
    col, row = ahead(game.head, way)
    expected = [(col % GRID.size, row % GRID.size), *game.body[:-1]]
    game.turn(way)
    if game.body != expected:
        raise Fault(
            f"From {expected[1]} at the {SIDES[way]} edge, the next step should take "
            f"the head to {expected[0]}. Columns and rows go from 0 to 17.",
            expected,
        )
    game.heading = way


@check("wraps", "3.11", "The head comes in at the opposite edge", vital=True)
def wraps(examiner: LessonExaminer) -> None:
    game = examiner.game()
    for way in SIDES:
        game.go(way)
        run_to_wall(game, way)
        _cross(game, way)
        game.go(*[way] * 3)


@check("bites-across", "3.12", "A bite across an edge ends the game")
def bites_across(examiner: LessonExaminer) -> None:
    game = examiner.new_game()
    run_to_wall(game, "right")
    _cross(game, "right")
    game.go("up", "up")
    _cross(game, "left")
    game.go("down")
    before = game.body
    game.turn("right")
    if not game.stopped:
        raise Fault(
            "The head crosses the edge onto the body, and the snake lives. Wrap the "
            "new head first, and then compare it with the body.",
            before,
        )


@check("rocks-show", "3.2", "A rock shows on each cell of ROCKS", vital=True)
def rocks_show(examiner: LessonExaminer) -> None:
    if missing := ROCKS - examiner.new_game().items:
        raise Fault(
            f"Nothing shows on the cell {min(missing)}. Draw every rock after the "
            "fill, at the pixels that cell_rect gives, in a colour that stands out."
        )


def _hit(examiner: LessonExaminer, rock: Cell) -> None:
    game = examiner.new_game()
    *route, last = game.route(rock)
    game.go(*route)
    before = game.body
    game.turn(last)
    left = Board(game.run).unlike(game.start.field)
    if not game.stopped or before[-1] not in left:
        raise Fault(
            f"The snake moves onto the rock at {rock}. Test the new head before you "
            "add it to the list, and end the game if it is in ROCKS.",
            before,
        )
    if game.turn("up" if last in ("left", "right") else "right"):
        raise Fault("The snake only waits at the rock. The game should be over.")


@check("rocks-kill", "3.11", "A rock ends the game, as a wall does")
def rocks_kill(examiner: LessonExaminer) -> None:
    for rock in (13, 5), (4, 3), (12, 14):
        _hit(examiner, rock)


def _gap(drawn: Image.Image, picture: Image.Image) -> float:
    """The share of a picture's solid pixels that a cell does not show."""
    solid = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 200))
    wrong = difference(drawn, picture.convert("RGB"), least=60)
    return ImageStat.Stat(wrong, solid).mean[0] / 255 if solid.getbbox() else 1


def _facing(game: Driver, picture: Image.Image) -> str | None:
    """The way that the picture on the head's cell faces. A mirror image counts."""
    drawn = game.run.image().crop(GRID.box(game.head))
    gap, _, way = min(
        (_gap(drawn, side.rotate(angle)), way != game.heading, way)
        for way, angle in ANGLES.items()
        for side in (picture, ImageOps.flip(picture))
    )
    return way if gap < MOST_WRONG else None


@check("head-turns", "", "The picture of the head faces the way that it goes")
def head_turns(examiner: LessonExaminer) -> None:
    picture = open_picture(
        examiner.script.with_name("head.png"), (GRID.cell, GRID.cell)
    )
    game = examiner.game()
    for way in "right", "up", "left", "down", "right":
        for _ in range(2):
            game.go(way)
            if not (facing := _facing(game, picture)):
                raise Fault(
                    "head.png does not show on the head's cell. Blit it at its own "
                    "size, at the cell's top left corner, after the rest of the snake."
                )
            if facing != way:
                raise Fault(
                    f"The snake goes {way}, but its head faces {facing}. Turn the "
                    "original picture in each frame. Angles count anticlockwise."
                )
