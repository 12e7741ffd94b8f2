"""The checks on moving and steering."""

from snake_course.checks.any_snake.examiner import AnySnakeExaminer
from snake_course.checks.any_snake.food import grown_game
from snake_course.checks.any_snake.opening import moves_at_each_key
from snake_course.checks.any_snake.steering import (
    NO_ROOM,
    line_up,
    measure,
    path,
    sideways,
    wander,
)
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.sight.follower import Follower, Lost
from snake_course.sight.routes import OPPOSITE

LAP = ("right", "down", "left", "up")
SEEN = 3  # steps that show where a snake is going, and that it is alive


def moves(examiner: AnySnakeExaminer) -> str:
    """The snake moves by itself."""
    if not examiner.opening:
        run = examiner.new_run()
        run.advance(2000)
        if not run.frame_count:
            raise Fault(
                "Nothing is ever shown. Call pygame.display.flip() in the loop, "
                "after drawing."
            )
        if moves_at_each_key(run):
            raise Fault(
                "The snake moves only while a key is pressed. Let a key choose the "
                "direction, and take a step that way every time, key or no key."
            )
        raise Unknown(
            "Nothing was seen to move in a straight line. The checker waited, pressed "
            "the arrows, Enter and Space, and clicked. If your game starts in another "
            "way, let one of those start it too."
        )
    motion = examiner.opening.motion
    if motion.creeps:
        return "The snake glides by itself."
    return (
        f"The snake moves by itself, about {1000 / motion.period:.2g} steps a second, "
        f"on cells of {motion.stride} pixels."
    )


def turns(examiner: AnySnakeExaminer) -> str:
    """Each of the four keys turns the snake its way."""
    assert examiner.opening
    if not examiner.controls and examiner.deaf:
        raise Fault(
            "Neither the arrow keys nor W, A, S and D turn the snake. Read the keys "
            "in the loop, and change the direction that the next step uses."
        )
    if not examiner.controls:
        raise Unknown("The checker could not see what the keys do to the snake.")
    if examiner.opening.motion.creeps:
        return "A key turns the snake."
    game = examiner.new_game()
    untried = list(LAP)
    while untried:
        if game.steps > 60:
            raise Unknown(NO_ROOM)
        options = sideways(game.future_heading)
        options = [way for way in options if way in untried] or options
        way = max(options, key=lambda way: _has_room(game, way))
        if not _has_room(game, way):
            wander(game)
            continue
        _try_turn(game, way)
        untried = [other for other in untried if other != way]
    examiner.following = None
    return "All four keys turn the snake."


def _has_room(game: Follower, way: str) -> bool:
    cells = set(path(game.future[0], [way] * (3 + game.controls.lag)))
    return cells <= game.field.inner - {*game.items, *game.view.written, *game.body}


def _try_turn(game: Follower, way: str) -> None:
    heading = game.future_heading
    game.hold(way)
    went = game.follow(2)
    if went == [way] * 2:
        return
    if len(went) < 2 or way in went:
        raise Lost
    key = game.controls.keys[way].title()
    instead = "goes straight on" if went[0] == heading else f"turns {went[0]}"
    raise Fault(
        f"The {key} key should turn the snake {way}, but it {instead}. Look at the "
        "direction that this key sets. On the screen, y grows downwards."
    )


def no_reverse(examiner: AnySnakeExaminer) -> str:
    """The opposite key is harmless, whichever way the snake is going."""
    game = grown_game(examiner)
    for way in LAP:
        line_up(game, way, [[way] * (SEEN + game.controls.lag + 1)])
        game.hold(OPPOSITE[way])
        if game.follow(SEEN) != [way] * SEEN:
            raise Fault(
                f"The snake was going {way}, and the key for {OPPOSITE[way]} sent it "
                "back into its own neck. Ignore a key that is opposite to the "
                "snake's direction."
            )
    return "The opposite key is harmless."


def quick_turns(examiner: AnySnakeExaminer) -> str:
    """Two keys within one step do not kill."""
    game = grown_game(examiner)
    for way in LAP:
        side, went = _u_turn(game, way)
        if len(went) < SEEN:
            raise Fault(
                f"The snake was going {way}. The keys for {side} and {OPPOSITE[way]}, "
                "pressed within one step, sent it back into its own neck. Keep the "
                "keys in a short queue, and take one turn from it at each step."
            )
    return "Two keys within one step do not kill the snake."


def keeps_turns(examiner: AnySnakeExaminer) -> str:
    """Two keys within one step are both obeyed."""
    game = examiner.game()
    measure(game)
    for way in LAP[:2]:
        side, went = _u_turn(game, way)
        if len(went) < SEEN:
            raise Fault(
                "Two keys within one step do not make a U-turn: the snake turns "
                "straight back. A queue of keys mends this too."
            )
        if went[0] != side or OPPOSITE[way] not in went:
            lost = "the second was" if went[0] == side else "both were"
            raise Fault(
                f"The snake was going {way}. The keys for {side} and {OPPOSITE[way]} "
                f"were pressed within one step, and {lost} lost, so a fast U-turn "
                "fails. Keep the keys in a short queue, and take one turn from it "
                "at each step."
            )
    return "Two keys within one step are both obeyed."


def _u_turn(game: Follower, way: str) -> tuple[str, list[str]]:
    """Press a turn and then the opposite key. Gives that turn, and the next steps."""
    side, back = LAP[LAP.index(way) - 1], OPPOSITE[way]
    steps = SEEN + game.controls.lag
    line_up(game, way, [[way] * steps, [side] * steps, [side] + [back] * steps])
    game.hold(side)
    game.wait_a_moment()
    game.hold(back)
    return side, game.follow(SEEN)
