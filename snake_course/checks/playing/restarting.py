"""Starts again after a death."""

from snake_course.checks.playing.driver import HOLD_UP, LOST, Driver
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.judging.words import key_name
from snake_course.messages import _
from snake_course.sight.grid import Cell

MOURNING = 1500  # ms for which some games ignore keys


def restart(game: Driver, key: str = "r") -> Driver:
    """The next game after its first step, by way of any title screen."""
    run, snake, dead = game.run, game.snake, game.body
    game.set_frame_time(MOURNING / 3)
    run.advance(MOURNING)
    game.unhurry()
    run.next_frame(MOURNING)
    run.next_frame(100)
    before = run.texts, {shape.pen for shape in run.shapes}
    run.press(key)
    if not _appears(game, dead, 300):
        run.advance(HOLD_UP)  # The end may be counted in frames.
        run.press(key)
    wake = [a for a in game.start.bookmark.actions if a.verb in ("press", "click")]
    appeared = _appears(game, dead, 300)
    for action in [*wake, None]:
        appeared = appeared or _appears(game, dead, 600)
        first = snake.body, snake.heading
        patience = 2 * game.start.gait.period + 100 if action else HOLD_UP + 1000
        if appeared and snake.step(patience):
            return game.successor(*first)
        if action:
            action.repeat(run)
    if appeared:
        raise Fault(
            _(
                "After a restart the snake is back, but does not move. It should set "
                "off as in the first game."
            )
        )
    if not snake.look() and (run.texts, {shape.pen for shape in run.shapes}) != before:
        raise Unknown(_(LOST))
    raise Fault(
        _(
            "After the game is over, {key} should put a new snake on the board. None "
            "appears."
        ).format(key=key_name(key))
    )


def _appears(game: Driver, dead: list[Cell], ms: float) -> bool:
    """Wait for a snake that is on the board, and is not the dead one."""
    snake, end = game.snake, game.run.now + ms
    while True:
        shape = snake.look()
        cell = shape and game.grid.at(shape.centre)
        is_old = cell in dead[:2] and snake.covered() >= set(dead[1:-1])
        if cell and game.grid.holds(cell) and not is_old:
            return snake.find(game.start.way)
        if game.run.now >= end or not snake.eye.next(end - game.run.now):
            return False
