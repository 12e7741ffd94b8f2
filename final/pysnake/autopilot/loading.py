"""Find a player: one of ours by its name, or a learner's by its file."""

import os
import runpy
import sys
from pathlib import Path
from typing import cast

from pysnake.autopilot.best import Best
from pysnake.autopilot.cycle import Cycle
from pysnake.autopilot.greedy import greedy
from pysnake.autopilot.learned import Learned, learned_from
from pysnake.autopilot.pilot import Player, PlayerError, explained
from pysnake.autopilot.search import Search

PLAYERS: dict[str, Player] = {
    "greedy": greedy,
    "search": Search,
    "cycle": Cycle,
    "best": Best,
    "learned": Learned,
}


def load_player(name: str) -> Player:
    """The built-in player with this name, or else the player in this file."""
    if name in PLAYERS:
        return PLAYERS[name]
    if name.lower().endswith(".json"):
        return learned_from(Path(name))
    if os.path.isfile(name):
        return load_file(Path(name).resolve())
    raise PlayerError(
        f"There is no player or file called {name!r}. "
        f"Choose {', '.join(PLAYERS)}, or give the path of your own .py file."
    )


def load_file(path: Path) -> Player:
    """Run a learner's file, and return its class Player or its function choose."""
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # so that it can import its neighbours
    with explained(str(path)):
        check_encoding(path)
        names = runpy.run_path(str(path))
    if isinstance(names.get("Player"), type) and hasattr(names["Player"], "choose"):
        return cast(Player, names["Player"])
    if callable(names.get("choose")):
        return cast(Player, names["choose"])
    raise PlayerError(
        f"{path.name} has no player in it. Write a function choose(board) that "
        "returns a direction, or a class Player with a method choose(self, board)."
    )


def check_encoding(path: Path) -> None:
    """Refuse a file that is not UTF-8. Python's own messages for it are obscure."""
    try:
        path.read_text(encoding="utf-8")
    except UnicodeDecodeError:
        raise PlayerError(
            f"{path.name} is not UTF-8 text. Save it as UTF-8 in your editor."
        ) from None
