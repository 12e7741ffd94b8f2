"""The advice on moving and steering."""

import math

from snake_course.checks.lessons.turns import quick_keys
from snake_course.checks.lessons.window import running
from snake_course.checks.playing.games import find_start, new_game, raw_game, tour
from snake_course.checks.playing.start import ARROWS, hunt_snake
from snake_course.checks.playing.stillness import PROMPT
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.judging.words import key_name, way_name
from snake_course.messages import N_, _
from snake_course.sight.grid import OPPOSITE, sideways
from snake_course.sight.routes import after


@check("moves", "3.3", N_("The snake moves by itself"))
def moves(examiner: Examiner) -> str:
    if not examiner.once(hunt_snake).start:
        _explain_stillness(examiner)
    start = find_start(examiner)
    if _moves_only_at_a_key(examiner):
        raise Fault(
            _(
                "The snake moves only while a key is pressed. It should keep going, "
                "key or no key."
            )
        )
    if start.stride.span > 1:
        seen = _("The snake glides by itself, and keeps to no grid.")
    else:
        seen = _(
            "The snake moves by itself, about {speed:.2g} steps a second, on cells of "
            "{cell:.3g} pixels."
        ).format(speed=1000 / start.gait.period, cell=start.stride.cell)
    examiner.notes.append(seen)
    return seen


def _explain_stillness(examiner: Examiner) -> None:
    run = examiner.new_run()
    run.advance(2000)
    if not run.frame_count:
        raise Fault(
            _("Nothing is ever shown. Each frame should end by showing its picture.")
        )


def _moves_only_at_a_key(examiner: Examiner) -> bool:
    """Whether the snake stands still, with no wall near, once the keys are let go."""
    start = find_start(examiner)
    snake = start.track(examiner)
    keys = [action for action in start.bookmark.actions if action.verb == "press"]
    if not snake or not keys or keys[-1].arguments[0] not in (*ARROWS, "d"):
        return False
    steps = sum(snake.step(1200) for _step in range(2))
    if steps == 2 or not snake.look():
        return False
    snake.run.hold(keys[-1].arguments[0])
    return snake.step(1200)


@check("turns", "2.3", N_("The keys turn it"))
def turns(examiner: Examiner) -> str:
    found = examiner.once(hunt_snake)
    if not find_start(examiner).keys:
        if any(PROMPT.search(text) for text in found.scenes[0].texts):
            raise Unknown(_("The checker could not see what the keys do to the snake."))
        raw_game(examiner).step()
        raise Fault(
            _(
                "Neither the arrow keys nor W, A, S and D turn the snake. One set or "
                "the other should steer it."
            )
        )
    if not find_start(examiner).stride.even:
        return _("A key turns the snake.")
    game = raw_game(examiner)
    for way in tour(game):
        heading, expected = game.heading, after(game.body, [way])
        if way == heading or game.pending:  # A key that is a step late shows later.
            game.go(way)
        elif (went := game.turn(way)) is None:
            raise Unknown(_("The snake died before the checker had tried every key."))
        elif went != way:
            seen = _("The {key} key should turn the snake {way}, but it turns {went}.")
            if went == heading:
                seen = _(
                    "The {key} key should turn the snake {way}, but it goes "
                    "straight on."
                )
            names = {"way": way_name(way), "went": way_name(went)}
            raise Fault(seen.format(key=key_name(game.keys[way]), **names), expected)
    return _("All four keys turn the snake.")


@check("keeps-turns", "3.8", N_("Two quick keys are both obeyed"))
def keeps_turns(examiner: Examiner) -> None:
    game = new_game(examiner)
    game.wander(2)
    for way in "right", "down":
        side, back = sideways(way)[0], OPPOSITE[way]
        plans = [side, back, back], [side] * 3, [way] * 3
        went = quick_keys(game, way, [side, back], *plans)
        names = {"way": way_name(way), "side": way_name(side), "back": way_name(back)}
        if len(went) < 3 or went[0] == back:
            message = _(
                "Two keys within one step do not make a U-turn: the snake turns "
                "straight back, or stops. It should obey one key at each step."
            )
        elif went[0] != side:
            message = _(
                "The snake was going {way}. The keys for {side} and {back} were "
                "pressed within one step, and both were lost, so a fast U-turn fails. "
                "One cure is to keep the keys in a short queue, and take one turn from "
                "it at each step."
            )
        elif back not in went:
            message = _(
                "The snake was going {way}. The keys for {side} and {back} were "
                "pressed within one step, and the second was lost, so a fast U-turn "
                "fails. One cure is to keep the keys in a short queue, and take one "
                "turn from it at each step."
            )
        else:
            continue
        raise Fault(message.format(**names), after(game.body_at_tap, [side, back]))


@check("closes", "1.3", N_("The close button ends the program"))
def closes(examiner: Examiner) -> None:
    """Many a program ends at the wall anyway. The click must end it sooner."""
    ends = []
    for is_clicked in False, True:
        run = running(examiner)
        run.may_end = True
        if is_clicked:
            run.close_window()
        run.advance(6000)
        ends.append(run.now if run.ending else math.inf)
    if ends[1] >= ends[0]:
        raise Fault(
            _("The program goes on after its close button is clicked. It should end.")
        )
