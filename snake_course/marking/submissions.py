"""Dividing an export into submissions, one for each learner."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.marking.files import (
    DEEPEST,
    MB,
    Entry,
    ExportReader,
    Folder,
    Unusable,
)
from snake_course.marking.owners import is_about_the_work, is_one_game, labels
from snake_course.marking.systems import Label, system_label
from snake_course.messages import _, joined

MOST_SUBMISSIONS = 2000
LARGEST_EXPORT = 4000 * MB  # for one that must be copied out of another zip
TEAMS = "Submitted files"  # beside "Working files", which were never handed in


@dataclass(frozen=True)
class Submission:
    """What one learner handed in, under the names that they gave it."""

    name: str  # empty if the export does not tell
    id: str
    source: str  # the names in the export
    entries: tuple[Entry, ...]
    late: bool = False
    prefix: str = ""  # by which the school's system knows feedback on it
    twin: int = 0  # its number among those of the same name

    @property
    def is_anonymous(self) -> bool:
        """Whether nothing tells whose it is."""
        return not self.name

    @property
    def learner(self) -> str:
        """A name for the teacher's tables, which no other submission has."""
        name = self.name or _("owner unknown")
        return joined([name, f"[{self.twin}]"]) if self.twin else name


def find_submissions(export: Path, reader: ExportReader) -> list[Submission]:
    """Every submission in a folder or a zip, in order of name."""
    if not export.exists():
        raise CourseError(
            _("There is no folder or zip {export}. Check the name.").format(
                export=export
            )
        )
    if not export.is_dir() and export.suffix.lower() != ".zip":
        raise CourseError(
            _(
                "{export} is not a folder or a zip. "
                "Give the folder that holds the programs of the whole class."
            ).format(export=export)
        )
    try:
        entries = _unwrapped(reader.folder(export.resolve()), reader)
    except Unusable as error:
        raise CourseError(
            _("Cannot read {export}: {error}").format(export=export, error=error)
        ) from error
    submissions = _grouped(entries)
    if not submissions:
        raise CourseError(
            _("{export} is empty. Put in a file or a folder per learner.").format(
                export=export
            )
        )
    if len(submissions) > MOST_SUBMISSIONS:
        raise CourseError(
            _(
                "{export} holds more than {most:,} submissions. "
                "Mark one class at a time."
            ).format(export=export, most=MOST_SUBMISSIONS)
        )
    return _told_apart(sorted(submissions, key=_natural_order))


def _unwrapped(folder: Folder, reader: ExportReader) -> list[Entry]:
    """Look inside the folders and zips that do nothing but hold the whole class."""
    entries = _without_results(folder.entries())
    for _depth in range(DEEPEST):
        wrapper = [entry for entry in entries if entry.name == TEAMS] or entries
        if len(wrapper) != 1 or system_label(wrapper[0].name):
            break
        inside = _without_results(_inside(wrapper[0], reader))
        if wrapper[0].name == TEAMS:
            return inside
        if _is_one_learners(wrapper[0].name, inside):
            break
        entries = inside
    return entries


def _inside(entry: Entry, reader: ExportReader) -> list[Entry]:
    with suppress(Unusable):  # It stays a submission, whose row will give the reason.
        if isinstance(entry, Folder):
            return entry.entries()
        if entry.is_zip and entry.size <= LARGEST_EXPORT:
            return reader.inner_zip(entry).entries()
    return []


def _without_results(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not holds_only_results(entry)]


def holds_only_results(entry: Entry, depth: int = 2) -> bool:
    """Whether this is a folder that `grade` wrote, or a folder of such folders."""
    try:
        inside = entry.entries() if isinstance(entry, Folder) and depth else []
    except Unusable:
        return False
    names = {each.name.lower() for each in inside}
    if "grades.csv" in names or {"report.html", "feedback"} <= names:
        return not any(name.endswith((".py", ".ipynb")) for name in names)
    return bool(inside) and all(holds_only_results(e, depth - 1) for e in inside)


def _is_one_learners(name: str, entries: list[Entry]) -> bool:
    """Whether the folder around these is the only learner, rather than a wrapper."""
    if not entries or any(entry.name == "course.py" for entry in entries):
        return True
    if is_about_the_work(name) or any(system_label(e.name) for e in entries):
        return False
    if len(entries) == 1:
        return not isinstance(entries[0], Folder) and not entries[0].is_zip
    return is_one_game(entries)


def _grouped(entries: list[Entry]) -> list[Submission]:
    groups: dict[object, list[tuple[Label, Entry]]] = defaultdict(list)
    for label, entry in labels(entries):
        groups[label.owner].append((label, entry))
    return [
        Submission(
            name=group[0][0].learner,
            id=group[0][0].id,
            source=", ".join(entry.name for _label, entry in group),
            entries=tuple(replace(e, name=label.file or e.name) for label, e in group),
            late=any(label.late for label, _entry in group),
            prefix=_prefix(*group[0]),
        )
        for group in groups.values()
    ]


def _prefix(label: Label, entry: Entry) -> str:
    """Where the system gave the work a folder, its feedback goes into the same."""
    is_folder = label.prefix and isinstance(entry, Folder)
    return f"{entry.name}/" if is_folder else label.prefix


def _natural_order(submission: Submission) -> tuple[bool, list[str]]:
    """So that pupil2 comes before pupil10, and the nameless last in any language."""
    names = submission.name.casefold(), submission.source
    padded = [re.sub(r"\d+", lambda digits: digits[0].zfill(20), n) for n in names]
    return submission.is_anonymous, padded


def _told_apart(submissions: list[Submission]) -> list[Submission]:
    """Number the learners who share a name."""
    total = Counter(submission.learner for submission in submissions)
    seen: Counter[str] = Counter()
    for index, submission in enumerate(submissions):
        if total[name := submission.learner] > 1:
            seen[name] += 1
            submissions[index] = replace(submission, twin=seen[name])
    return submissions
