"""Lesson 3: a snake that moves by whole cells, at a steady speed."""

from snake_course.checks.lessons.driver import SPEED, Driver
from snake_course.checks.lessons.examiner import LessonExaminer
from snake_course.checks.lessons.window import SMEARS, is_smeared
from snake_course.judging.check import check
from snake_course.judging.verdicts import Fault
from snake_course.sight.routes import after, ahead

FRAME = 1000 / 60  # ms
SLOW_FRAME = 32
STALL = 750


def speed_of(game: Driver, steps: int, frame_time: float = 0) -> float:
    """Steps a second, measured while the snake wanders."""
    game.run.set_frame_time(frame_time)
    game.wander()
    start = game.board.time
    game.wander(steps)
    return steps * 1000 / (game.board.time - start)


def is_near(measured: float, speed: float) -> bool:
    """Whether a speed is right. One that drops its left-over time is a little slow."""
    return 950 / (1000 / speed + FRAME) < measured < 1.1 * speed


@check(
    "moves", "3.3", "The snake moves one cell at a time, 8 times a second", vital=True
)
def moves(examiner: LessonExaminer) -> None:
    first_moves = examiner.first_moves
    entered = ahead(first_moves.head, "right")
    speed = 1000 / first_moves.step_ms
    if speed < 100 and entered not in first_moves.second.unlike(
        first_moves.first.pixels
    ):
        raise Fault(
            "The snake slides by pixels, or is drawn between the cells. Keep its place "
            "as a column and a row, and draw at (col * 30, 60 + row * 30)."
        )
    if 6 < speed < 10:
        game = examiner.new_game(hurry=False)
        game.step()
        start, first = game.board.time, game.steps
        while game.steps < first + 5 and game.step():
            pass
        if game.steps > first:
            speed = (game.steps - first) * 1000 / (game.board.time - start)
    if not is_near(speed, SPEED):
        raise Fault(
            f"The snake takes about {speed:.0f} steps a second, not {SPEED}. Is "
            f"SPEED set to {SPEED}? If so, add up the seconds of each frame, and step "
            "only when a whole step is due."
        )
    if first_moves.head not in ((9, 9), (10, 9)):
        raise Fault(
            f"The head starts on the cell {first_moves.head}, not on (9, 9) in the "
            "middle. Row 0 begins under the band, 60 pixels down."
        )


@check("body", "3.4", "The body follows the head", vital=True)
def body(examiner: LessonExaminer) -> None:
    game = examiner.new_game()
    start = len(game.body)
    usual = 3 if examiner.taught("4.3") else 5
    lengths = [usual, *range(3, 7)] if game.items or usual == 3 else [usual]
    expected = [ahead(game.head, "left", i) for i in range(lengths[0])]
    for _ in range(3):
        game.wander()
        expected = after(expected, [game.heading])
    if len(game.body) >= start + 3:
        advice = "The snake grows in every step. After adding a head, pop() the tail."
        raise Fault(SMEARS if is_smeared(game.run) else advice, expected)
    shown = game.board.unlike(game.start.field).intersection(game.body)
    if len(shown) == 1 or len(shown) < len(game.body):
        raise Fault(
            "Cells of the snake are missing. Keep them in a list, and draw every one. "
            "If you do, and they are lists or Rects, they may all be one and the same "
            "object, so that moving one moves all. Make a new tuple for each head.",
            expected,
            [cell for cell in game.body if cell in shown],
        )
    if len(game.body) != start or start not in lengths:
        raise Fault(
            f"The snake should start {lengths[0]} cells long and stay so. It shows "
            f"{start} at first and {len(game.body)} after three steps. In each step, "
            "add one new head and drop one tail.",
            expected,
        )


@check("by-time", "2.6", "The speed is the same on a slow computer", since="3.3")
def by_time(examiner: LessonExaminer) -> None:
    game = examiner.game()
    speed = speed_of(game, 5, SLOW_FRAME)
    if not 0.75 < speed / SPEED < 1.25:
        raise Fault(
            f"At 30 frames a second the snake takes {speed:.0f} steps a second, not "
            f"{SPEED}. Count the time that has passed, not the frames."
        )


@check("stall", "3.10", "After a hold-up, two steps at most are made up")
def stall(examiner: LessonExaminer) -> None:
    game = examiner.game()
    game.unhurry()
    game.go("right")
    before, steps = game.body, game.steps
    game.run.stall(STALL)
    end = game.run.now + 100
    while game.run.now < end and game.step(end - game.run.now):
        pass
    if game.steps - steps > 3:  # two made up, and one that fell due meanwhile
        raise Fault(
            f"The program was held up for {STALL / 1000} seconds, as when its window "
            f"is dragged. Then the snake took {game.steps - steps} steps in a burst. "
            "Never let more than two steps be due.",
            after(before, ["right"] * 2),
        )
    game.wander()


CHECKS = [moves, body, by_time, stall]
