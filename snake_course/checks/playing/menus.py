"""Finds out which thing on the board is the food, and which is the bonus."""

from dataclasses import replace

from snake_course.checks.playing.aiming import explain
from snake_course.checks.playing.driver import Driver, Stopped
from snake_course.checks.playing.games import new_game
from snake_course.checks.playing.meals import (
    APPEARS_WITHIN,
    Meals,
    Menu,
    NoFood,
    NotEaten,
    OffBoard,
)
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.messages import _
from snake_course.sight.grid import Cell, apart
from snake_course.sight.motion import Brush

MOST_TASTED = 5
UNFOLDING = 12  # steps in which a new snake may come out of one cell
MOST_MISSES = 35  # A fair roll misses so often less than once in a million.
ROLLS = (0.1, 0.9, 0.35, 0.65, 0.5)  # Which of them wins depends on the program.


def candidates(examiner: Examiner) -> list[Menu]:
    """The things that might be food, the likeliest first. One that chance places is."""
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
        chief = game.snake.cast.brush(thing.mark)
        return (
            -len(things.drawn_by([chief])),
            (chief[0], thing.mark.centre) not in elsewhere,
            apart(grid.place(thing.mark.centre), cell) < 0.2,
            thing.mark.solid,
            thing.mark.size,
        )

    menus: dict[Brush, Menu] = {}
    for cell in sorted(_on_board(game), key=promise, reverse=True):
        mark = things[cell].mark
        count = len(things.drawn_by([chief := game.snake.cast.brush(mark)]))
        own = [b for b in things[cell].marks if len(things.drawn_by([b])) <= count]
        by_chance = (mark.pen, mark.centre) not in elsewhere
        menus.setdefault(
            chief, Menu(frozenset(own), mark.look, by_chance, by_pixels=by_pixels)
        )
    return list(menus.values())


def _on_board(game: Driver) -> list[Cell]:
    return [cell for cell in game.snake.things if game.grid.holds(cell)]


def _places_with_other_dice(
    examiner: Examiner, game: Driver
) -> set[tuple[str, tuple[float, float]]]:
    """A moment's first action loads the dice, so that one is left out."""
    moment, run = game.start.moment, examiner.new_run(seed=1)
    run.may_end = True
    run.retrace(moment.actions[1:], moment.frame, moment.time)
    return {(mark.pen, mark.centre) for mark in run.marks}


def find_food(examiner: Examiner) -> Menu:
    """Taste each thing until one is eaten, and learn where the next food falls."""
    refusal: Fault | None = None
    for menu in examiner.once(candidates)[:MOST_TASTED]:
        meals = Meals(new_game(examiner), menu)
        try:
            menu = _learn_from_a_meal(meals, 0)
        except NotEaten as fault:
            alone = len(meals.things.drawn_by(menu.food)) == 1
            refusal = refusal or (fault if menu.by_chance and alone else None)
            continue
        except Stopped:
            if meals.score:  # It was eaten: so it is no rock.
                raise
            continue
        for meal in range(1, 4):  # Each is a game's first, when no bonus is showing.
            if not menu.exact:
                menu = _learn_from_a_meal(Meals(new_game(examiner), menu), meal)
        return menu
    if refusal:
        raise refusal
    raise Unknown(_("The checker could not find the food, or could not eat it."))


def _learn_from_a_meal(meals: Meals, meal: int) -> Menu:
    """Try the aim that is known so far. If it misses, explain the throws afresh."""
    game, last = meals.game, meals.approach()
    target, old = meals.nearby(last, least=3 + meal), meals.food
    if not meals.menu.food_aim:  # off the diagonal, and not by an edge
        game.run.load_dice(0.3 + meal / 9, 0.7 - meal / 23)
    food = meals.eat(last, at=target)
    if meals.menu.food_aim and target:
        if food == target and not meals.late:
            return replace(meals.menu, exact=True)
        if apart(food, target) <= 2 * game.grid.span:
            return meals.menu
    taken = meals.taken if old in meals.taken else [*filter(None, [old]), *meals.taken]
    aim = explain(meals.throws, food, taken, game.grid)
    rolls = {throw.name for throw in meals.throws} - aim.throws if aim else set()
    return replace(meals.menu, food_aim=aim, rolls=frozenset(rolls))


def new_meals(
    examiner: Examiner, game: Driver | None = None, menu: Menu | None = None
) -> Meals:
    """The meals of a new game."""
    menu = menu or examiner.once(find_food)
    levels = bool(examiner.step) and examiner.taught("5.2")
    return Meals(game or new_game(examiner), menu, levels)


def find_bonus(examiner: Examiner) -> Menu:
    """Eat until something else appears with the food, and learn what brings it."""
    meals = new_meals(examiner)
    for meal in range(MOST_MISSES):
        if meals.is_crowded or meal % 5 == 0 < meal:
            menu = examiner.once(find_food)
            menu = replace(menu, by_pixels=menu.by_pixels or 5 <= meal < 10)
            meals = new_meals(examiner, menu=menu)
            meals.game.wander(2)
        before, roll = set(meals.things), ROLLS[meal % len(ROLLS)]
        food = meals.eat(roll=roll if meal < 2 * len(ROLLS) else None)
        throws, taken = meals.throws, [food, *meals.taken]
        meals.game.wander(3)
        things, grid = meals.things, meals.game.grid
        for cell in sorted(things.keys() - before - {food}):
            meals.game.wander(3)
            if (
                cell != meals.food
                and cell in things
                and things[cell].seen_at > meals.game.run.now - 400
            ):
                aim = meals.menu.food_aim
                others = [t for t in throws if not aim or t.name not in aim.throws]
                bonus_aim = explain(others, cell, taken, grid)
                rolls = meals.menu.rolls - (bonus_aim.throws if bonus_aim else set())
                own = frozenset(things[cell].marks)
                return replace(
                    meals.menu,
                    bonus=own - meals.menu.food or own,
                    bonus_aim=bonus_aim,
                    rolls=rolls,
                    lucky=roll if rolls else None,
                )
    raise Fault(
        _(
            "No bonus appeared in {meals} meals. After each meal, if random.random() "
            "< 0.35, put one on a free cell, and draw it in every frame."
        ).format(meals=MOST_MISSES)
    )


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
    if not examiner.step and examiner.once(grows_unfed):
        raise too_short
    game, meals = new_game(examiner), None
    game.wander(2 * (not examiner.step))  # It may unfold from one cell.
    for _meal in range(length + 2):
        if len(game.body) >= length and not (even and len(game.body) % 2):
            return game
        try:
            meals = meals or new_meals(examiner, game)
            meals.eat()
        except (NotEaten, NoFood, OffBoard) as fault:  # Another check says so.
            raise too_short from fault
        if len(game.body) + 1 >= length:
            game.wander(1 + 4 * (game.grid.span > 1))  # Its growth may come late.
    raise too_short
