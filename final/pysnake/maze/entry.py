"""What app.py needs to know of the maze: its name, its flags and its screen."""

from argparse import ArgumentParser, Namespace
from functools import partial

from pysnake.extras.options import read_size
from pysnake.maze import words
from pysnake.maze.maze import MAX_SIDE, MIN_SIDE, Maze, check_size
from pysnake.maze.screen import MazeScreen
from pysnake.ui.window import Opener

NAME = words.MAZE
SIDE = 21  # tiles
open_usual_maze = partial(MazeScreen, cols=SIDE, rows=SIDE, seed=None)


def add_flags(parser: ArgumentParser) -> None:
    """Teach a parser the flags of the maze."""
    add = parser.add_argument_group("the maze").add_argument
    usual = f"{SIDE}x{SIDE}"
    sizes = f"in tiles, each side from {MIN_SIDE} to {MAX_SIDE} ({usual})"
    add("--size", metavar="WxH", type=read_size, default=usual, help=sizes)
    add("--seed", metavar="N", type=int, help="the same number gives the same maze")
    add("--print", action="store_true", help="write the maze as text; open no window")


def prepare(flags: Namespace) -> Opener | None:
    """What opens the maze's screen, or None if the maze was only to be printed."""
    cols, rows = flags.size
    check_size(cols, rows)
    if flags.print:
        print(Maze(cols, rows, flags.seed), flush=True)
        return None
    return partial(MazeScreen, cols=cols, rows=rows, seed=flags.seed)
