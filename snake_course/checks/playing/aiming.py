"""Works out which throws of the dice choose a cell, so that the cell can be chosen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from snake_course.runner.results import Throw
from snake_course.sight.grid import Cell, Grid

Outcomes = dict[str, float]  # for `Run.aim_dice`

MOST_DOUBT = 40  # cells that would fit the throws as well as the one that came up


class Die(NamedTuple):
    """The throw that chooses a column (axis 0) or a row (axis 1)."""

    throw: str
    axis: int
    offset: int | None  # of its sides from the cells; None if they are not one to one


class Aim(NamedTuple):
    """How a program chooses a cell: by column and row, or from a list of cells."""

    dice: tuple[Die, ...] = ()
    throw: str = ""  # the one that picks from a list
    by_column: bool = False  # that list is in the order of columns, not of rows
    left_in: int = 0  # how many cells of the tail it includes
    whole: bool = True  # the throw has one side for each cell of the list

    @property
    def throws(self) -> set[str]:
        """The names of its throws."""
        return {die.throw for die in self.dice} or {self.throw}

    def at(self, cell: Cell, taken: Sequence[Cell], grid: Grid) -> Outcomes:
        """The throws that give a cell. If it is `taken`, as if it alone were free."""
        if not self.dice:
            left_out = set(taken[: max(0, len(taken) - self.left_in)]) - {cell}
            rank, count = _rank(cell, left_out, grid, self.by_column)
            return {self.throw: rank if self.whole else (rank + 0.5) / count}
        return {
            throw: (cell[axis] + 0.5) / grid[axis]
            if offset is None
            else cell[axis] + offset
            for throw, axis, offset in self.dice
        }

    def all_at(self, fraction: float) -> Outcomes:
        """Every throw this far along its range."""
        return dict.fromkeys(self.throws, fraction)


def rare(throws: Sequence[Throw]) -> list[Throw]:
    """Without those of places that throw again and again, as for sparks."""
    places = [throw.name.rpartition("#")[0] for throw in throws]
    counts = Counter(places)
    return [throw for throw, place in zip(throws, places) if counts[place] <= 3]


def infer_aim(
    throws: Sequence[Throw], cell: Cell, taken: Sequence[Cell], grid: Grid
) -> Aim | None:
    """How these throws most likely led to a cell. `taken` ends in the tail."""
    options = [*_lists(throws, cell, taken, grid), *_pairs(throws, cell, grid)]
    doubt, aim = min(options, key=lambda option: option[0], default=(0, None))
    return aim if doubt <= MOST_DOUBT * grid.span**2 else None


def _fraction(throw: Throw) -> float:
    return (throw.value + 0.5) / throw.sides if throw.sides else throw.value


def _rank(cell: Cell, taken: set[Cell], grid: Grid, by_column: bool) -> tuple[int, int]:
    """A cell's index in the list of free cells, and the length of that list."""

    def index(cell: Cell) -> int:
        col, row = cell
        return col * grid.rows + row if by_column else row * grid.cols + col

    before = sum(index(other) < index(cell) for other in taken)
    return index(cell) - before, max(1, grid.area - len(taken))


def _lists(
    throws: Sequence[Throw], cell: Cell, taken: Sequence[Cell], grid: Grid
) -> Iterator[tuple[float, Aim]]:
    for throw in throws:
        if 0 < throw.sides < grid.area / 3:
            continue
        spare = throw.sides - (grid.area - len(taken))  # sides beyond the free cells
        whole = bool(throw.sides) and 0 <= spare <= len(taken)
        left_in = spare if whole else 0
        if spare == len(taken):  # Every cell is in the list, however long the snake.
            left_in = grid.area
        for by_column in False, True:
            left_out = set(taken[: max(0, len(taken) - left_in)])
            rank, count = _rank(cell, left_out, grid, by_column)
            error = abs(_fraction(throw) * count - rank - 0.5)
            doubt = 2 * error + (1 if whole else 2)
            yield doubt, Aim((), throw.name, by_column, left_in, whole)


def _pairs(
    throws: Sequence[Throw], cell: Cell, grid: Grid
) -> Iterator[tuple[float, Aim]]:
    for pair in pairwise(throws):
        for axes in (0, 1), (1, 0):
            doubt, dice = 1 + axes[0] / 2, []
            for throw, axis in zip(pair, axes):
                doubt *= 1 + 2 * abs(_fraction(throw) * grid[axis] - cell[axis] - 0.5)
                one_to_one = throw.sides and abs(throw.sides - grid[axis]) <= 4
                offset = int(throw.value) - cell[axis] if one_to_one else None
                dice.append(Die(throw.name, axis, offset))
            yield doubt, Aim(tuple(dice))
