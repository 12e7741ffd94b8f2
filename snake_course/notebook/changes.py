"""What changed between two programs, in pieces that a reader can find and type."""

import ast
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from snake_course.content.excerpts import line_numbers
from snake_course.messages import N_, _

CONTEXT = 2  # unchanged lines on each side of a change, at the least
# By what holds the change, and whether that is in the old program and in the new one.
PLACES: dict[tuple[type, bool, bool], str] = {
    (ast.FunctionDef, False, True): N_("new function {name}"),
    (ast.FunctionDef, True, False): N_("remove function {name}"),
    (ast.FunctionDef, True, True): N_("in function {name}"),
    (ast.ClassDef, False, True): N_("new class {name}"),
    (ast.ClassDef, True, False): N_("remove class {name}"),
    (ast.ClassDef, True, True): N_("in class {name}"),
}


class Line(NamedTuple):
    """A line that is added ("+"), removed ("-") or kept (" ")."""

    mark: str
    text: str
    number: int  # from 0; in the old program if removed, else in the new one


@dataclass(frozen=True)
class Change:
    """Neighbouring lines, and the part of the program that they are in."""

    place: str
    lines: list[Line]


def changes(old: str, new: str) -> list[Change]:
    """The changes, top to bottom. The old lines of each stand only once in `old`."""
    lines = _compare(old.splitlines(), new.splitlines())
    shown: set[int] = set()
    for changed, run in groupby(range(len(lines)), lambda i: lines[i].mark != " "):
        if changed:
            first, *rest = run
            shown.update(_with_context(lines, first, first + len(rest), old))
    found = []
    for is_shown, run in groupby(range(len(lines)), shown.__contains__):
        if is_shown:
            piece = [lines[i] for i in run]
            found.append(Change(_place(piece, old, new), piece))
    return found


def _compare(old: list[str], new: list[str]) -> list[Line]:
    lines = []
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    for action, start, end, new_start, new_end in matcher.get_opcodes():
        if action == "equal":
            lines += [Line(" ", new[i], i) for i in range(new_start, new_end)]
            continue
        removed = [Line("-", old[i], i) for i in range(start, end)]
        added = [Line("+", new[i], i) for i in range(new_start, new_end)]
        at = _successor(removed[0].text, new[new_start:new_end]) if removed else 0
        lines += added[:at] + removed + added[at:]
    return lines


def _successor(removed: str, added: list[str]) -> int:
    """Where the removed line comes back, edited, below a whole new function; else 0."""
    close = get_close_matches(removed, added, n=1, cutoff=0.7)
    at = added.index(close[0]) if close and removed else 0
    return at if at and not added[at - 1] else 0


def _with_context(lines: list[Line], first: int, last: int, old: str) -> range:
    """Widen a run of lines until it ends in code and can mean only one place."""
    first, last = max(first - CONTEXT, 0), min(last + CONTEXT, len(lines) - 1)
    while last < len(lines) - 1 and not lines[last].text:
        last += 1
    while first > 0 and (not lines[first].text or _twice(lines[first : last + 1], old)):
        first -= 1
    return range(first, last + 1)


def _twice(piece: list[Line], old: str) -> bool:
    text = "\n".join(line.text for line in piece if line.mark != "+")
    return old.find(f"{text}\n") != old.rfind(f"{text}\n")


def _place(piece: list[Line], old: str, new: str) -> str:
    """Such as "new function draw_grid; in function draw"."""
    if not old:
        return _("the whole file")
    before, after = _owners(old), _owners(new)
    places = []
    for line in piece:
        if line.mark != " " and line.text:
            owner = (before if line.mark == "-" else after).get(line.number)
            if owner is None:
                places.append(_("near the top of the file"))
                continue
            kind, name = owner
            place = PLACES[kind, owner in before.values(), owner in after.values()]
            places.append(_(place).format(name=name))
    places = list(dict.fromkeys(places))
    # Translators: between the items of a list, such as "in function draw".
    between = _("; ")
    if len(places) < 5:
        return between.join(places)
    return _("{places}; and more").format(places=between.join(places[:3]))


@lru_cache(maxsize=8)
def _owners(code: str) -> dict[int, tuple[type, str]]:
    """For each line of a function or class, which of those it is, and its name."""
    owners: dict[int, tuple[type, str]] = {}
    for node in ast.parse(code).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            owners.update(dict.fromkeys(line_numbers(node), (type(node), node.name)))
    return owners
