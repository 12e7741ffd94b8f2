"""The traffic rules that keep the best player safe.

One-way streets. Rows run left and right by turns, and columns down and up, so a cell
has at most two exits.

Posts. Stand a post on every second corner of the cells, like this:

    #########     Each cell touches two posts, so the snake has one on each hand.
    # o   o #     In a step it keeps hold of one, lets go of the other, and takes
    #   o   #     a new one. The posts that stand in the wall count as a single
    # o   o #     post, because the wall joins them.
    #########

The rule. Never take a post that the body is touching, except to come back along the
body's side. The body joins all the posts on its left hand, and all those on its right.
To take one of them again would close a ring, and cut off the cells inside it.

With no ring, the posts on each hand form a tree. Both trees can be grown until they
hold every post, and the way between them is then a loop through every cell, with the
body on it. So a snake that keeps the rule always has a safe step, wherever food falls.
"""

from typing import NamedTuple

from pysnake.rules import Cell
from pysnake.rules.grid import Grid

Post = tuple[int, int]  # (x, y) is the top left corner of the cell (x, y)
WALL = (0, 0)


class Step(NamedTuple):
    """One way out of a cell."""

    to: Cell
    takes: Post | None  # None if it slides along the wall, and so takes nothing
    beside: Cell  # If the body last held that post from here, we come back along it.


class Streets:
    """Each cell's posts and exits. The given row is one of those that run right."""

    def __init__(self, grid: Grid, rightward_row: int) -> None:
        self.grid = grid
        self.rightward_row = rightward_row
        self.posts = {cell: self._posts_of(cell) for cell in grid.cells()}
        self.exits = {cell: self._exits_of(cell) for cell in grid.cells()}

    def _posts_of(self, cell: Cell) -> set[Post]:
        """The corner where x and y are both odd, and the one where both are even."""
        col, row = cell
        odd = (col + 1 - col % 2, row + 1 - row % 2)
        x, y = (col + col % 2, row + row % 2)
        in_wall = x in (0, self.grid.cols) or y in (0, self.grid.rows)
        return {odd, WALL if in_wall else (x, y)}

    def _exits_of(self, cell: Cell) -> list[Step]:
        """The step along the row and the one along the column, walls allowing."""
        col, row = cell
        dx = 1 if row % 2 == self.rightward_row % 2 else -1
        dy = -1 if col % 2 == self.rightward_row % 2 else 1
        beside = (col + dx, row + dy)
        steps = []
        for to in filter(self.grid.on_board, [(col + dx, row), (col, row + dy)]):
            takes = min(self.posts[to] - self.posts[cell], default=None)
            if takes is None and self.grid.on_board(beside):
                takes = WALL  # On a board two cells wide, it takes the opposite wall.
            steps.append(Step(to, takes, beside))
        return steps
