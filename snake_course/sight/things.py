"""Keeps track of what lies on the board: food, a bonus, rocks, flowers."""

from collections.abc import Iterable
from dataclasses import dataclass

from snake_course.runner import Shape
from snake_course.sight.cast import Cast
from snake_course.sight.grid import Cell, Grid, apart
from snake_course.sight.motion import Brush

MEMORY = 700  # ms for which a thing may be out of sight, as blinking food is
OFF_CENTRE = 0.3  # of a cell: the most that a thing may bob


@dataclass
class Thing:
    """All the shapes that lie on one cell."""

    shapes: dict[Brush, Shape]
    seen_at: float

    @property
    def shape(self) -> Shape:
        """The chief one."""
        return max(self.shapes.values(), key=lambda shape: (shape.solid, shape.size))


class Things(dict[Cell, Thing]):
    """The thing on each cell. Sparks and the like come and go, and are left out."""

    def __init__(self, grid: Grid, cast: Cast) -> None:
        super().__init__()
        self._grid, self._cast = grid, cast
        self.props = {grid.at(centre) for centre in cast.props}
        self._expected: set[Brush] = set()
        self._suspects: dict[Brush, Cell] = {}

    def expect(self, brushes: Iterable[Brush]) -> None:
        """Take these brushes for food, however small their shapes are."""
        self._expected.update(brushes)
        self._cast.things |= self._expected
        self._cast.restless -= self._expected

    def edible(self) -> set[Cell]:
        """The cells of the food, or of all things as long as that is not known."""
        return set(self.drawn_by(self._expected) if self._expected else self)

    def note(
        self,
        brushes: dict[Brush, list[Shape]],
        head: Cell,
        now: float,
        adding: bool = True,
    ) -> None:
        """Take in a picture. Between two moves, new brushes are given no part."""
        if adding:
            for brush, shapes in brushes.items():
                if not self._cast.knows(brush):
                    self._cast_newcomer(brush, shapes, head)
        showing: dict[Cell, dict[Brush, Shape]] = {}
        for brush in self._cast.things & brushes.keys():
            for shape in brushes[brush]:
                cell = self._grid.at(shape.centre)
                if brush in self._expected or self._grid.is_piece(shape):
                    showing.setdefault(cell, {})[brush] = shape
        drawing = {brush for shapes in showing.values() for brush in shapes}
        for cell, thing in list(self.items()):
            moved = not drawing.isdisjoint(thing.shapes)
            if cell not in showing and (moved or now - thing.seen_at > MEMORY):
                del self[cell]
        self.update({cell: Thing(shapes, now) for cell, shapes in showing.items()})

    def take(self, path: Iterable[Cell], span: int) -> bool:
        """Forget what the head has touched, until it is seen again. Was it food?"""
        touched = {cell for step in path for cell in self if apart(cell, step) < span}
        eaten = touched and touched & self.edible()
        for cell in touched:
            del self[cell]
        return bool(eaten)

    def drawn_by(self, brushes: Iterable[Brush]) -> list[Cell]:
        """The cells of the things that have a shape of one of these brushes."""
        return sorted(c for c, thing in self.items() if thing.shapes.keys() & brushes)

    def _cast_newcomer(self, brush: Brush, shapes: list[Shape], head: Cell) -> None:
        """What bursts from the head, or comes in a swarm, is an effect."""
        grid = self._grid
        places = [grid.place(shape.centre) for shape in shapes]
        cells = {grid.at(shape.centre) for shape in shapes}
        if len(cells) > 2 or apart(places[0], head) < 0.8:
            self._cast.restless.add(brush)
        elif grid.is_piece(shapes[0]) and grid.holds(cell := grid.at(shapes[0].centre)):
            off_centre = apart(places[0], cell) / grid.span
            stays = self._suspects.get(brush) == cell
            self._suspects[brush] = cell
            if off_centre <= OFF_CENTRE / (1 if stays else 3):
                self._cast.things.add(brush)
