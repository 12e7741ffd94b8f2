"""The advice on walls and bites. A cell is in the game if the snake can turn on it."""

from snake_course.checks.playing.driver import Driver, Stopped
from snake_course.checks.playing.dying import curl_up, face_wall, steps_to_wall
from snake_course.checks.playing.games import Arena, measure_board, new_game
from snake_course.checks.playing.tasting import grown_to
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.judging.words import edge_name
from snake_course.messages import N_, _
from snake_course.sight.grid import OPPOSITE, WAYS, ahead, depth, sideways

HIDDEN = N_(
    "The snake can leave the field at the {edge} edge, and live on out of sight. It "
    "should die or wrap round at once."
)
INSIDE = N_(
    "The snake can go one cell into the {edge} border, and live. It should die or wrap "
    "round at the border."
)
EARLY = N_(
    "The snake cannot use the last cells along the {edge} edge: the wall is too near. "
    "It should live on every cell of the field."
)
SLIVER = N_(
    "The snake can live on a cell that the {edge} edge of the window cuts through, so "
    "the edge is not clear. The window may not be a whole number of cells, or the "
    "snake may start between two."
)
HELD = N_(
    "The {edge} edge holds the snake back, and it lives on. An edge should end the "
    "game, or bring the snake in at the other side."
)
UNCLEAR = N_("The checker could not see where the {edge} edge of the field is.")


@check("wall", "3.11", N_("The edges kill or wrap, exactly"))
def wall(examiner: Examiner) -> str:
    board, doubts = examiner.once(measure_board), []
    for way in WAYS:
        if finding := _try_edge(examiner, board, way):
            message = _(finding).format(edge=edge_name(way))
            if finding not in (SLIVER, UNCLEAR):
                raise Fault(message)
            doubts.append(message)
    if doubts:
        raise Unknown(doubts[0])
    return _("Each edge kills the snake or wraps it round, exactly at the edge.")


def _try_edge(examiner: Examiner, board: Arena, way: str) -> str:
    """What is wrong with one edge, or nothing."""
    if way in board.unclear:
        return UNCLEAR
    side, span = board.sides[way], board.grid.span
    game, room = _near_wall(examiner, board, way)
    if span == 1 and not side.cut and not _lives(game, way, room):
        return EARLY
    game, room = _near_wall(examiner, board, way)
    last = int(depth(game.start.grid.at(game.grid.centre(game.head)), way)) + room
    if _lives(game, way, room + span):
        if last < side.last and not side.has_text_beyond(last):
            return INSIDE
        return SLIVER if last == side.last and side.sliver else HIDDEN
    game, room = _near_wall(examiner, board, way)
    return HELD if _is_held(game, way, room) else ""


def _near_wall(examiner: Examiner, board: Arena, way: str) -> tuple[Driver, int]:
    """A snake heading for a wall, and how many cells of the field lie before it."""
    game = new_game(examiner)
    face_wall(game, way, gap=game.grid.span)
    cell = board.field.at(game.grid.centre(game.head))
    return game, steps_to_wall(board.field, cell, way)


def _lives(game: Driver, way: str, steps: int) -> bool:
    """Whether the snake can go so far, along the wall, and back, without wrapping."""
    goal, along = depth(game.head, way) + steps, sideways(way)[0]
    try:
        game.go(*[way] * steps, along, along)
        is_there = depth(game.snake.head, way) == goal
        game.go(*[OPPOSITE[way]] * (1 + len(game.pending)))
    except (Stopped, Unknown):
        return False
    return is_there


def _is_held(game: Driver, way: str, room: int) -> bool:
    """Whether the snake stands at the edge, and moves on at the next key."""
    steps = room + len(game.pending)
    if sum(game.step() for _step in range(steps + 1)) != steps or game.snake.leapt_to:
        return False
    along, head = sideways(way)[0], game.snake.head
    game.hold(game.keys[along])
    return game.step() and game.snake.head == ahead(head, along)


@check("bite", "3.12", N_("Biting itself ends the game"))
def bite(examiner: Examiner) -> None:
    game = grown_to(examiner, 5)
    way = curl_up(game, 3)
    before = game.body
    game.hold(game.keys[way])
    if len(game.follow(3)) == 3 and len(game.body) >= len(before) - 1:
        raise Fault(
            _(
                "The snake passes through its own body, and lives. A bite should end "
                "the game."
            ),
            before,
        )
