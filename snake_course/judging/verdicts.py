"""What a check raises when it cannot pass the program."""

from collections.abc import Sequence

from snake_course.sight.grid import Cell


class Fault(Exception):
    """The program is wrong. The snakes, head first, are drawn side by side.

    `seen` is needed only where it is not the snake of the game's last move.
    """

    def __init__(
        self,
        message: str,
        expected: Sequence[Cell] = (),
        seen: Sequence[Cell] | None = None,
    ) -> None:
        super().__init__(message)
        self.expected, self.seen = expected, seen


class Unknown(Exception):
    """The checker cannot tell. The message says why."""
