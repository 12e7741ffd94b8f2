"""Lesson 4: the game goes on until the board is full, and no longer."""

from itertools import pairwise

from snake_course.checks.playing.driver import NO_ROOM, TRIES, Stopped
from snake_course.checks.playing.meals import NO_BONUS, Diet, Meals
from snake_course.checks.playing.tasting import find_bonus, new_meals
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown, must_not_have_broken
from snake_course.messages import N_, _
from snake_course.sight.grid import WAYS, Cell, Grid, ahead
from snake_course.sight.routes import is_safe, path

TINY = 36  # cells: such a board is filled wherever the food falls
LARGEST = 400  # cells that are filled, if the food can be aimed
LARGEST_LATER = 150  # after lesson 4, where a long game takes longer to play
LONG = 40  # cells that a snake is grown to where the board cannot be filled

Circuit = dict[Cell, str]  # the way on from each cell


def circuits(grid: Grid) -> list[Circuit]:
    """Both ways round a path through every cell. With two odd sides there is none."""
    if grid.rows % 2 and grid.cols % 2:
        return []
    cols, rows = (grid.rows, grid.cols) if grid.rows % 2 else (grid.cols, grid.rows)
    cells = [
        (col, row)
        for row in range(rows)
        for col in range(1, cols)[:: -1 if row % 2 else 1]
    ]
    cells += [(0, row) for row in reversed(range(rows))]
    if grid.rows % 2:
        cells = [(row, col) for col, row in cells]
    return [_ways_round(cells), _ways_round(cells[::-1])]


def _ways_round(cells: list[Cell]) -> Circuit:
    steps = pairwise([*cells, cells[0]])
    return {a: way for a, b in steps for way in WAYS if ahead(a, way) == b}


def _onwards(circuit: Circuit, cell: Cell, steps: int) -> list[str]:
    ways = []
    for _step in range(steps):
        ways.append(circuit[cell])
        cell = ahead(cell, ways[-1])
    return ways


def _join(meals: Meals, options: list[Circuit]) -> Circuit:
    """Get onto a circuit, with the food just far enough on for the tail to follow."""
    game = meals.game
    for _try in range(TRIES):
        last = meals.approach() if meals.diet.exact else None
        body = meals.fed(last) if last else [*game.body, game.body[-1]]
        for circuit in options:
            ways = _onwards(circuit, body[0], len(body) + 1)
            if is_safe(game.grid, body, last or game.heading, ways, ()):
                if last:
                    meals.bite(last, path(body[0], ways)[-1], None, NO_BONUS)
                return circuit
        if last:
            meals.eat(last)
        else:
            game.wander()
    raise Unknown(_(NO_ROOM))


def _go_round(meals: Meals, circuit: Circuit) -> None:
    """Put each piece of food on the next cell, and a bonus on the very last."""
    game, diet = meals.game, meals.diet
    cells = game.grid.area
    end = game.snake.steps + (cells * cells if cells <= TINY else 3 * cells)
    while len(game.body) < cells and game.snake.steps < end:
        ways = _onwards(circuit, game.head, 2)
        target, following = path(game.head, ways)
        if target != meals.food:
            game.go(ways[0])
            continue
        is_bonus_due = diet.lucky is not None and len(game.body) == cells - 3
        meals.bite(ways[0], following, None, diet.lucky if is_bonus_due else NO_BONUS)
        if len(game.body) == cells - 1 and meals.bonus and not meals.food:
            raise Fault(
                _(
                    "The bonus holds the last free cell, and there is no food. Then "
                    "the food should take the bonus's place."
                )
            )


def _wins(examiner: Examiner) -> None:
    meals = new_meals(examiner, diet=_diet_with_bonus(examiner))
    game, grid = meals.game, meals.game.grid
    cells, options = grid.area, circuits(grid)
    largest = LARGEST_LATER if examiner.taught("5.1") else LARGEST
    try:
        if options and cells <= (largest if meals.diet.exact else TINY):
            circuit = _join(meals, options)
            _go_round(meals, circuit)
        else:
            for _meal in range(min(LONG, cells // 4) - len(game.body)):
                meals.eat()
    except Stopped as stop:
        if _has_won(meals, cells):
            return
        raise Fault(
            _(
                "The game ends when the snake is {length} cells long, though nothing "
                "is in its way. It is won only when it fills all {cells} cells."
            ).format(length=len(game.body), cells=cells),
            stop.expected,
        ) from stop
    if len(game.body) == cells:
        game.run.may_end = True
        game.hold(game.keys[circuit[game.head]])
        if game.step():
            raise Fault(
                _("The snake fills the board, but the game goes on. That is a win.")
            )
        must_not_have_broken(game.run)


def _has_won(meals: Meals, cells: int) -> bool:
    """The last step may never be drawn, or the last meal's growth may not show yet."""
    snake = meals.game.snake
    is_late = len(snake.body) < snake.eaten + len(meals.game.first_body)
    is_gone = not snake.look() or meals.diet.food.isdisjoint(snake.brushes)
    return len(snake.body) + 1 >= cells and (is_late or is_gone)


def _diet_with_bonus(examiner: Examiner) -> Diet | None:
    try:
        return examiner.once(find_bonus) if examiner.taught("5.4") else None
    except (Fault, Unknown):
        return None  # Another check says so.


TITLE = N_("The game goes on until the board is full")
wins = check("wins", "4.5", TITLE, until="5.1", needs="food-free")(_wins)
# A snake that gets faster without end cannot be steered that far.
wins_by_level = check("wins", "4.5", TITLE, since="5.2", needs="levels")(_wins)

CHECKS = [wins, wins_by_level]
