"""Leads from the places where a program departs from our step."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import product
from typing import NamedTuple

from snake_course.diagnosis import edits
from snake_course.diagnosis.alignment import TOKEN, Line, Pair
from snake_course.diagnosis.code import Code
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.messages import N_

ONLY_DIFFERENCE = 60.0  # the weight of a program's one departure from the step

ANNOTATION = re.compile(r"(?<=\w):[\w ,|\[\]]+(?= = )|^\w+ = tuple\[.*")

COMPARE = N_(
    "Compare your program with the lesson's, line by line. Where do they differ?"
)
OTHER = N_("The lesson has something else in the place of `{code}`.")
SHORTER = N_("The lesson's line has something more, next to `{code}`.")
LACKS = N_("After this line, the lesson has something that your program lacks.")
EXTRA = N_("The lesson does not have this line here.")
INDENTED = N_("In the lesson, this line is indented differently.")
MOVED = N_("In the lesson, this line comes at another place.")


class Hunk(NamedTuple):
    """A stretch in which their lines are not ours."""

    before: Line  # theirs
    theirs: list[Line]
    ours: list[Line]


def differences(code: Code, pairs: list[Pair]) -> Iterator[Lead]:
    """Each is the likelier, the fewer there are. One of many is no evidence."""
    found = [(pair, hunks) for pair in pairs if (hunks := list(_hunks(pair)))]
    total = sum(len(hunks) for _pair, hunks in found)
    for pair, hunks in found:
        weight = ONLY_DIFFERENCE * pair.likeness**2 / (len(hunks) * total) ** 0.6
        for lead in _Mender(code, pair, weight).leads(hunks):
            if lead.edit and not _is_foreign(code, lead.edit):
                yield lead


def _is_foreign(code: Code, edit: Edit) -> bool:
    """Whether it brings in one of our constants, for which they have none."""
    constants = re.findall(r"(?<![\w.])[A-Z][A-Z_]+\b(?! =)", edit.new)
    unknown = [name for name in constants if name not in code.text]
    return any(f"{name} =" not in edit.new for name in unknown)


def _hunks(pair: Pair) -> Iterator[Hunk]:
    theirs, ours = pair.theirs.lines, pair.ours.lines
    a = [(line.depth, line.tokens) for line in theirs]
    b = [(line.depth, line.tokens) for line in ours]
    matcher = SequenceMatcher(None, a, b, autojunk=False)
    for _tag, i1, i2, j1, j2 in matcher.get_opcodes():
        is_def_line = i2 == 1 and pair.theirs.name
        is_typing = _untyped(theirs[i1:i2]) == _untyped(ours[j1:j2])
        if not is_typing and not is_def_line:
            yield Hunk(theirs[max(i1 - 1, 0)], theirs[i1:i2], ours[j1:j2])


def _untyped(lines: list[Line]) -> list[tuple[int, str]]:
    """Without annotations and type aliases, which a learner need not type."""
    texts = ((line.depth, ANNOTATION.sub("", line.text)) for line in lines)
    return [(depth, "".join(text.split())) for depth, text in texts if text]


class _Mender:
    """Writes our lines into one of their parts."""

    def __init__(self, code: Code, pair: Pair, weight: float) -> None:
        self.code, self.weight = code, weight
        first = code.lines[pair.theirs.lines[0].number - 1]
        self.margin = edits.indentation(first)
        self.level = edits.one_level(code)

    def leads(self, hunks: list[Hunk]) -> Iterator[Lead]:
        for hunk in hunks:
            yield self._whole(hunk)
            if hunk.ours:
                yield from self._line_by_line(hunk)
            else:
                yield from self._moved(hunk, hunks)

    def _whole(self, hunk: Hunk) -> Lead:
        before, theirs, ours = hunk
        edit, size = self._put(hunk), max(len(theirs), len(ours))
        if not theirs:
            return self._lead(LACKS, before, edit, 1 / size**0.5)
        if not ours:
            return self._lead(EXTRA, theirs[0], edit, 1 / size**0.5)
        if _tokens(theirs) == _tokens(ours):
            return self._lead(INDENTED, theirs[0], edit, 2)
        return self._lead(OTHER, theirs[0], edit, 0.5 / size, theirs[0].text)

    def _line_by_line(self, hunk: Hunk) -> Iterator[Lead]:
        before, theirs, ours = hunk
        size = max(len(theirs), len(ours))
        for line in theirs:
            like = max(ours, key=lambda our: _ratio(line, our))
            if _ratio(line, like) > 0.5:
                yield from self._within_line(line, like, 1 / size)
        if len(ours) <= len(theirs) or size == 1:
            return
        lacked = [our for our in ours if all(_ratio(our, t) < 0.7 for t in theirs)]
        for line, anchor in product(lacked, [before, *theirs[-1:]]):
            edit = self._put(Hunk(anchor, [], [line]))
            yield self._lead(LACKS, anchor, edit, 0.4 / size)

    def _within_line(self, theirs: Line, ours: Line, share: float) -> Iterator[Lead]:
        """Each run of tokens that differs, by itself."""
        start = self.code.text.find(theirs.text, self.code.starts[theirs.number - 1])
        if start < 0:
            return
        matcher = SequenceMatcher(None, theirs.tokens, ours.tokens, autojunk=False)
        changes = [one for one in matcher.get_opcodes() if one[0] != "equal"]
        for _tag, i1, i2, j1, j2 in changes:
            here, there = _stretch(theirs, i1, i2), _stretch(ours, j1, j2)
            edit = Edit(start + here.start, start + here.stop, ours.text[there])
            old = theirs.text[here].strip()
            reason = OTHER if old else SHORTER
            old = old or theirs.tokens[max(i1 - 1, 0)]
            yield self._lead(reason, theirs, edit, share / len(changes), old)

    def _moved(self, extra: Hunk, hunks: list[Hunk]) -> Iterator[Lead]:
        for gap in hunks:
            if not gap.theirs and _tokens(gap.ours) == _tokens(extra.theirs):
                edit = edits.combined(self.code, [self._put(extra), self._put(gap)])
                yield self._lead(MOVED, extra.theirs[0], edit, 4)

    def _put(self, hunk: Hunk) -> Edit:
        lines = [self.margin + self.level * one.depth + one.text for one in hunk.ours]
        if hunk.theirs:
            first, last = hunk.theirs[0].number, hunk.theirs[-1].number
        else:
            first, last = hunk.before.number + 1, hunk.before.number
        return edits.replace_lines(self.code, first, last, lines)

    def _lead(
        self, reason: str, line: Line, edit: Edit, share: float, text: str = ""
    ) -> Lead:
        slip = Slip(self.weight, COMPARE, reason, is_difference=True)
        return slip.at(line.number, edit, share, code=text)


def _tokens(lines: list[Line]) -> list[tuple[str, ...]]:
    return [line.tokens for line in lines]


def _ratio(a: Line, b: Line) -> float:
    return SequenceMatcher(None, a.tokens, b.tokens, autojunk=False).ratio()


def _stretch(line: Line, first: int, stop: int) -> slice:
    """Where some tokens lie in a line's text, with the spaces on both sides."""
    found = list(TOKEN.finditer(line.text))
    ends = [0, *(token.end() for token in found)]
    starts = [*(token.start() for token in found), len(line.text)]
    return slice(ends[first], starts[stop])
