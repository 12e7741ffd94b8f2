"""Lesson 5: the best score, levels and speed."""

import math

from snake_course.checks.lessons.death import die
from snake_course.checks.lessons.driver import SPEED
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.checks.lessons.meals import Meals, diagonal, numbers, speed_at
from snake_course.checks.lessons.screens import restart
from snake_course.checks.lessons.snake import is_near, speed_of
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault, Unknown

TIMED_LEVELS = (2, 4, 10)
PAST_THE_TOP = 1050  # points


def nearby(meals: Meals) -> tuple[float, ...]:
    """Loaded dice for a meal that put the next food near but in the open."""
    body = [meals.food or meals.game.head, *meals.game.body]

    def cost(n: int) -> float:
        crowd = sum(math.dist((n, n), cell) < 3 for cell in body)
        return math.dist((n, n), body[0]) + 2 * crowd

    return diagonal(min(range(2, 16), key=cost)), 0.5, 0.5


@check(
    "best",
    "5.1",
    "The best score follows, and outlasts a restart",
    needs="restart score",
)
def best(examiner: LessonExaminer) -> None:
    meals = Meals(game := examiner.new_game())
    start = numbers(game.run)
    saved = start.count(0) < 2 and any(n and n % 10 == 0 for n in start)
    for _ in range(2):
        meals.eat()
        if not meals.shows(meals.score, times=2):
            if saved:
                raise Unknown(
                    "The best score does not start at 0. If the program saves it, "
                    "move that file out of the folder, and check again."
                )
            raise Fault(
                f"In a first game, score and best should both be {meals.score}. The "
                f"window shows {meals.texts()}. After each step, set "
                "best = max(best, score)."
            )
    die(game)
    restart(examiner, game)
    meals = Meals(game)
    if not meals.shows(20):
        raise Fault(
            "The best score was 20, but after a restart the window shows "
            f"{meals.texts()}. Hand the old best to the new game."
        )
    meals.eat()
    if not meals.shows(20):
        raise Fault(
            "The best score fell from 20 when a new game reached 10. Change it only "
            "if the score is higher: best = max(best, score)."
        )


def climb(examiner: LessonExaminer) -> dict[int, float]:
    """Eat through all the levels, checking each meal. Gives the speed at some."""
    meals = Meals(game := examiner.new_game(), levels=True)
    speeds = {}
    while meals.score < PAST_THE_TOP:
        before, level = meals.score, meals.level
        meals.eat(nearby(meals))
        if not meals.shows(meals.score):
            raise Fault(
                f"At level {level}, a meal should take the score from {before} to "
                f"{meals.score}, but the window shows {meals.texts()}. Food is worth "
                "10 times the level before the meal, and the top level is 10."
            )
        if not meals.shows(meals.level):
            raise Fault(
                f"With {meals.score} points the level should be {meals.level}, but the "
                f"window shows {meals.texts()}. It is min(score // 100 + 1, 10)."
            )
        if meals.level != level and meals.level in TIMED_LEVELS:
            speeds[meals.level] = speed_of(game, 12)
        if meals.level == 3:
            examiner.picture = game.run.image()
    return speeds


@check(
    "levels",
    "5.2",
    "Every 100 points is a level, and food is worth more",
    needs="score food-free",
)
def levels(examiner: LessonExaminer) -> None:
    examiner.once(climb)


@check("speed", "5.3", "Each level is 2 steps a second faster", needs="levels")
def speed(examiner: LessonExaminer) -> None:
    for level, measured in examiner.once(climb).items():
        if not is_near(measured, speed_at(level)):
            raise Fault(
                f"At level {level} the snake takes {measured:.0f} steps a second, not "
                f"{speed_at(level)}. The speed is 8 + 2 * (level - 1): work it out "
                "again whenever you use it."
            )


@check("restart-speed", "5.3", "A new game is slow again", needs="speed restart")
def restart_speed(examiner: LessonExaminer) -> None:
    climb(examiner)
    game = examiner.playing
    assert game
    die(game)
    restart(examiner, game)
    if 1 not in numbers(game.run):
        raise Fault("A new game should be at level 1, but it has kept the old level.")
    if not is_near(measured := speed_of(game, 6), SPEED):
        raise Fault(
            f"After a restart the snake takes {measured:.0f} steps a second, not "
            f"{SPEED}. It has kept the old game's speed. Work the speed out from the "
            "level, or reset it with everything else."
        )


CHECKS = [best, levels, speed, restart_speed]
