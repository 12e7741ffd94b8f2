"""Lesson 3: steering, and the queue of turns."""

from snake_course.checks.playing.driver import Driver
from snake_course.checks.playing.games import (
    find_pace,
    find_start,
    new_game,
    raw_game,
    tour,
)
from snake_course.checks.playing.start import ARROWS, LETTERS, Keys
from snake_course.checks.playing.tasting import grown_to
from snake_course.checks.playing.words import key_name, way_name
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault
from snake_course.messages import N_, _
from snake_course.sight.grid import OPPOSITE, WAYS, sideways
from snake_course.sight.routes import after


def steer(game: Driver, keys: Keys, advice: str) -> None:
    """Each key should turn the snake its way, in the next step."""
    for way in tour(game):
        expected = after(game.body, [way])
        if way == game.heading:
            game.go(way)
        elif (went := game.turn(way, keys[way])) != way:
            seen = (
                _(
                    "After {key}, the snake should go {way} in its next step. It went "
                    "{went}."
                )
                if went
                else _(
                    "After {key}, the snake should go {way} in its next step. It "
                    "stopped."
                )
            )
            names = {"way": way_name(way), "went": way_name(went or way)}
            seen = seen.format(key=key_name(keys[way]), **names)
            raise Fault(f"{seen} {advice}" if went else seen, expected)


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
    advice = _("Up is (0, -1), because rows are counted downwards.")
    pace = examiner.once(find_pace) * find_start(examiner).gait.glides
    steer(raw_game(examiner, pace=pace), ARROWS, advice)


@check("wasd", "2.4", N_("W, A, S and D steer too"), since="3.3")
def wasd(examiner: Examiner) -> None:
    advice = _("Give pygame.K_w, K_a, K_s and K_d a direction each.")
    steer(new_game(examiner), LETTERS, advice)


@check("no-reverse", "3.7", N_("The opposite key is harmless"))
def no_reverse(examiner: Examiner) -> None:
    game = grown_to(examiner, 3) if not examiner.step else new_game(examiner)
    for way in WAYS:
        plan = [way] * (1 if examiner.step else 2)
        if quick_keys(game, way, [OPPOSITE[way]], plan) != plan:
            raise Fault(
                _(
                    "The snake was going {way}, and the key for {back} sent it back "
                    "into its own neck. Ignore a key that is opposite to the "
                    "direction."
                ).format(way=way_name(way), back=way_name(OPPOSITE[way])),
                after(game.before, [way]),
            )


@check("quick-turns", "3.8", N_("Two quick keys cannot reverse it"), needs="no-reverse")
def quick_turns(examiner: Examiner) -> None:
    game = grown_to(examiner, 3) if not examiner.step else new_game(examiner)
    for way in WAYS:
        side, back = sideways(way)[0], OPPOSITE[way]
        plans = [side, back], [side, side], [way, way]
        went = quick_keys(game, way, [side, back], *plans[: 3 - (game.grid.cols < 6)])
        if not went or went[0] == back or len(went) < 2 and not examiner.step:
            raise Fault(
                _(
                    "The snake was going {way}. The keys for {side} and {back}, "
                    "pressed within one step, turned the snake back into its own neck. "
                    "Let turns wait in a queue, and take one in each step."
                ).format(way=way_name(way), side=way_name(side), back=way_name(back)),
                after(game.before, [side]),
            )


@check("keeps-turns", "3.8", N_("Two quick keys are both obeyed"), needs="quick-turns")
def keeps_turns(examiner: Examiner) -> None:
    game = new_game(examiner)
    for way, hand in ("right", 0), ("up", 1):
        side = sideways(way)[hand]
        for second in OPPOSITE[way], way:
            keys = [side, second]
            if quick_keys(game, way, keys, keys) != keys:
                raise Fault(
                    _(
                        "The snake was going {way}. The keys for {first} and {second} "
                        "were pressed within one step, and one of them was lost. Keep "
                        "both in a queue, oldest first, and compare a new turn with "
                        "the last one in the queue."
                    ).format(
                        way=way_name(way), first=way_name(side), second=way_name(second)
                    ),
                    after(game.before, keys),
                )


@check("short-queue", "3.9", N_("Only two turns wait"), needs="keeps-turns")
def short_queue(examiner: Examiner) -> None:
    game = new_game(examiner)
    plan = ["up", "right", "right"]
    if quick_keys(game, "right", ["up", "right", "up"], plan) != plan:
        raise Fault(
            _(
                "Of three keys within one step, the first two should count and the "
                "third should be dropped. With an endless queue the snake keeps "
                "turning long after the keys. Add a turn only while fewer than two are "
                "waiting."
            ),
            after(game.before, plan),
        )
    plan = ["down", "left"]
    if quick_keys(game, "right", ["down", "down", "left"], plan) != plan:
        raise Fault(
            _(
                "The second Down took a place in the queue, so Left came late or "
                "never. Drop a turn that repeats the one before it."
            ),
            after(game.before, plan),
        )
    if quick_keys(game, "right", ["down", "up", "left"], plan) != plan:
        raise Fault(
            _(
                "Of Down, Up and Left within one step, Up should be dropped, since it "
                "reverses the turn before it. Compare a new turn with the last one in "
                "the queue."
            ),
            after(game.before, plan),
        )


CHECKS = [arrows, wasd, no_reverse, quick_turns, keeps_turns, short_queue]
