"""Lesson 5: when a bonus comes, where it lies, and what it is worth."""

from snake_course.checks.lessons.levels import next_game
from snake_course.checks.playing.meals import Meals
from snake_course.checks.playing.tasting import MOST_MISSES, find_bonus, new_meals
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.judging.words import texts_shown
from snake_course.messages import N_, _
from snake_course.sight.grid import Cell

MOST_WINS = 15  # A fair roll wins so often in a row less than once in a million.
NEAR_ENOUGH = 0.04  # to the chance of a bonus


def bonus_meals(examiner: Examiner) -> Meals:
    """The meals of a new game, which know the bonus when they see it."""
    return new_meals(examiner, diet=examiner.once(find_bonus))


def with_bonus(meals: Meals, at: Cell | None = None) -> Cell:
    """Eat until a bonus appears, by default out of the way, and give its cell."""
    grid = meals.game.grid
    for _meal in range(MOST_MISSES):
        if meals.bonus:
            return meals.bonus
        meals.eat(
            roll=meals.diet.lucky, bonus_at=at or (grid.cols // 5, grid.rows // 5)
        )
        for _step in range(3):  # It may fade in.
            if not meals.bonus:
                meals.game.wander()
    raise Unknown(_("The checker could not make a bonus appear."))


def brings_bonus(examiner: Examiner, roll: float | None) -> bool:
    """Whether the first meal of a new game does, with this roll of the dice."""
    meals = bonus_meals(examiner)
    meals.eat(roll=roll)
    meals.game.wander(3)
    return meals.bonus is not None


@check("bonus", "5.4", N_("Some meals bring a bonus"), needs="levels restart")
def bonus(examiner: Examiner) -> None:
    meals = bonus_meals(examiner)
    meals.game.wander(25)
    if meals.bonus and not meals.game.snake.has_eaten:
        raise Fault(_("A bonus appears before any meal. Only a meal should bring one."))
    with_bonus(meals)
    examiner.picture = meals.game.run.image()
    lucky, chance = meals.diet.lucky, examiner.constants.bonus_chance
    low_wins, high_wins = lucky == 0.1, lucky == 0.9
    if (low_wins or high_wins) and not brings_bonus(examiner, 1.0 if low_wins else 0.0):
        wins, loses = chance - NEAR_ENOUGH, chance + NEAR_ENOUGH
        if not low_wins:
            wins, loses = 1 - wins, 1 - loses
        too_often = brings_bonus(examiner, loses)
        if not too_often and not brings_bonus(examiner, wins):
            raise Fault(
                _(
                    "A bonus comes too seldom. About {percent:.0f} meals in 100 should "
                    "bring one."
                ).format(percent=100 * chance)
            )
    else:
        too_often = _always_wins(examiner)
    if too_often:
        raise Fault(
            _(
                "A bonus comes too often. About {percent:.0f} meals in 100 should "
                "bring one."
            ).format(percent=100 * chance)
        )


def _always_wins(examiner: Examiner) -> bool:
    meals = bonus_meals(examiner)
    for _meal in range(MOST_WINS):
        meals.eat(roll=None)
        meals.game.wander(3)
        if not meals.bonus:
            return False
        meals = next_game(examiner, meals, meals.diet)
    return True


@check("bonus-free", "5.4", N_("The bonus has a cell to itself"), needs="bonus")
def bonus_free(examiner: Examiner) -> None:
    """Aims the dice at cells that are taken, which no correct program minds."""
    meals = bonus_meals(examiner)
    cell = with_bonus(meals)
    food = meals.eat(at=cell)
    if food == cell and meals.diet.bonus & meals.things[cell].shapes.keys():
        raise Fault(
            _(
                "New food was put on the cell of the bonus. Each should have a cell to "
                "itself."
            )
        )
    for part in None, 0, -1:
        meals = bonus_meals(examiner)
        last = meals.approach()
        near = meals.nearby(last)
        target = near if part is None else meals.fed(last)[part]
        food = meals.eat(last, at=near, roll=meals.diet.lucky, bonus_at=target)
        if meals.bonus == food:
            raise Fault(
                _(
                    "The bonus was put on the cell of the food. Each should have a "
                    "cell to itself."
                )
            )
        if meals.bonus in meals.covered:
            raise Fault(
                _(
                    "The bonus was put on {cell}, which the snake covered. It should "
                    "land on a free cell."
                ).format(cell=meals.bonus)
            )


@check("bonus-stays", "5.4", N_("A meal leaves the bonus where it is"), needs="bonus")
def bonus_stays(examiner: Examiner) -> None:
    meals = bonus_meals(examiner)
    cell, began = with_bonus(meals), meals.game.run.now
    surely_there = 750 * examiner.constants.bonus_seconds  # ms
    grid = meals.game.grid
    for roll in meals.diet.lucky, 0.5, meals.diet.lucky:
        meals.eat(roll=roll, bonus_at=(grid.cols - 2, grid.rows - 2))
        meals.game.wander(6)  # until one that has gone is forgotten
        if meals.game.run.now - began > surely_there:
            return
        bonuses = meals.things.drawn_by(meals.diet.bonus - meals.diet.food)
        if meals.bonus != cell or bonuses not in ([cell], []):
            raise Fault(
                _(
                    "The bonus was on {cell}. A meal and {seconds:.1f} seconds later, "
                    "it had gone, moved or been joined by another. Neither a meal nor "
                    "so short a time should change it."
                ).format(cell=cell, seconds=(meals.game.run.now - began) / 1000)
            )


@check("bonus-restart", "5.4", N_("A new game has no bonus"), needs="bonus restart")
def bonus_restart(examiner: Examiner) -> None:
    meals = bonus_meals(examiner)
    with_bonus(meals)
    meals = next_game(examiner, meals, meals.diet)
    meals.game.wander()
    if meals.bonus and not meals.game.snake.has_eaten:
        raise Fault(
            _(
                "The bonus of the old game is still there after a restart. A new game "
                "should have none."
            )
        )


@check(
    "bonus-eaten",
    "5.5",
    N_("The bonus is worth {bonus_points} times the level"),
    needs="bonus",
)
def bonus_eaten(examiner: Examiner) -> None:
    meals = bonus_meals(examiner)
    game, grid = meals.game, meals.game.grid
    while meals.score < 300 and not meals.is_crowded:
        cell = with_bonus(meals, (grid.cols // 2, grid.rows // 2 - meals.level % 2))
        game.wander()
        last = game.approach(cell)
        if meals.bonus != cell:
            continue  # It ran out on the way.
        before, level, length = meals.score, meals.level, len(game.body)
        meals.eat_bonus(last)
        if not meals.shows(meals.score):
            raise Fault(
                _(
                    "At level {level}, the bonus should take the score "
                    "from {before} to {score}, but the window shows {texts}. It is "
                    "worth {points} times the level."
                ).format(
                    points=examiner.constants.bonus_points,
                    level=level,
                    before=before,
                    score=meals.score,
                    texts=texts_shown(game.run),
                )
            )
        if meals.score > max(meals.first_numbers) and not meals.shows(meals.score, 2):
            raise Fault(
                _(
                    "After the bonus, both the score and the best should be {score}, "
                    "but the window shows {texts}. The best should follow the score, "
                    "whatever has raised it."
                ).format(score=meals.score, texts=texts_shown(game.run))
            )
        eaten = game.snake.eaten
        game.wander(4)
        if meals.bonus == cell:
            raise Fault(
                _("The bonus is still there after it is eaten. It should be gone.")
            )
        if len(game.body) != length + 1 and game.snake.eaten == eaten:
            raise Fault(
                _(
                    "The bonus should make the snake {length} cells long, but it is "
                    "{seen}."
                ).format(length=length + 1, seen=len(game.body))
            )


CHECKS = [bonus, bonus_free, bonus_stays, bonus_restart, bonus_eaten]
