"""Lesson 5: the best score, levels and speed."""

from snake_course.checks.lessons.timing import first_speed, speed_of
from snake_course.checks.playing.dying import die
from snake_course.checks.playing.meals import Diet, Meals, numbers
from snake_course.checks.playing.restarting import restart
from snake_course.checks.playing.tasting import new_meals
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault
from snake_course.judging.words import texts_shown
from snake_course.messages import N_, _

TIMED_LEVELS = (2, 5)
PAST_THE_TOP = 1.15  # times the points of all the levels
BEATABLE = 300  # a saved best score up to this is played past


def climb_to(meals: Meals, score: int) -> None:
    """Eat until there are so many points, or the board is crowded."""
    while meals.score < score and not meals.is_crowded:
        meals.eat()


def next_game(examiner: Examiner, meals: Meals, diet: Diet | None = None) -> Meals:
    """Die and restart."""
    die(meals.game)
    return new_meals(examiner, restart(meals.game), diet)


def _saved_best(meals: Meals) -> int:
    """The best score that a new game shows, if the program keeps one in a file."""
    shown = numbers(meals.game.run)
    scores = (number for number in shown if number % meals.constants.food_points == 0)
    return max(scores, default=0) if shown.count(0) < 2 else 0


@check(
    "best",
    "5.1",
    N_("The best score follows, and outlasts a restart"),
    needs="restart score",
)
def best(examiner: Examiner) -> None:
    meals = new_meals(examiner)
    run, saved = meals.game.run, _saved_best(meals)
    climb_to(meals, saved if saved <= BEATABLE else 0)
    for _meal in range(3):
        meals.eat()
        top = max(saved, meals.score)
        if not meals.shows(top, times=2 if top == meals.score else 1):
            raise Fault(
                _(
                    "With a score of {score}, the best should be {best}. The window "
                    "shows {texts}."
                ).format(score=meals.score, best=top, texts=texts_shown(run))
            )
    for game in range(2):
        meals = next_game(examiner, meals)
        if not meals.shows(top):
            seen = (
                _(
                    "The best score was {best}, but after a worse game and a restart "
                    "the window shows {texts}. The best should outlast every game."
                )
                if game
                else _(
                    "The best score was {best}, but after a restart the window shows "
                    "{texts}. The best should outlast a restart."
                )
            )
            raise Fault(seen.format(best=top, texts=texts_shown(run)))
        meals.eat()
        meals.game.wander(2)
        if not meals.shows(top):
            raise Fault(
                _(
                    "The best score fell from {best} when a new game reached {score}. "
                    "Only a higher score should change it."
                ).format(best=top, score=meals.score)
            )


def climb(examiner: Examiner) -> dict[int, float]:
    """Eat through all the levels, checking each meal. Gives the speed at some."""
    meals, speeds = new_meals(examiner), {}
    run, constants = meals.game.run, examiner.constants
    top = PAST_THE_TOP * constants.max_level * constants.points_per_level
    while meals.score < top and not meals.is_crowded:
        last = meals.approach()
        before, level = meals.score, meals.level
        meals.eat(last)
        _must_show_score(meals, before, level)
        _must_show_level(meals)
        if meals.level != level and meals.level in TIMED_LEVELS:
            speeds[meals.level] = speed_of(meals.game, ms=600)
        if meals.level == 3 and level == 2:
            examiner.picture = run.image()
    # This is well past the top level, where a lack of a limit shows.
    if meals.level == constants.max_level:
        speeds[meals.level] = speed_of(meals.game, ms=500)
    return speeds


def _must_show_score(meals: Meals, before: int, level: int) -> None:
    if not meals.shows(meals.score):
        raise Fault(
            _(
                "At level {level}, a meal should take the score from {before} to "
                "{score}, but the window shows {texts}. Food is worth {points} times "
                "the level before the meal, and the top level is {top}."
            ).format(
                points=meals.constants.food_points,
                top=meals.constants.max_level,
                level=level,
                before=before,
                score=meals.score,
                texts=texts_shown(meals.game.run),
            )
        )


def _must_show_level(meals: Meals) -> None:
    if not meals.shows(meals.level):
        raise Fault(
            _(
                "With {score} points the level should be {level}, but the window shows "
                "{texts}. The level starts at 1, and rises with every {points} points, "
                "up to {top}."
            ).format(
                points=meals.constants.points_per_level,
                top=meals.constants.max_level,
                score=meals.score,
                level=meals.level,
                texts=texts_shown(meals.game.run),
            )
        )


@check(
    "levels",
    "5.2",
    N_("Every {points_per_level} points is a level, and food is worth more"),
    needs="score food-free",
)
def levels(examiner: Examiner) -> None:
    examiner.once(climb)


@check(
    "speed",
    "5.3",
    N_("Each level is {speed_per_level} steps a second faster"),
    needs="levels",
)
def speed(examiner: Examiner) -> None:
    first, gain = examiner.once(first_speed), examiner.constants.speed_per_level
    for level, measured in examiner.once(climb).items():
        added = gain * (level - 1)
        if not first.carries and measured < 0.9 * (first.measured + added):
            examiner.notes.append(
                _(
                    "Your higher levels are a little slow. That can happen if the time "
                    "left over from a step is thrown away, and not carried to the "
                    "next."
                )
            )
        if not first.allows(measured, added):
            raise Fault(
                _(
                    "At level {level} the snake takes {measured:.0f} steps a second, "
                    "not {speed:.0f}. Each level should add {gain} steps a second."
                ).format(
                    level=level,
                    measured=measured,
                    speed=first.measured + added,
                    gain=gain,
                )
            )


@check("restart-speed", "5.3", N_("A new game is slow again"), needs="speed restart")
def restart_speed(examiner: Examiner) -> None:
    first, meals = examiner.once(first_speed), new_meals(examiner)
    climb_to(meals, 3 * examiner.constants.points_per_level)
    meals = next_game(examiner, meals)
    if not meals.shows(1):
        raise Fault(
            _("A new game should be at level 1, but the window shows {texts}.").format(
                texts=texts_shown(meals.game.run)
            )
        )
    if not first.allows(measured := speed_of(meals.game, ms=600)):
        raise Fault(
            _(
                "After a restart the snake takes {measured:.0f} steps a second, not "
                "{speed:.0f}. A new game should be as slow as the first."
            ).format(measured=measured, speed=first.measured)
        )


CHECKS = [best, levels, speed, restart_speed]
