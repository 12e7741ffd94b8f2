"""How school systems put a learner's name into the name of a file."""

import re
from collections import defaultdict
from typing import NamedTuple

from snake_course.marking.files import MB, Entry, File, Unusable

# Ann Lee_4711_assignsubmission_file_snake.py, or a folder with no file name at the end
MOODLE = r"(?P<learner>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)"
# Snake_alee_attempt_2025-03-01-09-30-00_snake.py, and a receipt that ends in .txt
BLACKBOARD = (
    r".+_(?P<learner>[^_]+)(?P<id>)_attempt_\d{4}(?:-\d\d){5}(?:_|(?=\.))(?P<file>.+)"
)
# leeann_4711_982734_snake.py, or leeann_LATE_4711_982790_snake-1.py the second time
CANVAS = r"(?P<learner>[^\W_]+)_(?:LATE_|late_)?(?P<id>\d+)_\d{4,}_(?P<file>.+)"
EXTENSIONS = re.compile(r"(?<=.)(\.(?:pyw?|txt|zip|tar))*\.\w{1,5}$", re.IGNORECASE)


class Label(NamedTuple):
    """Whose an entry is, and what they called it. Entries of one owner go together."""

    learner: str
    id: str
    file: str
    owner: object


def labels(entries: list[Entry]) -> list[Label]:
    """A label for each entry at the top of an export."""
    found = [system_label(entry.name) for entry in entries]
    canvas = [label for label in found if label and label.owner == _canvas(label)]
    if len(canvas) > 1 and len({label.owner for label in canvas}) == 1:
        # Not one learner on Canvas, but a whole class: cs_101_20250001_ann.py ...
        found = [None if label in canvas else label for label in found]
    rest = {i: entry for i, entry in enumerate(entries) if not found[i]}
    dashed = _dashed(rest)
    return [found[i] or dashed.get(i) or _plain(i, e) for i, e in enumerate(entries)]


def system_label(name: str) -> Label | None:
    """The label that Moodle, Blackboard or Canvas gave, if one of them did."""
    for pattern in MOODLE, BLACKBOARD, CANVAS:
        if match := re.fullmatch(pattern, name):
            learner, id, file = match.group("learner", "id", "file")
            if pattern == CANVAS:
                file = re.sub(r"-\d+(\.\w+)$", r"\1", file)
            return Label(learner, id, file, (pattern, learner, id))
    return None


def _canvas(label: Label) -> object:
    return CANVAS, label.learner, label.id


def _plain(index: int, entry: Entry) -> Label:
    return Label(_stem(entry), "", entry.name, index)


def _stem(entry: Entry) -> str:
    return EXTENSIONS.sub("", entry.name) if isinstance(entry, File) else entry.name


def _dashed(entries: dict[int, Entry]) -> dict[int, Label]:
    """Google Classroom: "Ann Lee - snake.py" or "snake - Ann Lee.py".

    The learner is on the side that varies more. With no id to go by, two games under
    one name may be two learners', so they are kept apart.
    """
    files = {
        index: entry
        for index, entry in entries.items()
        if isinstance(entry, File) and " - " in _stem(entry)
    }
    first = {i: _split(file, learner_first=True) for i, file in files.items()}
    last = {i: _split(file, learner_first=False) for i, file in files.items()}
    fewer, more = sorted([first, last], key=_learners)
    if _learners(fewer) == _learners(more):
        return {}
    games: dict[object, int] = defaultdict(int)
    for index, label in more.items():
        games[label.owner] += _may_be_game(files[index])
    return {
        index: label._replace(owner=index) if games[label.owner] > 1 else label
        for index, label in more.items()
    }


def _split(file: File, learner_first: bool) -> Label:
    stem = _stem(file)
    if learner_first:
        learner, _, rest = stem.partition(" - ")
    else:
        rest, _, learner = stem.rpartition(" - ")
    learner = re.sub(r" ?\(\d+\)$", "", learner)  # Drive's mark of a second file
    return Label(learner, "", rest + file.name[len(stem) :], learner)


def _learners(labels: dict[int, Label]) -> int:
    return len({label.learner for label in labels.values()})


def _may_be_game(file: File) -> bool:
    try:
        return file.is_zip or file.size <= MB and b"set_mode" in b"".join(file.chunks())
    except Unusable:
        return True
