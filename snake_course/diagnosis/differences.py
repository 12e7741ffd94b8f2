"""Leads from the places where a program departs from our step."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from snake_course.diagnosis import edits
from snake_course.diagnosis.alignment import TOKEN, Line, Pair
from snake_course.diagnosis.code import Code
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import FAIR, Lead, Slip
from snake_course.messages import N_

ONLY_DIFFERENCE = 60.0  # the weight of a program's one departure from the step

COMPARE = N_(
    "Compare your program with the lesson's, line by line. Where do they part?"
)
OTHER = Slip(
    FAIR, COMPARE, N_("The lesson has something else in the place of `{code}`.")
)
SHORTER = Slip(FAIR, COMPARE, N_("The lesson's line has more in it than this one."))
LACKS = Slip(
    FAIR, COMPARE, N_("The lesson has more after this line, which yours lacks.")
)
EXTRA = Slip(FAIR, COMPARE, N_("The lesson does not have this here."))
INDENTED = Slip(FAIR, COMPARE, N_("In the lesson, this is indented differently."))
MOVED = Slip(FAIR, COMPARE, N_("In the lesson, this comes at another place."))


def differences(code: Code, pairs: list[Pair]) -> Iterator[Lead]:
    """Each is the likelier, the fewer there are."""
    found = [(pair, list(_hunks(pair))) for pair in pairs]
    total = sum(len(hunks) for _pair, hunks in found)
    for pair, hunks in found:
        if not hunks:
            continue
        weight = ONLY_DIFFERENCE * pair.likeness**2 / (len(hunks) * total) ** 0.6
        for slip, line, edit, share, text in _mends(code, pair, hunks):
            if _is_foreign(code, edit):
                continue
            kind = slip._replace(weight=weight)  # so that a weak one is no evidence
            yield kind.at(line, edit, share, code=text)


def _is_foreign(code: Code, edit: Edit) -> bool:
    """Whether it brings in one of our constants, for which they have none."""
    constants = re.findall(r"(?<![\w.])[A-Z][A-Z_]+\b(?! =)", edit.new)
    return any(
        name not in code.text and f"{name} =" not in edit.new for name in constants
    )


Hunk = tuple[Line, list[Line], list[Line]]  # the line before, theirs, and ours


def _hunks(pair: Pair) -> Iterator[Hunk]:
    theirs, ours = pair.theirs.lines, pair.ours.lines
    a, b = ([(line.depth, line.tokens) for line in lines] for lines in (theirs, ours))
    for tag, i1, i2, j1, j2 in SequenceMatcher(
        None, a, b, autojunk=False
    ).get_opcodes():
        if tag != "equal" and not (i2 == 1 and pair.theirs.name):
            yield theirs[max(i1 - 1, 0)], theirs[i1:i2], ours[j1:j2]


def _mends(
    code: Code, pair: Pair, hunks: list[Hunk]
) -> Iterator[tuple[Slip, int, Edit, float, str]]:
    first = code.lines[pair.theirs.lines[0].number - 1]
    margin, level = first[: len(first) - len(first.lstrip())], edits.one_level(code)

    def written(lines: list[Line]) -> list[str]:
        return [margin + level * line.depth + line.text for line in lines]

    def put(before: Line, theirs: list[Line], ours: list[Line]) -> Edit:
        if not theirs:
            return edits.replace_lines(
                code, before.number + 1, before.number, written(ours)
            )
        return edits.replace_lines(
            code, theirs[0].number, theirs[-1].number, written(ours)
        )

    for before, theirs, ours in hunks:
        whole, size = put(before, theirs, ours), max(len(theirs), len(ours))
        if not theirs:
            yield LACKS, before.number, whole, 1 / size**0.5, ""
        elif not ours:
            yield EXTRA, theirs[0].number, whole, 1 / size**0.5, ""
        elif [line.tokens for line in theirs] == [line.tokens for line in ours]:
            yield INDENTED, theirs[0].number, whole, 2, ""
        else:
            yield OTHER, theirs[0].number, whole, 0.5 / size, theirs[0].text
        for line in theirs if ours else ():
            like = max(ours, key=lambda our: _ratio(line, our))
            if _ratio(line, like) > 0.5:
                yield from _within_line(code, line, like, 1 / size)
        for line in ours if len(ours) > len(theirs) and size > 1 else ():
            if all(_ratio(line, mine) < 0.7 for mine in theirs):
                for above in before, *theirs[-1:]:
                    yield LACKS, above.number, put(above, [], [line]), 0.4 / size, ""
        for other in hunks if theirs and not ours else ():
            if not other[1] and [x.tokens for x in other[2]] == [
                x.tokens for x in theirs
            ]:
                both = edits.joined(code, [whole, put(*other)])
                yield MOVED, theirs[0].number, both, 4, ""


def _ratio(a: Line, b: Line) -> float:
    return SequenceMatcher(None, a.tokens, b.tokens, autojunk=False).ratio()


def _within_line(
    code: Code, theirs: Line, ours: Line, share: float
) -> Iterator[tuple[Slip, int, Edit, float, str]]:
    """Each run of tokens that differs, by itself."""
    start = code.text.find(theirs.text, code.starts[theirs.number - 1])
    a, b = ([m.span() for m in TOKEN.finditer(line.text)] for line in (theirs, ours))
    matcher = SequenceMatcher(None, theirs.tokens, ours.tokens, autojunk=False)
    changes = [one for one in matcher.get_opcodes() if one[0] != "equal"]
    for _tag, i1, i2, j1, j2 in changes if start >= 0 else ():
        left, right = (
            a[i1 - 1][1] if i1 else 0,
            a[i2][0] if i2 < len(a) else len(theirs.text),
        )
        new = ours.text[b[j1 - 1][1] if j1 else 0 : b[j2][0] if j2 < len(b) else None]
        old = theirs.text[left:right].strip()
        edit = Edit(start + left, start + right, new)
        yield OTHER if old else SHORTER, theirs.number, edit, share / len(changes), old
