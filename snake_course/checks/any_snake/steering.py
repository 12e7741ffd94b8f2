"""Takes the snake where a check needs it, clear of everything else on the field."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from itertools import product

from snake_course.judging.verdicts import Unknown
from snake_course.sight.board import Cell, Grid
from snake_course.sight.follower import Follower
from snake_course.sight.motion import Motion
from snake_course.sight.routes import OPPOSITE, WAYS, ahead, reachable

LONGEST = 40  # cells of a snake that can be measured
NO_ROOM = "The checker found no room on the field to try this."


def sideways(way: str) -> list[str]:
    """The two turns that a snake going this way can make."""
    return [other for other in WAYS if other not in (way, OPPOSITE[way])]


def turns_inwards(motion: Motion, size: tuple[int, int]) -> list[str]:
    """The two turns, first the one towards the middle of the window."""
    x, y = (side / 2 - at for side, at in zip(size, motion.head))
    return sorted(sideways(motion.way), key=lambda w: -x * WAYS[w][0] - y * WAYS[w][1])


def path(start: Cell, ways: Sequence[str]) -> list[Cell]:
    """The cells that these steps enter."""
    cells = [start]
    for way in ways:
        cells.append(ahead(cells[-1], way))
    return cells[1:]


def routes(
    game: Follower, onto: Collection[Cell] = ()
) -> Iterator[tuple[Cell, list[str]]]:
    """Cells and the ways there, nearest first. Routes by the walls come last."""
    grid = Grid(max(len(game.lattice.xs), len(game.lattice.ys)))
    taken = (game.items | game.view.written).difference(onto)
    body = [*game.future, *game.body[-1:]]
    for area in game.field.inner, game.field.cells:
        avoid = _outside(grid, area) | taken
        yield from reachable(grid, body, game.future_heading, avoid)


@lru_cache(maxsize=2)
def _outside(grid: Grid, area: frozenset[Cell]) -> set[Cell]:
    return set(product(range(grid.size), range(grid.size))) - area


def is_open(game: Follower, ways: Sequence[str]) -> bool:
    """Whether these steps keep the snake clear of itself."""
    cells, headings = game.future, [game.future_heading, *ways]
    for last, way in zip(headings, ways):
        head = ahead(cells[0], way)
        if way == OPPOSITE[last] or head in cells[: game.length + 2]:
            return False
        cells = [head, *cells]
    return True


def line_up(
    game: Follower,
    way: str,
    outcomes: Sequence[Sequence[str]],
    suits: Callable[[Cell], bool] = lambda _: True,
) -> None:
    """Head this way, at a place that suits, from which each list of steps is safe.

    It is out of line with the start, so a new game is not taken for the old one.
    """
    free = game.field.inner - game.items - game.view.written
    run_ups = [[way, way], *([side, way, way] for side in sideways(way))]
    for (cell, route), run_up in ((r, u) for r in routes(game) for u in run_ups):
        place = path(cell, run_up)[-1]
        if place[way in ("left", "right")] == game.start[way in ("left", "right")]:
            continue
        trials = [[*run_up, *ways] for ways in outcomes]
        clear = all(free.issuperset(path(cell, ways)) for ways in trials)
        if clear and suits(place) and all(is_open(game, route + t) for t in trials):
            return game.go(*route, *run_up)
    raise Unknown(NO_ROOM)


def wander(game: Follower) -> None:
    """Take one step that leaves room for more, by choice in the middle of the field."""
    for area in game.field.middle, game.field.cells:
        for cell, route in routes(game):
            if len(route) >= 5 and cell in area:
                return game.go(route[0])
    raise Unknown(NO_ROOM)


def measure(game: Follower) -> int | None:
    """The length, once the tail has passed this cell. None if it never does."""
    start, last = game.steps, None
    while game.steps - start < LONGEST:
        wander(game)
        if game.length == last and game.length < game.steps - start:
            return last
        last = game.length
    return None
