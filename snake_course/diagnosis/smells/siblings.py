"""One of a set that is missing: a key, an edge, or a line that its like all have."""

import ast
from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, last_line, name_of
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import FAIR, STRONG, Lead, Slip
from snake_course.diagnosis.reading.axes import axial, turned
from snake_course.diagnosis.reading.nodes import builds_on_itself, flag_value, stored_in
from snake_course.diagnosis.reading.ways import ways_in
from snake_course.messages import N_

PARTNERS = {
    "K_UP": "K_w",
    "K_DOWN": "K_s",
    "K_LEFT": "K_a",
    "K_RIGHT": "K_d",
    "K_r": "K_RETURN",
    "K_p": "K_SPACE",
}

NO_PARTNER = Slip(
    FAIR,
    N_("List the keys that should work. Does your program name each of them?"),
    N_("This line is for `{key}`. `{other}` should do the same, but no line names it."),
    "keys pause restart",
)
ONE_SIDED = Slip(
    FAIR,
    N_("Whatever you do for across, do you also do it for down?"),
    N_(
        "The program has `{code}` for one of across and down, but nothing like it for "
        "the other."
    ),
    "arrows moves inside walls",
)
SHORT_BRANCH = Slip(
    STRONG,
    N_("Lay your branches side by side. Does each set all that the others set?"),
    N_("The branch on line {line} also sets `{name}`. This one leaves it as it was."),
)


def missing_keys(code: Code) -> Iterator[Lead]:
    """An arrow without its letter, or R without Enter."""
    for pair in PARTNERS.items():
        for key, other in permutations(pair):
            if other in code.loads:
                continue
            for use in code.loads[key]:
                if edit := _beside(code, use, code.source(use).replace(key, other)):
                    yield NO_PARTNER.at(use.lineno, edit, key=key, other=other)


def _beside(code: Code, key: ast.expr, new: str) -> Edit | None:
    old, parent = code.source(key), code.parent(key)
    match parent:
        case ast.Dict(keys, values) if key in keys:
            value = values[keys.index(key)]
            stop = code.span(value)[1]
            return Edit(stop, stop, f", {new}: {code.source(value)}")
        case ast.Tuple() | ast.List() | ast.Set():
            return edits.replace(code, key, f"{old}, {new}")
        case ast.Compare() | ast.Subscript():
            test = code.source(parent).replace(old, new)
            return edits.widen(code, parent, "or", test)
    return None


def one_sided_tests(code: Code) -> Iterator[Lead]:
    """`x < 0` with no `y < 0`."""
    for test in code.every(ast.BoolOp):
        word = "or" if isinstance(test.op, ast.Or) else "and"
        sides = {part: set(dict(axial(code, part)).values()) for part in test.values}
        counts = Counter(side for found in sides.values() for side in found)
        for part in test.values:
            is_more = all(counts[side] > counts[1 - side] for side in sides[part])
            twin = _lacked_twin(code, part) if isinstance(part, ast.Compare) else ""
            if is_more and twin:
                edit = edits.widen(code, test, word, twin)
                yield ONE_SIDED.at(last_line(test), edit, code=part)


def one_sided_moves(code: Code) -> Iterator[Lead]:
    """`x += dx` with no `y += dy`."""
    for one in code.statements:
        if builds_on_itself(one) and (twin := _lacked_twin(code, one)):
            edit = edits.insert(code, one, twin)
            yield ONE_SIDED.at(last_line(one), edit, 0.5, code=one)


def _lacked_twin(code: Code, node: ast.expr | ast.stmt) -> str:
    """The same along the other axis, if the program does not have that."""
    tops = [node] if isinstance(node, ast.expr) else ast.iter_child_nodes(node)
    parts = dict(part for top in tops for part in axial(code, top))
    changes = [edit for part in parts for edit in turned(code, part)[:1]]
    if len(set(parts.values())) != 1 or len(changes) != len(parts):
        return ""
    (start, stop), edit = code.span(node), edits.combined(code, changes)
    twin = code.text[start : edit.start] + edit.new + code.text[edit.stop : stop]
    return "" if twin in code.text else twin


def short_branches(code: Code) -> Iterator[Lead]:
    """`dx = 1` without `dy = 0`, or a `return` without the `over = True` above it."""
    branches = code.every(ast.If)
    ways = [one for one in branches if ways_in(one.test)]
    exits = [one for one in branches if isinstance(one.body[-1], ast.Return)]
    for group, least in (ways, 2), (exits, 1):
        for branch in group:
            others = [o for o in group if o is not branch]
            others = [o for o in others if code.scope(o) is code.scope(branch)]
            yield from _lines_lacked(code, branch, others, least)


def _lines_lacked(
    code: Code, branch: ast.If, others: list[ast.If], least: int
) -> Iterator[Lead]:
    """Each `name = 0` or flag that at least so many of the others have."""
    own = stored_in(*branch.body)
    lines = [
        (other, one)
        for other in others
        for one in other.body
        if isinstance(one, ast.Assign) and isinstance(one.value, ast.Constant)
        if not one.value.value or flag_value(one.value)
    ]
    counts = Counter(name for o in others for one in o.body for name in stored_in(one))
    for other, one in lines:
        name = name_of(one.targets[0])
        if name not in own and counts[name] >= least and (own or least == 1):
            first, is_later = branch.body[0], one is not other.body[0]
            edit = edits.insert(code, first, code.source(one), after=is_later)
            target, line = one.targets[0], other.lineno
            yield SHORT_BRANCH.at(first.lineno, edit, least / 2, name=target, line=line)


SMELLS = [missing_keys, one_sided_tests, one_sided_moves, short_branches]
