"""Lesson 3: steering, and the queue of turns."""

from snake_course.checks.lessons.driver import LETTERS, Driver
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault
from snake_course.sight.routes import OPPOSITE, after

ROUND = ("up", "left", "down", "right")


def _went(game: Driver) -> str:
    return "stopped" if game.stopped else f"went {game.heading}"


def _steer(game: Driver, keys: dict[str, str], advice: str) -> None:
    for way in ROUND:
        expected = after(game.body, [way])
        if not game.turn(way, keys[way]):
            raise Fault(
                f"After {keys[way].title()}, the snake should go {way} in its next "
                f"step. It {_went(game)}. {advice}",
                expected,
            )
        game.go(way)


def _obeys(game: Driver, keys: list[str], ways: list[str]) -> bool:
    """Tap keys within one step, and see whether the snake then goes these ways."""
    game.tap(*keys)
    for way in ways:
        head = after(game.body, [way])[0]
        if not game.step() or game.head != head:
            return False
    return True


def _after_a_step(examiner: LessonExaminer) -> Driver:
    game = examiner.game()
    game.unhurry()
    game.go("right")
    return game


@check("arrows", "2.3", "The arrow keys steer", since="3.3", vital=True)
def arrows(examiner: LessonExaminer) -> None:
    advice = "Up is (0, -1), because rows are counted downwards."
    game = examiner.new_game()  # not examiner.game(), which steers
    _steer(game, {way: way for way in ROUND}, advice)


@check("wasd", "2.4", "W, A, S and D steer too", since="3.3")
def wasd(examiner: LessonExaminer) -> None:
    advice = "Give pygame.K_w, K_a, K_s and K_d a direction each."
    _steer(examiner.game(), LETTERS, advice)


@check("no-reverse", "3.7", "The opposite key is harmless")
def no_reverse(examiner: LessonExaminer) -> None:
    game = examiner.game()
    for way in ROUND:
        game.go(way)
        expected = after(game.body, [way])
        if not game.turn(way, OPPOSITE[way]):
            raise Fault(
                f"The snake was going {way}, and {OPPOSITE[way].title()} sent it back "
                "into its own neck. Ignore a key that is opposite to the direction.",
                expected,
            )


@check("quick-turns", "3.8", "Two quick keys cannot reverse it", needs="no-reverse")
def quick_turns(examiner: LessonExaminer) -> None:
    game = _after_a_step(examiner)
    before = game.body
    game.tap("up", "left")
    # A head that runs back may be hidden under the body, and come out at the tail.
    safe = [after(before, [way])[0] for way in ("up", "right")]
    if not game.step() or game.head not in safe:
        raise Fault(
            "Up and Left, pressed within one step, turned the snake back into its own "
            "neck. Left was compared with Up, which the snake had not yet obeyed. Let "
            "turns wait in a queue, and take one in each step.",
            after(before, ["up"]),
        )
    game.step()


@check("keeps-turns", "3.8", "Two quick keys are both obeyed", needs="quick-turns")
def keeps_turns(examiner: LessonExaminer) -> None:
    game = _after_a_step(examiner)
    expected = after(game.body, ["up", "left"])
    if not _obeys(game, ["up", "left"], ["up", "left"]):
        raise Fault(
            "Up and Left, pressed within one step, should make a U-turn, but one of "
            "them was lost. Keep both in a queue, oldest first, and compare a new turn "
            "with the last one in the queue.",
            expected,
        )


@check("short-queue", "3.9", "Only two turns wait", needs="keeps-turns")
def short_queue(examiner: LessonExaminer) -> None:
    game = _after_a_step(examiner)
    ways = ["up", "right", "right"]
    expected = after(game.body, ways)
    if not _obeys(game, ["up", "right", "up"], ways):
        raise Fault(
            "Of three keys within one step, the first two should count and the third "
            "should be dropped. With an endless queue the snake keeps turning long "
            "after the keys. Add a turn only while fewer than two are waiting.",
            expected,
        )
    expected = after(game.body, ["down", "left"])
    if not _obeys(game, ["down", "down", "left"], ["down", "left"]):
        raise Fault(
            "The second Down took a place in the queue, so Left came late or never. "
            "Drop a turn that repeats the one before it.",
            expected,
        )


CHECKS = [arrows, wasd, no_reverse, quick_turns, keeps_turns, short_queue]
