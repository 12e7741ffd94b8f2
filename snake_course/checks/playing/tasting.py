"""Finds out which thing on the board is the food, and which is the bonus."""

from dataclasses import replace

from snake_course.checks.playing.aiming import infer_aim
from snake_course.checks.playing.driver import Driver, Stopped
from snake_course.checks.playing.games import new_game
from snake_course.checks.playing.meals import (
    APPEARS_WITHIN,
    Diet,
    Meals,
    NoFood,
    NotEaten,
    OffBoard,
    those_known,
)
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.messages import _
from snake_course.runner.results import Throw
from snake_course.sight.grid import Cell, apart
from snake_course.sight.motion import Brush

MOST_TASTED = 5
UNFOLDING = 12  # steps in which a new snake may come out of one cell
MOST_MISSES = 35  # A fair roll misses so often less than once in a million.
ROLLS = (0.1, 0.9, 0.35, 0.65, 0.5)  # Which of them wins depends on the program.


def candidates(examiner: Examiner) -> list[Diet]:
    """The things that might be food, the likeliest first."""
    game = new_game(examiner)
    game.wander(2)
    end = game.run.now + APPEARS_WITHIN
    while not _on_board(game) and game.run.now < end:
        game.wander()
    if by_pixels := not _on_board(game):
        game.snake.eye.also_pixels_of = game.grid
        game.wander(3)
    things, grid = game.snake.things, game.grid
    elsewhere = _places_with_other_dice(examiner, game)

    def promise(cell: Cell) -> tuple[object, ...]:
        thing = things[cell]
        chief = game.snake.cast.brush(thing.shape)
        return (
            -len(things.drawn_by([chief])),
            (chief.pen, thing.shape.centre) not in elsewhere,
            apart(grid.place(thing.shape.centre), cell) < 0.2,
            thing.shape.solid,
            thing.shape.size,
        )

    diets: dict[Brush, Diet] = {}
    for cell in sorted(_on_board(game), key=promise, reverse=True):
        shape = things[cell].shape
        count = len(things.drawn_by([chief := game.snake.cast.brush(shape)]))
        own = [b for b in things[cell].shapes if len(things.drawn_by([b])) <= count]
        by_chance = (shape.pen, shape.centre) not in elsewhere
        diets.setdefault(
            chief, Diet(frozenset(own), shape.look, by_chance, by_pixels=by_pixels)
        )
    return list(diets.values())


def _on_board(game: Driver) -> list[Cell]:
    return [cell for cell in game.snake.things if game.grid.holds(cell)]


def _places_with_other_dice(
    examiner: Examiner, game: Driver
) -> set[tuple[str, tuple[float, float]]]:
    """A bookmark's first action loads the dice, so that one is left out."""
    bookmark, run = game.start.bookmark, examiner.new_run(seed=1)
    run.may_end = True
    run.retrace(bookmark.actions[1:], bookmark.frame, bookmark.time)
    return {(shape.pen, shape.centre) for shape in run.shapes}


def find_food(examiner: Examiner) -> Diet:
    """Taste each thing until one is eaten, and learn where the next food falls."""
    refusal: Fault | None = None
    for diet in examiner.once(candidates)[:MOST_TASTED]:
        meals = Meals(new_game(examiner), diet)
        try:
            diet = _learn_from_a_meal(meals, 0)
        except NotEaten as fault:
            alone = len(meals.things.drawn_by(diet.food)) == 1
            refusal = refusal or (fault if diet.by_chance and alone else None)
            continue
        except Stopped:
            if meals.score:  # It was eaten: so it is no rock.
                raise
            continue
        for meal in range(1, 4):  # Each is a game's first, when no bonus is showing.
            if not diet.exact:
                diet = _learn_from_a_meal(Meals(new_game(examiner), diet), meal)
        return diet
    if refusal:
        raise refusal
    raise Unknown(_("The checker could not find the food, or could not eat it."))


