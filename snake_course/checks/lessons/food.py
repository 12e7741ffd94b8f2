"""Lesson 4: food, growth and the full board."""

from snake_course.checks.lessons.driver import Driver
from snake_course.checks.lessons.examiner import LessonExaminer, game_start
from snake_course.checks.lessons.meals import Meals, diagonal
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.sight.board import (
    ALIKE,
    SAMPLES,
    Board,
    Cell,
    Grid,
    difference,
    distance,
)
from snake_course.sight.routes import WAYS, ahead
from snake_course.sight.tracker import Start

TINY = Grid(4, 135)
# A path that visits every cell of the tiny board, and leads back to its start.
TOUR = ["→→→↓", "↑↓←←", "↑→→↓", "↑←←←"]
ARROWS = dict(zip("→↑←↓", WAYS))


def _must_be_on_grid(game: Driver) -> None:
    """The one thing that is not snake should be centred on a cell."""
    mask = difference(game.board.pixels, game.start.field)
    for col, row in {*game.body, *game.board.written}:
        mask.paste(
            0, (SAMPLES * col, SAMPLES * row, SAMPLES * (col + 1), SAMPLES * (row + 1))
        )
    left, top, right, bottom = mask.getbbox() or (0, 0, SAMPLES, SAMPLES)
    if max(right - left, bottom - top) <= SAMPLES + 1:
        middles = (left + right) / 2, (top + bottom) / 2
        if any(abs(middle % SAMPLES - SAMPLES / 2) > 0.9 for middle in middles):
            raise Fault(
                "The food lies between the cells, so the head can never be exactly on "
                "it. Choose a column and a row, and turn them into pixels only when "
                "you draw."
            )


@check("food", "4.1", "Food lies on a cell, and stays there", vital=True)
def food(examiner: LessonExaminer) -> None:
    game = examiner.new_game()
    first = game.items
    game.wander(len(game.body) + 1)
    _must_be_on_grid(game)
    if not game.items:
        raise Fault(
            "There is no food on the board. Choose a cell for it when the game "
            "begins, and draw it in every frame, after the fill."
        )
    if first and game.items != first:
        raise Fault(
            "The food jumps about by itself. Choose its cell when the game begins "
            "and after a meal, not in every frame."
        )
    cols, rows = zip(*game.items)
    if max(cols) - min(cols) > 1 or max(rows) - min(rows) > 1:
        raise Unknown("Several things lie on the board. Which of them is the food?")


@check("eats", "4.2", "After a meal, new food appears on the board", vital=True)
def eats(examiner: LessonExaminer) -> None:
    meals = Meals(game := examiner.new_game())
    eaten: list[Cell] = []
    for dice in 0.0, 0.45, 0.9999, 0.6:  # the two ends of the range are the test
        eaten.append(meals.food or meals.find_food())
        meals.eat((dice, dice, 0.5))
        if meals.food is None:
            meals.find_food()
        if len(set(eaten)) == 1 and meals.food == eaten[0] and len(eaten) > 1:
            raise Fault(
                "The head passes over the food, and the food stays. After each step, "
                "compare the head with the food. Both must be cells, of the same "
                "type: (3, 4) is not equal to [3, 4], nor to a position in pixels."
            )
        _must_be_on_grid(game)


@check("start-length", "4.3", "The snake starts three cells long")
def start_length(examiner: LessonExaminer) -> None:
    body = examiner.once(game_start).body
    if len(body) != 3:
        raise Fault(
            f"The snake starts {len(body)} cells long. Now that it can grow, start "
            "it with three."
        )


@check("grows", "4.3", "Each meal makes the snake one cell longer", vital=True)
def grows(examiner: LessonExaminer) -> None:
    meals = Meals(game := examiner.new_game())
    for _ in range(2):
        length = len(game.body) + 1
        meals.eat()
        trail = list(game.body)
        for _ in range(4):  # time for any late growth to show
            game.wander()
            trail.insert(0, game.head)
        if len(game.body) != length:
            raise Fault(
                f"After a meal the snake should be {length} cells long, but it is "
                f"{len(game.body)}. In the step that eats, add the head and keep the "
                "tail. In every other step, drop the tail.",
                trail[:length],
            )


@check("food-free", "4.4", "New food never lands on the snake")
def food_free(examiner: LessonExaminer) -> None:
    """Loads the dice to point at the snake, which a correct program does not mind."""
    meals = Meals(game := examiner.new_game())
    aimed: list[bool] = []  # at the head?
    for _ in range(20):
        last = meals.approach(meals.food or meals.find_food())
        body = [ahead(game.head, last), *game.body]
        hits = [cell for cell in body if cell[0] == cell[1]]
        hits.sort(key=lambda cell: aimed.count(cell == body[0]))
        meals.eat((diagonal(hits[0][0] if hits else 8),) * 2 + (0.5,), last)
        if (cell := meals.food or meals.find_food()) in body:
            raise Fault(
                f"New food was put on {cell}, which the snake covered. A short snake "
                "seldom shows this. Choose from a list of the free cells, made after "
                "the new head has been added."
            )
        aimed += [hits[0] == body[0]] if hits else []
        if len(aimed) >= 4 and not all(aimed):
            break
    examiner.picture = game.run.image()


@check("wins", "4.5", "Filling a 4 x 4 board ends the game", until="4.5")
def wins(examiner: LessonExaminer) -> None:
    run = examiner.new_run()
    run.next_frame()
    first, body = Board(run, TINY), [(2, 2), (1, 2), (0, 2)]
    field = first.plain_field() or first.pixels
    game = Driver(run, Start(TINY, field, body, first.look(body[0])))
    like = distance(first.look(body[1]), first.look(body[2])) < ALIKE
    if not (like and len(first.unlike(field)) == 4 and game.await_start(1)):
        raise Unknown(
            "Step 4.5 plays on 4 x 4 cells of 135 pixels, and the checker does not "
            "see that board. If you are back on the full one, use --lesson 4.6."
        )
    examiner.playing = game
    run.set_frame_time(100)
    while len(game.body) < TINY.size**2 and game.steps < 300:
        game.go(ARROWS[TOUR[game.head[1]][game.head[0]]])
    if len(game.body) < TINY.size**2:
        raise Fault("The snake went round and round the board, but never filled it.")
    examiner.picture, full = run.image(), game.body
    run.may_end = True
    game.turn(ARROWS[TOUR[game.head[1]][game.head[0]]])
    run.may_end = False
    run.advance(1)
    if game.head != full[0]:
        raise Fault("The snake fills the board, but the game goes on. That is a win.")


CHECKS = [food, eats, start_length, grows, food_free, wins]
