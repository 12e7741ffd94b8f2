"""The exercises of lesson 4: another score, poison and a button."""

from snake_course.checks.lessons.driver import Driver
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.checks.lessons.meals import Meals, numbers
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault
from snake_course.sight.board import ALIKE, Cell, Look, distance

BUTTON = (430, 12, 526, 46)  # left, top, right, bottom
INSIDE = (435, 17), (521, 41)
OUTSIDE = (422, 29), (478, 54), (534, 29), (478, 5)
MIDDLE, CORNER = (0.45,) * 2, (0.0,) * 2  # loaded dice for one cell


@check("richer", "4.7", "A meal is worth 10 for each cell of the snake")
def richer(examiner: LessonExaminer) -> None:
    meals = Meals(examiner.new_game())
    for length, score in (4, 40), (5, 90), (6, 150):
        meals.eat()
        if not meals.shows(score):
            raise Fault(
                f"The meal that makes the snake {length} cells long should take the "
                f"score to {score}, but the window shows {meals.texts()}."
            )


def _blueness(look: Look) -> float:
    return look[2] - look[0]


def _food_and_poison(game: Driver) -> list[Cell]:
    """The two things on the board. Poison is the bluer."""
    if len(game.items) != 2:
        raise Fault(
            "One food and one poison should show, each on a cell of its own, but the "
            f"checker counts {len(game.items)} in all. Draw both. When you place "
            "either, leave out the cells of the snake and of the other."
        )
    cells = sorted(game.items, key=lambda cell: _blueness(game.board.look(cell)))
    if distance(*map(game.board.look, cells)) < ALIKE:
        raise Fault("The poison looks like the food. Draw it in POISON_COLOUR.")
    return cells


def _eat(game: Driver, kind: str, dice: tuple[float, ...]) -> Cell:
    """Eat the "food" or the "poison", move right off its cell, and give that cell."""
    cell = _food_and_poison(game)[kind == "poison"]
    *route, last = game.route(cell)
    game.go(*route)
    game.run.load_dice(*dice)
    game.turn(last)
    if game.stopped:
        raise Fault(f"The snake stops at the {kind}. It should eat it, and live.")
    game.wander(len(game.body) + 1)
    return cell


@check("poison", "4.2", "Poison costs 20 points, and moves away", vital=True)
def poison(examiner: LessonExaminer) -> None:
    game, length = examiner.new_game(), 3
    menu = ("food", 10), ("poison", 0), ("food", 10), ("food", 20), ("food", 30)
    for meal, (kind, score) in enumerate((*menu, ("poison", 10))):
        throw = (0.3, 0.7, 0.4, 0.6)[meal % 4]
        cell = _eat(game, kind, (throw, throw))
        length += kind == "food"
        if kind == "poison" and cell in game.items:
            raise Fault("The poison is still there after it is eaten. Place it again.")
        if len(game.body) != length:
            raise Fault(
                f"After the {kind} the snake should be {length} cells long, but it is "
                f"{len(game.body)}. Only food makes it grow, and nothing shrinks it."
            )
        if score not in numbers(game.run) or f"-{score}" in " ".join(game.run.texts):
            raise Fault(
                f"After this {kind} the score should be {score}, but the window shows "
                f"{Meals(game).texts()}. Poison costs 20, down to 0 at the lowest."
            )


@check("poison-apart", "4.4", "Food and poison never share a cell")
def poison_apart(examiner: LessonExaminer) -> None:
    """Points the dice at one corner for both, which a correct program does not mind."""
    game = examiner.new_game()
    for first, second in ("food", "poison"), ("poison", "food"):
        _eat(game, first, MIDDLE)
        _eat(game, second, (0.6, 0.6))
        _eat(game, first, CORNER)
        _eat(game, second, CORNER)
        _food_and_poison(game)


@check("button-shows", "4.6", "A word shows on the button")
def button_shows(examiner: LessonExaminer) -> None:
    left, top, right, bottom = BUTTON
    for text in examiner.game().run.placed_texts:
        x, y = text.left + text.width / 2, text.top + text.height / 2
        if left < x < right and top < y < bottom:
            return
    raise Fault("No word shows in the rectangle BUTTON. Draw one, after the band.")


@check("button-pauses", "4.10", "A left click on the button pauses, and goes on")
def button_pauses(examiner: LessonExaminer) -> None:
    for point in INSIDE:
        game = examiner.game()
        game.go("right")
        game.run.click(point)
        if game.step(1000):
            raise Fault(f"The snake moves on after a click on the button, at {point}.")
        game.run.click(point)
        if not game.step(1000):
            raise Fault("A second click on the button should let the game go on.")
    for point, button in *((point, 1) for point in OUTSIDE), (INSIDE[0], 3):
        game = examiner.game()
        game.run.click(point, button)
        if not (game.step() and game.step()):
            click = "A click beside" if button == 1 else "A right click on"
            raise Fault(f"{click} the button stops the game. It should do nothing.")
