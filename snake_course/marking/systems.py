"""How school systems put a learner's name into the name of a file."""

import re
from typing import NamedTuple

# Ann Lee_4711_assignsubmission_file_snake.py, or a folder with no file name at the end
MOODLE = r"(?P<learner>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)"
# Snake_alee_attempt_2025-03-01-09-30-00_snake.py, and a receipt that ends in .txt
BLACKBOARD = (
    r".+_(?P<learner>[^_]+)(?P<id>)_attempt_\d{4}(?:-\d\d){5}(?:_|(?=\.))(?P<file>.+)"
)
# leeann_4711_982734_snake.py, or leeann_LATE_4711_982790_snake-1.py the second time.
# What was typed or linked has no number of its own: leeann_4711_text.html.
CANVAS = (
    r"(?P<learner>[^\W_]+)_(?P<late>LATE_|late_)?(?P<id>\d+)_"
    r"(?:\d{4,}_|(?=(?:text|link)\.html$))(?P<file>.+)"
)


class Label(NamedTuple):
    """Whose an entry is, and what they called it. Entries of one owner go together."""

    learner: str  # empty if nothing tells
    id: str
    file: str
    owner: object
    late: bool = False
    prefix: str = ""  # all that a system put before the file's own name
    system: str = ""  # the pattern that it fits


def system_labels(names: list[str]) -> list[Label | None]:
    """The label of each name at the top of an export, if a system gave it one."""
    found = [system_label(name) for name in names]
    canvas = [label for label in found if label and label.system == CANVAS]
    if len(canvas) > 1 and len({label.owner for label in canvas}) == 1:
        # Not one learner on Canvas, but a whole class: cs_101_20250001_ann.py ...
        return [None if label in canvas else label for label in found]
    return found


def system_label(name: str) -> Label | None:
    """The label that Moodle, Blackboard or Canvas gave, if one of them did."""
    for pattern in MOODLE, BLACKBOARD, CANVAS:
        if match := re.fullmatch(pattern, name):
            learner, id, file = match.group("learner", "id", "file")
            prefix = "" if pattern == BLACKBOARD else name[: match.start("file")]
            if pattern == CANVAS:
                file = re.sub(r"-\d+(\.\w+)$", r"\1", file)
            late = bool(match.groupdict().get("late"))
            owner = pattern, learner, id
            return Label(learner, id, file, owner, late, prefix, pattern)
    return None
