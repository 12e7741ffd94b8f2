"""A whole maze: its tiles, a start and a goal."""

from random import Random

from pysnake.maze.carving import carve
from pysnake.maze.solving import follow, search
from pysnake.maze.tiles import PATH, exits, solid
from pysnake.rules.grid import Cell
from pysnake.rules.settings import check_range

MIN_SIDE = 5  # The smallest with a corner to turn.
MAX_SIDE = 501  # The whole map still fits in the window, at one pixel a tile.


class Maze:
    """The same size and seed give the same maze. A bad size raises ValueError."""

    def __init__(self, cols: int, rows: int, seed: int | None = None) -> None:
        check_size(cols, rows)
        random = Random(seed)
        self.cols = cols
        self.rows = rows
        self.paths = carve(cols, rows, random)  # in the order of digging
        self.tiles = solid(cols, rows)
        for col, row in self.paths:
            self.tiles[row][col] = PATH
        dead_ends = [cell for cell in self.paths if len(exits(self.tiles, cell)) == 1]
        self.goal = random.choice(dead_ends)
        self._signposts = search(self.tiles, self.goal)
        # The search met the tiles nearest first, so the last is the longest walk.
        self.start = next(filter(self._looks_far, reversed(self._signposts)))

    def _looks_far(self, cell: Cell) -> bool:
        """With no walls, would the goal be at least half the map away?

        Wherever the goal is, that is true of one corner, so there is always a start.
        """
        corner_to_corner = (self.cols - 3) + (self.rows - 3)
        apart = abs(cell[0] - self.goal[0]) + abs(cell[1] - self.goal[1])
        return 2 * apart >= corner_to_corner

    def route_from(self, cell: Cell) -> list[Cell]:
        """The shortest route from a path tile to the goal: one tile for each move."""
        return follow(self._signposts, cell)

    def __str__(self) -> str:
        """One line for each row: # is wall, . path, S the start and G the goal."""
        lines = [list(line) for line in self.tiles]
        for (col, row), letter in ((self.start, "S"), (self.goal, "G")):
            lines[row][col] = letter
        return "\n".join("".join(line) for line in lines)


def check_size(cols: int, rows: int) -> None:
    """Raise ValueError unless a maze can have this size."""
    check_range("The maze's width", cols, MIN_SIDE, MAX_SIDE)
    check_range("The maze's height", rows, MIN_SIDE, MAX_SIDE)
