"""Finding the program among a submission's files, and making it fit to run."""

import hashlib
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path

from snake_course.content.likeness import heading
from snake_course.marking.assignment import Assignment
from snake_course.marking.decoding import decode_program
from snake_course.marking.embedded import embedded_games
from snake_course.marking.files import MB, Unusable
from snake_course.marking.originals import Original, original_of
from snake_course.marking.unpack import Unpacked, unused
from snake_course.marking.wording import listed
from snake_course.messages import N_, _, joined

LARGEST_PROGRAM = 1 * MB
MOST_NOTED = 3  # files that were left out

PYTHON_NAME = re.compile(r"(.*?)(\.pyw?)+(\.txt)*", re.IGNORECASE | re.DOTALL)
IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t]+([\w., \t]+)", re.MULTILINE)
NOT_TEXT = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")
ADVICE = {
    (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz"): N_(
        "{file} cannot be marked. Unpack it yourself, or ask for a zip."
    ),
    (".ipynb",): N_(
        "No cell of {file} holds a whole game. Ask for the game as a .py file."
    ),
    (".lnk", ".url", ".webloc", ".gdoc", "link.html"): N_(
        "{file} cannot be marked. Ask for the .py file, not for a link to it."
    ),
}


class Rank(IntEnum):
    """Whether a program is likely to be the work."""

    GIVEN = 0  # by the course: a lesson, a step or another exercise
    OWN = 1
    SET = 2  # the very exercise that is being marked


@dataclass(frozen=True)
class Program:
    """A Python file of a submission, saved so that Python can run it."""

    path: Path
    shown: str  # its path as it was handed in
    imports: frozenset[str]
    has_main: bool
    model: Original | None  # the course's program that has the very same code
    is_ours: bool  # whether it is that program and nothing more
    rank: Rank
    modules: tuple[Path, ...] = ()  # the learner's other files that it imports

    @property
    def likeness(self) -> str:
        """A note for the teacher, if it has the code of one of the course's."""
        model = self.model
        return _(model.note).format(file=self.shown, name=model.name) if model else ""

    @property
    def digest(self) -> str:
        """The same for two programs with the same bytes, whatever they are called."""
        contents = [path.read_bytes() for path in (self.path, *self.modules)]
        return hashlib.sha256(repr(contents).encode()).hexdigest()


def find_programs(
    unpacked: Unpacked, assignment: Assignment, given_encoding: str | None
) -> list[Program]:
    """The files that could be the game, the likeliest first. There is at least one."""
    programs = []
    for path in sorted(unpacked.files):
        try:
            if program := _read(path, unpacked, assignment, given_encoding):
                programs.append(program)
        except Unusable as error:
            unpacked.left_out.append((path.name, error.reason))
        programs += _taken_out(path, unpacked, assignment)
    own = [p for p in _starting_points(programs) if not _is_course_file(p)]
    if not own:
        raise Unusable(_why_none(unpacked, has_python=bool(programs)))
    own.sort(key=lambda program: _likelihood(program, assignment.name), reverse=True)
    return [replace(p, modules=_modules(p, programs)) for p in own]


def imported_names(text: str) -> frozenset[str]:
    """Every word of a program's imports."""
    return frozenset(re.findall(r"\w+", " ".join(IMPORT.findall(text))))


def _taken_out(
    path: Path, unpacked: Unpacked, assignment: Assignment
) -> Iterator[Program]:
    """The games inside a notebook or a page, the last first, as files beside it."""
    shown = path.relative_to(unpacked.folder).as_posix()
    games = embedded_games(path)
    for number, text in reversed(list(enumerate(games, 1))):
        file = unused(path.with_name(f"{path.name}.py"))  # a name that nothing imports
        file.write_bytes(text.encode("utf-8", "replace"))
        os.utime(file, (path.stat().st_mtime,) * 2)
        name = f"{shown} [{number}]" if len(games) > 1 else shown
        yield _program(file, name, text, unpacked, assignment)


def _read(
    path: Path, unpacked: Unpacked, assignment: Assignment, given_encoding: str | None
) -> Program | None:
    named = PYTHON_NAME.fullmatch(path.name)
    if not named and path.suffix.lower() not in ("", ".txt"):
        return None
    if not named and path.stat().st_size > LARGEST_PROGRAM:
        return None
    text, encoding = _text(path, given_encoding, is_named=bool(named))
    if not named and "pygame" not in imported_names(text):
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
    return _program(path, shown, text, unpacked, assignment)


def _program(
    path: Path, shown: str, text: str, unpacked: Unpacked, assignment: Assignment
) -> Program:
    model = original_of(text, assignment.exercise)
    name = heading(path) or ""
    in_lessons = unpacked.held_course and "lessons" in shown.split("/")
    # Careful typing gives a step's code too, but not under that step's heading.
    is_copy = model is not None and model.name == name
    rank = Rank.GIVEN if is_copy or in_lessons or name[-1:].isalpha() else Rank.OWN
    named = name or path.stem.removeprefix("exercise_")
    if assignment.exercise and named == assignment.name:
        rank = Rank.SET
    is_ours = model is not None and model.is_all_of(text)
    imports = imported_names(text)
    return Program(path, shown, imports, "__main__" in text, model, is_ours, rank)


def _text(
    path: Path, given_encoding: str | None, is_named: bool
) -> tuple[str, str | None]:
    if path.stat().st_size > LARGEST_PROGRAM:
        raise Unusable(
            _("A program may be {megabytes} MB long at most.").format(
                megabytes=LARGEST_PROGRAM // MB
            )
        )
    raw = path.read_bytes()
    text, encoding = decode_program(raw, given_encoding)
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


def _modules(start: Program, programs: list[Program]) -> tuple[Path, ...]:
    near = [p for p in programs if p.path.is_relative_to(start.path.parent)]
    found = [start]
    for program in found:  # which grows meanwhile
        found += [p for p in near if p.path.stem in program.imports and p not in found]
    return tuple(program.path for program in found[1:])


def _is_course_file(program: Program) -> bool:
    """Whether this is a step, unchanged and in the folder where the course has it."""
    home = program.model and program.model.path
    return home is not None and program.path.parts[-2:] == home.parts[-2:]


def _likelihood(program: Program, lesson: str) -> tuple[object, ...]:
    number = rf"(?<![\d.(\[])0?{lesson[0]}(?![\da-z])"
    return (
        program.rank,
        lesson[0].isdigit() and bool(re.search(number, program.shown)),
        program.path.stem.lower() in ("main", "snake", "game"),
        program.path.stat().st_mtime,
    )


def _why_none(unpacked: Unpacked, has_python: bool) -> str:
    if unpacked.left_out:
        return joined(
            _("{file}: {reason}").format(file=name, reason=reason)
            for name, reason in unpacked.left_out[:MOST_NOTED]
        )
    if has_python or unpacked.held_course:
        return _("It holds the course's own files only. Ask for the file from my_work.")
    if not unpacked.files:
        return _("Nothing is in it. Ask for the work again.")
    for path in unpacked.files:
        for suffixes, advice in ADVICE.items():
            if path.name.lower().endswith(suffixes):
                return _(advice).format(file=path.name)
    names = listed([path.name for path in unpacked.files])
    return _("There is no Python file, only {names}. Ask for the .py file.").format(
        names=names
    )
