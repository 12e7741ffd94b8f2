"""Who draws what: the head, the body, the things on the board, and the scenery."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import pairwise

from snake_course.runner import Mark
from snake_course.sight.eye import Picture
from snake_course.sight.grid import WAYS, Cell, Grid, ahead, apart, depth, sideways
from snake_course.sight.motion import Brush, Walk, marks_of

CROWD = 30  # marks: a pen with more draws tiles, bricks or stars, and no food


@dataclass
class Cast:
    """The part that each brush plays. A tracker adds to it as new brushes appear."""

    heads: list[Brush]
    end: int  # 0 if the head is the first of its brush's marks, and -1 if the last
    size: float  # of the head, in pixels
    mixed: frozenset[str] = frozenset()  # pens whose looks play different parts
    body: set[Brush] = field(default_factory=set)
    things: set[Brush] = field(default_factory=set)  # they lie still, as food does
    restless: set[Brush] = field(default_factory=set)  # they move, as sparks do
    ignored: tuple[str, ...] = ()  # pens of scenery
    props: frozenset[tuple[float, float]] = frozenset()  # its bricks and rocks

    def brush(self, mark: Mark) -> Brush:
        """The brush that made a mark."""
        return mark.pen, mark.look if mark.pen in self.mixed else None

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

    def front(walk: Walk) -> float:
        return next(
            (f for f in walk.fronts if f.picture.frame >= start), walk.fronts[-1]
        ).depth

    foremost = max(map(front, pieces))

    def merit(walk: Walk) -> tuple[object, ...]:
        first = walk.fronts[0]
        return (
            front(walk) > foremost - 0.8 * cell,
            first.mark.solid,
            min(first.mark.width, first.mark.height) > 0.7 * first.mark.size,
            -round(abs(walk.size / cell - 0.9) / 0.4),
            walk.brush[1] is None,
            first.picture.marks.index(first.mark),
        )

    return max(pieces, key=merit)


def cast_of(head: Walk, film: list[Picture], grid: Grid) -> Cast:
    """The parts, from a film that begins as the snake sets off."""
    first = head.fronts[head.reaches(0.6)]
    pen, cell = head.brush[0], grid.at(first.mark.centre)
    own = marks_of(first.picture.marks, (pen, None))
    cells = {grid.at(mark.centre) for mark in own}
    lane = _lane(head.way, cell, grid)
    joined = _joined(cell, cells) if len(cells) < grid.cols * grid.rows / 3 else set()
    is_mixed = not cells <= lane | joined
    brush = pen, first.mark.look if is_mixed else None
    lane |= set() if is_mixed else cells
    own = marks_of(own, brush)
    end = -1 if len(own) > 1 and own[-1] is first.mark else 0
    cast = Cast([brush], end, head.size, frozenset([pen] * is_mixed))
    history: dict[Brush, list[list[Mark]]] = defaultdict(lambda: [[] for _ in film])
    for index, picture in enumerate(film):
        for mark in picture.marks:
            history[cast.brush(mark)][index].append(mark)
    history.pop(cast.heads[0], None)
    index = next(i for i, p in enumerate(film) if p.frame >= first.picture.frame)
    behind = lane - {grid.at(first.mark.centre)}
    followers = {
        brush: seen
        for brush, seen in history.items()
        if _follows(seen, index, lane, grid)
    }
    has_body = any(grid.at(mark.centre) in behind for mark in own)
    cast.body = {cast.heads[0], *_body_among(followers, index, behind, grid, has_body)}
    _cast_the_rest(cast, {b: s for b, s in history.items() if b not in cast.body}, grid)
    cast.restless |= followers.keys() - cast.body
    cast.things -= cast.restless
    return cast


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


def _follows(seen: list[list[Mark]], index: int, lane: set[Cell], grid: Grid) -> bool:
    """Whether a brush draws on the snake's cells, and moves with it."""
    cells = [grid.under(mark)[0] for mark in seen[index]]
    moves = [m.centre for m in seen[0]] != [m.centre for m in seen[-1]]
    return bool(cells) and moves and sum(c in lane for c in cells) > 0.7 * len(cells)


def _body_among(
    followers: dict[Brush, list[list[Mark]]],
    index: int,
    behind: set[Cell],
    grid: Grid,
    has_body: bool,
) -> set[Brush]:
    """A trail follows the snake too, but it is see-through, or grows as it goes."""
    ranks: dict[int, set[Brush]] = defaultdict(set)
    for brush, seen in followers.items():
        marks = [m for m in seen[index] if min(m[3:5]) >= 0.33 * grid.span * grid.cell]
        if any(behind.intersection(grid.under(mark)) for mark in marks):
            grows = not seen[0] or len(seen[-1]) > len(seen[0]) + 1
            ranks[2 * grows + (not marks[0].solid)].add(brush)
    ranks.pop(3, None)
    return ranks[0] if has_body or not ranks else ranks[min(ranks)]


def _cast_the_rest(
    cast: Cast, history: dict[Brush, list[list[Mark]]], grid: Grid
) -> None:
    ignored, props = [], set()
    for brush, seen in history.items():
        shown = [marks for marks in seen if marks]
        most = max(shown, key=len)
        pieces = [mark for mark in most if grid.is_piece(mark)]
        huge = all(mark.size > 3 * grid.span * grid.cell for mark in most)
        (cast.restless if _is_restless(shown, grid) else cast.things).add(brush)
        if huge or len(most) > CROWD or (len(most) >= 8 and not pieces):
            ignored += [brush[0]] * (brush[1] is None)
            if brush in cast.things and len(pieces) < 0.4 * grid.cols * grid.rows:
                props |= {mark.centre for mark in pieces}
            cast.things.discard(brush)
            cast.restless.add(brush)
    cast.ignored, cast.props = tuple(ignored), frozenset(props)


def _is_restless(shown: list[list[Mark]], grid: Grid) -> bool:
    """Food may bob or throb on its cell, and may be eaten once."""
    width = grid.span * grid.cell
    moves = [apart(a[0].centre, b[0].centre) / width for a, b in pairwise(shown)]
    leaps = sum(move > 0.5 for move in moves)
    drift = apart(shown[0][0].centre, shown[-1][0].centre) / width
    return leaps > 1 or (not leaps and drift > 0.4)
