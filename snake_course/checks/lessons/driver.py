"""Steers the snake."""

from itertools import product

from snake_course.judging.verdicts import Fault, Unknown
from snake_course.runner.trial import Trial
from snake_course.sight.board import Cell
from snake_course.sight.routes import after, ahead, exits, has_exits, reachable
from snake_course.sight.tracker import Start, Tracker

SPEED = 8  # steps a second, at level 1
TAP = 35  # ms between two quick keys, at most
PATIENT_TRIES = 30  # steps spent on finding a route that ends with two ways out
LETTERS = {"up": "w", "left": "a", "down": "s", "right": "d"}


class Driver(Tracker):
    """A game in play. `keeps_time` says that slow frames do not slow it down."""

    def __init__(self, run: Trial, start: Start, keeps_time: bool = False) -> None:
        super().__init__(run, start)
        self.keeps_time = keeps_time

    def hurry(self, speed: float = SPEED) -> None:
        """Save work: let the program draw only about two frames for each step."""
        if self.keeps_time:
            self.run.set_frame_time(1000 / speed / 2.2)

    def unhurry(self) -> None:
        """Go back to the program's own frame rate, as quick keys and timing need."""
        self.run.set_frame_time(0)

    def turn(self, way: str, key: str | None = None) -> bool:
        """Hold a key until the next move, and say whether the head went that way."""
        target = ahead(self.head, way)
        self.run.hold(key or way)
        moved = self.step()
        self.run.release(key or way)
        return moved and self.head == target

    def tap(self, *keys: str) -> None:
        """Press keys one frame apart: far quicker than the snake's steps."""
        for key in keys:
            self.run.press(key)
            self.run.next_frame(TAP)

    def go(self, *ways: str) -> None:
        """Take a step in each of these directions. Anything else is a Fault."""
        for way in ways:
            expected, old = after(self.body, [way]), self.head
            self.step() if way == self.heading else self.turn(way)
            if self.stopped or self.head != expected[0]:
                did = "stopped" if self.stopped else f"went to {self.head}"
                raise Fault(
                    f"The head should have moved {way} from {old} to {expected[0]}, "
                    f"where nothing was in its way. Instead it {did}.",
                    expected,
                )

    def route(self, target: Cell, avoid: frozenset[Cell] = frozenset()) -> list[str]:
        """A safe way to a cell past all other items. It wanders until there is one."""
        corners = product((0, self.grid.size - 1), repeat=2)
        roomy = target not in corners  # new food may block one way out
        for tries in range(2 * PATIENT_TRIES):
            others = self.items - {target}
            blocked = (others | avoid) - {target}
            routes = reachable(self.grid, self.body, self.heading, blocked)
            route = next((ways for cell, ways in routes if cell == target), None)
            cornered = not any(exits(self.grid, self.body, self.heading, self.items))
            wanted = 2 if roomy and tries < PATIENT_TRIES and not cornered else 1
            if route and has_exits(self.grid, self.body, route, others, wanted):
                return route
            self.wander()
        raise Unknown(f"The checker found no safe way to the cell {target}.")

    def wander(self, steps: int = 1) -> None:
        """Stay alive and eat nothing."""
        for _ in range(steps):
            way = next(exits(self.grid, self.body, self.heading, self.items), None)
            if way is None:
                raise Unknown("The checker steered the snake into a dead end.")
            self.go(way)

    def line_up(self) -> None:
        """Lie straight, heading right, near the middle and away from any item."""
        middle, length = self.grid.size // 2, len(self.body)
        rows = sorted(range(4, self.grid.size - 4), key=lambda row: abs(row - middle))
        row = min(rows, key=lambda r: sum(abs(y - r) <= 3 for _, y in self.items))
        if self.heading == "right" and self.head[0] <= middle + 1:
            if {y for _, y in self.body} == {row}:
                return
        runway = [(col, row) for col in range(max(1, middle - length), middle + 1)]
        self.go(*self.route(runway[0], frozenset(runway)))
        self.go(*["right"] * (len(runway) - 1))
