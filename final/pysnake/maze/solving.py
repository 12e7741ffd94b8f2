"""Finding the way by breadth-first search."""

from collections import deque

from pysnake.maze.tiles import Tiles, exits
from pysnake.rules.grid import Cell

Signposts = dict[Cell, Cell]  # for each tile, the next tile on the way to the goal


def search(tiles: Tiles, goal: Cell) -> Signposts:
    """Spread out from the goal, and put a signpost on each tile, nearest first."""
    signposts = {goal: goal}
    queue = deque([goal])
    while queue:
        cell = queue.popleft()
        for other in exits(tiles, cell):
            if other not in signposts:
                signposts[other] = cell
                queue.append(other)
    return signposts


def follow(signposts: Signposts, cell: Cell) -> list[Cell]:
    """The shortest route from a cell to the goal: one tile for each move."""
    route = []
    while signposts[cell] != cell:
        cell = signposts[cell]
        route.append(cell)
    return route
