"""Steers the snake."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, islice, product

from snake_course.checks.playing.start import ARROWS, Start
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.judging.words import way_name
from snake_course.messages import N_, _
from snake_course.runner.trial import Ended
from snake_course.sight.grid import WAYS, Cell, ahead, inwards
from snake_course.sight.routes import after, exits, has_exits, is_safe, reachable
from snake_course.sight.tracker import Tracker

HOLD_UP = 3500  # ms for which a game may stand still, to show a banner, say
TAP = 35  # ms between two quick keys, at most
TRIES = 40  # steps spent on finding room that is clear of food
MOST_TRIES = TRIES + 8  # and on finding any room
MOST_PLACES = 3000  # that are tried at each of them
LOST = N_("The checker lost sight of the snake, so it cannot tell.")
NO_ROOM = N_("The checker found no room on the board to try this.")


class Stopped(Fault):
    """The snake has died, or stands still, with nothing in its way."""


class Driver:
    """A game in play. `body`, `head` and `heading` are as the next key will find them.

    `pace` is the fewest pictures in a step by which it can be steered; 0 for all.
    """

    def __init__(self, snake: Tracker, start: Start, pace: float) -> None:
        self.snake, self.start = snake, start
        self.run, self.grid = snake.run, snake.grid
        self.field = snake.grid  # all that looks like the board
        self.keys = start.keys or ARROWS
        self.period = start.gait.period  # ms for a step, as far as is known
        self.shunned: set[Cell] = set()  # cells to keep off, besides the items
        self.pending = [snake.heading] * start.lag  # steps that no key can change now
        self.words = set(self.run.texts)  # as they were at the last step
        self.first_body = snake.body  # before it set off
        self.first_heading = snake.heading
        self.body_at_tap = snake.body  # the snake when keys were last tapped
        self._pace, self._frame_time = pace, 0.0
        self._held: str | None = None
        self._overshot = False  # two steps have come at once, so keys may be late
        self._times: deque[tuple[int, float]] = deque(maxlen=6)

    @property
    def body(self) -> list[Cell]:
        """The snake, head first."""
        return after(self.snake.body, self.pending)

    @property
    def head(self) -> Cell:
        """The head's cell."""
        return self.body[0]

    @property
    def heading(self) -> str:
        """The way that it is going."""
        return self.pending[-1] if self.pending else self.snake.heading

    @property
    def items(self) -> set[Cell]:
        """The cells on which something lies."""
        return {*self.snake.things, *self.snake.things.props}

    def successor(self, first_body: list[Cell], first_heading: str) -> "Driver":
        """A driver for the next game of the same run."""
        game = Driver(self.snake, self.start, self._pace)
        game.field = self.field
        game.first_body, game.first_heading = first_body, first_heading
        game.hurry()
        return game

    def hurry(self, period: float | None = None) -> None:
        """Save work: let the program draw only a few pictures in each step."""
        self.period = period or self.period
        self.set_frame_time(self.period / self._pace if self._pace else 0)

    def unhurry(self) -> None:
        """Go back to the program's own frame rate, as quick keys and timing need.

        A fast glide cannot be followed at that rate, and gets more frames.
        """
        gait = self.start.gait
        is_brief = gait.glides and self.period < self._pace * gait.frame_time
        self.set_frame_time(self.period / self._pace if is_brief else 0)

    def set_frame_time(self, ms: float) -> None:
        """Let each frame take this long, or with 0 as long as the program likes."""
        if ms != self._frame_time:
            self._frame_time = ms
            self._times.clear()
            self.run.set_frame_time(ms, self.start.gait.glides)

    def hold(self, key: str) -> None:
        """Hold a key until the next step, or the next key."""
        self._let_go()
        self._held = key
        self.run.hold(key)

    def tap(self, *ways: str) -> None:
        """Press keys within one step: a frame apart, if a step leaves time for that."""
        self.body_at_tap = self.body
        spare = self.period * (0.4 if self.start.gait.glides else 0.9)
        frame_time = self._frame_time or self.start.gait.frame_time
        for way in ways:
            self.hold(self.keys[way])
            if spare > (len(ways) + 1) * frame_time:
                self.snake.eye.next(TAP)
                self._let_go()

    def step(self, within: float | None = None) -> bool:
        """Wait a little for the head to move."""
        usual = 2.3 * self.period + 2 * max(self._frame_time, TAP)
        moved = self.snake.step(usual if within is None else within)
        if moved:
            self.words = set(self.run.texts)
            self._keep_pace()
            self._let_go()
        return moved

    def follow(self, count: int) -> list[str]:
        """The next steps that a key could change. Fewer if the snake stops."""
        ways = []
        for _step in range(len(self.pending) + count):
            if not self._patient_step():
                break
            ways.append(self.snake.heading)
        ways = ways[len(self.pending) :]
        self.pending = [self.snake.heading] * len(self.pending)
        return ways

    def turn(self, way: str, key: str | None = None) -> str | None:
        """Press the key for a way, or another key, and give the way that it went."""
        self.hold(key or self.keys[way])
        return next(iter(self.follow(1)), None)

    def go(self, *ways: str) -> None:
        """Take a step in each of these ways, which are safe."""
        for number, way in enumerate(ways, 1):
            if way != self.heading:
                self.hold(self.keys[way])
            self.pending.append(way)
            due, snake = self.pending.pop(0), self.snake
            expected, steps = after(snake.body, [due]), snake.steps
            blocked = (self.items - snake.things.edible()).union(snake.body[:-1])
            if not self._patient_step():
                is_sure = expected[0] not in blocked and not self._overshot
                raise _stopped(due, expected) if is_sure else Unknown(_(LOST))
            overshot = snake.steps > steps + 1
            self._overshot |= overshot
            if snake.heading != due or (overshot and number < len(ways)):
                raise Unknown(_(LOST))

    def route(self, target: Cell) -> list[str]:
        """A safe way to a cell past all other items. It wanders until there is one."""
        for tries in range(2 * TRIES):
            avoid = self.obstacles(tries, but=target)
            routes = reachable(self.grid, self.body, self.heading, avoid)
            route = next((ways for cell, ways in routes if cell == target), None)
            # New food may block one way out.
            wanted = 2 if tries < 3 and self._is_open(target) else 1
            if route and has_exits(self.grid, self.body, route, avoid, wanted):
                return route
            self.wander()
        raise Unknown(_(NO_ROOM))

    def approach(self, target: Cell) -> str:
        """Go next to a cell, and give the way of the last step."""
        *route, last = self.route(target)
        self.go(*route)
        return last

    def inwards(self) -> list[str]:
        """The two turns, first the one towards the middle of the window."""
        return inwards(
            self.grid.centre(self.head), self.heading, self.run.size or (1, 1)
        )

    def wander(self, steps: int = 1) -> None:
        """Stay alive, and eat nothing if that can be helped."""
        for _step in range(steps):
            body, heading = self.body, self.heading
            ways = chain.from_iterable(
                exits(self.grid, body, heading, self.obstacles(tries))
                for tries in (0, TRIES // 4, TRIES)
            )
            if not (way := next(ways, None)):
                raise Unknown(_(NO_ROOM))
            self.go(way)

    def line_up(
        self, way: str, *plans: Sequence[str], last: bool = False, slowly: bool = False
    ) -> None:
        """Have just taken a step this way, at a place from which each plan is safe.

        Unless they are the `last` of the game, the snake can go on after each.
        `slowly` takes that step at the program's own frame rate, as quick keys need.
        """
        for tries in range(MOST_TRIES):
            body, heading, avoid = self.body, self.heading, self.obstacles(tries)
            found = islice(reachable(self.grid, body, heading, avoid), MOST_PLACES)
            routes: Iterable[list[str]] = (route for _cell, route in found)
            if not (slowly and self._frame_time):  # Slowing down takes a step.
                routes = chain([[]], routes)
            for route in routes:
                whole = [[*route, way, *plan] for plan in plans or [[]]]
                if not all(is_safe(self.grid, body, heading, w, avoid) for w in whole):
                    continue
                if last or all(has_exits(self.grid, body, w, avoid, 1) for w in whole):
                    self.go(*route[:-1])
                    if slowly:
                        self.unhurry()
                    return self.go(*route[-1:], way)
            self.wander()
        raise Unknown(_(NO_ROOM))

    def obstacles(self, tries: int = 0, but: Cell | None = None) -> set[Cell]:
        """The cells to keep off. After some tries only food counts, then nothing."""
        if tries >= TRIES:
            return set()
        cells = self.items if tries < TRIES // 4 else self.snake.things.edible()
        reach = range(1 - self.grid.span, self.grid.span)
        return {
            (col + dx, row + dy)
            for col, row in (cells | self.shunned) - {but}
            for dx, dy in product(reach, reach)
        }

    def is_clear(self, cells: Collection[Cell]) -> bool:
        """Whether neither the snake nor any item is on these cells."""
        return self.obstacles().union(self.body).isdisjoint(cells)

    def _is_open(self, cell: Cell) -> bool:
        return sum(self.grid.holds(ahead(cell, way)) for way in WAYS) > 2

    def _patient_step(self) -> bool:
        """False only on evidence that the snake has stopped. Else it is Unknown."""
        if self.step():
            return True
        hurried, run = self._frame_time, self.run
        self.unhurry()
        if not (self.snake.leapt_to or run.ending) and self.step(HOLD_UP):
            self.set_frame_time(hurried)
            return True
        if run.ending and run.ending.kind in ("slow", "hang", "memory"):
            raise Ended(run.ending)
        if self.snake.head_shape or run.ending or set(run.texts) - self.words:
            return False
        raise Unknown(_(LOST))

    def _keep_pace(self) -> None:
        """Notice a snake that has become faster."""
        self._times.append((self.snake.steps, self.run.now))
        (first, began), (last, now) = self._times[0], self._times[-1]
        if last - first >= 4:
            longest = (now - began + max(self._frame_time, TAP)) / (last - first)
            if longest < self.period and self._frame_time:
                self.hurry(0.9 * longest)

    def _let_go(self) -> None:
        if self._held:
            self.run.release(self._held)
        self._held = None


def _stopped(way: str, expected: list[Cell]) -> Stopped:
    message = _(
        "The head should have moved {way} to {cell}, where nothing was in its way. "
        "Instead the snake stopped."
    )
    return Stopped(message.format(way=way_name(way), cell=expected[0]), expected)
