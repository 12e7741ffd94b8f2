"""Lesson 2: a block that glides."""

import re

from snake_course.checks.lessons.window import SMEARS, WINDOW, is_smeared
from snake_course.checks.playing.games import find_start
from snake_course.checks.playing.start import ARROWS, LETTERS, Keys, hunt_snake
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.judging.words import key_name, way_name
from snake_course.messages import N_, _, joined
from snake_course.runner import Run, Shape
from snake_course.sight.edges import band_height
from snake_course.sight.grid import WAYS, Point, apart, depth
from snake_course.sight.pixels import colour_at, stands_out

LAST = "3.2"  # the last step with a block
SLOW_FRAME = 33  # ms
SLACK = 4  # pixels
FASTEST = 1000  # pixels a second
SPARE_KEY = "f7"  # one that a learner is unlikely to have given a job
LIMITS = {
    "right": N_("It should stop with its right side at the window's right edge."),
    "up": N_("It should stop with its top at the lower edge of the band."),
    "left": N_("It should stop with its left side at the window's left edge."),
    "down": N_("It should stop with its bottom at the window's bottom edge."),
}


class Block:
    """A new run, and where its block is."""

    def __init__(self, examiner: Examiner) -> None:
        start = find_start(examiner)
        self._tracker, run = start.track(examiner), examiner.run
        assert run
        self.run, self.way, self.size = run, start.way, start.stride.cell
        self.cell_ms = start.gait.period  # the time that it takes for its own size
        run.may_end = False

    def shape(self) -> Shape:
        """The block, even if it has left the window."""
        if not (shape := self._tracker and self._tracker.look()):
            raise Unknown(_("The checker lost sight of the block, so it cannot tell."))
        return shape

    def travel(self, cells: float) -> Point:
        """How far it goes in the time that it should take for some cells."""
        x, y = self.shape().centre
        self.run.advance(cells * self.cell_ms)
        return self.shape().centre[0] - x, self.shape().centre[1] - y

    def going(self, cells: float = 1) -> list[str]:
        """The ways that it goes: none, one, or for a slant two."""
        moved = self.travel(cells)
        return [way for way in WAYS if depth(moved, way) > 0.2 * cells * self.size]


@check("moves", "2.1", N_("The block moves by itself"), until=LAST, vital=True)
def moves(examiner: Examiner) -> None:
    start = examiner.once(hunt_snake).start
    speed = 1000 * start.stride.cell / start.gait.period if start else 0
    if speed > FASTEST or (not start and _leaps(examiner.new_run())):
        raise Fault(
            _("The block crosses the field in an instant, not at 240 pixels a second.")
        )
    block = Block(examiner)
    first = block.shape().centre
    block.run.advance(2 * block.cell_ms)
    picture, last = block.run.image(), block.shape().centre
    if colour_at(picture, first) == colour_at(picture, last) and is_smeared(block.run):
        raise Fault(_(SMEARS))
    run = block.run
    if not any(stands_out(run.image(), block.shape().box) for _time in run.frames(100)):
        raise Fault(
            _(
                "The block is drawn, but cannot be seen. It should stand out from the "
                "field."
            )
        )


def _leaps(run: Run) -> bool:
    """Whether a block that seems to stand still is in fact already at the edge."""
    run.advance(200)
    before = {shape.pen: shape.centre for shape in run.shapes}
    run.press("left")
    run.advance(100)
    half = (run.size or WINDOW)[0] / 2
    after = {shape.pen: shape.centre for shape in run.shapes}
    return any(apart(before[pen], after[pen]) > half for pen in before.keys() & after)


def steer(examiner: Examiner, keys: Keys) -> None:
    """Each key should send the block its way, and keep it going."""
    block = Block(examiner)
    for way in "up", "left", "down", "right":
        block.run.hold(keys[way])
        block.run.advance(60)
        block.run.release(keys[way])
        block.run.advance(20 + block.cell_ms)
        if (going := block.going(2)) != [way]:
            raise Fault(_how_it_strays(keys[way], way, going))


def _how_it_strays(key: str, way: str, going: list[str]) -> str:
    if not going:
        seen = _("After {key}, the block should keep going {way}. It stands still.")
    elif len(going) == 1:
        seen = _("After {key}, the block should keep going {way}. It goes {one}.")
    else:
        seen = _(
            "After {key}, the block should keep going {way}. It goes {one} and {two}."
        )
    names = dict(zip(("one", "two"), map(way_name, going)))
    return seen.format(key=key_name(key), way=way_name(way), **names)


