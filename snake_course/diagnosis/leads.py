"""A lead: a line that may hold the slip, why, and the edit that would show it."""

import ast
from collections.abc import Mapping
from typing import NamedTuple

from snake_course.diagnosis.code import Code, Placed
from snake_course.diagnosis.edits import Edit
from snake_course.messages import _

LONGEST_QUOTE = 60

Field = Placed | str | int  # A node is quoted as the learner wrote it.

# How likely a kind of lead is, before anything is known of the run.
FATAL = 800.0  # Because of this, the game is never started.
SURE = 400.0  # Nobody writes this on purpose.
STRONG = 30.0  # The source points here, though a sound program may have it too.
FAIR = 8.0  # The least that counts as evidence.


class Slip(NamedTuple):
    """A kind of slip.

    The question must not give the place away, nor the reason the mend. If it is
    evidence, the reason must be true even if the slip is elsewhere.
    """

    weight: float
    question: str
    reason: str
    about: str = ""  # the checks that it can fail, by id or by subject; or "" for any
    is_difference: bool = False  # from our step, with nothing more to say of it

    def at(
        self, line: int, edit: Edit | None, share: float = 1, /, **fields: Field
    ) -> "Lead":
        """A lead of this kind. `share` is less for a mend that is less likely."""
        return Lead(self, line, edit, self.weight * share, fields)


class Lead(NamedTuple):
    """For a missing line, `line` is the one beside the gap."""

    slip: Slip
    line: int
    edit: Edit | None
    weight: float
    fields: Mapping[str, Field]

    @property
    def is_evidence(self) -> bool:
        """Whether the source points here, and the edit is not only a guess."""
        return self.slip.weight >= FAIR

    def reason(self, code: Code) -> str:
        """What is the matter with the line."""
        fields = {name: quote(code, value) for name, value in self.fields.items()}
        return _(self.slip.reason).format(**fields)


def quote(code: Code, value: Field) -> str:
    """A piece of code, short and on one line."""
    text = code.source(value) if isinstance(value, ast.AST) else str(value)
    text = " ".join(text.replace("`", "'").split())
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 3]}..."
