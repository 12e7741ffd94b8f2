"""Lesson 2: a block that glides."""

import re

from PIL.Image import Image

from snake_course.checks.lessons.driver import LETTERS
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.checks.lessons.window import SMEARS, is_smeared
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.runner.trial import Trial
from snake_course.sight.board import (
    HUD_HEIGHT,
    WINDOW,
    Board,
    difference,
    middle_picture,
)
from snake_course.sight.routes import WAYS

Box = tuple[int, int, int, int]  # left, top, right, bottom

FIELD = (0, HUD_HEIGHT, *WINDOW)
LAST = "3.2"  # the last step with a block
SLOW_FRAME = 33  # ms
SLACK = 4  # pixels


class Block:
    """A new run, and where its block is."""

    def __init__(self, examiner: LessonExaminer) -> None:
        self._field = examiner.once(_empty_field)
        self.cell_ms = (
            examiner.first_moves.step_ms
        )  # the time that it takes for 30 pixels
        self.run: Trial = examiner.woken_run()

    def box(self) -> Box | None:
        """The block's edges, as far as it is on the field."""
        mask = difference(self.run.image(), self._field)
        mask.paste(0, (0, 0, WINDOW[0], HUD_HEIGHT))
        for _, left, top, width, height in self.run.placed_texts:
            mask.paste(0, (left - 20, top, left + width + 20, top + height))
        return mask.getbbox()

    def travel(self, cells: float) -> tuple[int, int]:
        """How far it goes in the time that it should take for some cells."""
        before = self.box()
        self.run.advance(cells * self.cell_ms)
        if not before or not (now := self.box()):
            raise Fault("The block has vanished, in the middle of the field.")
        return now[0] - before[0], now[1] - before[1]


def _empty_field(examiner: LessonExaminer) -> Image:
    run, pictures = examiner.woken_run(), []
    for _ in range(3):
        pictures.append(run.image())
        run.advance(2.5 * examiner.first_moves.step_ms)
    return middle_picture(*pictures)


@check("moves", "2.1", "The block moves by itself", until=LAST, vital=True)
def moves(examiner: LessonExaminer) -> None:
    try:
        too_fast = examiner.first_moves.step_ms < 30
    except Fault:
        if not (too_fast := _leaps(examiner.new_run())):
            raise
    if too_fast:
        raise Fault(
            "The block crosses the field in an instant, not at 240 pixels a second. "
            "clock.tick() gives milliseconds: divide by 1000 to get seconds."
        )
    block = Block(examiner)
    block.run.advance(3 * block.cell_ms)
    box = block.box()
    if is_smeared(block.run) and (not box or box[2] - box[0] > 40 or _trail(examiner)):
        raise Fault(SMEARS)
    if not box or max(box[2] - box[0], box[3] - box[1]) > 60:
        raise Unknown(
            "More than one thing moves, so the checker cannot find the block."
        )


def _leaps(run: Trial) -> bool:
    """Whether a block that seems to stand still is in fact already at the edge."""
    run.advance(200)
    before = Board(run)
    run.press("left")
    run.advance(200)
    return {col for col, _ in Board(run).touched(before)} == {0, 17}


def _trail(examiner: LessonExaminer) -> bool:
    """Whether the block's first cell still looks as if the block were on it."""
    first_moves = examiner.first_moves
    return first_moves.head not in first_moves.last.touched(first_moves.first)


def _steer(examiner: LessonExaminer, keys: dict[str, str], advice: str) -> None:
    block = Block(examiner)
    for way in "up", "left", "down", "right":
        block.run.hold(keys[way])
        block.run.advance(60)
        block.run.release(keys[way])
        block.run.advance(20)
        dx, dy = block.travel(2)
        if ((dx > 0) - (dx < 0), (dy > 0) - (dy < 0)) != WAYS[way]:
            across = "right" * (dx > 0) + "left" * (dx < 0)
            seen = f"{across} {'down' * (dy > 0)}{'up' * (dy < 0)}".strip()
            raise Fault(
                f"After {keys[way].title()}, the block should keep going {way}. "
                f"It {'goes ' + seen.replace(' ', ' and ') if seen else 'stands still'}"
                f". {advice}"
            )


@check("arrows", "2.3", "The arrow keys steer", until=LAST, vital=True)
def arrows(examiner: LessonExaminer) -> None:
    advice = "Each key sets both dx and dy. Up is (0, -1), because y grows downwards."
    _steer(examiner, {way: way for way in WAYS}, advice)


@check("wasd", "2.4", "W, A, S and D steer too", until=LAST)
def wasd(examiner: LessonExaminer) -> None:
    _steer(examiner, LETTERS, "Give pygame.K_w, K_a, K_s and K_d a direction each.")


@check("inside", "2.5", "The block stops at the edges of the field", until=LAST)
def inside(examiner: LessonExaminer) -> None:
    block = Block(examiner)
    start = block.box() or FIELD
    limits = {
        "right": (2, "The largest x is WIDTH - CELL: x is the block's left side."),
        "up": (1, "The smallest y is HUD_HEIGHT, because the band is not field."),
        "left": (0, "The smallest x is 0."),
        "down": (3, "The largest y is HEIGHT - CELL: y is the block's top."),
    }
    for way, (side, advice) in limits.items():
        block.run.hold(way)
        block.run.advance(20 * block.cell_ms)
        box = block.box()
        block.run.advance(block.cell_ms)
        block.run.release(way)
        if not box or _area(box) < 0.85 * _area(start):
            raise Fault(f"Going {way}, the block leaves the field. {advice}")
        if box != block.box():
            raise Fault(f"Going {way}, the block does not stop at the edge. {advice}")
        inset = max(0, 30 - (start[2] - start[0]))
        if (gap := abs(box[side] - FIELD[side])) > SLACK + inset:
            raise Fault(f"Going {way}, the block stops {gap} pixels early. {advice}")


def _area(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


@check("by-time", "2.6", "The speed is the same on a slow computer", until=LAST)
def by_time(examiner: LessonExaminer) -> None:
    block = Block(examiner)
    usual, _ = block.travel(6)
    block.run.set_frame_time(SLOW_FRAME)
    block.run.press("left")
    block.run.advance(3 * SLOW_FRAME)
    slow = -block.travel(6)[0]
    if not 0.75 < slow / max(usual, 1) < 1.3:
        raise Fault(
            f"At 30 frames a second the block goes {slow} pixels in the time in which "
            f"it usually goes {usual}. Multiply the speed by the seconds that the "
            "frame took: clock.tick(60) / 1000."
        )


def _shown(run: Trial) -> list[float]:
    words = " ".join([run.caption, *run.texts])
    return [float(number) for number in re.findall(r"\d{1,9}(?:\.\d+)?", words)]


@check("numbers", "2.7", "The position and the frame rate are shown", until="2.7")
def numbers(examiner: LessonExaminer) -> None:
    block = Block(examiner)
    block.run.advance(block.cell_ms)
    before, (dx, _) = _shown(block.run), block.travel(4)
    if not any(abs(b - a - dx) < 12 for a, b in zip(before, _shown(block.run))):
        raise Fault(
            "No number in the title bar or in the window follows the block's x. Call "
            "pygame.display.set_caption() in every frame, with an f-string."
        )
    block.run.set_frame_time(50)
    block.run.advance(2500)
    if not any(18 <= number <= 22 for number in _shown(block.run)):
        raise Fault(
            "On a computer that draws 20 frames a second, no number says 20. Show "
            "clock.get_fps(), which measures the real frame rate."
        )


CHECKS = [moves, arrows, wasd, inside, by_time, numbers]
