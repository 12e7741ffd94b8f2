"""The greedy player looks one step ahead, and so it soon walls itself in."""

from pysnake.autopilot.board import Board, distance
from pysnake.rules import Direction


def greedy(board: Board) -> Direction:
    """Take the safe step that ends nearest to the food."""
    return min(
        board.safe_directions(),
        key=lambda direction: distance(board.ahead(direction), board.food),
        default=board.direction,
    )
