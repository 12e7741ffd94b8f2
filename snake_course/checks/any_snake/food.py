"""The advice on eating."""

from snake_course.checks.lessons.food import eat_towards_the_edges
from snake_course.checks.playing.tasting import UNFOLDING, grows_unfed, new_meals
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault
from snake_course.messages import N_, _


@check("grows", "4.3", N_("It grows when it eats"))
def grows(examiner: Examiner) -> None:
    if examiner.once(grows_unfed):
        raise Fault(
            _(
                "The snake gets longer at every step, food or no food. It should grow "
                "only when it eats."
            )
        )
    meals = new_meals(examiner)
    meals.game.wander(UNFOLDING)
    length = len(meals.game.body)
    for _meal in range(3):
        meals.eat()
        meals.game.wander(4)
        if len(meals.game.body) > length:
            return
    raise Fault(
        _(
            "The food is eaten, but the snake stays as long as it was. Each meal "
            "should make it longer."
        )
    )


@check("food-on-board", "4.2", N_("Food falls where the snake can get it"))
def food_on_board(examiner: Examiner) -> None:
    eat_towards_the_edges(examiner, fetch=False)
