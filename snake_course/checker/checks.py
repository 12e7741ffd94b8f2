"""What a check is: a function that plays the program, and raises if it is unhappy."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from snake_course.checker.board import Cell
    from snake_course.checker.tester import Tester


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


@dataclass(frozen=True)
class Check:
    """One behaviour. It is looked for in the steps from `since` to `until`."""

    id: str
    step: str  # the one that teaches it
    title: str
    play: Callable[[Tester], None]
    since: str
    until: str
    needs: tuple[str, ...]  # it is skipped if one of these did not pass
    vital: bool  # if it does not pass, every later check is skipped


@dataclass(frozen=True)
class Plan:
    """The checks for a program that has reached a step."""

    title: str
    step: str
    checks: Sequence[Check]


def check(
    id: str,
    step: str,
    title: str,
    *,
    since: str = "",
    until: str = "6.4",
    needs: str = "",
    vital: bool = False,
) -> Callable[[Callable[[Tester], None]], Check]:
    """Make a function into a Check. `needs` is a list of ids with spaces between."""
    return lambda play: Check(
        id, step, title, play, since or step, until, tuple(needs.split()), vital
    )


def order(step: str) -> tuple[int, ...]:
    """A key that puts step "3.9" before "3.10"."""
    return tuple(int(part) for part in step.split("."))
