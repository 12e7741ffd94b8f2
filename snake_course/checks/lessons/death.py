"""Lesson 3: the walls, the snake's own body, and what is left on the screen."""

from snake_course.checks.lessons.snake import first_snake
from snake_course.checks.lessons.window import must_end
from snake_course.checks.playing.driver import Driver
from snake_course.checks.playing.dying import curl_up, die, face_wall, steps_to_wall
from snake_course.checks.playing.games import measure_board, new_game, raw_game
from snake_course.checks.playing.tasting import grown_to
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.judging.words import edge_name, key_name, listed
from snake_course.messages import N_, _
from snake_course.sight.grid import WAYS, Cell, ahead, apart
from snake_course.sight.routes import after

# A length, and the cell that is bitten.
BITES = (5, 3), (9, 3), (9, 5), (9, 7), (14, 11)
LIES_STILL = 900  # ms


def has_moved(game: Driver) -> bool:
    """Wait for a step that should be fatal. A head that tumbles away has not moved."""
    snake = game.snake
    if not game.step() or not snake.head_shape:
        return False
    off_its_cell = apart(game.grid.place(snake.head_shape.centre), snake.head)
    return snake.gait.glides or off_its_cell < 0.15


def must_be_dead(game: Driver, with_keys: bool = True) -> None:
    """After a fatal step the snake should lie as it was, whatever key is pressed."""
    body, snake = game.body, game.snake
    has_fewer_shapes = len(snake.shapes()) < snake.shapes_at_move
    shrunk = has_fewer_shapes and snake.covered() == set(body[:-1])
    if not (shrunk or with_keys):
        return
    game.set_frame_time(LIES_STILL / 3)
    game.run.advance(LIES_STILL)
    game.unhurry()
    game.hurry()
    shape = snake.look()
    if shrunk and snake.covered() == set(body[:-1]):
        raise Fault(
            _(
                "The snake loses its tail as it dies. It should lie as it was before "
                "the fatal step."
            ),
            body,
            body[:-1],
        )
    if not shape or game.grid.at(shape.centre) != body[0]:
        return  # It has gone, or tumbled away.
    beside = {way: ahead(body[0], way) for way in WAYS}
    exits = [way for way, c in beside.items() if game.grid.holds(c) and c not in body]
    for keys in [], ["p"], ["p"], ["space"]:
        game.run.press(*keys)
        game.run.next_frame(100)
        for way in exits[: 2 - len(keys)]:
            game.hold(game.keys[way])
            onwards = [after(body, [way] * steps)[:3] for steps in (1, 2)]
            if has_moved(game) and game.body[:3] in onwards:
                raise _revived([*keys, game.keys[way]], body)
            if snake.leapt_to or game.body != body:
                return  # That key has begun a new game.


def _revived(keys: list[str], body: list[Cell]) -> Fault:
    message = _(
        "The snake only waits where it should have died, and moves on after {keys}. "
        "Once the game is over, it should take no more steps."
    )
    return Fault(message.format(keys=listed(map(key_name, keys))), body)


def _must_reach(game: Driver, examiner: Examiner, way: str) -> None:
    """The board on which the snake can live should be all that looks like the field."""
    board = examiner.once(measure_board)
    last = board.field.at(game.grid.centre(game.head))
    if steps_to_wall(board.field, last, way) > 0 and game.turn(way) != way:
        raise Fault(
            _(
                "The snake stops at {cell}, before the {edge} wall, so the cell "
                "{target} cannot be reached. The snake should live on every cell of "
                "the field."
            ).format(cell=last, edge=edge_name(way), target=ahead(last, way)),
            after(game.body, [way]),
        )
    if way in board.unclear or steps_to_wall(board.field, last, way) > 0:
        message = _("The checker could not see where the {edge} edge of the field is.")
        raise Unknown(message.format(edge=edge_name(way)))


def _hit_wall(game: Driver, way: str) -> None:
    body, snake = game.body, game.snake
    moved = has_moved(game)
    if moved and game.head == game.grid.wrapped(ahead(body[0], way)):
        message = _(
            "The snake goes through the {edge} wall and comes back on the other side. "
            "In the lessons a wall ends the game."
        )
    elif not moved or snake.heading != way:
        return must_be_dead(game, with_keys=way == "right")
    elif len(game.body) > len(body):
        message = _(
            "The snake grows a head outside the board as it dies on the {edge} wall. "
            "It should lie as it was before the fatal step."
        )
    elif has_moved(game):
        message = _(
            "The snake goes through the {edge} wall and off the board. The wall should "
            "end the game."
        )
    else:
        message = _(
            "The head goes one cell past the {edge} wall before the game ends. The "
            "game should end with the head still on the last cell."
        )
    raise Fault(message.format(edge=edge_name(way)), body)


