"""Whose an entry is when no system has said so, and only its own name can tell."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

from snake_course.marking.files import MB, Entry, File, Folder, Unusable
from snake_course.marking.programs import PYTHON_NAME, imported_names
from snake_course.marking.systems import Label, system_labels

EXTENSIONS = re.compile(r"(?<=.)(\.(?:pyw?|txt|zip|tar))*\.\w{1,5}$", re.IGNORECASE)
AGAIN = re.compile(r" ?[(（]\d+[)）]$")  # the mark of a second file of the same name
# Chaoxing, and many a teacher's own rule: 20250101-Ann Lee.zip. A Chinese name may
# stand on either side of its number, with nothing between: 20250101张三, 张三20250101.
ID, CHINESE = r"(?P<id>[A-Za-z]{0,2}\d{3,}[A-Za-z]?)", "[\u3400-\u9fff·]"
NUMBER_FIRST = re.compile(rf"{ID}(?:[-_+ ]+|(?={CHINESE}))(?P<learner>\D.*)")
NAME_FIRST = re.compile(rf"(?P<learner>{CHINESE}+)[-_+ ]*{ID}")
# What work is called, and people are not.
WORK_WORDS = re.compile(
    r"(?:py)?snake(?:game)?|(?:py)?game|main|settings|config|constants|rules|drawing"
    r"|lesson|step|exercise|homework|assignment|project|capstone|program|code|python"
    r"|untitled|copy|of|my|mine|work|final|new|old|test|version|v|and|window|moving"
    r"|block|grid|food|growth|bonus|levels|apple|head|background|music|readme"
    r"|贪吃蛇|作业|游戏|副本|第.课|练习|步骤|程序|代码|我的|最终版?|未命名|新建文本文档"
)
Entries = dict[int, Entry]  # by their places in the export


def labels(entries: list[Entry]) -> Iterator[tuple[Label, Entry]]:
    """Label the top of an export. A helper comes once for each program that uses it."""
    by_system = system_labels([entry.name for entry in entries])
    found = {place: label for place, label in enumerate(by_system) if label}
    for read in _numbered, _dashed:
        found |= read({i: e for i, e in enumerate(entries) if i not in found})
    rest = {i: entry for i, entry in enumerate(entries) if i not in found}
    users = _users(rest)
    found |= {i: _plain(i, entry) for i, entry in rest.items() if i not in users}
    yield from ((found[place], entries[place]) for place in sorted(found))
    for place, programs in users.items():
        for user in programs:
            yield found[user]._replace(file=entries[place].name), entries[place]


def is_about_the_work(name: str) -> bool:
    """Whether a name is like "snake", "Lesson 3d" or "main(1)", and so nobody's."""
    rest = re.sub(r"(?<!\d)\d{1,2}(?!\d)(?:[a-z]\b)?|[\W_]", " ", name.casefold())
    return bool(rest.split()) and not WORK_WORDS.sub("", rest).split()


def is_one_game(entries: list[Entry]) -> bool:
    """Whether these are one program with its modules and pictures, and no class."""
    inside = dict(enumerate(entries))
    if _numbered(inside) or _dashed(inside) or any(map(_may_be_work, entries)):
        return False
    users = _users(inside)
    texts = {i: _text(entry) for i, entry in inside.items() if i not in users}
    named = [i for i in texts if texts[i] and not is_about_the_work(_stem(inside[i]))]
    games = {*named, *(i for i in texts if _is_game(texts[i]))}
    starts = games.union(*users.values())
    return len(starts) == 1 and (bool(users) or not named)


def _may_be_work(entry: Entry) -> bool:
    """Whether this could be somebody else's zip or folder."""
    if isinstance(entry, File):
        return entry.is_zip
    try:
        return any(_is_game(_text(inner)) for inner in entry.entries())
    except Unusable:
        return True


def _plain(place: int, entry: Entry) -> Label:
    stem = _stem(entry)
    is_nobodys = is_about_the_work(stem) or " - " in stem and isinstance(entry, File)
    return Label("" if is_nobodys else stem, "", entry.name, place)


def _stem(entry: Entry) -> str:
    return entry.name if isinstance(entry, Folder) else EXTENSIONS.sub("", entry.name)


def _numbered(entries: Entries) -> dict[int, Label]:
    """A number that stands before several names is a class's or a year's."""
    found, names = {}, defaultdict(set)
    for place, entry in entries.items():
        stem = AGAIN.sub("", _stem(entry))
        match = NUMBER_FIRST.fullmatch(stem) or NAME_FIRST.fullmatch(stem)
        if match and not is_about_the_work(match["learner"]):
            id, learner = match["id"], match["learner"].partition(" - ")[0]
            found[place] = Label(learner, id, entry.name, (id, learner))
            names[id].add(learner)
    return {i: label for i, label in found.items() if len(names[label.id]) == 1}


def _dashed(entries: Entries) -> dict[int, Label]:
    """Google Classroom: "Ann Lee - snake.py" or "snake - Ann Lee.py".

    Of the two readings, the right one has a name that is not about the work. Failing
    that it has a name that is known already, or else the title that more files share.
    """
    readings = {
        place: _readings(entry)
        for place, entry in entries.items()
        if isinstance(entry, File) and " - " in _stem(entry)
    }
    known = {found[0].learner for found in readings.values() if len(found) == 1}
    uses = Counter(label.learner for found in readings.values() for label in found)

    def merit(label: Label) -> tuple[bool, int]:
        return label.learner in known, -uses[label.learner]

    return {
        place: max(found, key=merit)
        for place, found in readings.items()
        if found and len(set(map(merit, found))) == len(found)
    }


def _readings(file: File) -> list[Label]:
    stem = _stem(file)
    title, _, last = AGAIN.sub("", stem).rpartition(" - ")
    first, _, rest = stem.partition(" - ")
    return [
        Label(learner, "", work + file.name[len(stem) :], learner)
        for learner, work in ((first, rest), (last, title))
        if not is_about_the_work(learner)
    ]


def _users(entries: Entries) -> dict[int, list[int]]:
    """The helpers: each module, picture or folder, with the programs that use it."""
    texts = {place: _text(entry) for place, entry in entries.items()}
    places = defaultdict(list)
    for place, entry in entries.items():
        # One learner's game is no helper, even if another's mentions its name.
        if is_about_the_work(_stem(entry)) or not _is_game(texts[place]):
            places[_stem(entry) if texts[place] else entry.name].append(place)
    uses = {
        place: {i for name in _mentions(text) for i in places[name] if i != place}
        for place, text in texts.items()
    }
    users = defaultdict(list)
    for start in sorted(set(entries).difference(*uses.values())):
        reached = [start]
        for place in reached:  # which grows meanwhile
            reached += uses[place].difference(reached)
        for place in reached[1:]:
            users[place].append(start)
    return users


def _mentions(text: str) -> set[str]:
    """The modules that a program imports, and the files and folders that it names."""
    files = re.findall(r"""["']([\w -]+\.\w+(?=["'])|[\w -]+(?=/))""", text)
    return {*imported_names(text), *files}


def _is_game(text: str) -> bool:
    return "set_mode" in text


def _text(entry: Entry) -> str:
    """A Python file, well enough to see what it uses. Anything else has no text."""
    if isinstance(entry, File) and PYTHON_NAME.fullmatch(entry.name):
        with suppress(Unusable):  # Its row will give the reason.
            if entry.size <= MB:
                return b"".join(entry.chunks()).decode("utf-8-sig", "replace")
    return ""
