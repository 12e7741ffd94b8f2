"""A step's files, as lines of code that can be changed and saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from snake_course.content.steps import DOCSTRING, Step
from snake_course.errors import CourseError
from snake_course.saving import write_whole

BOM = "\ufeff"


@dataclass(frozen=True)
class StepFile:
    """A file's code, and what is never carried: its docstring and how it is saved."""

    path: Path
    head: list[str]  # the lines up to the end of the docstring
    code: list[str]
    bom: str
    newline: str

    @classmethod
    def of(cls, path: Path, contents: bytes) -> "StepFile":
        """Take apart the bytes that a file has, or once had."""
        try:
            text = contents.decode()
        except UnicodeDecodeError:
            message = f"{path} is not UTF-8. Save it as UTF-8, and try again."
            raise CourseError(message) from None
        bom = BOM if text.startswith(BOM) else ""
        newline = "\r\n" if "\r\n" in text else "\n"
        text = text.removeprefix(BOM).replace("\r\n", "\n")
        docstring = DOCSTRING.search(text)
        count = text.count("\n", 0, docstring.end()) + 1 if docstring else 0
        lines = text.rstrip("\n").split("\n")
        return cls(path, lines[:count], lines[count:], bom, newline)

    @property
    def text(self) -> str:
        """The whole file, with plain line endings."""
        return "\n".join([*self.head, *self.code, ""])

    def save(self, code: Sequence[str]) -> None:
        """Replace the code in the file."""
        write_whole(self.path, self.bom + self.newline.join([*self.head, *code, ""]))


def step_files(step: Step) -> list[StepFile]:
    """The files of a step as they are now."""
    return [StepFile.of(path, path.read_bytes()) for path in step.files]
