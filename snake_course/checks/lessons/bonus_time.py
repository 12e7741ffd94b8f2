"""Lesson 5: how long the bonus lasts, and the bar that shows it."""

from itertools import pairwise
from typing import NamedTuple

from PIL.Image import Image

from snake_course.checks.lessons.bonus import bonus_meals, with_bonus
from snake_course.checks.lessons.levels import climb_to
from snake_course.checks.lessons.timing import first_speed
from snake_course.checks.playing.driver import HOLD_UP
from snake_course.checks.playing.meals import Meals
from snake_course.content.constants import USUAL
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault
from snake_course.messages import N_, _
from snake_course.runner import Run
from snake_course.sight.grid import Box
from snake_course.sight.pixels import difference

LATER_SCORE = 400  # It is timed at level 1, and again at level 5.
PAUSE = 3  # seconds
SNAPSHOTS = (0.0375, 0.3375, 0.6375, 0.825)  # shares of its life


class Snapshot(NamedTuple):
    """What shows at one moment of a bonus's life."""

    bars: dict[str, int]  # the area of each long, thin shape that came with it
    texts: list[str]
    picture: Image
    snake: list[Box]


class Life(NamedTuple):
    """How long one bonus lasted."""

    level: int
    seconds: float  # of play
    steps: int
    paused: float  # seconds
    ended: bool
    box: Box
    snapshots: list[Snapshot]


def watch_bonus(meals: Meals, pause: float = 0) -> Life:
    """Bring a bonus, pause for some seconds, and wander until it has gone."""
    game, run = meals.game, meals.game.run
    pens = {shape.pen for shape in run.shapes}.union(game.start.focus.ignored)
    cell, level = with_bonus(meals), meals.level
    began, first = meals.bonus_came_at, meals.bonus_came_in
    due = meals.constants.bonus_seconds
    if pause:
        game.line_up(game.heading, [game.heading] * 3, slowly=True)
        before = run.now
        run.press("p")
        game.set_frame_time(250)
        run.advance(1000 * pause)
        game.unhurry()
        run.advance(300)
        run.press("p")
        game.step(HOLD_UP + 1000)
        pause = (run.now - before - game.period) / 1000
        game.hurry()
    seconds, seen = 0.0, (0.0, 0)
    snapshots: list[Snapshot] = []
    while meals.bonus and seconds < 1.6 * max(due, USUAL.bonus_seconds):
        seconds = (run.now - began) / 1000 - pause
        if meals.things[meals.bonus].seen_at >= game.snake.moved_at:  # It may blink.
            seen = seconds, game.snake.steps - first + 1
        if sum(seconds >= share * due for share in SNAPSHOTS) > len(snapshots):
            snake = [game.grid.box(part) for part in game.snake.covered()]
            snapshots.append(Snapshot(_bars(run, pens), run.texts, run.image(), snake))
        game.wander()
    return Life(level, *seen, pause, not meals.bonus, game.grid.box(cell), snapshots)


def _bars(run: Run, older: set[str]) -> dict[str, int]:
    width, height = run.size or (1, 1)
    areas = {}
    for shape in run.shapes:
        left, top, right, bottom = shape.box
        if shape.pen not in older and shape.size > 3 * shape.thickness:
            across = min(right, width) - max(left, 0)
            down = min(bottom, height) - max(top, 0)
            areas[shape.pen] = across * down
    return areas


def _first_life(examiner: Examiner) -> Life:
    return _timed(examiner, watch_bonus(bonus_meals(examiner), PAUSE))


def _later_life(examiner: Examiner) -> Life:
    meals = bonus_meals(examiner)
    climb_to(meals, LATER_SCORE)
    while meals.bonus and meals.game.snake.steps < 3000:  # The dice cannot be loaded.
        meals.game.wander()
    return _timed(examiner, watch_bonus(meals))


def _timed(examiner: Examiner, life: Life) -> Life:
    """It may be right in steps, even if the steps are a little slow."""
    first = examiner.once(first_speed)
    due, gain = examiner.constants.bonus_seconds, examiner.constants.speed_per_level
    speed = first.measured + gain * (life.level - 1)
    slack = 0.3 + 1 / speed + (0 if first.carries else 0.7)
    if min(abs(life.steps / speed - due), abs(life.seconds - due)) < slack:
        return life
    if not life.ended:
        message = _(
            "At level {level} the bonus is still there after {seconds:.0f} seconds. It "
            "should go after {due}."
        )
    elif life.paused and abs(life.seconds + life.paused - due) < slack + 0.3:
        message = _(
            "The bonus lasted for {seconds:.1f} seconds of play, and for about {due} "
            "with the pause counted in. Its time should stand still during a pause."
        )
    else:
        message = _(
            "At level {level} the bonus lasted for {seconds:.1f} seconds, not {due}."
        )
    raise Fault(message.format(level=life.level, seconds=life.seconds, due=due))


@check(
    "bonus-time",
    "5.6",
    N_("The bonus lasts for {bonus_seconds} seconds of play"),
    needs="bonus pause",
)
def bonus_time(examiner: Examiner) -> None:
    examiner.once(_first_life)
    examiner.once(_later_life)


def _shows_time(life: Life) -> bool:
    """By a bar that shrinks all the way; or with no bar, by a number or a dial."""
    first, second, third = life.snapshots[:3]
    if second.texts != third.texts:
        return True
    if lasting := first.bars.keys() & second.bars.keys() & third.bars.keys():
        sizes = (
            [snapshot.bars.get(pen, 0) for snapshot in life.snapshots]
            for pen in lasting
        )
        return any(all(a > b for a, b in pairwise(size)) for size in sizes)
    dial = difference(first.picture.crop(life.box), third.picture.crop(life.box), 70)
    changes = difference(second.picture, third.picture)
    for box in *second.snake, *third.snake, life.box:
        changes.paste(0, box)
    return bool(changes.getbbox() or dial.getbbox())


@check("bonus-bar", "5.6", N_("The time left for the bonus shows"), needs="bonus-time")
def bonus_bar(examiner: Examiner) -> None:
    for life in examiner.once(_first_life), examiner.once(_later_life):
        if not _shows_time(life):
            meals = bonus_meals(examiner)  # for the replay
            climb_to(meals, LATER_SCORE if life.level > 1 else 0)
            with_bonus(meals)
            meals.game.wander(20)
            raise Fault(
                _(
                    "At level {level}, nothing shows truly how long the bonus has "
                    "left. A bar should be full when the bonus appears, and shrink "
                    "steadily until it goes."
                ).format(level=life.level)
            )


CHECKS = [bonus_time, bonus_bar]
