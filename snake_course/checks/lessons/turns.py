"""Lesson 3: steering, and the queue of turns."""

from snake_course.checks.lessons.block import note_input_method
from snake_course.checks.playing.driver import HOLD_UP, Driver
from snake_course.checks.playing.games import (
    find_pace,
    find_start,
    new_game,
    raw_game,
    tour,
)
from snake_course.checks.playing.start import ARROWS, LETTERS, Keys
from snake_course.checks.playing.tasting import grown_to
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault
from snake_course.judging.words import key_name, listed, way_name, way_names
from snake_course.messages import N_, _, joined
from snake_course.sight.grid import OPPOSITE, WAYS, sideways
from snake_course.sight.routes import after


def steer(examiner: Examiner, game: Driver, keys: Keys) -> None:
    """Each key should turn the snake its way, in the next step."""
    for way in tour(game):
        expected = after(game.body, [way])
        if way == game.heading:
            game.go(way)
        elif (went := game.turn(way, keys[way])) != way:
            if not went:
                examiner.once(_must_keep_going)
            raise Fault(_how_it_disobeys(keys[way], way, went), expected)


def _how_it_disobeys(key: str, way: str, went: str | None) -> str:
    if went:
        return _(
            "After {key}, the snake should go {way} in its next step. It went {went}."
        ).format(key=key_name(key), way=way_name(way), went=way_name(went))
    return _(
        "After {key}, the snake should go {way} in its next step. It stopped."
    ).format(key=key_name(key), way=way_name(way))


def _game_with_a_neck(examiner: Examiner) -> Driver:
    """A snake of another design may begin too short to turn back into itself."""
    return grown_to(examiner, 3) if examiner.is_any_snake else new_game(examiner)


def _must_keep_going(examiner: Examiner) -> None:
    """No key is to blame for a snake that stops without one."""
    game = raw_game(examiner)
    game.run.may_end = True
    expected = after(game.snake.body, [game.snake.heading])
    if game.grid.holds(expected[0]) and not game.step(HOLD_UP):
        raise Fault(
            _(
                "The snake stops by itself after its first step, before any key has "
                "turned it. It should keep going."
            ),
            expected,
        )


def quick_keys(game: Driver, way: str, keys: list[str], *plans: list[str]) -> list[str]:
    """Head one way, tap keys within one step, and give the steps that follow.

    The plans are what may happen, and as many steps are watched as the first has.
    """
    lag = game.start.lag
    if game.snake.steps < 2:
        game.wander(2)  # for a replay to lead up with
    game.line_up(way, *([*plan, *plan[-1:] * lag] for plan in plans), slowly=True)
    game.tap(*keys)
    return game.follow(len(plans[0]))


@check("arrows", "2.3", N_("The arrow keys steer"), since="3.3", vital=True)
def arrows(examiner: Examiner) -> None:
    pace, glides = examiner.once(find_pace), find_start(examiner).gait.glides
    steer(examiner, raw_game(examiner, pace=pace if glides else 0), ARROWS)


@check("wasd", "2.4", N_("W, A, S and D steer too"), since="3.3")
def wasd(examiner: Examiner) -> None:
    steer(examiner, new_game(examiner), LETTERS)
    note_input_method(examiner)


@check("no-reverse", "3.7", N_("The opposite key is harmless"))
def no_reverse(examiner: Examiner) -> None:
    game = _game_with_a_neck(examiner)
    for way in WAYS:
        plan = [way, way] if examiner.is_any_snake else [way]
        if quick_keys(game, way, [OPPOSITE[way]], plan) != plan:
            raise Fault(
                _(
                    "The snake was going {way}, and the key for {back} stopped it or "
                    "turned it. That way leads back into its own neck, so the snake "
                    "should ignore the key."
                ).format(way=way_name(way), back=way_name(OPPOSITE[way])),
                after(game.body_at_tap, [way]),
            )


@check("quick-turns", "3.8", N_("Two quick keys cannot reverse it"), needs="no-reverse")
def quick_turns(examiner: Examiner) -> None:
    game = _game_with_a_neck(examiner)
    fewest_steps = 2 if examiner.is_any_snake else 1
    for way in WAYS:
        side, back = sideways(way)[0], OPPOSITE[way]
        plans = [[side, back], [side, side]]
        if game.grid.cols >= 6:  # There is room to ignore both keys.
            plans.append([way, way])
        went = quick_keys(game, way, [side, back], *plans)
        if len(went) < fewest_steps or went[0] == back:
            raise Fault(
                _(
                    "The snake was going {way}. The keys for {side} and {back}, "
                    "pressed within one step, turned the snake back or stopped it. It "
                    "should go {side} first, and never back into its own neck."
                ).format(way=way_name(way), side=way_name(side), back=way_name(back)),
                after(game.body_at_tap, [side]),
            )


def _must_go(
    game: Driver, way: str, keys: list[str], plan: list[str], rule: str
) -> None:
    """Quick keys should lead to these steps, as the rule says."""
    if (went := quick_keys(game, way, keys, plan)) != plan:
        seen = _(
            "The snake was going {way}, and these keys were pressed within one step: "
            "{keys}. Its next steps should be: {plan}. They were: {went}."
        ).format(
            way=way_name(way),
            keys=listed(key_name(game.keys[key]) for key in keys),
            plan=way_names(plan),
            went=way_names(went),
        )
        raise Fault(joined([seen, rule]), after(game.body_at_tap, plan))


@check("keeps-turns", "3.8", N_("Two quick keys are both obeyed"), needs="quick-turns")
def keeps_turns(examiner: Examiner) -> None:
    game = new_game(examiner)
    rule = _("Both keys should count, in the order in which they came.")
    for way, hand in ("right", 0), ("up", 1):
        side = sideways(way)[hand]
        for second in OPPOSITE[way], way:
            _must_go(game, way, [side, second], [side, second], rule)


@check("short-queue", "3.9", N_("Only two turns wait"), needs="keeps-turns")
def short_queue(examiner: Examiner) -> None:
    game = new_game(examiner)
    rule = _("Only two turns should wait, so the third should be dropped.")
    _must_go(game, "right", ["up", "right", "up"], ["up", "right", "right"], rule)
    rule = _("A turn that repeats the one before it should be dropped.")
    _must_go(game, "right", ["down", "down", "left"], ["down", "left"], rule)
    rule = _("A turn that reverses the one before it should be dropped.")
    _must_go(game, "right", ["down", "up", "left"], ["down", "left"], rule)


CHECKS = [arrows, wasd, no_reverse, quick_turns, keeps_turns, short_queue]
