"""Put a player at the controls of a game, and say clearly when it goes wrong.

A player is a function from a Board to a direction, or a class whose `choose` method
is such a function. A class is made anew for each game, so it can remember things.
The cells in its `plan` attribute, if it has one, are drawn for whoever is watching.
"""

import reprlib
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pysnake.autopilot.board import DIRECTIONS, Board
from pysnake.rules import Cell, Direction, Game

Player = Callable[[Board], Direction] | type[Any]


class PlayerError(Exception):
    """A player is missing or broken, or refuses a board. The message says which."""


class Pilot:
    """One player in one game."""

    def __init__(self, player: Player) -> None:
        self._file = source_file(player)
        with explained(self._file):
            self._player: Any = player() if isinstance(player, type) else player

    def choose(self, board: Board) -> Direction:
        """Ask the player which way to go."""
        with explained(self._file):
            answer = getattr(self._player, "choose", self._player)(board)
        if isinstance(answer, tuple | list) and tuple(answer) in DIRECTIONS:
            return DIRECTIONS[DIRECTIONS.index(tuple(answer))]  # [1.0, 0] is RIGHT.
        raise PlayerError(
            f"{Path(self._file).name}: the player returned {reprlib.repr(answer)}. "
            "It must always return UP, DOWN, LEFT or RIGHT, from pysnake.rules."
        )

    def steer(self, game: Game) -> None:
        """Press the key that the player chooses. Call this before each step."""
        game.turn(self.choose(Board.of(game)))

    @property
    def plan(self) -> list[Cell]:
        """The cells that the player means to visit next, nearest first."""
        try:
            plan = getattr(self._player, "plan", [])
            return [(int(col), int(row)) for col, row in plan]
        except (TypeError, ValueError):
            raise PlayerError(
                f"{Path(self._file).name}: the plan must be a list of cells, "
                "such as [(3, 4), (3, 5)]."
            ) from None


def source_file(player: Player) -> str:
    """The file that a player was written in."""
    code = getattr(getattr(player, "choose", player), "__code__", None)
    return code.co_filename if code else type(player).__name__


@contextmanager
def explained(file: str) -> Iterator[None]:
    """Turn an error into one line that points at the last place in this file."""
    try:
        yield
    except PlayerError:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == file]
        detail = str(error)
        if isinstance(error, SyntaxError) and error.filename == file:
            lines, detail = [error.lineno or 1], error.msg
        place = f", line {lines[-1]}" if lines else ""
        message = f"{Path(file).name}{place}: {type(error).__name__}: {detail}"
        raise PlayerError(message.rstrip(": ")) from error
