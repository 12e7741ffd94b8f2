"""The entry point: read the command line, open the window and run the loop."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from functools import partial
from typing import NoReturn

from pysnake import __version__
from pysnake.rules import Settings
from pysnake.ui import display, loop, options, words
from pysnake.ui.play import SnakeScreen
from pysnake.ui.title import TitleScreen
from pysnake.ui.window import Window

NO_DISPLAY = (
    "There is no display to open a window on. These work without one: "
    "python course.py lesson 5 --record snake.gif, "
    "python course.py check, python course.py test."
)


class Parser(ArgumentParser):
    """A parser whose errors are one line long."""

    def error(self, message: str) -> NoReturn:
        """Say what is wrong, and leave with exit status 2."""
        self.exit(2, f"{self.prog}: {message}\n")


def main(argv: list[str] | None = None) -> int:
    """Play until the player quits, and return the exit status."""
    parser = snake_parser()
    flags = parser.parse_args(sys.argv[1:] if argv is None else argv)
    try:
        settings = read_settings(flags)
        chosen = options.read_flags(flags)
    except ValueError as error:
        parser.error(str(error))
    if not display.has_display():
        parser.error(NO_DISPLAY)
    games = {words.PLAY: partial(SnakeScreen, settings=settings, seed=flags.seed)}
    with closing(Window(settings.grid, settings.cell, chosen)) as window:
        window.screens.append(TitleScreen(window, games))
        loop.run(window)
    return 0


def snake_parser() -> Parser:
    """The flags of Snake."""
    usual = Settings()
    parser = Parser(prog="pysnake", description="Snake, the course's reference game.")
    parser.add_argument("--version", action="version", version=f"pysnake {__version__}")
    add = parser.add_argument_group("the game").add_argument
    board = f"{usual.cols}x{usual.rows}"
    add(
        "--board",
        metavar="WxH",
        type=read_board,
        default=board,
        help="in cells (%(default)s)",
    )
    for name, meaning in (
        ("cell", "the width of a cell, in pixels"),
        ("length", "the snake's length at the start"),
        ("speed", "steps a second at level 1"),
    ):
        add(
            f"--{name}",
            metavar="N",
            type=int,
            default=getattr(usual, name),
            help=f"{meaning} (%(default)s)",
        )
    add("--seed", metavar="N", type=int, help="the same number gives the same food")
    options.add_flags(parser)
    return parser


def read_board(text: str) -> tuple[int, int]:
    """Columns and rows from text such as "12x12"."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if match is None:
        raise ArgumentTypeError(f"{text!r} is not a size. Write it like 12x12.")
    return int(match[1]), int(match[2])


def read_settings(flags: Namespace) -> Settings:
    """The settings that the flags ask for. Raises ValueError if they are impossible."""
    cols, rows = flags.board
    return Settings(cols, rows, flags.cell, length=flags.length, speed=flags.speed)
