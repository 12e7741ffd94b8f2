"""Follows the snake step by step, by looking where its head should go next."""

from collections.abc import Sequence
from typing import NamedTuple

from snake_course.runner.trial import Trial
from snake_course.sight.board import Cell
from snake_course.sight.field import Field
from snake_course.sight.motion import AT_ONCE, Motion
from snake_course.sight.routes import OPPOSITE, WAYS, after, ahead
from snake_course.sight.view import Lattice, Look, View, alike

ARROWS = {way: way for way in WAYS}
WASD = {"up": "w", "left": "a", "down": "s", "right": "d"}
PATIENCE = 2.6  # periods without a step, after which the snake is lost
MEMORY = 8  # steps for which a thing may be out of sight, as blinking food is
LONGEST_BURST = 30  # frames
SLIDE = 0.15  # of a step: from half-way into a cell until it is well covered
UNSEEN_TAIL = 8  # cells that may lie behind the head at the start


class Lost(Exception):
    """The snake is not where it should be. Most often it has died."""


class Controls(NamedTuple):
    """How a program is steered."""

    keys: dict[str, str]
    lag: int  # steps that are shown before a key has its effect


class Footprint(NamedTuple):
    """A cell that the head has entered."""

    cell: Cell
    empty: Look | None  # how it looked before, unless something stood on it


