"""The exercises of lesson 4: another score, poison and a button."""

from snake_course.checks.playing.driver import Driver
from snake_course.checks.playing.games import new_game
from snake_course.checks.playing.meals import numbers
from snake_course.checks.playing.tasting import new_meals
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault
from snake_course.judging.words import texts_shown
from snake_course.messages import N_, _
from snake_course.sight.grid import Cell
from snake_course.sight.motion import Brush
from snake_course.sight.pixels import Colour, colour_at, distance

BUTTON = (430, 12, 526, 46)  # left, top, right, bottom
INSIDE = (435, 17), (521, 41)
OUTSIDE = (422, 29), (478, 54), (534, 29), (478, 5)
ALIKE = 25  # two colours that are closer than this cannot be told apart
FOOD, POISON = 0, 1


@check("richer", "4.7", N_("A meal is worth {food_points} for each cell of the snake"))
def richer(examiner: Examiner) -> None:
    meals, score = new_meals(examiner), 0
    first = len(meals.game.body)
    for length in range(first + 1, first + 4):
        meals.eat()
        score += examiner.constants.food_points * length
        if not meals.shows(score):
            raise Fault(
                _(
                    "The meal that makes the snake {length} cells long should take the "
                    "score to {score}, but the window shows {texts}."
                ).format(length=length, score=score, texts=texts_shown(meals.game.run))
            )


def _first_brushes(game: Driver) -> set[Brush] | None:
    """What draws the food and the poison, if a bonus may have to be told from them."""
    if 1 not in numbers(game.run):  # It shows no level, so it is not of lesson 5.
        return None
    return {brush for thing in game.snake.things.values() for brush in thing.shapes}


def _food_and_poison(game: Driver, brushes: set[Brush] | None) -> list[Cell]:
    """The two things on the board, but for rocks and a bonus. Poison is the bluer."""
    things = game.snake.things
    cells = [
        cell
        for cell in (things if brushes is None else things.drawn_by(brushes))
        if game.grid.holds(cell)
        if len(things.drawn_by([game.snake.cast.brush(things[cell].shape)])) <= 2
    ]
    if len(cells) != 2:
        raise Fault(
            _(
                "One food and one poison should show, each on a cell of its own, but "
                "the checker counts {count} in all."
            ).format(count=len(cells))
        )
    picture = game.run.image()

    def colour(cell: Cell) -> Colour:
        spots = [(cell[0] + dx, cell[1] + 0.2) for dx in (-0.15, 0, 0.15)]
        colours = [colour_at(picture, game.grid.centre(spot)) for spot in spots]
        return tuple(sum(part) // 3 for part in zip(*colours))

    if distance(*map(colour, cells)) < ALIKE:
        raise Fault(
            _("The poison looks like the food. It should have a colour of its own.")
        )
    return sorted(cells, key=lambda cell: colour(cell)[2] - colour(cell)[0])


def _eat(game: Driver, cell: Cell, throw: float) -> None:
    """Eat what lies on a cell, and move right off it."""
    last = game.approach(cell)
    game.run.load_dice(throw, throw)
    if not game.turn(last):
        raise Fault(
            _("The snake stops at {cell}. It should eat, and live.").format(cell=cell)
        )
    game.wander(len(game.body) + 1)


@check("poison", "4.2", N_("Poison costs 20 points, and moves away"), vital=True)
def poison(examiner: Examiner) -> None:
    game = new_game(examiner)
    length, brushes = len(game.body), _first_brushes(game)
    score, points = 0, examiner.constants.food_points
    for meal, kind in enumerate([FOOD, POISON, FOOD, FOOD, FOOD, POISON]):
        score = score + points if kind == FOOD else max(score - 20, 0)
        cell = _food_and_poison(game, brushes)[kind]
        _eat(game, cell, (0.3, 0.7, 0.4, 0.6)[meal % 4])
        length += kind == FOOD
        if kind == POISON and cell in game.items:
            raise Fault(
                _(
                    "The poison is still there after it is eaten. It should move to "
                    "another cell."
                )
            )
        if len(game.body) != length:
            raise Fault(
                _(
                    "After this meal the snake should be {length} cells long, but it "
                    "is {seen}. Only food makes it grow, and nothing shrinks it."
                ).format(length=length, seen=len(game.body))
            )
        if score not in numbers(game.run) or f"-{score}" in " ".join(game.run.texts):
            raise Fault(
                _(
                    "After this meal the score should be {score}, but the window shows "
                    "{texts}. Food gives {points}. Poison costs 20, down to 0 at the "
                    "lowest."
                ).format(points=points, score=score, texts=texts_shown(game.run))
            )


@check("poison-apart", "4.4", N_("Food and poison never share a cell"))
def poison_apart(examiner: Examiner) -> None:
    """Points the dice at one corner for both, which a correct program does not mind."""
    game = new_game(examiner)
    brushes = _first_brushes(game)
    for first, second in (FOOD, POISON), (POISON, FOOD):
        for kind, throw in (first, 0.45), (second, 0.6), (first, 0), (second, 0):
            _eat(game, _food_and_poison(game, brushes)[kind], throw)
        _food_and_poison(game, brushes)


@check("button-shows", "4.6", N_("A word shows on the button"))
def button_shows(examiner: Examiner) -> None:
    left, top, right, bottom = BUTTON
    for text in new_game(examiner).run.placed_texts:
        x, y = text.left + text.width / 2, text.top + text.height / 2
        if left < x < right and top < y < bottom:
            return
    raise Fault(_("No word shows in the rectangle BUTTON."))


@check("button-pauses", "4.10", N_("A left click on the button pauses, and goes on"))
def button_pauses(examiner: Examiner) -> None:
    game = new_game(examiner)
    for point in INSIDE:
        game.line_up(game.heading, [game.heading] * 2, slowly=True)
        game.run.click(point)
        if game.step(1000):
            message = _("The snake moves on after a click on the button, at {point}.")
            raise Fault(message.format(point=point))
        game.run.click(point)
        if not game.step(1000):
            raise Fault(_("A second click on the button should let the game go on."))
    for point, button in *((point, 1) for point in OUTSIDE), (INSIDE[0], 3):
        game.line_up(game.heading, [game.heading] * 2, slowly=True)
        game.run.click(point, button)
        if not (game.step() and game.step()):
            raise Fault(
                _("A click beside the button stops the game. It should do nothing.")
                if button == 1
                else _(
                    "A right click on the button stops the game. It should do nothing."
                )
            )
