"""Who draws what: the head, the body, the things on the board, and the scenery."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import pairwise

from snake_course.runner import Shape
from snake_course.sight.eye import Picture
from snake_course.sight.grid import WAYS, Cell, Grid, ahead, apart, depth, sideways
from snake_course.sight.motion import Brush, Walk, shapes_of

CROWD = 30  # shapes: a pen with more draws tiles, bricks or stars, and no food

History = dict[Brush, list[list[Shape]]]  # what all but the head drew, in each picture


@dataclass
class Cast:
    """The part that each brush plays. A tracker adds to it as new brushes appear."""

    heads: list[Brush]
    end: int  # 0 if the head is the first of its brush's shapes, and -1 if the last
    size: float  # of the head, in pixels
    mixed: frozenset[str] = frozenset()  # pens whose looks play different parts
    body: set[Brush] = field(default_factory=set)
    things: set[Brush] = field(default_factory=set)  # they lie still, as food does
    restless: set[Brush] = field(default_factory=set)  # they move, as sparks do
    ignored: tuple[str, ...] = ()  # pens of scenery
    props: frozenset[tuple[float, float]] = frozenset()  # its bricks and rocks

    def brush(self, shape: Shape) -> Brush:
        """The brush that made a shape."""
        return Brush(shape.pen, shape.look if shape.pen in self.mixed else None)

    def knows(self, brush: Brush) -> bool:
        """Whether a brush has a part."""
        parts = self.heads, self.body, self.things, self.restless
        return any(brush in part for part in parts)

    def copy(self) -> "Cast":
        """A cast for one game to add to."""
        return replace(
            self,
            heads=[*self.heads],
            body={*self.body},
            things={*self.things},
            restless={*self.restless},
        )


def choose_head(walks: list[Walk], cell: float) -> Walk:
    """Of the walks of a snake, that of its head: not its eyes, glow or shadow."""
    pieces = [walk for walk in walks if 0.4 * cell <= walk.size <= 1.7 * cell] or walks
    start = max(walk.fronts[0].picture.frame for walk in pieces)

    def lead(walk: Walk) -> float:
        later = (front for front in walk.fronts if front.picture.frame >= start)
        return next(later, walk.fronts[-1]).depth

    foremost = max(map(lead, pieces))

    def merit(walk: Walk) -> tuple[object, ...]:
        first = walk.fronts[0]
        return (
            lead(walk) > foremost - 0.8 * cell,
            first.shape.solid,
            first.shape.thickness > 0.7 * first.shape.size,
            -round(abs(walk.size / cell - 0.9) / 0.4),
            walk.brush.look is None,
            first.picture.shapes.index(first.shape),
        )

    return max(pieces, key=merit)


def cast_of(head: Walk, film: list[Picture], grid: Grid) -> Cast:
    """The parts, from a film that begins as the snake sets off."""
    first = head.first_step
    pen, cell = head.brush.pen, grid.at(first.shape.centre)
    own = shapes_of(first.picture.shapes, Brush(pen))
    cells = {grid.at(shape.centre) for shape in own}
    lane = _lane(head.way, cell, grid)
    joined = _joined(cell, cells) if len(cells) < grid.area / 3 else set()
    is_mixed = not cells <= lane | joined  # The pen draws more than the snake.
    if not is_mixed:
        lane |= cells
    brush = Brush(pen, first.shape.look if is_mixed else None)
    own = shapes_of(own, brush)
    end = -1 if len(own) > 1 and own[-1] is first.shape else 0
    cast = Cast([brush], end, head.size, frozenset([pen] if is_mixed else []))
    history = _history(film, cast)
    index = next(i for i, p in enumerate(film) if p.frame >= first.picture.frame)
    behind = lane - {cell}
    followers = {
        brush: seen
        for brush, seen in history.items()
        if _follows(seen, index, lane, grid)
    }
    has_body = any(grid.at(shape.centre) in behind for shape in own)
    cast.body = {cast.heads[0], *_body_among(followers, index, behind, grid, has_body)}
    _cast_the_rest(cast, {b: s for b, s in history.items() if b not in cast.body}, grid)
    cast.restless |= followers.keys() - cast.body
    cast.things -= cast.restless
    return cast


def _history(film: list[Picture], cast: Cast) -> History:
    history: History = defaultdict(lambda: [[] for _ in film])
    for index, picture in enumerate(film):
        for shape in picture.shapes:
            history[cast.brush(shape)][index].append(shape)
    history.pop(cast.heads[0], None)
    return history


def _joined(start: Cell, cells: set[Cell]) -> set[Cell]:
    """Those of the cells that hang together with one."""
    found, last = {start}, {start}
    while last := {ahead(cell, way) for cell in last for way in WAYS} & cells - found:
        found |= last
    return found


def _lane(way: str, head: Cell, grid: Grid) -> set[Cell]:
    """The head's cell, and those in a line behind it, even beyond the window."""
    across = depth(head, sideways(way)[0])
    reach = range(-60, max(grid.cols, grid.rows) + 60)
    line = [(n, head[1]) for n in reach] + [(head[0], n) for n in reach]
    return {
        cell
        for cell in line
        if depth(cell, sideways(way)[0]) == across
        and depth(cell, way) <= depth(head, way)
    }


