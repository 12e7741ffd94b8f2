"""Find a player: one of ours by its name, or a learner's by its file."""

import runpy
import sys
from pathlib import Path

from pysnake.autopilot.greedy import greedy
from pysnake.autopilot.pilot import Player, PlayerError, explained

PLAYERS: dict[str, Player] = {
    "greedy": greedy,
}


def load_player(name: str) -> Player:
    """The built-in player with this name, or else the player in this file."""
    if name in PLAYERS:
        return PLAYERS[name]
    if Path(name).is_file():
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
        names = runpy.run_path(str(path))
    player: Player
    if isinstance(names.get("Player"), type) and hasattr(names["Player"], "choose"):
        player = names["Player"]
    elif callable(names.get("choose")):
        player = names["choose"]
    else:
        raise PlayerError(
            f"{path.name} has no player in it. Write a function choose(board) that "
            "returns a direction, or a class Player with a method choose(self, board)."
        )
    return player
