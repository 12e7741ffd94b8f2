"""Finding the program among a submission's files, and making it fit to run."""

import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from snake_course.content.likeness import heading
from snake_course.content.steps import Step, all_steps
from snake_course.marking.decoding import decode_program
from snake_course.marking.files import MB, Unusable
from snake_course.marking.unpack import LeftOut, Unpacked, unused
from snake_course.messages import N_, _

LARGEST_PROGRAM = 1 * MB

PYTHON_NAME = re.compile(r"(.*?)(\.pyw?)+(\.txt)*", re.IGNORECASE | re.DOTALL)
IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t]+([\w., \t]+)", re.MULTILINE)
NOT_TEXT = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")
ADVICE = {
    (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz"): N_(
        "{file} cannot be marked. Unpack it yourself, or ask for a zip."
    ),
    (".ipynb",): N_(
        "{file} cannot be marked. Ask for the game as a .py file, not as a notebook."
    ),
    (".lnk", ".url", ".webloc", ".gdoc"): N_(
        "{file} cannot be marked. Ask for the .py file, not for a link to it."
    ),
}


@dataclass(frozen=True)
class Program:
    """A Python file of a submission, saved so that Python can run it."""

    path: Path
    shown: str  # its path as it was handed in
    imports: frozenset[str]
    has_main: bool
    step: Step | None  # the step of the course that has the very same code
    given: bool  # whether it came from the course: a lesson, a step or an exercise


def find_programs(unpacked: Unpacked, lesson: str, legacy: str | None) -> list[Program]:
    """The files that could be the game, the likeliest first. There is at least one."""
    programs = []
    for path in sorted(unpacked.files):
        try:
            if program := _read(path, unpacked, legacy):
                programs.append(program)
        except Unusable as error:
            unpacked.left_out.append(LeftOut(path.name, str(error)))
    own = [p for p in _starting_points(programs) if not _is_course_file(p)]
    if not own:
        raise Unusable(_why_none(unpacked, has_python=bool(programs)))
    return sorted(own, key=lambda program: _likelihood(program, lesson), reverse=True)


def _read(path: Path, unpacked: Unpacked, legacy: str | None) -> Program | None:
    named = PYTHON_NAME.fullmatch(path.name)
    if not named and path.suffix.lower() not in ("", ".txt"):
        return None
    if not named and path.stat().st_size > LARGEST_PROGRAM:
        return None
    text, encoding = _text(path, legacy, is_named=bool(named))
    imports = frozenset(re.findall(r"\w+", " ".join(IMPORT.findall(text))))
    if not named and "pygame" not in imports:
        return None
    shown = path.relative_to(unpacked.folder).as_posix()
    if encoding:
        _save_as_utf8(path, text)
        unpacked.converted.append(
            _(
                "{file} is saved as {encoding}, which Python will not run. "
                "A UTF-8 copy was marked."
            ).format(file=path.name, encoding=encoding)
        )
    proper = path.with_name(f"{(named[1] if named else path.stem) or 'game'}.py")
    if proper.name != path.name:
        path = path.rename(unused(proper))
    step = _step(text)
    in_lessons = unpacked.held_course and "lessons" in shown.split("/")
    name = heading(path) or ""
    # Careful typing gives a step's code too, but not under that step's heading.
    is_copy = step is not None and step.name == name
    given = is_copy or in_lessons or name[-1:].isalpha()
    return Program(path, shown, imports, "__main__" in text, step, given)


def _text(path: Path, legacy: str | None, is_named: bool) -> tuple[str, str | None]:
    if path.stat().st_size > LARGEST_PROGRAM:
        raise Unusable(
            _("A program may be {megabytes} MB long at most.").format(
                megabytes=LARGEST_PROGRAM // MB
            )
        )
    raw = path.read_bytes()
    text, encoding = decode_program(raw, legacy)
    if not is_named:
        return text, encoding
    if raw.startswith(NOT_TEXT) or "\0" in text:
        raise Unusable(
            _("It is not plain text. Ask for the file from the code editor.")
        )
    if not text.strip() and path.name != "__init__.py":
        raise Unusable(_("It is empty. Perhaps it was not saved; ask for it again."))
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding


def _save_as_utf8(path: Path, text: str) -> None:
    modified = path.stat().st_mtime
    # A coding line that names the old encoding would now be wrong.
    text = re.sub(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
    path.write_bytes(text.encode("utf-8"))
    os.utime(path, (modified, modified))


def _starting_points(programs: list[Program]) -> list[Program]:
    """Without the modules that others import, and scripts that are plainly no game."""
    modules = {program.path.stem for program in programs}
    imported = {name for p in programs for name in p.imports if name != p.path.stem}
    starts = [
        program
        for program in programs
        if program.path.name not in ("__init__.py", "check_my_work.py")
        and (program.has_main or program.path.stem not in imported)
    ] or programs
    return [p for p in starts if p.imports & {"pygame", *modules}] or starts


def _step(text: str) -> Step | None:
    words = " ".join(text.split())
    return next((step for code, step in _step_codes() if words.endswith(code)), None)


@cache
def _step_codes() -> list[tuple[str, Step]]:
    return [(" ".join(step.code().split()), step) for step in all_steps()]


def _is_course_file(program: Program) -> bool:
    """Whether this is a step, unchanged and in the folder where the course has it."""
    step = program.step
    return step is not None and program.path.parts[-2:] == step.path.parts[-2:]


def _likelihood(program: Program, lesson: str) -> tuple[object, ...]:
    return (
        not program.given,
        bool(re.search(rf"(?<![\d.(])0?{lesson[0]}(?![\da-z])", program.shown)),
        program.path.stem.lower() in ("main", "snake", "game"),
        program.path.stat().st_mtime,
    )


def _why_none(unpacked: Unpacked, has_python: bool) -> str:
    if unpacked.left_out:
        return " ".join(f"{name}: {reason}" for name, reason in unpacked.left_out[:3])
    if has_python or unpacked.held_course:
        return _("It holds the course's own files only. Ask for the file from my_work.")
    if not unpacked.files:
        return _("Nothing is in it. Ask for the work again.")
    for path in unpacked.files:
        for suffixes, advice in ADVICE.items():
            if path.suffix.lower() in suffixes:
                return _(advice).format(file=path.name)
    names = listed([path.name for path in unpacked.files])
    return _("There is no Python file, only {names}. Ask for the .py file.").format(
        names=names
    )


def listed(names: list[str], most: int = 5) -> str:
    """The first few names, and how many more there are."""
    first = ", ".join(names[:most])
    if len(names) <= most:
        return first
    return _("{names} and {count} more").format(names=first, count=len(names) - most)
