"""The exercises of lesson 2: how the block moves."""

from itertools import pairwise

from snake_course.checks.exercises.pictures import BOARD, must_have_usual_window
from snake_course.checks.lessons.block import Block, steer
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault
from snake_course.judging.words import edge_name, key_name, way_name
from snake_course.messages import N_, _
from snake_course.sight.grid import OPPOSITE, WAYS, Cell

KEYS = {"up": "i", "left": "j", "down": "k", "right": "l"}
CELL = 30
LAST = (BOARD.cols - 1) * CELL  # the furthest that the block can be, both ways
LONGEST_MOVE = 11  # pixels in a frame: its own 4 or 5, and as many again to meet a line


def _place(block: Block) -> Cell:
    """Where the block is, from the field's top left corner."""
    x, y = block.shape().centre
    return round(x - CELL / 2), round(y - CELL / 2 - BOARD.top)


def _way(start: Cell, end: Cell) -> str | None:
    """The direction from one place to another, if it is one of the four."""
    signs = tuple((b > a) - (b < a) for a, b in zip(start, end))
    return next((way for way in WAYS if WAYS[way] == signs), None)


@check("ijkl", "2.4", N_("I, J, K and L steer"), needs="arrows")
def ijkl(examiner: Examiner) -> None:
    steer(examiner, KEYS)


@check(
    "brake",
    "2.4",
    N_("Space stops the block, until the next steering key"),
    needs="arrows",
)
def brake(examiner: Examiner) -> None:
    block = Block(examiner)
    for way in "up", "left":
        block.run.press("space")
        block.run.advance(50)
        if block.going():
            raise Fault(_("The block moves on after Space. It should stand still."))
        block.run.press(way)
        block.run.advance(50)
        if block.going() != [way]:
            message = _("After Space and then {key}, the block should go {way}.")
            raise Fault(message.format(key=key_name(way), way=way_name(way)))


@check("usual-speed", "2.6", N_("The block moves 240 pixels a second"))
def usual_speed(examiner: Examiner) -> None:
    block = Block(examiner)
    speed = 1000 * block.size / block.cell_ms
    if not 0.8 < speed / (usual := examiner.constants.speed) < 1.2:
        message = _("The block moves about {speed:.0f} pixels a second, not {usual}.")
        raise Fault(message.format(speed=speed, usual=usual))


@check("bounces", "2.5", N_("The block bounces off all four edges"), needs="arrows")
def bounces(examiner: Examiner) -> None:
    block = Block(examiner)
    must_have_usual_window(block.run.size)
    for way in "right", "left", "up", "down":
        if block.going() != [way]:
            block.run.press(way)
            block.run.advance(40)
        axis = 1 if way in ("up", "down") else 0
        forwards = way in ("right", "down")
        gap = abs((LAST if forwards else 0) - _place(block)[axis])
        block.run.advance((gap / block.size - 2) * block.cell_ms)
        places = [_place(block)[axis] for _time in block.run.frames(4 * block.cell_ms)]
        miss = LAST - max(places) if forwards else min(places)
        if block.going() != [OPPOSITE[way]]:
            message = _(
                "At the {edge} edge the block should turn round and go {back}. It does "
                "not."
            )
        elif miss > 5:
            message = _(
                "The block turns round before the {edge} edge. It should turn when its "
                "side touches the edge."
            )
        elif miss < -5:
            message = _(
                "The block turns round beyond the {edge} edge. It should turn when its "
                "side touches the edge."
            )
        else:
            continue
        raise Fault(message.format(edge=edge_name(way), back=way_name(OPPOSITE[way])))


def _off_line(pixels: int) -> bool:
    return 1 < pixels % CELL < CELL - 1


def _must_glide(path: list[Cell], key: str) -> None:
    for (x0, y0), (x, y) in pairwise(path):
        if _off_line(x) and _off_line(y):
            raise Fault(
                _(
                    "After {key} the block is at ({x}, {y:.0f}), off the grid both "
                    "across and down. It should turn only where it fits a square."
                ).format(key=key, x=x, y=y + BOARD.top)
            )
        if (jump := abs(x - x0) + abs(y - y0)) > LONGEST_MOVE:
            raise Fault(
                _(
                    "After {key} the block jumps {jump} pixels in one frame. It should "
                    "glide on to the next line, and turn there."
                ).format(key=key, jump=jump)
            )


@check(
    "glides", "2.6", N_("The block glides on to the next grid line, and turns there")
)
def glides(examiner: Examiner) -> None:
    """Keys come at different places within a square, and at two frame rates."""
    block = Block(examiner)
    must_have_usual_window(block.run.size)
    for turn, way in enumerate(("up", "left", "down", "right") * 2):
        block.run.set_frame_time(0 if turn < 4 else 19)
        block.run.advance(17 * (turn % 3 + 1))
        path = [_place(block)]
        block.run.press(way)
        ms = 1.7 * block.cell_ms * CELL / block.size
        path += [_place(block) for _time in block.run.frames(ms)]
        _must_glide(path, key_name(way))
        if _way(path[-3], path[-1]) != way:
            raise Fault(
                _(
                    "After {key} the block should turn at the next line, but it does "
                    "not."
                ).format(key=key_name(way))
            )
