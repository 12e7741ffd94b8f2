"""Lesson 3: the walls, the snake's own body, and what is left on the screen."""

import math

from snake_course.checks.lessons.driver import Driver
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.checks.lessons.meals import Meals
from snake_course.checks.lessons.window import must_end
from snake_course.judging.check import check
from snake_course.judging.verdicts import Blocker, Fault, Unknown
from snake_course.sight.board import VISIBLE, Board, Cell, Look, distance
from snake_course.sight.first_moves import NEW_SCREEN
from snake_course.sight.routes import OPPOSITE, WAYS, after, ahead
from snake_course.sight.tracker import PATIENCE

SIDES = {"right": "right", "up": "top", "left": "left", "down": "bottom"}
BOUNDS = "A cell is on the board if 0 <= col < 18 and 0 <= row < 18."


def run_to_wall(game: Driver, way: str) -> None:
    """Go straight to the last cell before a wall, along a line with nothing on it."""
    while way == OPPOSITE[game.heading] or not _is_clear(game, way):
        game.wander()
    while game.grid.holds(target := ahead(game.head, way)):
        expected = after(game.body, [way])
        if not (game.step() if way == game.heading else game.turn(way)):
            raise Blocker(
                f"The snake stops at {expected[1]}, before the {SIDES[way]} wall, so "
                f"the cell {target} can never be reached. {BOUNDS}",
                expected,
            )


def _is_clear(game: Driver, way: str) -> bool:
    line = {ahead(game.head, way, far) for far in range(1, game.grid.size)}
    return not line & (game.items | set(game.body))


def die(game: Driver) -> None:
    """Run into the wall ahead, or into one to the side, and wait for the end."""
    run_to_wall(game, _clear_way(game))
    game.step()


def _clear_way(game: Driver) -> str:
    for _ in range(100):
        for way in game.heading, *WAYS:
            on_board = game.grid.holds(ahead(game.head, way))
            if on_board and way != OPPOSITE[game.heading] and _is_clear(game, way):
                return way
        game.wander()
    raise Unknown("The checker found no clear way to a wall.")


def grown_to(examiner: LessonExaminer, length: int) -> Driver:
    """A snake of at least this length, lying straight. It eats if it must."""
    game = examiner.game()
    if len(game.body) < length and game.items:
        meals = Meals(game := examiner.new_game())
        for _ in range(length - len(game.body)):
            meals.eat()
        game.wander()
        game = examiner.game()
    if len(game.body) < length:
        raise Unknown(f"The snake does not grow to the {length} cells that this needs.")
    return game


