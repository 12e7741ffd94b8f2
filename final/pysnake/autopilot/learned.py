"""The learned player looks its moves up in a table that Q-learning has filled in."""

import os
from dataclasses import replace
from pathlib import Path

from pysnake.autopilot import tables
from pysnake.autopilot.board import Board
from pysnake.autopilot.qlearning import Agent
from pysnake.extras import storage
from pysnake.rules import Cell, Direction
from pysnake.rules.grid import opposite

OUR_TABLE = Path(__file__).with_name("learned.json")  # as `train` makes it


def your_table() -> Path:
    """Where `train` keeps its table: beside the best scores."""
    return storage.path_of("learned")


class Learned:
    """Plays from your table once you have trained one, and from ours until then."""

    def __init__(self, agent: Agent | None = None) -> None:
        usual = your_table() if os.path.exists(your_table()) else OUR_TABLE
        self.agent = agent or tables.load(usual)
        self.board: Board | None = None

    def choose(self, board: Board) -> Direction:
        """Take the action that the table values most."""
        self.board = board
        return self.agent.choose(board)

    @property
    def plan(self) -> list[Cell]:
        """The table has no plan. This is where its habits will lead, for the viewer."""
        cells: list[Cell] = []
        board = self.board
        while board and board.head != board.food:
            direction = self.agent.choose(board)
            if direction == opposite(board.direction):
                direction = board.direction  # The rules ignore a reversal.
            head = board.ahead(direction)
            if not board.is_free(head) or len(cells) == board.cols + board.rows:
                break
            cells.append(head)
            board = replace(board, body=(head, *board.body[:-1]), direction=direction)
        return cells


def learned_from(path: Path) -> type[Learned]:
    """The learned player, with the table in this file."""
    agent = tables.load(path)

    class FromFile(Learned):
        def __init__(self) -> None:
            super().__init__(agent)

    return FromFile
