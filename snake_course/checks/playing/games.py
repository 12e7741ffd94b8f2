"""Starts games: on the window's cells, at the best pace, and on the measured board."""

from typing import NamedTuple

from snake_course.checks.playing.driver import HOLD_UP, LOST, Driver, Stopped
from snake_course.checks.playing.start import Start, hunt_snake
from snake_course.checks.playing.stillness import why_no_start
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Unknown
from snake_course.messages import _
from snake_course.sight.edges import Flank
from snake_course.sight.grid import OPPOSITE, WAYS, Grid, ahead, depth
from snake_course.sight.routes import path

PACES = (1.2, 2.3, 4.5)  # pictures in a step
CAREFUL_PACE = 7.5  # as many as the lessons draw


class Arena(NamedTuple):
    """Where the game is played."""

    grid: Grid  # the cells that the snake can reach, and that look like the field
    field: Grid  # the cells that look like the field
    reached: Grid  # the cells that the snake can reach
    unclear: list[str]  # the ways in which no edge of it could be seen
    sides: dict[str, Flank]


def find_start(examiner: Examiner) -> Start:
    """How the program begins."""
    found = examiner.once(hunt_snake)
    if not found.start:
        raise why_no_start(examiner, found.scenes)
    return found.start


def raw_game(
    examiner: Examiner,
    grid: Grid | None = None,
    pace: float = 0,
    same_folder: bool = False,
) -> Driver:
    """A snake that has taken one step. By default its board is the whole window."""
    start = find_start(examiner)
    if not start.stride.even:
        raise Unknown(
            _(
                "This snake keeps to no grid, and its steps differ in length. The "
                "checker cannot steer it."
            )
        )
    snake, run = start.track(examiner, grid, same_folder), examiner.run
    assert run
    run.may_end = examiner.is_any_snake  # Many a game ends with its snake.
    first_body = snake.body if snake else []
    if pace:
        run.set_frame_time(start.gait.period / pace, start.gait.glides)
    if not snake or not snake.step(HOLD_UP):
        raise Unknown(_(LOST))
    game = Driver(snake, start, pace)
    game.first_body = first_body
    game.hurry()
    return game


def new_game(examiner: Examiner, same_folder: bool = False) -> Driver:
    """A snake that has taken one step on its board, played as fast as can be."""
    board, pace = examiner.once(measure_board), examiner.once(find_pace)
    if examiner.careful and pace:
        pace = CAREFUL_PACE
    examiner.hurried = 0 < pace < CAREFUL_PACE
    game = raw_game(examiner, board.grid, pace, same_folder)
    game.field = board.field
    return game


def tour(game: Driver) -> list[str]:
    """Steps that turn each way once, and keep near the start: no wall is known yet."""
    way, back = game.heading, OPPOSITE[game.heading]
    tours = [
        [*[way] * lead, side, side, back, back, OPPOSITE[side], way]
        for side in game.inwards()
        for lead in range(4)
    ]
    tours = [t for t in tours if all(map(game.grid.holds, path(game.head, t)))] or tours
    clear = (t for t in tours if game.is_clear(path(game.head, t)))
    return next(clear, tours[0])


def find_pace(examiner: Examiner) -> float:
    """The fewest pictures in a step with which the snake keeps time and obeys."""
    gait = find_start(examiner).gait
    for pace in PACES[-1:] if gait.glides else PACES:
        if gait.glides or gait.period / pace > 1.1 * gait.frame_time:
            game = raw_game(examiner, pace=pace)
            game.run.may_end, ways = True, tour(game)
            began = game.run.now
            for way in ways:
                if game.turn(way) != way:
                    break
            else:
                if 0.7 < (game.run.now - began) / len(ways) / gait.period < 1.4:
                    return pace
    return 0


def measure_board(examiner: Examiner) -> Arena:
    """Run to each wall, and compare where the snake ends with the picture."""
    game = raw_game(examiner)
    picture, run, window = game.run.image(), game.run, game.grid
    examiner.picture = picture
    shapes = game.start.bookmark.revisit(examiner).shapes()
    sides = {
        way: Flank(picture, shapes, run.placed_texts, window, way, game.head)
        for way in WAYS
    }
    reached, shown, unclear = {}, {}, []
    for way, side in sides.items():
        reached[way] = _reach(examiner, way, 0)
        if reached[way] < side.last and side.edge_for(reached[way]) != reached[way]:
            # An unseen rock may have stopped it, so try the next lane.
            reached[way] = max(reached[way], _reach(examiner, way, 1))
        edge = side.edge_for(reached[way])
        if edge is None:
            unclear.append(way)
        shown[way] = reached[way] if edge is None else edge

    def within(edges: dict[str, int]) -> Grid:
        corners = (-edges["left"], -edges["up"]), (edges["right"], edges["down"])
        return window.part(*corners)

    playable = {way: min(reached[way], shown[way]) for way in WAYS}
    return Arena(within(playable), within(shown), within(reached), unclear, sides)


def _reach(examiner: Examiner, way: str, choice: int) -> int:
    """The furthest place at which the head is seen, going straight on a clear lane."""
    game = raw_game(examiner, pace=examiner.once(find_pace))
    game.run.may_end = True
    heading, grid = game.heading, game.grid
    side = game.inwards()[0]
    shift = side if way in (heading, OPPOSITE[heading]) else heading
    least = 1 if way == OPPOSITE[heading] else 0
    lanes = [[shift] * (n * grid.span) for n in range(least, 4)]
    lanes = [ways for ways in lanes if all(map(grid.holds, path(game.head, ways)))]
    whole = [way] * max(grid.cols, grid.rows)
    lanes.sort(key=lambda ways: not game.is_clear(path(game.head, ways + whole)))
    try:
        game.go(*lanes[min(choice, len(lanes) - 1)])
    except Stopped:
        return int(depth(game.snake.head, way))
    game.hold(game.keys[way])
    furthest = int(depth(game.snake.head, way))
    while grid.holds(ahead(game.snake.head, way, -1)) or game.snake.heading != way:
        if not game.step() or depth(game.snake.head, way) < furthest:
            break
        furthest = int(depth(game.snake.head, way))
        if game.snake.steps > 2 * len(whole) + 20:
            break
    if game.snake.misfits > max(3, 0.45 * game.snake.steps):
        raise Unknown(
            _("The checker could not make out the cells on which the snake moves.")
        )
    return furthest
