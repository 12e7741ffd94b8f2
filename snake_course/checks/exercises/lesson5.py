"""The exercises of lesson 5: another bonus, a picture, music and a saved file."""

from snake_course.checks.exercises.pictures import open_picture
from snake_course.checks.lessons.bonus import bonus_meals, brings_bonus, with_bonus
from snake_course.checks.lessons.bonus_time import watch_bonus
from snake_course.checks.lessons.window import must_end
from snake_course.checks.playing.games import new_game
from snake_course.checks.playing.meals import Meals, numbers
from snake_course.checks.playing.tasting import new_meals
from snake_course.judging.check import check
from snake_course.judging.endings import explain
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.judging.words import texts_shown
from snake_course.messages import N_, _, joined
from snake_course.runner.trial import Ended
from snake_course.sight.pixels import difference

BONUS_SECONDS = 4
LEAST_SHOWING = 0.8  # of the background; the rest is grid lines, snake and food
BEST = "best.txt"


@check("always-bonus", "5.4", N_("Every meal brings a bonus"), vital=True)
def always_bonus(examiner: Examiner) -> None:
    for roll in 0.9999, 0.0:  # One of them loses any fair roll.
        if not brings_bonus(examiner, roll):
            raise Fault(
                _("A meal brought no bonus. Every meal should, however chance falls.")
            )


@check("short-bonus", "5.6", N_("A bonus lasts for four seconds"))
def short_bonus(examiner: Examiner) -> None:
    life = watch_bonus(bonus_meals(examiner))
    seconds = life.seconds
    if abs(seconds - BONUS_SECONDS) > 0.5:
        message = (
            _("The bonus is still there after {seconds:.1f} seconds. It should last 4.")
            if not life.ended
            else _("The bonus is gone after {seconds:.1f} seconds. It should last 4.")
        )
        raise Fault(message.format(seconds=seconds))


@check("light-bonus", "5.5", N_("The bonus gives points, and no new cell"))
def light_bonus(examiner: Examiner) -> None:
    meals = bonus_meals(examiner)
    game = meals.game
    cell = with_bonus(meals)
    game.wander()
    last = game.approach(cell)
    length = len(game.body)
    meals.eat_bonus(last)
    game.wander(4)
    if len(game.body) != length:
        raise Fault(
            _(
                "The bonus takes the snake from {length} cells to {seen}. It should "
                "keep its length."
            ).format(length=length, seen=len(game.body))
        )
    if not meals.shows(meals.score):
        raise Fault(
            _(
                "The bonus should take the score to {score}, but the window shows "
                "{texts}."
            ).format(score=meals.score, texts=texts_shown(game.run))
        )


@check("background", "", N_("The picture lies on the field, behind the game"))
def background(examiner: Examiner) -> None:
    game = new_game(examiner)
    grid = game.grid
    corners = *grid.box((0, 0))[:2], *grid.box((grid.cols - 1, grid.rows - 1))[2:]
    field = game.run.image().crop(corners)
    picture = open_picture(examiner.script.with_name("background.png"), field.size)
    same = difference(field, picture.convert("RGB"), least=4).histogram()[0]
    if same < LEAST_SHOWING * field.width * field.height:
        raise Fault(
            _(
                "background.png does not show on the field. It should cover the field, "
                "behind the snake and the food."
            )
        )


@check("music", "", N_("The music starts once, and repeats for ever"))
def music(examiner: Examiner) -> None:
    game = new_game(examiner)
    starts = game.run.calls.get("music", 0)
    game.wander(4)
    if game.run.music is None:
        raise Fault(_("No music is playing. It should start with the game."))
    if game.run.calls["music"] > starts:
        raise Fault(
            _(
                "The music is started again and again, so only its first moment is "
                "heard. It should start once."
            )
        )
    if game.run.music >= 0:
        raise Fault(_("The music will come to an end. It should repeat for ever."))


def _begin_with(examiner: Examiner, saved: bytes | None) -> Meals:
    """A new game beside a best.txt that holds this, in the checker's own copy."""
    file = examiner.new_run().script.with_name(BEST)
    file.unlink(missing_ok=True)
    if saved is not None:
        file.write_bytes(saved)
    return new_meals(examiner, new_game(examiner, same_folder=True))


@check(
    "best-lasts", "5.1", N_("The best score is still there the next time"), vital=True
)
def best_lasts(examiner: Examiner) -> None:
    meals = _begin_with(examiner, None)
    points = examiner.constants.food_points
    for count, by_key, most in (2, True, 2), (1, True, 2), (3, False, 3):
        best = most * points
        for _meal in range(count):
            meals.eat()
        meals.game.line_up("right", ["right"] * 3)  # clear of the next food
        run = meals.game.run
        if by_key:
            run.hold("escape")
        else:
            run.close_window()
        must_end(run, _("Esc and the close button should both end the program."))
        meals = new_meals(examiner, new_game(examiner, same_folder=True))
        if not meals.shows(best):
            left = (
                _(
                    "The checker scored {score}, left by Esc, and started the program "
                    "again."
                )
                if by_key
                else _(
                    "The checker scored {score}, closed the window, and started the "
                    "program again."
                )
            ).format(score=points * count)
            seen = _(
                "The best score should be {best}, but the window shows {texts}. It "
                "should be kept however the player leaves."
            ).format(best=best, texts=texts_shown(meals.game.run))
            raise Fault(joined([left, seen]))
    if not run.script.with_name(BEST).exists():
        raise Fault(_("The score is saved, but not in best.txt beside the program."))


@check("bad-file", "", N_("A best.txt with no number in it counts as 0"))
def bad_file(examiner: Examiner) -> None:
    for saved in "", "lots":
        try:
            run = _begin_with(examiner, saved.encode()).game.run
        except (Unknown, Ended):
            if not (ending := examiner.run and examiner.run.ending):
                raise
            raise Fault(
                _(
                    "When best.txt holds {text!r}, the program should begin with a "
                    "best of 0, but it fails. {ending}"
                ).format(text=saved, ending=explain(ending))
            ) from None
        if numbers(run).count(0) < 2:
            raise Fault(
                _(
                    "When best.txt holds {text!r}, score and best should both begin at "
                    "0. The window shows {texts}."
                ).format(text=saved, texts=texts_shown(run))
            )
