"""The snake: its body, its direction and the turns that it has yet to take."""

from collections import deque

from pysnake.rules.grid import RIGHT, Cell, Direction, next_cell, opposite
from pysnake.rules.settings import MAX_TURNS


class Snake:
    """A body of cells, head first. No method gets slower as the body gets longer."""

    def __init__(self, body: list[Cell], direction: Direction = RIGHT) -> None:
        self.body = deque(body)  # A deque is quick to change at both ends.
        self.cells = set(body)  # The same cells again: a set is quick to search.
        self.direction = direction
        self.turns: list[Direction] = []

    @property
    def head(self) -> Cell:
        """The first cell of the body."""
        return self.body[0]

    @property
    def tail(self) -> Cell:
        """The last cell of the body."""
        return self.body[-1]

    def turn(self, direction: Direction) -> None:
        """Queue a turn, unless it repeats or reverses the one before it."""
        last = self.turns[-1] if self.turns else self.direction
        if direction not in (last, opposite(last)) and len(self.turns) < MAX_TURNS:
            self.turns.append(direction)

    def take_turn(self) -> None:
        """Face the way of the oldest queued turn, if there is one."""
        if self.turns:
            self.direction = self.turns.pop(0)

    def next_head(self) -> Cell:
        """The cell in front of the head."""
        return next_cell(self.head, self.direction)

    def bites(self, cell: Cell) -> bool:
        """Would a head on this cell bite the body? The tail moves away in time."""
        return cell in self.cells and cell != self.tail

    def grow(self, head: Cell) -> None:
        """Add a head and keep the tail."""
        self.body.appendleft(head)
        self.cells.add(head)

    def move(self, head: Cell) -> None:
        """Drop the tail and add a head: in that order, as they may share a cell."""
        self.cells.remove(self.body.pop())
        self.grow(head)
