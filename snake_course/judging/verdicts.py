"""What a check raises when it cannot pass the program."""

from collections.abc import Sequence

from snake_course.sight.board import Cell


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


class Blocker(Fault):
    """A fault that would spoil every later check, so those are skipped."""


class Unknown(Exception):
    """The checker cannot tell. The message says why."""