def _remains(game: Driver, board: Board) -> list[Cell]:
    """The snake's cells that show, under a veil too. Those under text may be there."""
    field = board.plain_field() or game.start.field
    taken = board.unlike(field, VISIBLE // 2) - board.written
    if not taken.intersection(game.body):
        return []
    return [cell for cell in game.body if cell in taken or cell in board.written]


def _has_lost_head(game: Driver, board: Board) -> bool:
    """Whether the head's cell now has the neck's colour, however much it is dimmed."""
    if {game.head, game.body[1]} & board.written:
        return False
    beside = (
        (game.head[0] + dx, game.head[1] + dy) for dx in (1, -1) for dy in (1, -1)
    )
    empty = next(c for c in beside if game.grid.holds(c) and c not in game.items)

    def contrast(picture: Board, cell: Cell) -> Look:
        return tuple(a - b for a, b in zip(picture.look(cell), picture.look(empty)))

    head, neck = contrast(game.board, game.head), contrast(game.board, game.body[1])
    strength = math.hypot(*contrast(board, game.body[1])) / (math.hypot(*neck) or 1)
    now = [value / (strength or 1) for value in contrast(board, game.head)]
    return strength > 0.1 and distance(now, neck) < distance(head, neck) / 4


def _must_be_dead(game: Driver, cause: str) -> None:
    """After a fatal step the snake should lie as it was, whatever key is pressed."""
    body, remains = game.body, _remains(game, Board(game.run, game.grid))
    if remains == body[:-1]:
        raise Fault(
            f"The snake loses its tail as it dies on {cause}. Test the new head first, "
            "and change the list only if the snake survives.",
            body,
            remains,
        )
    exits = (w for w in WAYS if game.grid.holds(ahead(game.head, w)))
    aside = next(w for w in exits if ahead(game.head, w) not in body)
    if game.turn(aside):
        raise Fault(
            f"The snake only waits at {cause}, and moves on when a key is pressed. "
            "Remember that the game is over, and take no more steps.",
            body,
        )


def _overshoot(game: Driver, way: str) -> int | None:
    """Watch the step into a wall: how far the tail followed a head that left."""
    far_side = ahead(game.head, way, 1 - game.grid.size)
    head, steps = game.board.look(game.head), []
    for board in game.watch(PATIENCE):
        wrapped = distance(board.look(far_side), head) < VISIBLE
        if wrapped and far_side in (board.unlike(game.start.field) - board.written):
            if len(board.unlike(game.start.field)) < NEW_SCREEN:
                raise Fault(
                    f"The snake goes through the {SIDES[way]} wall and comes back on "
                    "the other side. In the lessons a wall ends the game.",
                    game.body,
                    [far_side, *game.body[:-1]],
                )
        if (remains := _remains(game, board)) and _has_lost_head(game, board):
            steps.append(len(game.body) - len(remains))
        elif steps and len(remains) == 1:  # too little is left to compare colours
            steps.append(len(game.body) - 1)
    return max(steps, default=None)


def _hit_wall(game: Driver, way: str) -> None:
    body, wall = game.body, f"the {SIDES[way]} wall"
    outside = _overshoot(game, way)
    if outside is None:
        _must_be_dead(game, wall)
    elif outside == 0:
        raise Fault(
            f"The snake grows a head outside the board as it dies on {wall}. Test the "
            "new head before you add it to the list.",
            body,
            [ahead(body[0], way), *body],
        )
    else:
        raise Fault(
            f"The head goes one cell past {wall} before the game ends, so there is a "
            f"hidden row or column. {BOUNDS} Test the new head before you move."
            if outside == 1
            else f"The snake goes through {wall} and off the board. End the game when "
            f"the new head is not on the board. {BOUNDS}",
            body,
            after(body, [way] * outside),
        )


@check("walls", "3.11", "Each wall ends the game, exactly at the edge")
def walls(examiner: LessonExaminer) -> None:
    for way in SIDES:
        game = examiner.game()
        if way == "left":
            game.go("up")
        run_to_wall(game, way)
        _hit_wall(game, way)


@check("stays-open", "3.11", "After a death the window stays open", needs="walls")
def stays_open(examiner: LessonExaminer) -> None:
    die(game := examiner.game())
    game.hurry(speed=3)
    game.run.advance(3000)
    if not game.items and not _remains(game, board := Board(game.run)):
        if not board.words:
            raise Fault(
                "The snake vanishes when the game is over. Stop moving it, but go on "
                "drawing it, so that the player sees what happened.",
                game.body,
                [],
            )
    game.run.close_window()
    must_end(
        game.run,
        "its close button is clicked, once the game is over",
        "Go on reading the events after the snake has died.",
    )


def _bites(examiner: LessonExaminer) -> None:
    game = grown_to(examiner, 5)
    game.go("right", "up", "left")
    before = game.body
    game.turn("down")
    if not game.stopped:
        raise Fault(
            "The head passes through the body. End the game when the new head is on "
            "a cell of the snake.",
            before,
        )
    _must_be_dead(game, "its own body")


TITLE = "Biting itself ends the game"
bite = check("bite", "3.12", TITLE, until="4.2")(_bites)
bite_when_grown = check("bite", "3.12", TITLE, since="4.4", needs="grows")(_bites)


@check("tail", "3.12", "Following the tail is safe", since="4.4", needs="start-length")
def tail(examiner: LessonExaminer) -> None:
    """Only a snake of even length can step onto its tail."""
    game = grown_to(examiner, 4)
    if distance(game.board.look(game.head), game.board.look(game.body[-1])) < VISIBLE:
        raise Unknown("The head looks like the body, so the checker cannot follow it.")
    game.go("up", "left")
    expected = after(game.body, ["down"])
    if not game.turn("down"):
        raise Fault(
            "The snake died when its head entered the cell that its tail was leaving. "
            "That cell is safe: test the new head against snake[:-1].",
            expected,
        )


CHECKS = [walls, stays_open, bite, bite_when_grown, tail]
