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

from functools import lru_cache
from typing import NamedTuple

from pysnake.rules import Cell
from pysnake.rules.grid import Grid

Post = tuple[int, int]  # (x, y) is the top left corner of the cell (x, y)
WALL = (0, 0)


class Step(NamedTuple):
    """One way out of a cell."""

    to: Cell
    drops: Post
    takes: Post | None  # None if it slides along the wall, and so takes nothing
    beside: Cell  # If the body let go of that post on this cell, we come back along it.


Streets = dict[Cell, list[Step]]


@lru_cache(maxsize=4)
def streets(grid: Grid, rightward_row: int) -> Streets:
    """The ways out of each cell. Rows like this one, odd or even, run to the right."""
    return {cell: steps_from(cell, grid, rightward_row) for cell in grid.cells()}


def steps_from(cell: Cell, grid: Grid, rightward_row: int) -> list[Step]:
    """The step along the cell's row and the one along its column, walls allowing."""
    col, row = cell
    dx = 1 if row % 2 == rightward_row % 2 else -1
    dy = -1 if col % 2 == rightward_row % 2 else 1
    held, beside = posts(cell, grid), (col + dx, row + dy)
    steps = []
    for to in filter(grid.on_board, [(col + dx, row), (col, row + dy)]):
        drops = min(held - posts(to, grid), default=WALL)
        takes = min(posts(to, grid) - held, default=None)
        wall_to_wall = takes is None and grid.on_board(beside)  # on a board two wide
        if not wall_to_wall:
            steps.append(Step(to, drops, takes, beside))
    return steps


def posts(cell: Cell, grid: Grid) -> set[Post]:
    """A cell's two posts: the corner where x and y are odd, and where both are even."""
    col, row = cell
    odd = (col + 1 - col % 2, row + 1 - row % 2)
    x, y = (col + col % 2, row + row % 2)
    in_wall = x in (0, grid.cols) or y in (0, grid.rows)
    return {odd, WALL if in_wall else (x, y)}
