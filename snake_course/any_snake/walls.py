"""The check on the edges. A cell is part of the game if the snake can turn on it."""

from snake_course.any_snake.field import Side, depth
from snake_course.any_snake.game import Game, Lost
from snake_course.any_snake.player import Player
from snake_course.any_snake.steering import line_up, sideways
from snake_course.any_snake.view import View
from snake_course.checker.board import Cell
from snake_course.checker.checks import Fault, Unknown
from snake_course.checker.routes import OPPOSITE, ahead

NAMES = {"right": "right", "down": "bottom", "left": "left", "up": "top"}
CURE = "The cells of a row of n are numbered from 0 to n - 1: look at < and <= there."


def wall(player: Player) -> str:
    """Each edge kills or wraps, exactly at the edge."""
    doubts = []
    for way in NAMES:
        try:
            _try_edge(player.new_game(), way)
        except Unknown as doubt:
            doubts.append(doubt)
    player.playing = None
    if doubts:
        raise doubts[0]
    return "Each edge kills the snake or wraps it round, exactly at the edge."


def _try_edge(game: Game, way: str) -> None:
    side, name = game.field.sides[way], NAMES[way]
    texts = game.run.placed_texts
    last, exact = _last_safe_cell(game, way)
    if last > side.window:
        raise Fault(
            f"The snake can leave the field at the {name} edge, and live on out of "
            f"sight. It should die or wrap round at once. {CURE}"
        )
    panel = side.has_panel(last, texts)
    if exact and last - 1 in side.borders and not side.has_panel(last - 1, texts):
        if not (last == side.window and side.cut):
            raise Fault(
                f"The snake can go one cell into the {name} border, and live. {CURE}"
            )
    edges = [*side.borders, side.window, side.window - side.cut]
    if last in edges or panel:
        return
    if exact and last + 1 in edges:
        raise Fault(
            f"The snake cannot use the last cells along the {name} edge: the wall is "
            f"one cell too near. {CURE}"
        )
    raise Unknown(f"The checker could not see where the {name} edge of the field is.")


def _last_safe_cell(game: Game, way: str) -> tuple[int, bool]:
    """How far this way the snake lives, and whether that is known to the cell.

    Near an edge it takes a step to the side after each step forward.
    """
    side, turn = game.field.sides[way], sideways(way)[0]
    _approach(game, way, turn)
    safe, exact = depth(game.head, way), False
    turns = [turn, OPPOSITE[turn]]
    try:
        while (place := depth(game.future[0], way)) < side.window:
            game.go(way)
            if _near_edge(side, place + 1):
                game.go(turns[0])
                turns.reverse()
            safe, exact = _proved(game, way, safe, exact)
        return _step_outside(game, way, turns[0], safe), True
    except Lost:
        return _proved(game, way, safe, exact)


def _near_edge(side: Side, place: int) -> bool:
    edges = [*side.borders, side.window, side.window - side.cut]
    return any(abs(place - edge) <= 1 for edge in edges)


def _proved(game: Game, way: str, safe: int, exact: bool) -> tuple[int, bool]:
    """The furthest cell from which the head was seen to go on, and if by a turn."""
    (head, seen), (neck, _) = game.trail[:2]
    if seen is None:
        return safe, exact
    if depth(head, way) == depth(neck, way):
        return depth(neck, way), True
    return (safe, exact) if safe >= depth(neck, way) else (depth(neck, way), False)


def _approach(game: Game, way: str, turn: str) -> None:
    """Line up in a lane that is clear all the way to the edge."""
    side, taken = game.field.sides[way], game.items | game.view.written

    def is_clear(place: Cell) -> bool:
        room = side.edge - depth(place, way)
        lanes = [ahead(place, turn, n) for n in (-1, 0, 1)]
        cells = {ahead(c, way, n) for c in lanes for n in range(room + 1)}
        return room > 2 and game.field.inner.issuperset(lanes) and not cells & taken

    line_up(game, way, [[way]], is_clear)


def _step_outside(game: Game, way: str, turn: str, safe: int) -> int:
    """Go one cell out of the window, along it, and back. Gives the last safe cell."""
    window = game.field.sides[way].window
    lag, back = game.controls.lag, OPPOSITE[way]
    script = [way, turn, back, back, back, back][: 5 + lag]
    for count, step in enumerate(script, start=1 - lag):
        before = game.view
        try:
            game.go(step)
        except Lost:
            return safe
        if count == 0:
            safe, _ = _proved(game, way, safe, True)
        if count == 1 and _wrapped(game, way, before):
            return safe
        if count == 2 and _wrapped(game, way, before):
            return window + 1
    return window + 1


def _wrapped(game: Game, way: str, before: View) -> bool:
    """Whether the head, on leaving the window, has come in at the other side."""
    far = game.field.sides[OPPOSITE[way]]
    here = depth(game.head, way)
    for place in {far.edge, far.edge - 1, far.window}:
        cell = ahead(game.head, way, -place - here)
        if game.view.differs(before, cell) and game.is_head(game.view.looks[cell]):
            return True
    return False