@check("arrows", "2.3", N_("The arrow keys steer"), until=LAST)
def arrows(examiner: Examiner) -> None:
    steer(examiner, ARROWS)
    block = Block(examiner)
    for key in "up", SPARE_KEY:
        block.run.press(key)
        block.run.advance(30)
    block.run.advance(20 + block.cell_ms)
    if len(going := block.going(2)) == 1 and going != ["up"]:
        raise Fault(
            _(
                "The block was going up, and {key} sent it {way}. Only the steering "
                "keys should turn it."
            ).format(key=key_name(SPARE_KEY), way=way_name(going[0]))
        )


def note_input_method(examiner: Examiner) -> None:
    """Letters that steer here may never arrive on a computer that types Chinese."""
    if examiner.run and not examiner.run.calls.get("stop_text_input"):
        examiner.notes.append(
            _(
                "Your program does not call pygame.key.stop_text_input(). An input "
                "method, such as one for Chinese, may then take W, A, S and D before "
                "the game gets them. Step 2.4 shows the line."
            )
        )


@check("wasd", "2.4", N_("W, A, S and D steer too"), until=LAST, needs="arrows")
def wasd(examiner: Examiner) -> None:
    steer(examiner, LETTERS)
    note_input_method(examiner)


@check(
    "inside",
    "2.5",
    N_("The block stops at the edges of the field"),
    until=LAST,
    needs="arrows",
)
def inside(examiner: Examiner) -> None:
    block = Block(examiner)
    width, height = block.run.size or WINDOW
    edges = {
        "right": width,
        "up": -band_height(block.run.image()),
        "left": 0,
        "down": height,
    }
    inset = max(0, 30 - block.shape().size)
    crossing = (max(width, height) / block.size + 2) * block.cell_ms
    for way, edge in edges.items():
        block.run.hold(way)
        for _part in range(10):
            block.run.advance(crossing / 10)
            if depth(block.shape().centre, way) > edge + 2 * block.size:
                break  # so that a replay shows it leave
        shape, going = block.shape(), block.going()
        block.run.release(way)
        gap = edge - depth(shape.centre, way) - abs(depth(shape.extent, way)) / 2
        if gap < -SLACK:
            seen = _("Going {way}, the block leaves the field.")
        elif going:
            seen = _("Going {way}, the block does not stop at the edge.")
        elif gap > SLACK + inset and (way != "up" or edge):
            seen = _("Going {way}, the block stops {gap:.0f} pixels early.")
        else:
            continue
        seen = seen.format(way=way_name(way), gap=gap)
        raise Fault(joined([seen, _(LIMITS[way])]))


@check("by-time", "2.6", N_("The speed is the same on a slow computer"), until=LAST)
def by_time(examiner: Examiner) -> None:
    distances = []
    for frame_time in 0, SLOW_FRAME:
        block = Block(examiner)
        block.run.set_frame_time(frame_time)
        block.run.advance(2 * SLOW_FRAME)
        distances.append(depth(block.travel(4), block.way))
    usual, slow = distances
    if not 0.7 < slow / max(usual, 1) < 1.35:
        raise Fault(
            _(
                "At 30 frames a second the block goes {slow:.0f} pixels in the time in "
                "which it usually goes {usual:.0f}. It should go equally far at any "
                "frame rate."
            ).format(slow=slow, usual=usual)
        )


def shown_numbers(run: Run) -> list[float]:
    """The numbers in the title bar and in the window."""
    words = " ".join([run.caption, *run.texts])
    return [float(number) for number in re.findall(r"\d{1,9}(?:\.\d+)?", words)]


@check("numbers", "2.7", N_("The position and the frame rate are shown"), until="2.7")
def shows_numbers(examiner: Examiner) -> None:
    block = Block(examiner)
    block.run.advance(block.cell_ms)
    before, moved = shown_numbers(block.run), sum(block.travel(4))
    after = shown_numbers(block.run)
    if not any(abs(new - old - moved) < 12 for old, new in zip(before, after)):
        raise Fault(
            _(
                "No number in the title bar or in the window follows the block's x. "
                "One should change as the block moves."
            )
        )
    block.run.set_frame_time(50)
    block.run.advance(2500)
    if not any(18 <= number <= 22 for number in shown_numbers(block.run)):
        raise Fault(
            _(
                "On a computer that draws 20 frames a second, no number says 20. One "
                "should show the frame rate that the computer really reaches."
            )
        )


CHECKS = [moves, arrows, wasd, inside, by_time, shows_numbers]
