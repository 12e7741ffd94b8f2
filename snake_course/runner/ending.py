"""How a script ended, and the sentence that says so.

A child has no language of its own. It sends the facts, and its parent words them.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from snake_course.messages import N_, _
from snake_course.runner.results import MEMORY_MB

Kind = Literal["exit", "crash", "hang", "input", "memory", "slow", "unsupported"]
Cause = Literal[
    "dialog", "browser", "renderer", "windows", "process", "network", "thread"
]

# Errors in our own words. All others are Python's or pygame's, and stay as they are.
NO_WRITING = N_("a checked program may write only in its folder")
NO_STARTING = N_("a checked program may not start other programs")
NO_WARNING = N_("Python itself stopped without warning")

SENTENCES = {
    "exit": N_("The program ended by itself."),
    "crash": N_("The program crashed with {error}."),
    "hang": N_("The program is stuck, so its window hangs."),
    "input": N_("The program waits for input()."),
    "memory": N_("The program took more than {limit} MB of memory."),
    "slow": N_("The program ran out of time."),
}
AT_A_LINE = {
    "exit": N_("The program ended by itself at line {line}."),
    "crash": N_("The program crashed at line {line} with {error}."),
    "hang": N_("The program is stuck at line {line}, so its window hangs."),
    "input": N_("The program waits for input() at line {line}."),
    "memory": N_("The program took more than {limit} MB of memory at line {line}."),
}
UNSUPPORTED = {
    "dialog": N_(
        "The program opens a dialog or a window that is not pygame's, "
        "which cannot be simulated."
    ),
    "browser": N_(
        "The program opens a web page or a document, which cannot be simulated."
    ),
    "renderer": N_(
        "The program draws with OpenGL or uses pygame._sdl2, which cannot be simulated."
    ),
    "windows": N_("The program opens a second window, which cannot be simulated."),
    "process": N_("The program uses multiprocessing, which cannot be simulated."),
    "network": N_("The program uses the network, which cannot be simulated."),
    "thread": N_(
        "The program has threads, and one of them runs on without ever "
        "waiting, which cannot be simulated."
    ),
}


class Ending(NamedTuple):
    """How a script ended. The place is the innermost one in the script's folder."""

    kind: Kind
    error: str = ""  # the exception's class, such as "NameError"; or the Cause
    message: str = ""  # the exception's own. It is never translated.
    file: str = ""
    line: int | None = None
    traceback: str = ""
    status: int = 0  # what was given to sys.exit()
    similar: Sequence[str] = ()  # the known names that are nearest to a misspelt one

    @property
    def clean(self) -> bool:
        """Whether the script finished by itself, without an error."""
        return self.kind == "exit" and self.status == 0

    @property
    def error_text(self) -> str:
        """A crash in one line for the user, with no full stop."""
        if self.message in (NO_WRITING, NO_STARTING, NO_WARNING):
            # Translators: an exception's class, such as PermissionError, and its words.
            text = _("{error}: {message}")
            return text.format(error=self.error, message=_(self.message))
        error = f"{self.error}: {self.message}".rstrip(".: ")
        match self.similar:
            case [name]:
                text = _("{error} (did you mean {name}?)")
                return text.format(error=error, name=name)
            case [name, other]:
                text = _("{error} (did you mean {name} or {other}?)")
                return text.format(error=error, name=name, other=other)
        return error

    def __str__(self) -> str:
        if self.kind == "unsupported":
            return _(UNSUPPORTED[self.error])
        sentences = SENTENCES | AT_A_LINE if self.line else SENTENCES
        return _(sentences[self.kind]).format(
            line=self.line, error=self.error_text, limit=MEMORY_MB
        )
