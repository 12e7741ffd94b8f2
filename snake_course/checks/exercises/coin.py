"""Exercise 2e: a block that catches coins against the clock."""

from collections import Counter

from snake_course.checks.exercises.pictures import BOARD, must_have_usual_window
from snake_course.checks.lessons.block import Block, shown_numbers
from snake_course.checks.lessons.window import WINDOW
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.messages import N_, _
from snake_course.runner import Shape
from snake_course.sight.grid import apart
from snake_course.sight.pixels import stands_out

GAME = 20_000  # ms
LONGEST_CHASE = 7000  # ms
NEAR = 8  # pixels between two middles, at which any rule counts a touch
SLACK = 2  # pixels


def _new_game(examiner: Examiner) -> Block:
    block = Block(examiner)
    must_have_usual_window(block.run.size)
    block.run.follow_shapes()  # The coin lies still, so it was taken for scenery.
    block.run.advance(50)
    return block


def _coin(block: Block) -> Shape | None:
    """The largest small thing that lies still, and is not one of a pattern."""
    before, head = block.run.shapes, block.shape()
    block.run.next_frame()
    counts = Counter(shape.pen for shape in block.run.shapes)
    things = [
        shape
        for shape in block.run.shapes
        if shape in before and shape.pen != head.pen and counts[shape.pen] == 1
        if 4 < shape.thickness and shape.size < 3 * BOARD.cell
    ]
    return max(things, key=lambda shape: shape.size, default=None)


def _coin_on_field(block: Block) -> Shape:
    if not (coin := _coin(block) or _coin(block)):  # It may be caught in this frame.
        raise Fault(_("No coin lies on the field. One should, until it is caught."))
    left, top, right, bottom = coin.box
    if min(left, top - BOARD.top, WINDOW[0] - right, WINDOW[1] - bottom) < -SLACK:
        raise Fault(
            _(
                "The coin reaches from {start} to {end}. All of it should lie on the "
                "field, from (0, 60) to (540, 600)."
            ).format(start=coin.box[:2], end=coin.box[2:])
        )
    return coin


def _catch(block: Block, coin: Shape, throw: float) -> None:
    """Steer across and then up or down, until the coin has left its place."""
    run, end = block.run, block.run.now + LONGEST_CHASE
    run.load_dice(throw, throw)
    while coin in run.shapes and run.now < end:
        dx, dy = (a - b for a, b in zip(coin.centre, block.shape().centre))
        if apart(coin.centre, block.shape().centre) < NEAR:
            run.advance(100)
            if coin in run.shapes:
                raise Fault(
                    _(
                        "The block passes over the coin, and the coin stays. It should "
                        "move to a random place."
                    )
                )
        elif abs(dx) >= NEAR / 2:
            run.press("right" if dx > 0 else "left")
        else:
            run.press("down" if dy > 0 else "up")
        run.next_frame()
    if coin in run.shapes:
        raise Unknown(_("The checker could not steer the block to the coin."))


@check("coin", "2.7", N_("A coin lies on the field"), vital=True)
def coin_shows(examiner: Examiner) -> None:
    block = _new_game(examiner)
    if not stands_out(block.run.image(), _coin_on_field(block).box):
        raise Fault(_("The coin is drawn, but cannot be seen. It should stand out."))


@check(
    "catches", "2.7", N_("A coin that is touched is counted, and moves"), needs="arrows"
)
def catches(examiner: Examiner) -> None:
    """The dice send the coin as far as it can go, to one corner and then the other."""
    block = _new_game(examiner)
    coin = _coin_on_field(block)
    starts = {0.0, 1.0}  # of the count: the very first coin may fall on the block
    for caught, throw in enumerate((0, 0.9999), 1):
        _catch(block, coin, throw)
        block.run.advance(50)
        coin = _coin_on_field(block)
        starts &= {number - caught for number in shown_numbers(block.run)}
        if not starts:
            raise Fault(
                _(
                    "After coin number {caught}, the title bar says {caption!r}. It "
                    "should show how many have been caught."
                ).format(caught=caught, caption=block.run.caption)
            )


@check("time-is-up", "2.7", N_("After 20 seconds the coin is gone"))
def time_is_up(examiner: Examiner) -> None:
    block = _new_game(examiner)
    block.run.advance(GAME - 1500 - block.run.now)
    if not (_coin(block) or _coin(block)):
        raise Fault(_("The coin is gone before the 20 seconds are up."))
    block.run.advance(3000)
    if _coin(block):
        raise Fault(_("The coin is still there after 20 seconds. It should be gone."))
