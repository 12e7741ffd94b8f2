"""Computer players. They drive the real rules and add nothing to them."""

from pysnake.autopilot.board import DIRECTIONS, Board, direction_to
from pysnake.autopilot.loading import load_player
from pysnake.autopilot.pilot import Pilot, PlayerError

__all__ = ["DIRECTIONS", "Board", "Pilot", "PlayerError", "direction_to", "load_player"]
