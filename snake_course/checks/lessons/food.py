"""Lesson 4: food and growth."""

from itertools import pairwise

from snake_course.checks.lessons.snake import first_snake, note_length
from snake_course.checks.playing.driver import Driver
from snake_course.checks.playing.games import measure_board, new_game
from snake_course.checks.playing.meals import Meals
from snake_course.checks.playing.tasting import candidates, find_food, new_meals
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault
from snake_course.judging.words import listed
from snake_course.messages import N_, _
from snake_course.runner import Shape
from snake_course.sight.grid import Cell, apart
from snake_course.sight.pixels import stands_out

OFF_CENTRE = 0.27  # of a cell
FAIR_MEALS = 6


def _must_be_on_a_cell(game: Driver, shapes: list[Shape]) -> None:
    """Food that bobs is near the middle of its cell at least now and then."""
    places = [game.grid.place(shape.centre) for shape in shapes]
    if min(apart(p, (round(p[0]), round(p[1]))) for p in places) > OFF_CENTRE:
        raise Fault(
            _(
                "The food lies between the cells, so the head can never be exactly on "
                "it. It should lie in the middle of a cell."
            )
        )


def _has_a_jumping_piece(game: Driver) -> bool:
    """Whether one solid piece is somewhere else, and far away, at every step."""
    cells: dict[object, list[Cell]] = {}
    for _step in range(6):
        game.wander()
        for brush in game.snake.cast.restless & game.snake.brushes.keys():
            (shape, *others) = game.snake.brushes[brush]
            if not others and shape.solid and game.grid.is_piece(shape):
                cells.setdefault(brush, []).append(game.grid.at(shape.centre))
    return any(
        sum(apart(a, b) > 2 for a, b in pairwise(seen)) > 2 for seen in cells.values()
    )


@check("food", "4.1", N_("Food lies on a cell, and stays there"), vital=True)
def food(examiner: Examiner) -> None:
    diets, game = examiner.once(candidates), new_game(examiner)
    if not any(diet.by_chance for diet in diets) and _has_a_jumping_piece(game):
        raise _jumps_about()
    if not diets:
        raise Fault(
            _(
                "There is no food on the board. One piece should show from the start "
                "of the game."
            )
        )
    meals = Meals(game, diets[0])
    first, shapes, is_seen = meals.await_food(), [], False
    for _step in range(8):
        if (cell := meals.await_food()) != first and not game.snake.has_eaten:
            raise _jumps_about()
        shapes.append(meals.things[cell].shape)
        is_seen = is_seen or stands_out(game.run.image(), shapes[-1].box)
        game.wander()
    if diets[0].by_chance:
        _must_be_on_a_cell(game, shapes)
    if not is_seen:
        raise Fault(
            _(
                "The food is drawn, but cannot be seen. It should stand out from the "
                "field."
            )
        )


def _jumps_about() -> Fault:
    return Fault(
        _(
            "The food jumps about by itself. It should stay on its cell until it is "
            "eaten."
        )
    )


def eat_towards_the_edges(examiner: Examiner, fetch: bool = True) -> None:
    """Load the dice to the two ends of their range, which no correct program minds."""
    for fraction in 0.9999, 0.0:
        meals = new_meals(examiner)
        aim = meals.diet.food_aim
        cell = meals.eat(dice=aim.all_at(fraction) if aim else None)
        meals.must_be_on_board(cell)
        if fetch:
            meals.eat()


@check("eats", "4.2", N_("After a meal, new food appears on the board"), vital=True)
def eats(examiner: Examiner) -> None:
    examiner.once(find_food)
    eat_towards_the_edges(examiner)


@check("food-varies", "4.2", N_("Chance decides where the food falls"))
def food_varies(examiner: Examiner) -> None:
    meals = new_meals(examiner)
    if meals.game.grid.shorter_side < 8:
        aim, cells = meals.diet.food_aim, []
        for fraction in 0.1, 0.9:
            meals = new_meals(examiner)
            cells.append(meals.eat(dice=aim.all_at(fraction) if aim else {}))
        if aim and cells[0] == cells[1]:
            raise _in_a_line(cells)
        return
    cells = []
    while len(cells) < 2 * FAIR_MEALS and (len(cells) < 3 or _is_narrow(cells)):
        cells.append(meals.eat(fair=True))
    if _is_narrow(cells):
        raise _in_a_line(cells)


def _is_narrow(cells: list[Cell]) -> bool:
    cols, rows = zip(*cells)
    slants = {col - row for col, row in cells}
    return min(max(cols) - min(cols), max(rows) - min(rows)) < 3 or len(slants) < 3


def _in_a_line(cells: list[Cell]) -> Fault:
    return Fault(
        _(
            "The food always falls in the same part of the board: {cells}. Every free "
            "cell should have a chance."
        ).format(cells=listed(map(str, cells[:6])))
    )


@check("start-length", "4.3", N_("The snake starts with room to grow"))
def start_length(examiner: Examiner) -> None:
    length, grid = len(examiner.once(first_snake)), examiner.once(measure_board).grid
    if 2 * length > grid.area:
        raise Fault(
            _(
                "The snake starts {length} cells long, which is over half the board. "
                "It should start short, with room to grow."
            ).format(length=length)
        )
    note_length(examiner, 3)


@check("grows", "4.3", N_("Each meal makes the snake one cell longer"), vital=True)
def grows(examiner: Examiner) -> None:
    meals = new_meals(examiner)
    game = meals.game
    game.wander(2)
    for _meal in range(2):
        last = meals.approach()
        length, trail = len(game.body) + 1, meals.fed(last)
        meals.eat(last)
        trail, eaten = game.body + trail, game.snake.eaten
        for _step in range(4):  # time for any late growth to show
            game.wander()
            trail.insert(0, game.head)
        if len(game.body) != length and game.snake.eaten == eaten:
            raise Fault(
                _(
                    "After a meal the snake should be {length} cells long, but it is "
                    "{seen}."
                ).format(length=length, seen=len(game.body)),
                list(dict.fromkeys(trail))[:length],
            )


@check("food-free", "4.4", N_("New food never lands on the snake"))
def food_free(examiner: Examiner) -> None:
    """Aims the dice at each part of the snake, which no correct program minds."""
    meals = new_meals(examiner)
    parts = 0, -1, 1, -2, None, None
    for meal in range(len(parts) if meals.diet.food_aim else 25):
        if meals.is_crowded:
            meals = new_meals(examiner)
        last = meals.approach()
        body, part = meals.fed(last), parts[meal % len(parts)]
        topmost = min(body, key=lambda cell: cell[::-1])
        target = topmost if part is None else body[part % len(body)]
        if (cell := meals.eat(last, at=target, again=True)) in meals.covered:
            raise Fault(
                _(
                    "New food was put on {cell}, which the snake covered. It should "
                    "land on a free cell. A short snake seldom shows this fault."
                ).format(cell=cell)
            )
    examiner.picture = meals.game.run.image()


CHECKS = [food, eats, food_varies, start_length, grows, food_free]
