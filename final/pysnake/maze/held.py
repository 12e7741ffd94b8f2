"""Repeating a move for as long as its key is held."""

from pysnake.rules.grid import Direction, opposite

FIRST_WAIT = 0.2  # seconds; longer than a tap, so that a tap is one move
MOVE_SECONDS = 0.08


class HeldKeys:
    """The directions whose keys are down, and the time until the next repeat."""

    def __init__(self) -> None:
        self.directions: list[Direction] = []  # newest first
        self.wait = 0.0

    def press(self, direction: Direction) -> None:
        """Note that a key has gone down."""
        self.release(direction)
        self.release(opposite(direction))  # Or the player would bounce off a wall.
        self.directions.insert(0, direction)
        self.wait = FIRST_WAIT

    def release(self, direction: Direction) -> None:
        """Note that a key has come up."""
        if direction in self.directions:
            self.directions.remove(direction)

    def due(self, seconds: float) -> list[Direction]:
        """Let time pass. If it is time to repeat, give the directions to try."""
        self.wait -= min(seconds, MOVE_SECONDS)  # A stall must not end in a rush.
        if self.wait > 0:
            return []
        self.wait += MOVE_SECONDS
        return self.directions
