"""What a run reports, and the limits that it is held to."""

from typing import Literal, NamedTuple

HANG_SECONDS = 2  # of processor time, with no frame, wait or look at the events
BLOCKED_SECONDS = 15  # the same on the real clock, for a script that uses no processor
MEMORY_MB = 512
OUTPUT_CHARACTERS = 64_000  # the newest are kept

Kind = Literal["exit", "crash", "hang", "input", "memory", "slow"]


class Text(NamedTuple):
    """A piece of text in a frame, and the pixels that it covers."""

    text: str
    left: int
    top: int
    width: int
    height: int


class Ending(NamedTuple):
    """How a script ended. The place is the innermost one in the script's folder."""

    kind: Kind
    error: str = ""  # the exception's class, such as "NameError"
    message: str = ""
    file: str = ""
    line: int | None = None
    traceback: str = ""
    status: int = 0  # what was given to sys.exit()

    @property
    def clean(self) -> bool:
        """Whether the script finished by itself, without an error."""
        return self.kind == "exit" and self.status == 0

    def __str__(self) -> str:
        place = f" at line {self.line}" if self.line else ""
        return {
            "exit": f"The program ended. {self.message}".strip(),
            "crash": f"The program crashed{place}: {self.error}: {self.message}",
            "hang": f"The program is stuck{place}.",
            "input": f"The program waits for input(){place}.",
            "memory": f"The program took more than {MEMORY_MB} MB of memory{place}.",
            "slow": "The program ran out of time.",
        }[self.kind]
