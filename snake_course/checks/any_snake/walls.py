"""The check on the edges. A cell is part of the game if the snake can turn on it."""

from contextlib import suppress

from snake_course.checks.any_snake.examiner import AnySnakeExaminer
from snake_course.checks.any_snake.steering import line_up, sideways
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.sight.board import Cell
from snake_course.sight.field import Side, depth
from snake_course.sight.follower import Follower, Lost
from snake_course.sight.routes import OPPOSITE, ahead
from snake_course.sight.view import View

NAMES = {"right": "right", "down": "bottom", "left": "left", "up": "top"}
CURE = "A row of n cells is numbered from 0 to n - 1: look at <, <=, > and >= there."
HIDDEN = (
    "The snake can leave the field at the {} edge, and live on out of sight. It "
    "should die or wrap round at once. " + CURE
)
INSIDE = "The snake can go one cell into the {} border, and live. " + CURE
EARLY = (
    "The snake cannot use the last cells along the {} edge: the wall is one cell "
    "too near. " + CURE
)
SLIVER = (
    "The snake can live on a cell that the {} edge of the window cuts through, so "
    "the edge is not clear. Make the window a whole number of cells, and start the "
    "snake on one of them."
)
HELD = (
    "The {} edge holds the snake back, and it lives on. An edge should end the game, "
    "or bring the snake in at the other side."
)


def wall(examiner: AnySnakeExaminer) -> str:
    """Each edge kills or wraps, exactly at the edge."""
    doubts = []
    for way in NAMES:
        try:
            _try_edge(examiner, way)
        except Unknown as doubt:
            doubts.append(doubt)
    examiner.following = None
    if doubts:
        raise doubts[0]
    return "Each edge kills the snake or wraps it round, exactly at the edge."


def _try_edge(examiner: AnySnakeExaminer, way: str) -> None:
    walk = Walk(examiner.new_game(), way)
    side, texts, name = walk.side, walk.game.run.placed_texts, NAMES[way]
    border = [*side.borders, side.window][0]
    if walk.crosses(border):
        if border == side.window and side.sliver:
            raise Unknown(SLIVER.format(name))
        if border == side.window:
            raise Fault(HIDDEN.format(name))
        walk = Walk(examiner.new_game(), way)  # the border may be only a decoration
        if walk.crosses(side.window) or walk.safe <= border:
            raise Fault(HIDDEN.format(name))
    last, cut_short = walk.safe, walk.safe == side.window and side.cut
    if walk.exact and last - 1 in side.borders and not cut_short:
        if not side.has_panel(last - 1, texts):
            raise Fault(INSIDE.format(name))
    if last in _edges(side) or side.has_panel(last, texts):
        return
    if walk.exact and last + 1 in _edges(side):
        raise Fault(EARLY.format(name))
    raise Unknown(f"The checker could not see where the {name} edge of the field is.")


def _edges(side: Side) -> list[int]:
    return [*side.borders, side.window, side.window - side.cut]


class Walk:
    """One journey to an edge. Near it, each step forward is followed by one aside."""

    def __init__(self, game: Follower, way: str) -> None:
        self.game, self.way, self.side = game, way, game.field.sides[way]
        self._turns = sideways(way)
        line_up(game, way, [[way]], self._has_clear_lane)
        self.safe = depth(game.head, way)  # the furthest that it was seen to live
        self.exact = False  # it turned there

    def crosses(self, border: int) -> bool:
        """Whether the snake can go a cell beyond this one, along, and back again."""
        with suppress(Lost):
            while (place := depth(self.game.future[0], self.way) + 1) <= border:
                self._go(self.way)
                if any(abs(place - edge) <= 1 for edge in _edges(self.side)):
                    self._go(self._turns[0])
                    self._turns.reverse()
            return self._out_and_back()
        return False

    def _has_clear_lane(self, place: Cell) -> bool:
        game, here = self.game, depth(place, self.way)
        far = -game.field.sides[OPPOSITE[self.way]].edge
        lanes = [ahead(place, self._turns[0], n) for n in (-1, 0, 1, 2)]
        places = [far, *range(here, self.side.edge + 1)]
        cells = {ahead(lane, self.way, p - here) for lane in lanes for p in places}
        return (
            self.side.edge - here > 2
            and game.field.inner.issuperset(lanes)
            and cells.isdisjoint(game.items | game.view.written)
        )

    def _go(self, way: str) -> None:
        self.game.go(way)
        head, neck = self.game.trail[:2]
        place = depth(neck.cell, self.way)
        turned = place == depth(head.cell, self.way)
        if head.empty and (turned or place > self.safe):
            self.safe, self.exact = place, turned

    def _out_and_back(self) -> bool:
        """The keys run ahead of the steps by the program's lag."""
        game, back = self.game, OPPOSITE[self.way]
        keys = [self.way, self._turns[1], *[back] * (3 + game.controls.lag)]
        for step, way in enumerate(keys, start=1 - game.controls.lag):
            before = game.view
            if step < 1:
                self._go(way)
            else:
                game.go(way, unseen=step <= 2)
            if step == 1 and any(game.view.differs(before, c) for c in self._far()):
                return False  # it has wrapped round, or the game is over
            if step == 2 and self._appeared(ahead(game.head, back), back, before):
                raise Fault(HELD.format(NAMES[self.way]))
            if step == 2 and any(
                self._appeared(c, self.way, before) for c in self._far()
            ):
                return True  # it has wrapped round a step late
        return True

    def _far(self) -> list[Cell]:
        """The cells at which the head would come in at the other side."""
        far = self.game.field.sides[OPPOSITE[self.way]]
        head, places = self.game.head, (far.edge - 1, far.edge, far.window)
        return [ahead(head, self.way, -p - depth(head, self.way)) for p in places]

    def _appeared(self, cell: Cell, inwards: str, before: View) -> bool:
        """Whether the head has come to this cell, and not a new game or a message."""
        game = self.game
        return (
            game.view.differs(before, cell)
            and game.is_head(game.view.looks[cell])
            and cell not in game.first_cells
            and not game.view.differs(before, ahead(cell, inwards))
        )
