"""One attempt at a maze, from the start to the goal."""

from pysnake.maze.maze import Maze
from pysnake.maze.tiles import is_path
from pysnake.rules.grid import RIGHT, Cell, Direction, next_cell


class Walk:
    """Call move() to play, and tick() to let time pass."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.cell = maze.start
        self.direction = RIGHT
        self.moves = 0
        self.seconds = 0.0
        self.shortest = len(self.way())

    @property
    def won(self) -> bool:
        """Has the player reached the goal?"""
        return self.cell == self.maze.goal

    def way(self) -> list[Cell]:
        """The shortest route from the player to the goal."""
        return self.maze.route_from(self.cell)

    def is_open(self, direction: Direction) -> bool:
        """Is there a path on that side of the player?"""
        return is_path(self.maze.tiles, next_cell(self.cell, direction))

    def move(self, direction: Direction) -> None:
        """Face this way and go one tile. Walking into a wall is not a move."""
        if self.won:
            return
        self.direction = direction
        if self.is_open(direction):
            self.cell = next_cell(self.cell, direction)
            self.moves += 1

    def tick(self, seconds: float) -> None:
        """Count time, from the first move to the last."""
        if self.moves > 0 and not self.won:
            self.seconds += seconds
