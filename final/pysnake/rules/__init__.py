"""The rules of Snake. Nothing here draws, reads a key or looks at a clock."""

from pysnake.rules.game import Game
from pysnake.rules.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction
from pysnake.rules.settings import Settings

__all__ = ["DOWN", "LEFT", "RIGHT", "UP", "Cell", "Direction", "Game", "Settings"]
