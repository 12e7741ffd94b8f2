"""The entry point: read the command line, open the window and run the loop.

Only this file knows of the maze and the autopilot. Delete their folders, and Snake
still runs.
"""

import os
import sys
from argparse import ArgumentParser
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from typing import NoReturn

from pysnake import __version__
from pysnake.extras import options, words
from pysnake.extras.desktop import has_display
from pysnake.rules import Settings
from pysnake.rules.settings import MAX_SIDE
from pysnake.ui import loop
from pysnake.ui.play import SnakeScreen
from pysnake.ui.title import TitleScreen
from pysnake.ui.window import Opener, Window

NO_DISPLAY = (
    "There is no display to open a window on. These work without one: "
    "`python course.py lesson 5 --record snake.gif`, `python course.py test`."
)


class Parser(ArgumentParser):
    """A reader of flags whose errors are one line long."""

    def error(self, message: str) -> NoReturn:
        """Say what is wrong, and leave with exit status 2."""
        self.exit(2, f"{self.prog}: {message}\n")


def main(argv: list[str] | None = None) -> int:
    """Play until the player quits, and return the exit status."""
    argv = sys.argv[1:] if argv is None else argv
    try:
        if argv[:1] in (["maze"], ["--maze"]) and present("maze"):
            run_maze(argv[1:])
        else:
            run_snake(argv)
    except KeyboardInterrupt:
        return 130  # the usual status after Ctrl-C
    except BrokenPipeError:  # Whoever was reading our output has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def run_snake(argv: list[str]) -> None:
    """Snake, from the title screen or with the computer at the controls."""
    parser = snake_parser()
    flags = parser.parse_args(argv)
    try:
        cols, rows = flags.board
        settings = Settings(
            cols, rows, flags.cell, length=flags.length, speed=flags.speed
        )
        chosen = options.read_flags(flags)
    except ValueError as error:
        parser.error(str(error))
    if flags.autopilot is None:
        play(parser, chosen, settings, flags.seed)
        return

    from pysnake.autopilot import PlayerError, watching

    try:
        first = watching.prepare(flags.autopilot, settings, flags.seed)
        play(parser, chosen, settings, flags.seed, first)
    except PlayerError as error:
        parser.error(str(error))


def run_maze(argv: list[str]) -> None:
    """The maze, with the title screen behind it."""
    from pysnake.maze import entry

    parser = Parser(prog="pysnake maze", description="Find the way through a maze.")
    entry.add_flags(parser)
    options.add_flags(parser)
    flags = parser.parse_args(argv)
    try:
        chosen = options.read_flags(flags)
        first = entry.prepare(flags)
    except ValueError as error:
        parser.error(str(error))
    if first:
        play(parser, chosen, Settings(), None, first)


def play(
    parser: Parser,
    chosen: options.Options,
    settings: Settings,
    seed: int | None,
    first: Opener | None = None,
) -> None:
    """Open the window on the title screen, or on a first game, and run the loop."""
    if not has_display():
        driver = os.environ.get("SDL_VIDEODRIVER")
        cause = f"SDL_VIDEODRIVER={driver} does not work here. " if driver else ""
        parser.error(cause + NO_DISPLAY)
    games: dict[words.Phrase, Opener] = {
        words.PLAY: partial(SnakeScreen, settings=settings, seed=seed)
    }
    if present("maze"):
        from pysnake.maze import entry

        games[entry.NAME] = entry.open_usual_maze
    with closing(Window(settings.grid, settings.cell, chosen)) as window:
        window.screens.append(TitleScreen(window, games))
        if first:
            window.screens.append(first(window))
        loop.run(window)


def present(folder: str) -> bool:
    """Is this part of the game here? A folder emptied of its code does not count."""
    found = find_spec(f"pysnake.{folder}")
    return found is not None and found.origin is not None


def snake_parser() -> Parser:
    """The flags of Snake. Each help text ends with the default."""
    usual = Settings()
    parser = Parser(prog="pysnake", description="Snake, the course's reference game.")
    parser.add_argument("--version", action="version", version=f"pysnake {__version__}")
    add = parser.add_argument_group("the game").add_argument
    board = f"{usual.cols}x{usual.rows}"
    meaning = f"columns and rows, up to {MAX_SIDE} ({board})"
    add("--board", metavar="WxH", type=options.read_size, default=board, help=meaning)
    for flag, default, meaning in (
        ("--cell", usual.cell, "the width of a cell, in pixels"),
        ("--length", usual.length, "the snake's length at the start"),
        ("--speed", usual.speed, "steps a second at level 1"),
    ):
        add(flag, metavar="N", type=int, default=default, help=f"{meaning} ({default})")
    add("--seed", metavar="N", type=int, help="the same number gives the same food")
    parser.set_defaults(autopilot=None)
    if present("autopilot"):
        players = "greedy, search, cycle, best, learned, or your own .py file"
        add("--autopilot", metavar="PLAYER", help=f"watch the computer: {players}")
    if present("maze"):
        parser.epilog = "There is a second game: put `maze` first, as in `maze --help`."
    options.add_flags(parser)
    return parser
