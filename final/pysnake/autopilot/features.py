"""What the agent sees: six words in place of the whole board.

A table cannot have a row for every board, as there are far too many. So boards that
call for the same move should get the same few words, and share a row.
"""

from typing import NamedTuple

from pysnake.autopilot.board import DIRECTIONS, Board
from pysnake.rules import Cell, Direction
from pysnake.rules.grid import opposite

WAYS = ("open", "trap", "blocked", "neck")
ACROSS = ("left", "level", "right")
UP_OR_DOWN = ("above", "level", "below")
WORDS = (WAYS, WAYS, WAYS, WAYS, ACROSS, UP_OR_DOWN)  # what each feature can be


class Features(NamedTuple):
    """What lies each way from the head, and which side of it the food is on."""

    up: str
    down: str
    left: str
    right: str
    food_x: str
    food_y: str


def features(board: Board) -> Features:
    """Describe a board in six words."""
    up, down, left, right = (way(board, direction) for direction in DIRECTIONS)
    (col, row), (food_col, food_row) = board.head, board.food
    food_x = ACROSS[sign(food_col - col) + 1]
    food_y = UP_OR_DOWN[sign(food_row - row) + 1]
    return Features(up, down, left, right, food_x, food_y)


def way(board: Board, direction: Direction) -> str:
    """One word for what lies next to the head in this direction."""
    if direction == opposite(board.direction):
        return "neck"
    cell = board.ahead(direction)
    if not board.is_free(cell):
        return "blocked"
    return "open" if has_room(board, cell) else "trap"


def has_room(board: Board, start: Cell) -> bool:
    """Would the whole snake fit into the free cells that can be reached from here?"""
    reached, to_visit = {start}, [start]
    while to_visit and len(reached) < len(board.body):
        col, row = to_visit.pop()
        for cell in (col, row - 1), (col, row + 1), (col - 1, row), (col + 1, row):
            if cell not in reached and cell not in board.cells and board.on_board(cell):
                reached.add(cell)
                to_visit.append(cell)
    return len(reached) >= len(board.body)


def sign(number: int) -> int:
    """-1 for a negative number, 0 for zero and 1 for a positive number."""
    return (number > 0) - (number < 0)