@check("walls", "3.11", N_("Each wall ends the game, exactly at the edge"))
def walls(examiner: Examiner) -> None:
    board = examiner.once(measure_board)
    field, reached = board.field, board.reached
    if (field.cols, field.rows) == (reached.cols, reached.rows) and field != reached:
        die(raw_game(examiner, reached))
        raise Fault(
            _(
                "The walls are not where the picture shows them. The field begins at "
                "({x:.0f}, {y:.0f}), but the cell (0, 0) is drawn at ({left:.0f}, "
                "{top:.0f})."
            ).format(x=field.left, y=field.top, left=reached.left, top=reached.top)
        )
    for way, lane in zip(WAYS, (0.25, 0.75, 0.25, 0.75)):
        game = new_game(examiner)
        face_wall(game, way, lane=lane)
        _must_reach(game, examiner, way)
        _hit_wall(game, way)


@check("stays-open", "3.11", N_("After a death the window stays open"), needs="walls")
def stays_open(examiner: Examiner) -> None:
    game = new_game(examiner)
    pens = {shape.pen for shape in game.snake.eye.shapes()}
    die(game)
    is_gone = game.snake.look() is None
    at_once = is_gone and all(shape.pen in pens for shape in game.snake.eye.shapes())
    game.set_frame_time(200)
    game.run.advance(3000)
    if at_once and not game.snake.look() and set(game.run.texts) <= game.words:
        raise Fault(
            _(
                "The snake vanishes when the game is over. It should stay in view, so "
                "that the player sees what happened."
            ),
            game.body,
            [],
        )
    game.run.close_window()
    must_end(
        game.run,
        _(
            "The program goes on after its close button is clicked, once the game is "
            "over. It should end."
        ),
    )


def _bite(game: Driver, index: int) -> None:
    way = curl_up(game, index, hand=index // 2 % 2)
    before = game.body
    game.hold(game.keys[way])
    if not has_moved(game) or game.head != before[index]:
        return must_be_dead(game, with_keys=len(before) < 8)
    if has_moved(game):
        message = _(
            "The head passes through the body, at cell number {index} of {length}. "
            "That bite should end the game."
        )
    else:
        message = _(
            "The head moves onto the body as the snake dies. It should lie as it was "
            "before the fatal step."
        )
    raise Fault(message.format(index=index + 1, length=len(before)), before)


def _follow_tail(game: Driver) -> None:
    way = curl_up(game, len(game.body) - 1)
    expected = after(game.body, [way])
    if game.turn(way) != way:
        raise Fault(
            _(
                "The snake died when its head entered the cell that its tail was "
                "leaving. That cell is safe: the tail moves on in the same step."
            ),
            expected,
        )


def _fits(examiner: Examiner, length: int, index: int) -> bool:
    grid = examiner.once(measure_board).grid
    return index < grid.shorter_side and 3 * length <= grid.area


@check("bite", "3.12", N_("Biting itself ends the game"), until="4.2")
def bite(examiner: Examiner) -> None:
    length = len(examiner.once(first_snake))
    for index in range(3, min(length - 1, 12), 2):
        if _fits(examiner, length, index):
            _bite(new_game(examiner), index)
    if length % 2 == 0 and length >= 4 and _fits(examiner, length, length - 1):
        _follow_tail(new_game(examiner))
    if length < 5:
        examiner.notes.append(_("A snake of fewer than five cells cannot bite itself."))


@check("bite", "3.12", N_("Biting itself ends the game"), since="4.4", needs="grows")
def bite_when_grown(examiner: Examiner) -> None:
    for length, index in BITES:
        if _fits(examiner, length, index):
            _bite(grown_to(examiner, length), index)


@check("tail", "3.12", N_("Following the tail is safe"), since="4.4", needs="grows")
def tail(examiner: Examiner) -> None:
    """Only a snake of even length can step onto its tail."""
    at_start = len(examiner.once(first_snake))
    first = max(4, at_start + at_start % 2)
    for length in first, first + 4:
        if length == first or _fits(examiner, length, length - 1):
            _follow_tail(grown_to(examiner, length, even=True))


CHECKS = [walls, stays_open, bite, bite_when_grown, tail]
