"""What a check raises when it cannot pass the program."""

from collections.abc import Sequence

from snake_course.runner import Run
from snake_course.runner.trial import Ended
from snake_course.sight.grid import Cell


class Verdict(Exception):
    """A check is over. Its `message` keeps its English, which `str` would drop."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class Fault(Verdict):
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


class Unknown(Verdict):
    """The checker cannot tell. The message says why."""


def must_not_have_broken(run: Run) -> None:
    """A run that was allowed to end must still not have crashed or hung."""
    if run.ending and run.ending.kind != "exit":
        raise Ended(run.ending)
