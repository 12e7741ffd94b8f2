"""The exercises of lesson 2: how the block moves."""

from itertools import pairwise

from snake_course.checks.lessons.block import Block
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault
from snake_course.sight.board import GRID, HUD_HEIGHT
from snake_course.sight.routes import OPPOSITE, WAYS

Point = tuple[int, int]

KEYS = {"up": "i", "left": "j", "down": "k", "right": "l"}
SPEED = 240  # pixels a second
LAST = (GRID.size - 1) * GRID.cell  # the furthest that the block can be, both ways
LONGEST_MOVE = 11  # pixels in a frame: its own 4 or 5, and as many again to meet a line


def _place(block: Block) -> Point:
    """Where the block is, from the field's top left corner."""
    if not (box := block.box()):
        raise Fault("The block has left the field.")
    left, top, right, bottom = box
    return (left + right - GRID.cell) // 2, (top + bottom - GRID.cell) // 2 - HUD_HEIGHT


def _way(start: Point, end: Point) -> str | None:
    """The direction from one place to another, if it is one of the four."""
    signs = tuple((b > a) - (b < a) for a, b in zip(start, end))
    return next((way for way in WAYS if WAYS[way] == signs), None)


def _going(block: Block) -> str | None:
    return _way((0, 0), block.travel(1))


def _tap(block: Block, key: str) -> None:
    block.run.press(key)
    block.run.advance(40)


@check("ijkl", "2.4", "I, J, K and L steer")
def ijkl(examiner: LessonExaminer) -> None:
    block = Block(examiner)
    for way, key in KEYS.items():
        _tap(block, key)
        if _going(block) != way:
            raise Fault(f"After {key.upper()}, the block should go {way}. It does not.")


@check("usual-speed", "2.6", "The block moves 240 pixels a second")
def usual_speed(examiner: LessonExaminer) -> None:
    speed = 1000 * GRID.cell / examiner.first_moves.step_ms
    if not 0.8 < speed / SPEED < 1.2:
        raise Fault(f"The block moves about {speed:.0f} pixels a second, not {SPEED}.")


@check("bounces", "2.5", "The block bounces off all four edges")
def bounces(examiner: LessonExaminer) -> None:
    block = Block(examiner)
    for way in "right", "left", "up", "down":
        if _going(block) != way:
            _tap(block, way)
        axis, forwards = way in ("up", "down"), way in ("right", "down")
        gap = abs(LAST * forwards - _place(block)[axis])
        block.run.advance((gap / GRID.cell - 2) * block.cell_ms)
        places = [_place(block)[axis] for _ in block.run.frames(4 * block.cell_ms)]
        edge = "top" if way == "up" else "bottom" if way == "down" else way
        if _going(block) != OPPOSITE[way]:
            raise Fault(
                f"At the {edge} edge the block should turn round and go "
                f"{OPPOSITE[way]}. It does not. Test for the edge before clamp "
                "brings the block back, and change `direction` itself."
            )
        miss = LAST - max(places) if forwards else min(places)
        if abs(miss) > 5:
            raise Fault(
                f"The block turns round {'before' if miss > 0 else 'beyond'} the "
                f"{edge} edge. x goes from 0 to WIDTH - CELL, and y from HUD_HEIGHT "
                "to HEIGHT - CELL."
            )


def _off_line(pixels: int) -> bool:
    return 1 < pixels % GRID.cell < GRID.cell - 1


def _must_glide(path: list[Point], key: str) -> None:
    for (x0, y0), (x, y) in pairwise(path):
        if _off_line(x) and _off_line(y):
            raise Fault(
                f"After {key} the block is at ({x}, {y + HUD_HEIGHT}), off the grid "
                "both across and down. It should turn only where it fits a square."
            )
        if (jump := abs(x - x0) + abs(y - y0)) > LONGEST_MOVE:
            raise Fault(
                f"After {key} the block jumps {jump} pixels in one frame. It should "
                "glide on to the next line, and turn there."
            )


@check("glides", "2.6", "The block glides on to the next grid line, and turns there")
def glides(examiner: LessonExaminer) -> None:
    """Keys come at different places within a square, and at two frame rates."""
    block = Block(examiner)
    for turn, way in enumerate(("up", "left", "down", "right") * 2):
        block.run.set_frame_time(0 if turn < 4 else 19)
        block.run.advance(17 * (turn % 3 + 1))
        path = [_place(block)]
        block.run.press(way)
        path += [_place(block) for _ in block.run.frames(1.7 * block.cell_ms)]
        _must_glide(path, way.title())
        if _way(*path[-3::2]) != way:
            raise Fault(
                f"After {way.title()} the block should turn at the next line, but it "
                "does not. Remember the key until then. A frame may take the block "
                "across a line without ever putting it exactly on it."
            )