def _follows(seen: list[list[Shape]], index: int, lane: set[Cell], grid: Grid) -> bool:
    """Whether a brush draws on the snake's cells, and moves with it."""
    cells = [grid.under(shape)[0] for shape in seen[index]]
    moves = [shape.centre for shape in seen[0]] != [shape.centre for shape in seen[-1]]
    return bool(cells) and moves and sum(c in lane for c in cells) > 0.7 * len(cells)


def _body_among(
    followers: History,
    index: int,
    behind: set[Cell],
    grid: Grid,
    has_body: bool,
) -> set[Brush]:
    """A trail follows the snake too, but it is see-through, or grows as it goes."""
    ranks: dict[tuple[bool, bool], set[Brush]] = defaultdict(set)
    for brush, seen in followers.items():
        thinnest = 0.33 * grid.snake_width
        shapes = [shape for shape in seen[index] if shape.thickness >= thinnest]
        if any(behind.intersection(grid.under(shape)) for shape in shapes):
            grows = not seen[0] or len(seen[-1]) > len(seen[0]) + 1
            if shapes[0].solid or not grows:
                ranks[grows, not shapes[0].solid].add(brush)
    return ranks[False, False] if has_body or not ranks else ranks[min(ranks)]


def _cast_the_rest(cast: Cast, history: History, grid: Grid) -> None:
    ignored, props = [], set()
    for brush, seen in history.items():
        shown = [shapes for shapes in seen if shapes]
        most = max(shown, key=len)
        pieces = [shape for shape in most if grid.is_piece(shape)]
        huge = all(shape.size > 3 * grid.snake_width for shape in most)
        (cast.restless if _is_restless(shown, grid) else cast.things).add(brush)
        if huge or len(most) > CROWD or (len(most) >= 8 and not pieces):
            if brush.look is None:
                ignored.append(brush.pen)
            if brush in cast.things and len(pieces) < 0.4 * grid.area:
                props |= {shape.centre for shape in pieces}
            cast.things.discard(brush)
            cast.restless.add(brush)
    cast.ignored, cast.props = tuple(ignored), frozenset(props)


def _is_restless(shown: list[list[Shape]], grid: Grid) -> bool:
    """Food may bob or throb on its cell, and may be eaten once."""
    width = grid.snake_width
    moves = [apart(a[0].centre, b[0].centre) / width for a, b in pairwise(shown)]
    leaps = sum(move > 0.5 for move in moves)
    drift = apart(shown[0][0].centre, shown[-1][0].centre) / width
    return leaps > 1 or (not leaps and drift > 0.4)
