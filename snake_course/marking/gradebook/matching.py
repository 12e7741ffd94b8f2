"""Finding each submission's row in a sheet: by id, then by name, and never by a guess.

Titles are translated on many sites, so the columns are found by what they hold.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from snake_course.marking.gradebook.tables import Rows
from snake_course.marking.submissions import Submission

MOST_NAME_COLUMNS = 8  # columns of words, from the left, that may hold the names
PARTICIPANT = re.compile(r"[^\W\d][^\d@]{2,}(\d+)")  # Moodle's "Participant 4711"
ID_TITLE = re.compile(r"\bid|id\b|number|nummer|学号|學號|学籍号|考号", re.IGNORECASE)
LONG_ID = 4  # A shorter number may be in a sheet by chance.

Found = list[set[int]]  # for each submission, the rows that fit it


@dataclass(frozen=True)
class Matches:
    """The columns that tell who is who, and the rows that fit each submission."""

    names: tuple[int, ...]  # one column, or two for a first and a last name
    id: int | None
    rows: Found

    @property
    def count(self) -> int:
        """How many submissions fit any row."""
        return _count(self.rows)

    @property
    def claimed(self) -> set[int]:
        """The rows that any submission fits."""
        return set().union(*self.rows)

    @property
    def sure(self) -> dict[int, int]:
        """The row of each submission that fits one row, which no other fits."""
        claims = Counter(row for rows in self.rows for row in rows)
        return {
            place: min(rows)
            for place, rows in enumerate(self.rows)
            if len(rows) == 1 and claims[min(rows)] == 1
        }


def match(rows: Rows, submissions: Sequence[Submission]) -> Matches:
    """Match a class to a sheet."""
    names, by_name = _best_names(rows, submissions)
    column, by_id = _best_id(rows, submissions, by_name)
    found = [_agreed(ids, named) for ids, named in zip(by_id, by_name)]
    taken = {min(rows) for rows in found if len(rows) == 1}
    for place, submission in enumerate(submissions):
        if not by_id[place]:
            found[place] = {
                row
                for row in by_name[place] - taken
                # Under another id, the same name is another person's.
                if column is None or not (submission.id and rows[row][column])
            }
        elif names and _is_a_group(submission, rows[min(by_id[place])], names):
            found[place] = set()
    return Matches(names, column, found)


def spelt_out(submission: Submission, name: str) -> Submission:
    """Canvas makes "oneilben" of "O'Neil, Ben". The sheet still has the name whole."""
    is_squeezed = _words(submission.name) == ["".join(_words(name))]
    return replace(submission, name=name) if is_squeezed and " " in name else submission


def has_letters(cell: str) -> bool:
    """Whether a cell holds words, in any script."""
    return bool(re.search(r"[^\W\d]", cell))


def _agreed(by_id: set[int], by_name: set[int]) -> set[int]:
    """An id that leads to one learner and a name that leads to another give both."""
    return by_id and (by_id & by_name or by_id | by_name)


def _is_a_group(submission: Submission, row: list[str], names: tuple[int, ...]) -> bool:
    """Moodle numbers groups apart from people, so a group may have a person's id."""
    words = {word for column in names for word in _words(row[column])}
    is_moodle = "_assignsubmission_" in submission.prefix
    return is_moodle and words.isdisjoint(_words(submission.name))


def _best_names(
    rows: Rows, submissions: Sequence[Submission]
) -> tuple[tuple[int, ...], Found]:
    counts = [sum(map(has_letters, cells)) for cells in zip(*rows)]  # The title is one.
    wordy = [column for column, n in enumerate(counts) if n > 1][:MOST_NAME_COLUMNS]
    keys = ["".join(_words(submission.name)) for submission in submissions]
    best: tuple[tuple[int, ...], Found] = (), [set() for _key in keys]
    for columns in *combinations(wordy, 1), *combinations(wordy, 2):
        index = defaultdict(set)
        for number, row in enumerate(rows):
            words = [word for column in columns for word in _words(row[column])]
            for turn in range(len(words)):  # Either name may come first.
                index["".join(words[turn:] + words[:turn])].add(number)
        found = [index[key] for key in keys]
        if _count(found) > _count(best[1]):
            best = columns, found
    return best


def _best_id(
    rows: Rows, submissions: Sequence[Submission], by_name: Found
) -> tuple[int | None, Found]:
    # A file that is called 20250101.py has a number for its name.
    ids = [s.id or (s.name if s.name.isdigit() else "") for s in submissions]
    best: tuple[int | None, Found] = None, [set() for _id in ids]
    most = (0, 0)
    for column, cells in enumerate(zip(*rows)):
        found = _rows_of(ids, cells)
        both = [bool(a & b) for a, b in zip(found, by_name) if a and b]
        agreeing, differing = both.count(True), both.count(False)
        is_plain = any(map(ID_TITLE.search, cells)) or any(
            len(id) >= LONG_ID for id, fitting in zip(ids, found) if fitting
        )
        is_ids = agreeing > differing or (is_plain and not differing)
        if is_ids and (merit := (_count(found), agreeing)) > most:
            best, most = (column, found), merit
    return best


def _rows_of(ids: list[str], cells: Sequence[str]) -> Found:
    """007 fits 7, whose zeros a spreadsheet has dropped, only if there is no 007."""
    exact, bare = defaultdict(set), defaultdict(set)
    for number, cell in enumerate(cells):
        participant = PARTICIPANT.fullmatch(cell)
        for id in {cell, participant[1] if participant else cell}:
            if id := id.casefold().strip("'=\""):  # as in '007 and ="007"
                exact[id].add(number)
                bare[id.lstrip("0") or "0"].add(number)
    return [exact[id] or bare[id.lstrip("0")] for id in map(str.casefold, ids)]


def _words(name: str) -> list[str]:
    """Without case, accents or punctuation, and without the end of an email address."""
    letters = unicodedata.normalize("NFKD", name.partition("@")[0].casefold())
    letters = re.sub("[\u0300-\u036f'’]", "", letters)
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in letters)
    return "".join(kept).split()


def _count(found: Found) -> int:
    return sum(map(bool, found))
