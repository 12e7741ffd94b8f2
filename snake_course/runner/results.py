"""What a run reports, and the limits that it is held to."""

from typing import Literal, NamedTuple

HANG_SECONDS = 2  # of processor time, with no frame, wait or look at the events
BLOCKED_SECONDS = 15  # the same on the real clock, for a script that uses no processor
MEMORY_MB = 512
OUTPUT_CHARACTERS = 64_000  # the newest are kept

Kind = Literal["exit", "crash", "hang", "input", "memory", "slow", "unsupported"]
Cause = Literal[
    "dialog", "browser", "renderer", "windows", "process", "network", "thread"
]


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
    error: str = ""  # the exception's class, such as "NameError"; or the Cause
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
        from snake_course.messages import _  # not at the top: no child needs it

        if self.kind == "unsupported":
            return self.message
        placed, unplaced = {
            "exit": (_("The program ended. {message}"),) * 2,
            "crash": (
                _("The program crashed at line {line}: {error}: {message}"),
                _("The program crashed: {error}: {message}"),
            ),
            "hang": (
                _("The program is stuck at line {line}."),
                _("The program is stuck."),
            ),
            "input": (
                _("The program waits for input() at line {line}."),
                _("The program waits for input()."),
            ),
            "memory": (
                _("The program took more than {limit} MB of memory at line {line}."),
                _("The program took more than {limit} MB of memory."),
            ),
            "slow": (_("The program ran out of time."),) * 2,
        }[self.kind]
        sentence = placed if self.line else unplaced
        return sentence.format(limit=MEMORY_MB, **self._asdict()).strip()

    def worded(self) -> "Ending":
        """This ending, with the sentence for its cause if it is unsupported."""
        from snake_course.messages import _

        if self.kind != "unsupported":
            return self
        sentences = {
            "dialog": _(
                "The program opens a dialog or a window that is not pygame's, "
                "which cannot be simulated."
            ),
            "browser": _(
                "The program opens a web page or a document, which cannot be simulated."
            ),
            "renderer": _(
                "The program draws with OpenGL or uses pygame._sdl2, "
                "which cannot be simulated."
            ),
            "windows": _(
                "The program opens a second window, which cannot be simulated."
            ),
            "process": _(
                "The program uses multiprocessing, which cannot be simulated."
            ),
            "network": _("The program uses the network, which cannot be simulated."),
            "thread": _(
                "The program has threads, and one of them runs on without ever "
                "waiting, which cannot be simulated."
            ),
        }
        return self._replace(message=sentences[self.error])
