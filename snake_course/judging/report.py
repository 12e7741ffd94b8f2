"""What a check of one file found."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from snake_course.judging.words import key_name
from snake_course.messages import _
from snake_course.runner import Ending
from snake_course.runner.trial import Action

Status = Literal["pass", "fail", "unknown", "skipped"]

JSON_VERSION = 1


@dataclass(frozen=True)
class Problem:
    """Something wrong at one place in the code. Lines and columns count from 1."""

    line: int
    column: int
    message: str
    code: str = ""  # the line itself
    file: str = ""  # its name, if it is a neighbour of the file that was checked

    def with_place(self) -> str:
        """The message, after its line and column."""
        text = (
            _("{file} line {line}, column {column}: {message}")
            if self.file
            else _("Line {line}, column {column}: {message}")
        )
        return text.format(
            file=self.file, line=self.line, column=self.column, message=self.message
        )


@dataclass(frozen=True)
class Result:
    """The outcome of one check."""

    id: str
    status: Status
    message: str
    title: str = ""
    step: str = ""  # the one that teaches it
    keys: tuple[str, ...] = ()  # the last ones pressed
    expected: tuple[str, ...] = ()  # the rows of a small board
    seen: tuple[str, ...] = ()
    cause: str = ""  # of a skip: the id of the check that did not pass

    @property
    def key_names(self) -> list[str]:
        """The keys, in the reader's language."""
        return [key_name(key.lower()) for key in self.keys]


class Witness(NamedTuple):
    """The run in which a check met its fault, so that it can be played again."""

    check: str  # its id. A crash is entered under `runs`, whichever check met it.
    seed: int
    actions: tuple[Action, ...]
    frame: int
    time: float
    ending: Ending | None


@dataclass(frozen=True)
class Diagnosis:
    """The line that causes a fault, or is suspected of it."""

    file: str  # its name
    line: int
    code: str  # the line itself
    message: str  # a fact if it is proved or certain, and otherwise a suspicion
    proved: bool
    question: str  # one that leads to it, and does not give it away
    mend: str | None = None  # a diff, with which the check was seen to pass

    def to_json(self) -> dict[str, Any]:
        """What `check --json` prints of it."""
        keys = "file", "line", "message", "proved", "mend"
        return {key: getattr(self, key) for key in keys}


@dataclass
class Report:
    """Every check of one file, in the order in which the course teaches them."""

    file: Path
    title: str
    checks: list[Result]
    problems: list[Problem] = field(default_factory=list)
    picture: bytes | None = None  # a PNG of the program at work
    replay: Path | None = None  # a GIF of the first fault
    notes: list[str] = field(default_factory=list)  # on choices that are no faults
    footer: str = ""  # how the lesson was chosen, or what to do next
    inside: Path | None = None  # a page that looks inside the run of that fault
    target: str = ""  # the lesson, step or exercise that was checked
    witness: Witness | None = None  # of the first fault
    diagnosis: Diagnosis | None = None
    is_diagnosed: bool = False  # the line has been looked for, even if in vain
    is_unwritten: bool = False  # the part that fails has not been begun

    @property
    def first_fault(self) -> Result | None:
        """The one result to show: the first failure, or else the first unknown."""
        for status in "fail", "unknown":
            for result in self.checks:
                if result.status == status:
                    return result
        return None

    @property
    def passed(self) -> bool:
        """Whether there is evidence of a pass, and nothing against it."""
        return not self.first_fault and any(r.status == "pass" for r in self.checks)

    @property
    def exit_status(self) -> int:
        """0 for a pass, 1 for a failure, 3 when the checker could not tell."""
        if self.passed:
            return 0
        return 1 if any(result.status == "fail" for result in self.checks) else 3

    def to_json(self) -> dict[str, Any]:
        """What `check --json` prints."""
        return {
            "version": JSON_VERSION,
            "file": str(self.file),
            "title": self.title,
            "passed": self.passed,
            "checks": [asdict(result) for result in self.checks],
            "problems": [asdict(problem) for problem in self.problems],
            "diagnosis": self.diagnosis and self.diagnosis.to_json(),
            "notes": self.notes,
            "replay": self.replay and str(self.replay),
        }
