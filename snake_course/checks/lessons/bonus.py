"""Lesson 5: the timed bonus."""

from snake_course.checks.lessons.death import die
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.checks.lessons.meals import (
    BONUS_IF_HIGH,
    BONUS_IF_LOW,
    NO_BONUS,
    Meals,
    speed_at,
)
from snake_course.checks.lessons.screens import restart
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.sight.board import ALIKE, Cell, difference, distance
from snake_course.sight.first_moves import COUNTDOWN

# A correct program misses 35 fair rolls, or wins 15, less than once in a million.
MOST_MISSES = 35
MOST_WINS = 15
SECONDS = 8
CORNER = (0.0,) * 4  # loaded dice that point at the first cell


def with_bonus(
    examiner: LessonExaminer, meals: Meals | None = None
) -> tuple[Meals, Cell]:
    """Eat until a bonus appears, in a new game unless one is given."""
    meals = meals or Meals(examiner.new_game(), levels=True)
    for meal in range(MOST_MISSES):
        meals.eat((BONUS_IF_LOW, BONUS_IF_HIGH)[meal % 2])
        if meals.bonus:
            return meals, meals.bonus
    raise Fault(
        f"No bonus appeared in {MOST_MISSES} meals. After each meal, if "
        "random.random() < 0.35, put one on a free cell, and draw it in every frame."
    )


@check("bonus", "5.4", "Some meals bring a bonus", needs="levels restart")
def bonus(examiner: LessonExaminer) -> None:
    meals, _ = with_bonus(examiner)
    examiner.picture = meals.game.run.image()
    for _ in range(MOST_WINS):
        die(meals.game)
        restart(examiner, meals.game)
        meals = Meals(meals.game, levels=True)
        meals.eat(NO_BONUS)
        if not meals.bonus:
            return
    raise Fault(
        "A bonus comes too often. Roll once for each meal, and put out a bonus only "
        "if random.random() < 0.35."
    )


@check("bonus-free", "5.4", "Food and bonus never share a cell", needs="bonus")
def bonus_free(examiner: LessonExaminer) -> None:
    """Points the dice at one corner for both, which a correct program does not mind."""
    meals = Meals(game := examiner.new_game(), levels=True)
    meals.eat((0.3, 0.3, *CORNER))
    if meals.bonus:
        meals.eat(CORNER)
        if len(game.items) < 2 and (0, 0) in game.items:
            if _hides_food(meals):
                raise Fault(
                    "New food was put on the cell of the bonus. Leave the bonus's cell "
                    "out of the list of free cells."
                )
    meals = Meals(game := examiner.new_game(), levels=True)
    meals.eat((*CORNER, 0.0))
    if game.items == {(0, 0)} and _hides_food(meals):
        raise Fault(
            "The bonus was put on the cell of the food. Place the food first, and "
            "leave its cell out of the list of free cells."
        )


def _hides_food(meals: Meals) -> bool:
    """Whether the corner holds more than food: it looks otherwise, or leaves more."""
    game = meals.game
    if distance(game.board.look((0, 0)), meals.food_look) > ALIKE:
        return True
    meals.food = (0, 0)
    meals.eat()
    game.wander(len(game.body) + 1)
    return (0, 0) in game.items or not meals.shows(meals.score)


@check("bonus-restart", "5.4", "A new game has no bonus", needs="bonus restart")
def bonus_restart(examiner: LessonExaminer) -> None:
    meals, cell = with_bonus(examiner)
    die(game := meals.game)
    restart(examiner, game)
    game.wander()
    if cell in game.items and len(game.items) > 1:
        raise Fault(
            "The bonus of the old game is still there after a restart. Make a whole "
            "new game, so that nothing can be forgotten."
        )


@check("bonus-eaten", "5.5", "The bonus is worth 50 times the level", needs="bonus")
def bonus_eaten(examiner: LessonExaminer) -> None:
    meals = Meals(game := examiner.new_game(), levels=True)
    while meals.score < 200:
        _, cell = with_bonus(examiner, meals)
        game.wander()
        before, level, length = meals.score, meals.level, len(game.body)
        meals.eat_bonus()
        if not meals.shows(meals.score):
            raise Fault(
                f"At level {level}, the bonus should take the score from {before} to "
                f"{meals.score}, but the window shows {meals.texts()}. When the head "
                "is on the bonus, add 50 times the level."
            )
        game.wander(length + 2)
        if cell in game.items:
            raise Fault("The bonus is still there after it is eaten. Set it to None.")
        if len(game.body) != length + 1:
            raise Fault(
                f"The bonus should make the snake {length + 1} cells long, but it is "
                f"{len(game.body)}. Keep the tail in that step, as for food."
            )


@check(
    "bonus-time",
    "5.6",
    "The bonus lasts for eight seconds of play",
    needs="bonus pause",
)
def bonus_time(examiner: LessonExaminer) -> None:
    meals, _ = with_bonus(examiner)
    game, paused = meals.game, 3000
    start, steps = game.run.now, game.steps
    game.run.press("p")
    game.run.advance(paused)
    game.run.press("p")
    game.step(COUNTDOWN)
    while meals.bonus and game.run.now - start - paused < 1700 * SECONDS:
        game.wander()
    seconds = (game.run.now - start - paused) / 1000
    if abs((game.steps - steps) / speed_at(meals.level) - SECONDS) < 0.5:
        return  # right in steps, even if the steps are a little slow
    if meals.bonus:
        raise Fault(
            f"The bonus is still there after {seconds:.0f} seconds. Give it 8 x speed "
            "steps, count one off in each step, and remove it when none is left."
        )
    if abs(seconds + paused / 1000 - SECONDS) < 0.5:
        raise Fault(
            "The bonus ran out early, because its time went on during a pause. Count "
            "its life in the snake's steps, not by the clock."
        )
    if abs(seconds - SECONDS) > 1:
        raise Fault(
            f"The bonus lasted for {seconds:.1f} seconds, not {SECONDS}. Give it 8 x "
            "speed steps, and count one off in each step, not in each frame."
        )


@check("bonus-bar", "5.6", "The time left for the bonus shows", needs="bonus-time")
def bonus_bar(examiner: LessonExaminer) -> None:
    meals, _ = with_bonus(examiner)
    game = meals.game
    game.unhurry()
    game.wander(2)
    first, cells = game.run.image(), game.body
    game.wander(24)  # five whole pulses, so that the bonus is as bright as it was
    if not meals.bonus:
        raise Unknown("The bonus went before the checker could look at it twice.")
    changes = difference(first, game.run.image())
    for cell in cells + game.body:
        changes.paste(0, game.grid.box(cell))
    if not changes.getbbox():
        raise Fault(
            "Nothing shows how long the bonus has left. Draw a bar whose width is "
            "in proportion to the steps that remain."
        )


CHECKS = [bonus, bonus_free, bonus_restart, bonus_eaten, bonus_time, bonus_bar]
