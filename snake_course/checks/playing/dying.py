"""Takes the snake to a wall, or round into its own body."""

from snake_course.checks.playing.driver import MOST_TRIES, NO_ROOM, Driver
from snake_course.judging.verdicts import Unknown
from snake_course.messages import _
from snake_course.sight.grid import OPPOSITE, WAYS, Cell, Grid, depth, sideways
from snake_course.sight.routes import is_safe, reachable


def steps_to_wall(grid: Grid, cell: Cell, way: str) -> int:
    """How many steps one can go this way and still be on the board."""
    corner = (grid.cols - 1, grid.rows - 1) if sum(WAYS[way]) > 0 else (0, 0)
    return int(depth(corner, way) - depth(cell, way))


def face_wall(game: Driver, way: str, gap: int = 0, lane: float | None = None) -> None:
    """Head for a wall until `gap` cells are left, with room to turn either way there.

    `lane` says roughly how far along the wall, from 0 to 1.
    """
    grid, side = game.grid, sideways(way)[0]
    width = sum(steps_to_wall(grid, game.head, turn) for turn in sideways(way))
    room = min(2 * grid.span, width // 2 - 1)
    for tries in range(MOST_TRIES):
        avoid = game.obstacles(tries)
        routes = [(game.head, []), *reachable(grid, game.body, game.heading, avoid)]
        for cell, route in routes:
            across = steps_to_wall(grid, cell, side)
            left = steps_to_wall(grid, cell, way)
            suits = lane is None or tries or abs(across - lane * width) <= 1
            ways = [*route, *[way] * (left - gap)]
            if suits and left > gap and room <= across <= width - room:
                plans = [ways + [way] * gap + [turn] * room for turn in sideways(way)]
                if all(is_safe(grid, game.body, game.heading, p, avoid) for p in plans):
                    return game.go(*ways)
        game.wander()
    raise Unknown(_(NO_ROOM))


def die(game: Driver) -> None:
    """Run into the nearest wall that lies open, and wait for the end."""
    for tries in range(MOST_TRIES):
        avoid, heading = game.obstacles(tries), game.heading
        lines = {way: [way] * steps_to_wall(game.grid, game.head, way) for way in WAYS}
        del lines[OPPOSITE[heading]]
        for way in sorted(lines, key=lambda way: len(lines[way])):
            if is_safe(game.grid, game.body, heading, lines[way], avoid):
                game.go(*lines[way])
                game.hold(game.keys[way])
                game.step()
                return
        game.wander()
    raise Unknown(_(NO_ROOM))


def curl_up(game: Driver, index: int, hand: int = 0) -> str:
    """Bring the head next to an odd cell of its body, and give the way into that."""
    way, reach = game.heading, index // 2
    side = sideways(way)[hand]
    if reach > (game.grid.cols if way in ("left", "right") else game.grid.rows) - 2:
        raise Unknown(_(NO_ROOM))
    plan = [*[way] * (reach - 1), side, *[OPPOSITE[way]] * reach]
    game.line_up(way, plan, last=True)
    game.go(*plan)
    return OPPOSITE[side]
