"""The cycle player goes round one loop through every cell: a Hamiltonian cycle.

Its body lies behind it on the loop, so the cell ahead is always free. It is safe, and
very slow, because it never looks at the food.
"""

from pysnake.autopilot.board import Board, direction_to
from pysnake.autopilot.pilot import PlayerError
from pysnake.rules import Cell, Direction
from pysnake.rules.grid import opposite


class Cycle:
    """Follow the loop, whatever happens."""

    def __init__(self) -> None:
        self.loop: list[Cell] = []
        self.plan: list[Cell] = []

    def choose(self, board: Board) -> Direction:
        """Take the next cell of the loop. The plan is the way to the food."""
        if not self.plan:
            self.loop = self.loop or loop_for(board)
            ahead = starting_after(board.head, self.loop)
            self.plan = ahead[: ahead.index(board.food) + 1]
        return direction_to(board.head, self.plan.pop(0))


def hamiltonian_cycle(cols: int, rows: int) -> list[Cell]:
    """Go to and fro along the rows, then home up the first column."""
    if cols % 2 == 1 and rows % 2 == 1:
        raise PlayerError(
            f"The cycle player cannot play on {cols}x{rows}: no loop visits every "
            "cell when both sides are odd. Make the width or the height even."
        )
    if rows % 2 == 1:  # The last row would end at the wrong side, so use the columns.
        return [(col, row) for row, col in hamiltonian_cycle(rows, cols)]
    loop: list[Cell] = []
    for row in range(rows):
        cells = [(col, row) for col in range(1, cols)]
        loop += cells if row % 2 == 0 else reversed(cells)
    return loop + [(0, row) for row in reversed(range(rows))]


def loop_for(board: Board) -> list[Cell]:
    """The cycle, in the direction that meets the tail first and the neck last."""
    cycle = hamiltonian_cycle(board.cols, board.rows)
    for loop in (cycle, cycle[::-1]):
        ahead = starting_after(board.head, loop)
        met = tuple(cell for cell in ahead if cell in board.cells)
        reverses = ahead[0] == board.ahead(opposite(board.direction))
        if met == board.body[::-1] and not reverses:
            return loop
    raise PlayerError(
        "The cycle player cannot take over a snake that lies across its loop. "
        "Start it on a new game."
    )


def starting_after(cell: Cell, loop: list[Cell]) -> list[Cell]:
    """The same loop, turned so that it ends with this cell."""
    start = loop.index(cell) + 1
    return loop[start:] + loop[:start]
