"""Lesson 3: a snake that moves by whole cells, and a body that follows its head."""

from snake_course.checks.lessons.window import SMEARS, is_smeared
from snake_course.checks.playing.driver import Driver
from snake_course.checks.playing.games import find_start, new_game, raw_game
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault
from snake_course.messages import N_, _
from snake_course.sight.grid import Cell, apart
from snake_course.sight.pixels import stands_out
from snake_course.sight.routes import after

SLOWEST, FASTEST = 2, 30  # steps a second


def wrong_speed(speed: float) -> Fault:
    """For a speed outside the range that a learner may choose from."""
    return Fault(
        _(
            "The snake takes about {speed:.2g} steps a second. It should keep a steady "
            "speed, from 2 to 30 steps a second."
        ).format(speed=speed)
    )


def first_snake(examiner: Examiner) -> list[Cell]:
    """The snake of a new game, after its first step and with no meal."""
    game = new_game(examiner)
    body = game.body[: len(game.body) - game.snake.eaten]
    if 2 * len(body) <= game.grid.area:
        game.wander(3)  # It may unfold from one cell.
    return body if game.snake.eaten else game.body


@check("moves", "3.3", N_("The snake moves one cell at a time"), vital=True)
def moves(examiner: Examiner) -> None:
    start = find_start(examiner)
    speed = 1000 / start.gait.period
    if start.stride.free and start.stride.span > 1:
        raise Fault(
            _(
                "The snake slides by pixels, and can turn between the cells. It should "
                "move one whole cell at a time."
            )
        )
    if not 0.85 * SLOWEST < speed < 1.4 * FASTEST:
        raw_game(examiner).step()
        raise wrong_speed(speed)


@check("body", "3.4", N_("The body follows the head"), vital=True)
def body(examiner: Examiner) -> None:
    game = new_game(examiner)
    first = expected = game.body
    lengths = []
    for _step in range(8):
        game.wander()
        expected = after(expected, [game.heading])
        lengths.append(len(game.body))
    if lengths[-1] >= lengths[-4] + 3:
        raise Fault(_how_it_stretches(game, len(first)), expected)
    _must_be_whole(game, examiner)
    changes = len(set(lengths[3:])) > 1 and not game.snake.has_eaten
    if changes or lengths[-1] < len(first):
        raise Fault(
            _(
                "The snake should keep its length. It shows {first} cells at first, "
                "and {later} a few steps later."
            ).format(first=len(first), later=lengths[-1]),
            expected,
        )
    _note_board(examiner, game)


def _how_it_stretches(game: Driver, length: int) -> str:
    """What shows, when the head gets further from the tail in every step."""
    drawn = len(game.snake.covered())
    if is_smeared(game.run):
        return _(SMEARS)
    if drawn <= length:
        return _(
            "The head moves on, but the body stays behind. It should follow the head."
        )
    return _("The snake grows in every step. It should keep its length.")


def _must_be_whole(game: Driver, examiner: Examiner) -> None:
    """Every cell from the head to the tail is drawn, and can be seen."""
    shown: set[int] = set()
    for _step in range(3):  # It may blink.
        picture, covered = game.run.image(), game.snake.covered()
        for index, cell in enumerate(game.snake.body):
            is_seen = cell in covered and stands_out(picture, game.grid.box(cell))
            if is_seen or not game.grid.holds(cell):
                shown.add(index)
        if len(shown) == len(game.body):
            break
        game.wander()
    stacked = len(game.snake.brushes.get(game.snake.cast.heads[0], ())) > 2
    lone = len(game.body) == 1 and (stacked or not examiner.taught("4.3"))
    if lone or len(shown) < len(game.body):
        raise Fault(
            _(
                "Cells of the snake are missing. It should show as a head with a body "
                "behind it, on one cell after another."
            ),
            game.body,
            [cell for index, cell in enumerate(game.body) if index in shown],
        )


def _note_board(examiner: Examiner, game: Driver) -> None:
    grid, ours = game.field, examiner.constants
    if (grid.cols, grid.rows, grid.cell) != (ours.cols, ours.rows, ours.cell):
        note = _(
            "Your board is {cols} x {rows} cells of {cell:.3g} pixels. The lessons use "
            "{our_cols} x {our_rows} cells of {our_cell}."
        )
        examiner.notes.append(
            note.format(
                cols=grid.cols,
                rows=grid.rows,
                cell=grid.cell,
                our_cols=ours.cols,
                our_rows=ours.rows,
                our_cell=ours.cell,
            )
        )
    if abs(grid.top - ours.hud_height) > 4:
        note = _(
            "Your board begins {top:.0f} pixels down. The lessons' band is {band} high."
        )
        examiner.notes.append(note.format(top=grid.top, band=ours.hud_height))
    slack = 1 if game.start.gait.glides else 0
    if apart(game.first_body[0], (grid.cols // 2, grid.rows // 2)) > slack:
        note = _(
            "Your snake starts on the cell {cell}. The lessons start in the middle."
        )
        examiner.notes.append(note.format(cell=game.first_body[0]))
    if not examiner.taught("4.3"):
        note_length(examiner, 5)


def note_length(examiner: Examiner, usual: int) -> None:
    """Say so if the snake starts with another length than this lesson's."""
    usual = examiner.constants.start_length or usual
    if (length := len(examiner.once(first_snake))) != usual:
        note = _(
            "Your snake's length at the start is {length}. This lesson's is {usual}."
        )
        examiner.notes.append(note.format(length=length, usual=usual))


CHECKS = [moves, body]