class Follower:
    """A snake under way."""

    def __init__(self, run: Trial, motion: Motion, controls: Controls) -> None:
        self.run, self.controls, self._motion = run, controls, motion
        self._finish_burst()
        self.lattice = Lattice.of(motion, run.size or (1, 1))
        self.view = self.first_view = View(run, self.lattice)
        self.start = self.lattice.at(*motion.head)
        if self.start not in self.view.looks:
            raise Lost
        self.field = Field(run.image(), self.lattice, self.view, self.start)
        self.heading = motion.way
        self.pending = [motion.way] * controls.lag  # steps that no key can change now
        behind = [ahead(self.start, motion.way, -n) for n in range(UNSEEN_TAIL)]
        self.first_cells = set(behind)
        self.trail = [Footprint(cell, None) for cell in behind]  # newest first
        self.length = len(behind)  # as it looks now; it errs on the long side
        self.steps = 0
        self.sightings: dict[Cell, list[tuple[int, Look]]] = {}
        self._smooth = motion.frames >= 3  # it draws between its steps too
        self._period = motion.period
        self._moved_at = run.now - SLIDE * motion.period * motion.slides
        self._frame_time = motion.period / motion.frames
        self._heads = [self.view.looks[self.start]]
        self._held: str | None = None
        self._note_things()

    @property
    def head(self) -> Cell:
        """Where the head is."""
        return self.trail[0].cell

    @property
    def body(self) -> list[Cell]:
        """The snake, head first."""
        return [footprint.cell for footprint in self.trail[: self.length]]

    @property
    def future(self) -> list[Cell]:
        """The snake when the next key takes effect."""
        return after(self.body, self.pending)

    @property
    def future_heading(self) -> str:
        """Its heading then."""
        return [self.heading, *self.pending][-1]

    @property
    def items(self) -> set[Cell]:
        """The cells on which something other than the snake was lately seen."""
        since = self.steps - MEMORY
        return {cell for cell, seen in self.sightings.items() if seen[-1][0] > since}

    def hold(self, way: str) -> None:
        """Hold the key for a way until the next step, or the next key."""
        self._let_go()
        self._held = self.controls.keys[way]
        self.run.hold(self._held)

    def go(self, *ways: str, unseen: bool = False) -> None:
        """Steer a step each way. `unseen` steps are counted by the clock."""
        for way in ways:
            if way != self.future_heading:
                self.hold(way)
            self.pending.append(way)
            self._step([self.pending.pop(0)], unseen)

    def follow(self, count: int) -> list[str]:
        """The next steps that a key could change. Fewer if the snake is lost."""
        ways: list[str] = []
        try:
            while self.pending:
                self._step([self.pending.pop(0)])
            while len(ways) < count:
                taken = {ahead(self.head, OPPOSITE[self.heading]), *self.body}
                turns = [way for way in WAYS if ahead(self.head, way) not in taken]
                if not turns:
                    raise Lost
                self._step(sorted(turns, key=lambda way: way != self.heading))
                ways.append(self.heading)
        except Lost:
            return ways
        self.pending = [self.heading] * self.controls.lag
        return ways

    def wait_a_moment(self) -> None:
        """Let a program that polls the keys see this one, if a step leaves time."""
        if self._smooth and not self._motion.slides:
            self.run.next_frame()
            self._finish_burst()

    def is_head(self, look: Look) -> bool:
        """Whether the head has been seen to look like this."""
        return any(alike(look, head) for head in self._heads)

    def _let_go(self) -> None:
        if self._held:
            self.run.release(self._held)
        self._held = None

    def _step(self, ways: Sequence[str], unseen: bool = False) -> None:
        """Wait until the head has gone one of these ways."""
        first = ahead(self.head, ways[0])
        covered = first in self.items or first in self.view.written
        blind = len(ways) == 1 and (unseen or covered)
        wait = (
            self._period + 1.2 * self._frame_time
            if self._smooth
            else 0.7 * self._period
        )
        due, end = self._moved_at + wait, self._moved_at + PATIENCE * self._period
        while self._next_picture(due, end):
            view, late = View(self.run, self.lattice), self.run.now >= due
            for way in ways:
                if self._entered(view, ahead(self.head, way), late):
                    return self._move(way, view, seen=not (covered and late))
            if blind and late:
                return self._move(ways[0], view, seen=False)
        raise Lost

    def _next_picture(self, due: float, end: float) -> bool:
        run, (cell, xs, ys) = self.run, self.lattice
        if run.ending or run.now >= end:
            return False
        if self._smooth:
            gap, until = max(1, cell // 5), due if run.now < due else end
            columns = range(xs.start % gap, xs.stop, gap)
            run.next_change(columns, ys, until - run.now + 1e-3)
        elif not run.next_frame(end - run.now):
            return False
        self._finish_burst()
        return not run.ending

    def _finish_burst(self) -> None:
        for _ in range(LONGEST_BURST * self._motion.bursts):
            if not self.run.next_frame(AT_ONCE):
                break

    def _entered(self, view: View, cell: Cell, late: bool) -> bool:
        """Whether the head is now here. A message or a fade changes a wider area."""
        if not view.differs(self.view, cell):
            return False
        around = {ahead(cell, way) for way in WAYS} - {*self.body, *self.items}
        if sum(view.differs(self.view, other) for other in around) == 3:
            return False
        sliding_in = self._motion.slides and cell not in self.items
        return late or sliding_in or self.is_head(view.looks[cell])

    def _move(self, way: str, view: View, seen: bool) -> None:
        cell = ahead(self.head, way)
        plain = seen and cell not in self.items and cell not in self.view.written
        self.trail.insert(0, Footprint(cell, self.view.looks[cell] if plain else None))
        sliding_in = plain and self._motion.slides
        known = sliding_in or (seen and self.is_head(view.looks[cell]))
        if plain and not known:
            self._heads.append(view.looks[cell])
        if known or not self._smooth:
            self._period = max(self.run.now - self._moved_at, 0.7 * self._period)
            self._moved_at = self.run.now
        else:
            self._moved_at = max(self._moved_at + self._period, self._changed_at())
        if sliding_in:
            self.run.advance(SLIDE * self._period)
            view = View(self.run, self.lattice)
            self._heads.append(view.looks[cell])
        self.heading, self.view = way, view
        self.steps += 1
        self.length = self._length()
        self._note_things()
        self._let_go()

    def _changed_at(self) -> float:
        return self.run.now - 2 * self._frame_time

    def _length(self) -> int:
        for count, (cell, empty) in enumerate(self.trail):
            if count and empty and alike(self.view.looks[cell], empty):
                return count
        return min(len(self.trail), self.length + 1)

    def _note_things(self) -> None:
        self.sightings.pop(self.head, None)
        for cell in self.field.things(self.view).difference(self.body):
            seen = self.sightings.setdefault(cell, [])
            seen.append((self.steps, self.view.looks[cell]))
