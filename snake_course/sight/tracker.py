"""Follows the snake from picture to picture, by the brushes that draw it."""

import math
from collections import defaultdict
from typing import NamedTuple

from snake_course.runner import Shape
from snake_course.sight.cast import Cast
from snake_course.sight.eye import Eye
from snake_course.sight.grid import OPPOSITE, WAYS, Cell, Grid, ahead, apart
from snake_course.sight.motion import Brush
from snake_course.sight.things import Things

LONGEST_DASH = 30  # steps between two pictures
MISFIT = 0.27  # of a cell
PAST_HALF = 0.57  # of a cell: by then every gliding segment is on its next one


class Gait(NamedTuple):
    """How the picture of a snake moves."""

    period: float  # ms for a step, at first
    frame_time: float  # ms between two pictures
    glides: bool = False  # it is drawn between the cells too
    leads: bool = False  # it glides towards the next cell, and not from the last


class Tracker:
    """`body` (head first) is as it was at the last move."""

    def __init__(self, eye: Eye, grid: Grid, cast: Cast, gait: Gait) -> None:
        self.eye, self.run, self.grid, self.gait = eye, eye.run, grid, gait
        self.cast = cast.copy()
        self.things = Things(grid, self.cast)
        self.body: list[Cell] = []
        self.heading = "right"
        self.steps = 0  # since this game began
        self.eaten = 0  # how often the head has entered the cell of something edible
        self.moved_at = 0.0
        self.shapes_at_move = 0  # how many the snake was made of
        self.misfits = 0  # moves at which the head was not in line with the cells
        self.head_shape: Shape | None = None  # None while the head is out of sight
        self.leapt_to: Cell | None = None  # where it has gone that no step could reach
        self.brushes: dict[Brush, list[Shape]] = {}  # the shapes of the last picture
        self._shapes: list[Shape] | None = None
        self._head_cells: list[Cell] = []  # of all the shapes of the head's brush
        self._fed_at = -math.inf  # the step that last entered a thing's cell

    @property
    def head(self) -> Cell:
        """The head's cell."""
        return self.body[0]

    @property
    def has_eaten(self) -> bool:
        """Whether the head has entered the cell of something edible in this game."""
        return self.eaten > 0

    def look(self) -> Shape | None:
        """The head in the present picture, wherever it is."""
        self._read()
        self._shapes = None  # Let `step` see this picture too.
        return self.head_shape

    def find(self, heading: str) -> bool:
        """Take the snake in the present picture for that of a new game."""
        self._read()
        if not (shape := self.head_shape):
            return False
        covered, body = self.covered(), [self.grid.at(shape.centre)]
        usual = heading
        for way in OPPOSITE[heading], *WAYS:
            while len(body) == 1 or body[1] == ahead(body[0], way):
                if ahead(body[-1], way) not in covered:
                    break
                body.append(ahead(body[-1], way))
                heading = OPPOSITE[way]
        if heading == OPPOSITE[usual] and body[-1] in self._cells_of_head_brush():
            body, heading = body[::-1], usual  # It is drawn in another order at first.
        self.body, self.heading, self.steps, self.leapt_to = body, heading, 0, None
        self.moved_at, self._head_cells = self.run.frame_at, self._cells_of_head_brush()
        self.eaten, self._fed_at = 0, -math.inf
        self.things.clear()
        self.things.note(self.brushes, self.head, self.run.now)
        return True

    def step(self, within: float) -> bool:
        """Wait for the head to move. False if it stops, leaps or is lost from sight."""
        end = self.run.now + within
        while True:
            if self._read():
                if path := self._path():
                    self._advance(path)
                    return True
                if self.leapt_to:
                    return False
            if self.run.now >= end or not self.eye.next(end - self.run.now):
                return False

    def covered(self) -> set[Cell]:
        """The cells on which a part of the snake is drawn."""
        return {cell for shape in self.shapes() for cell in self.grid.under(shape)}

    def shapes(self) -> list[Shape]:
        """Those that the snake is made of."""
        brushes = self.cast.body & self.brushes.keys()
        return [shape for brush in brushes for shape in self.brushes[brush]]

    def _read(self) -> bool:
        """Sort the shapes of the last picture. False if they are those of before."""
        shapes = self.eye.shapes()
        if shapes is self._shapes:
            return False
        self._shapes, before = shapes, self.brushes
        brushes: dict[Brush, list[Shape]] = defaultdict(list)
        for shape in shapes:
            brushes[self.cast.brush(shape)].append(shape)
        self.brushes = dict(brushes)
        for brush in brushes.keys() - before.keys():
            if not self.cast.knows(brush):
                self._cast_understudy(brush, before)
        if self._count_heads(self.brushes) < max(1, self._count_heads(before)):
            self._cast_new_head()
        own = self._shapes_of_head_brush()
        self.head_shape = own[self.cast.end] if own else None
        return True

    def _count_heads(self, brushes: dict[Brush, list[Shape]]) -> int:
        return sum(len(brushes.get(brush, ())) for brush in self.cast.heads)

    def _shapes_of_head_brush(self) -> list[Shape]:
        for brush in self.cast.heads:
            if brush in self.brushes:
                return [shape for shape in self.brushes[brush] if not shape.stale]
        return []

    def _cells_of_head_brush(self) -> list[Cell]:
        return [self.grid.at(shape.centre) for shape in self._shapes_of_head_brush()]

    def _cast_understudy(self, brush: Brush, before: dict[Brush, list[Shape]]) -> None:
        """A line that is now reached by other calls keeps the part that it had."""

        def shared(other: Brush) -> int:
            """How many of their innermost calls are the same."""
            calls = zip(brush.pen.split("|"), other.pen.split("|"))
            same = [a == b for a, b in calls] + [False]
            return same.index(False) if brush.look == other.look else 0

        cast = self.cast
        known = [*cast.heads, *sorted(cast.body | cast.things | cast.restless, key=str)]
        gone = [other for other in known if other not in self.brushes]
        best = max(gone, key=shared, default=None)
        if best and shared(best) and shared(best) >= max(map(shared, known)):
            if best in cast.heads:
                cast.heads.append(brush)
            for part in cast.body, cast.things, cast.restless:
                if best in part:
                    part.add(brush)

    def _cast_new_head(self) -> None:
        """Another line may draw the head when it turns, eats or dies."""
        if not self.body:
            return
        demerits = {}
        for brush, shapes in self.brushes.items():
            if not self.cast.knows(brush):
                shape = shapes[self.cast.end]
                far = apart(self.grid.place(shape.centre), self.head)
                unlike = abs(shape.size / self.cast.size - 1)
                if far < 1.3 and unlike < 0.4:
                    is_new = self.grid.at(shape.centre) not in self.body
                    demerits[brush] = not is_new, not shape.solid, unlike, str(brush)
        if demerits:
            head = min(demerits, key=lambda brush: demerits[brush])
            self.cast.heads.insert(0, head)
            self.cast.body.add(head)

    def _path(self) -> list[Cell]:
        """The cells that the head has entered since the last move, last first."""
        cell = self._head_cell()
        if cell is None or cell == self.head:
            self.things.note(self.brushes, self.head, self.run.now, adding=False)
            return []
        far = abs(cell[0] - self.head[0]) + abs(cell[1] - self.head[1])
        for way in self.heading, *WAYS:
            if far == 1 and cell == ahead(self.head, way):
                if self.gait.glides and way == OPPOSITE[self.heading]:
                    return []  # A glide that is cut short by death may slip back.
                self.heading = way
                return [cell]
        for way in self.heading, *WAYS:
            if cell == self.grid.wrapped(ahead(self.head, way)):
                self.heading = way
                return [cell]
        for way in self.heading, *WAYS:
            straight = cell == ahead(self.head, way, far) and far <= LONGEST_DASH
            if straight and way != OPPOSITE[self.heading]:
                self.heading = way
                return [ahead(cell, way, -n) for n in range(far)]
        self.leapt_to = cell
        return []

    def _head_cell(self) -> Cell | None:
        if not self.head_shape:
            return None
        if self.gait.leads:
            near, far = self._offsets(self.head_shape, self.head)
            slack = 1.1 / self.grid.cell
            if near < slack and far < 1 + slack:
                return self.head
        elif self.gait.glides:
            if apart(self.grid.place(self.head_shape.centre), self.head) < PAST_HALF:
                return None
        cells = self._cells_of_head_brush()
        if cells == self._head_cells:
            return None
        cell, new = cells[self.cast.end], set(cells).difference(self._head_cells)
        self._head_cells = cells
        beside = new.intersection(ahead(self.head, way) for way in WAYS)
        in_order = self.gait.glides or cell in new or len(beside) != 1
        return cell if in_order else beside.pop()

    def _offsets(self, shape: Shape, cell: Cell) -> list[float]:
        """How far a shape is from a cell, across and down: the smaller first."""
        col, row = self.grid.place(shape.centre)
        return sorted((abs(col - cell[0]), abs(row - cell[1])))

    def _advance(self, path: list[Cell]) -> None:
        self.steps += len(path)
        if self.head_shape:
            near, far = self._offsets(self.head_shape, path[0])
            self.misfits += (near if self.gait.glides else far) > MISFIT
        self.moved_at = self.run.frame_at
        if self.things.take(path, self.grid.span):
            self._fed_at = self.steps
            self.eaten += 1
        trail, length = list(dict.fromkeys(path + self.body)), len(self.body)
        covered = self.covered()
        growth = 1 if self.steps - self._fed_at < 3 else 0
        if gaps := set(trail[: length + growth]) - covered:
            covered |= self._cast_new_body(gaps)
        while len(trail) > 1 and trail[-1] not in covered:
            trail.pop()
        self.body, self.shapes_at_move = trail, len(self.shapes())
        self.things.note(self.brushes, self.head, self.run.now)

    def _cast_new_body(self, gaps: set[Cell]) -> set[Cell]:
        """Other lines may draw the bends and the tail. Gives the cells they fill."""
        filled: set[Cell] = set()
        for brush, shapes in self.brushes.items():
            if not self.cast.knows(brush) and self.grid.is_piece(shapes[0]):
                cells = {cell for shape in shapes for cell in self.grid.under(shape)}
                if cells & gaps and len(cells - gaps) <= len(self.body):
                    self.cast.body.add(brush)
                    filled |= cells
        return filled
