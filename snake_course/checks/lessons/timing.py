"""Lesson 3: a steady speed, on any computer and after any hold-up."""

from itertools import pairwise
from statistics import linear_regression
from typing import NamedTuple

from snake_course.checks.lessons.snake import FASTEST, SLOWEST, wrong_speed
from snake_course.checks.playing.driver import Driver
from snake_course.checks.playing.games import new_game
from snake_course.judging.check import check
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault
from snake_course.messages import N_, _
from snake_course.sight.routes import after

SLOW_FRAME = 32  # ms
MOST_MADE_UP = 2  # steps


class Speed(NamedTuple):
    """Steps a second at the program's own frame rate, in a new game."""

    measured: float
    frame_time: float
    gaps: list[float]  # ms between one step and the next
    carries: bool  # the time that is left over from a step counts towards the next

    def allows(self, measured: float, added: float = 0) -> bool:
        """Whether a speed is this one plus `added`. Dropped time slows it a little."""
        due = self.measured + added
        if self.carries:
            return 0.94 * due < measured < 1.06 * due
        # Then each step may last up to a frame longer than it should.
        slowest = 1000 / (1000 / due + self.frame_time)
        fastest = 1000 / max(1, 1000 / self.measured - self.frame_time) + added
        return 0.95 * slowest < measured < 1.1 * fastest


def step_times(game: Driver, frame_time: float = 0, ms: float = 900) -> list[float]:
    """When the steps come, while the snake wanders."""
    if frame_time:
        game.set_frame_time(frame_time)
    else:
        game.unhurry()
    game.wander(2)
    times = [game.snake.moved_at]
    while times[-1] - times[0] < ms or len(times) < 4:
        game.wander()
        times.append(game.snake.moved_at)
    return times


def _rate(times: list[float]) -> float:
    return 1000 / linear_regression(range(len(times)), times).slope


def speed_of(game: Driver, frame_time: float = 0, ms: float = 900) -> float:
    """Steps a second."""
    times = step_times(game, frame_time, ms)
    game.hurry()
    return _rate(times)


def first_speed(examiner: Examiner) -> Speed:
    """The speed of a new game."""
    game = new_game(examiner)
    times, frame_time = step_times(game), game.start.gait.frame_time
    speed = _rate(times)
    awkward = 1000 / speed / 1.3  # a frame time at which much would be left over
    can_tell = awkward > frame_time and not game.start.gait.glides
    game.run.may_end = True
    carries = can_tell and _speed_straight_on(examiner, awkward) > 0.8 * speed
    return Speed(speed, frame_time, [b - a for a, b in pairwise(times)], carries)


def _speed_straight_on(examiner: Examiner, frame_time: float) -> float:
    """With frames so long, keys may come too late. So none is pressed."""
    game = new_game(examiner)
    game.run.may_end = True
    game.set_frame_time(frame_time)
    game.step()
    began, first = game.snake.moved_at, game.snake.steps
    while game.snake.steps < first + 6 and game.step():
        pass
    steps = game.snake.steps - first
    return 1000 * steps / (game.snake.moved_at - began) if steps > 3 else 0


@check("steady", "3.3", N_("The speed is steady"), vital=True)
def steady(examiner: Examiner) -> None:
    speed = examiner.once(first_speed)
    if not 0.95 * SLOWEST < speed.measured < 1.04 * FASTEST:
        raise wrong_speed(speed.measured)
    shortest, longest = min(speed.gaps), max(speed.gaps)
    if longest > 1.5 * shortest + 2 * speed.frame_time:
        raise Fault(
            _(
                "The snake's steps are uneven: one takes {shortest:.0f} ms, and "
                "another {longest:.0f}. Each should take the same time."
            ).format(shortest=shortest, longest=longest)
        )
    if abs(speed.measured - (usual := examiner.constants.speed)) > 0.3:
        note = _(
            "Your snake takes about {speed:.2g} steps a second. "
            "The lessons' takes {usual}."
        )
        examiner.notes.append(note.format(speed=speed.measured, usual=usual))


@check("by-time", "2.6", N_("The speed is the same on a slow computer"), since="3.3")
def by_time(examiner: Examiner) -> None:
    usual = examiner.once(first_speed).measured
    game = new_game(examiner)
    is_too_slow = game.start.gait.glides and game.period < 3 * SLOW_FRAME
    frame_time = SLOW_FRAME / 4 if is_too_slow else SLOW_FRAME  # to follow a glide by
    slow = speed_of(game, frame_time, 600)
    if not 0.72 < slow / usual < 1.28:
        raise Fault(
            _(
                "At {rate} frames a second the snake takes {slow:.2g} steps a second, "
                "not {usual:.2g}. It should be equally fast at any frame rate."
            ).format(rate=120 if is_too_slow else 30, slow=slow, usual=usual)
        )


@check("stall", "3.10", N_("After a hold-up, two steps at most are made up"))
def stall(examiner: Examiner) -> None:
    game = new_game(examiner)
    gait, side = game.start.gait, game.inwards()[0]
    room = min(7, game.grid.shorter_side - 1)
    game.line_up(game.heading, [side] * room, last=True, slowly=True)
    before, steps, held = game.body, game.snake.steps, max(750, 5 * gait.period)
    game.hold(game.keys[side])
    game.run.next_frame()
    game.run.stall(held)
    began = game.run.now
    while (left := began + 0.4 * gait.period + gait.frame_time - game.run.now) > 0:
        game.step(left)
    meanwhile = (game.run.now - began + 2 * gait.frame_time) / gait.period
    if gait.glides:  # Its last step was half over by the time that it was seen.
        meanwhile += 0.5
    burst = game.snake.steps - steps
    if burst > MOST_MADE_UP + int(meanwhile):
        raise Fault(
            _(
                "The program was held up for {seconds:.2g} seconds, as when its window "
                "is dragged. Then the snake took {steps} steps in a burst. It should "
                "make up two steps at most."
            ).format(seconds=held / 1000, steps=burst),
            after(before, [side] * MOST_MADE_UP),
        )
    if not burst and not game.step():
        raise Fault(
            _("After a hold-up, as when its window is dragged, the snake stops.")
        )


CHECKS = [steady, by_time, stall]
