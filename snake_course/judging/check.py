"""What a check is: a function that plays the program, and raises if it is unhappy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from snake_course.content.constants import constants_at
from snake_course.judging.examiner import Examiner
from snake_course.messages import _

Playing = Callable[[Examiner], str | None]  # It may say what it saw.


@dataclass(frozen=True)
class Check:
    """One behaviour. It is looked for in the steps from `since` to `until`."""

    id: str
    step: str  # the one that teaches it
    title: str
    play: Playing
    since: str
    until: str
    needs: tuple[str, ...]  # it is skipped if one of these did not pass
    vital: bool  # if it does not pass, every later check is skipped

    @property
    def heading(self) -> str:
        """The title in the reader's language, with the constants that it names."""
        return _(self.title).format(**constants_at(self.since)._asdict())


@dataclass(frozen=True)
class Plan:
    """The checks for a program that has reached a step."""

    title: str
    step: str
    checks: Sequence[Check]
    advice: bool = False  # It gives no mark, and goes on after a crash.


def check(
    id: str,
    step: str,
    title: str,
    *,
    since: str = "",
    until: str = "6.4",
    needs: str = "",
    vital: bool = False,
) -> Callable[[Playing], Check]:
    """Make a function into a Check. `needs` is a list of ids with spaces between."""
    return lambda play: Check(
        id, step, title, play, since or step, until, tuple(needs.split()), vital
    )
