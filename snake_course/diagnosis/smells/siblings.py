"""One of a set that is missing: a key, an edge, or a line that its like all have."""

import ast
from collections import Counter
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, last_line, slot, slots, within
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import FAIR, STRONG, Lead, Slip
from snake_course.diagnosis.reading.axes import axial, turned
from snake_course.diagnosis.reading.nodes import flag_value, stored_in
from snake_course.diagnosis.reading.ways import way_of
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
    N_("This is for `{key}`. `{other}` should do the same, but no line names it."),
    "keys pause restart",
)
ONE_SIDED = Slip(
    FAIR,
    N_("Whatever you do for across, do you also do it for down?"),
    N_("This has `{code}`, and nothing does the same along the other side."),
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
        for key, other in pair, pair[::-1]:
            for use in [] if code.loads[other] else code.loads[key]:
                new = code.source(use).replace(key, other)
                if edit := _beside(code, use, new):
                    yield NO_PARTNER.at(use.lineno, edit, key=key, other=other)


def _beside(code: Code, key: ast.expr, new: str) -> Edit | None:
    old, holder = code.source(key), code.parent(key)
    match holder:
        case ast.Dict(keys, values) if key in keys:
            value = values[keys.index(key)]
            stop = code.span(value)[1]
            return Edit(stop, stop, f", {new}: {code.source(value)}")
        case ast.Tuple() | ast.List() | ast.Set():
            return edits.replace(code, key, f"{old}, {new}")
        case ast.Compare() | ast.Subscript():
            return edits.widen(
                code, holder, "or", code.source(holder).replace(old, new)
            )
    return None


def one_sided(code: Code) -> Iterator[Lead]:
    """`x < 0` with no `y < 0`, and `x += dx` with no `y += dy`."""
    for test in code.every(ast.BoolOp):
        word = "or" if isinstance(test.op, ast.Or) else "and"
        sides = {part: dict(axial(code, part)).values() for part in test.values}
        counts = Counter(side for found in sides.values() for side in set(found))
        for part in test.values:
            is_more = all(counts[side] > counts[1 - side] for side in sides[part])
            if (
                isinstance(part, ast.Compare)
                and is_more
                and (twin := _lacked_twin(code, part))
            ):
                edit = edits.widen(code, test, word, twin)
                yield ONE_SIDED.at(last_line(test), edit, code=code.source(part))
    for one in code.statements:
        is_move = isinstance(one, ast.AugAssign) or (
            isinstance(one, ast.Assign) and stored_in(one) & set(slots(one.value))
        )
        if is_move and (twin := _lacked_twin(code, one)):
            edit = edits.insert(code, one, twin)
            yield ONE_SIDED.at(last_line(one), edit, 0.5, code=code.source(one))


def _lacked_twin(code: Code, node: ast.expr | ast.stmt) -> str:
    """The same along the other axis, if the program does not have that."""
    tops = [node] if isinstance(node, ast.expr) else ast.iter_child_nodes(node)
    parts = dict(part for top in tops for part in axial(code, top))
    changes = [edit for part in parts for edit in turned(code, part)[:1]]
    if len(set(parts.values())) != 1 or len(changes) != len(parts):
        return ""
    (start, stop), edit = code.span(node), edits.joined(code, changes)
    twin = code.text[start : edit.start] + edit.new + code.text[edit.stop : stop]
    return "" if twin in code.text else twin


def short_branches(code: Code) -> Iterator[Lead]:
    """`dx = 1` without `dy = 0`, or a `return` without the `over = True` above it."""
    branches = code.every(ast.If)
    ways = [one for one in branches if any(map(way_of, within(one.test, ast.expr)))]
    exits = [one for one in branches if isinstance(one.body[-1], ast.Return)]
    for group, least in (ways, 2), (exits, 1):
        for branch in group:
            others = [o for o in group if o is not branch]
            others = [o for o in others if code.scope(o) is code.scope(branch)]
            yield from _lines_lacked(code, branch, others, least)


def _lines_lacked(
    code: Code, branch: ast.If, others: list[ast.If], least: int
) -> Iterator[Lead]:
    own = {name for one in branch.body for name in stored_in(one)}
    lines = [
        (other, one)
        for other in others
        for one in other.body
        if isinstance(one, ast.Assign) and isinstance(one.value, ast.Constant)
        if not one.value.value or flag_value(one.value)
    ]
    counts = Counter(name for o in others for one in o.body for name in stored_in(one))
    for other, one in lines:
        name = slot(one.targets[0])
        if name not in own and counts[name] >= least and (own or least == 1):
            is_later = other.body.index(one) > 0
            anchor = branch.body[0]
            edit = edits.insert(code, anchor, code.source(one), after=is_later)
            fields = {"name": code.source(one.targets[0]), "line": other.lineno}
            yield SHORT_BRANCH.at(anchor.lineno, edit, least / 2, **fields)


SMELLS = [missing_keys, one_sided, short_branches]
