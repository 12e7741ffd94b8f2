"""Watching a maze being carved."""

from pysnake.extras.canvas import Canvas
from pysnake.maze import drawing, words
from pysnake.maze.maze import Maze
from pysnake.maze.view import view_of_all
from pysnake.rules.grid import RIGHT

SPEED = 40  # tiles a second, unless that would take more than LONGEST
LONGEST = 12  # seconds


class Replay:
    """Digs the maze's tiles again, in their order, out of a solid picture."""

    def __init__(self, canvas: Canvas, maze: Maze) -> None:
        self.canvas = canvas
        self.maze = maze
        self.walls = drawing.Walls(maze, canvas.theme)
        self.speed = max(SPEED, len(maze.paths) / LONGEST)
        self.dug = 1.0  # how many tiles
        self.walls.dig(maze.paths[:1])

    @property
    def finished(self) -> bool:
        """Has every tile been dug?"""
        return self.dug >= len(self.maze.paths)

    def advance(self, seconds: float) -> None:
        """Dig for some time."""
        before = int(self.dug)
        self.dug += self.speed * seconds
        self.walls.dig(self.maze.paths[before : int(self.dug)])

    def draw(self) -> None:
        """Draw the whole maze so far, and the digger on the newest tile."""
        canvas, view = self.canvas, view_of_all(self.canvas, self.maze)
        digger = self.maze.paths[int(self.dug) - 1]
        size = max(view.whole.cell, canvas.px(drawing.SMALLEST_MARK))
        with drawing.framed(canvas, view, words.CARVING):
            self.walls.draw(canvas, view)
            drawing.draw_player(canvas, view.whole, digger, RIGHT, size)