def _learn_from_a_meal(meals: Meals, meal: int) -> Diet:
    """Try the aim that is known so far. If it misses, explain the throws afresh."""
    game, last = meals.game, meals.approach()
    target, old = meals.nearby(last, least=3 + meal), meals.food
    if not meals.diet.food_aim:  # off the diagonal, and not by an edge
        game.run.load_dice(0.3 + meal / 9, 0.7 - meal / 23)
    food = meals.eat(last, at=target)
    if meals.diet.food_aim and target:
        if food == target and not meals.late:
            return replace(meals.diet, exact=True)
        if apart(food, target) <= 2 * game.grid.span:
            return meals.diet
    taken = meals.taken if old in meals.taken else [*those_known(old), *meals.taken]
    aim = infer_aim(meals.throws, food, taken, game.grid)
    rolls = {throw.name for throw in meals.throws} - aim.throws if aim else set()
    return replace(meals.diet, food_aim=aim, rolls=frozenset(rolls))


def new_meals(
    examiner: Examiner, game: Driver | None = None, diet: Diet | None = None
) -> Meals:
    """The meals of a new game."""
    diet = diet or examiner.once(find_food)
    levels = not examiner.is_any_snake and examiner.taught("5.2")
    return Meals(game or new_game(examiner), diet, levels, examiner.constants)


def find_bonus(examiner: Examiner) -> Diet:
    """Eat until something else appears with the food, and learn what brings it."""
    meals = new_meals(examiner)
    for meal in range(MOST_MISSES):
        if meals.is_crowded or (meal and meal % len(ROLLS) == 0):
            diet = examiner.once(find_food)
            if meal // len(ROLLS) == 1:  # In the second round, look at the pixels too.
                diet = replace(diet, by_pixels=True)
            meals = new_meals(examiner, diet=diet)
            meals.game.wander(2)
        before, roll = set(meals.things), ROLLS[meal % len(ROLLS)]
        food = meals.eat(roll=roll if meal < 2 * len(ROLLS) else None)
        throws, taken = meals.throws, [food, *meals.taken]
        meals.game.wander(3)
        for cell in sorted(meals.things.keys() - before - {food}):
            meals.game.wander(3)
            thing, now = meals.things.get(cell), meals.game.run.now
            if thing and cell != meals.food and thing.seen_at > now - 400:
                return _with_bonus_at(meals, cell, throws, taken, roll)
    raise Fault(
        _(
            "No bonus appeared in {meals} meals. About {percent:.0f} meals in 100 "
            "should bring one."
        ).format(meals=MOST_MISSES, percent=100 * examiner.constants.bonus_chance)
    )


def _with_bonus_at(
    meals: Meals, cell: Cell, throws: list[Throw], taken: list[Cell], roll: float
) -> Diet:
    """The diet, now that a meal with these throws and this roll has brought a bonus."""
    diet, aim = meals.diet, meals.diet.food_aim
    others = [throw for throw in throws if not aim or throw.name not in aim.throws]
    bonus_aim = infer_aim(others, cell, taken, meals.game.grid)
    rolls = diet.rolls - bonus_aim.throws if bonus_aim else diet.rolls
    brushes = frozenset(meals.things[cell].shapes)
    bonus, lucky = brushes - diet.food or brushes, roll if rolls else None
    return replace(diet, bonus=bonus, bonus_aim=bonus_aim, rolls=rolls, lucky=lucky)


def grows_unfed(examiner: Examiner) -> bool:
    """Whether the snake gets longer at every step, once it has had time to unfold."""
    game = new_game(examiner)
    game.wander(UNFOLDING * game.grid.span)
    length = len(game.body)
    game.wander(5)
    return len(game.body) >= length + 5


def grown_to(examiner: Examiner, length: int, even: bool = False) -> Driver:
    """A new game whose snake has at least this length. It eats if it must."""
    too_short = Unknown(
        _("The checker could not make the snake the length that this needs.")
    )
    if examiner.is_any_snake and examiner.once(grows_unfed):
        raise too_short
    game, meals = new_game(examiner), None
    if examiner.is_any_snake:
        game.wander(2)  # It may unfold from one cell.
    for _meal in range(length + 2):
        if len(game.body) >= length and not (even and len(game.body) % 2):
            return game
        try:
            meals = meals or new_meals(examiner, game)
            meals.eat()
        except (NotEaten, NoFood, OffBoard) as fault:  # Another check says so.
            raise too_short from fault
        if len(game.body) + 1 >= length:
            game.wander(game.grid.span)  # Its growth may come late.
    raise too_short
