"""Tests and sums that cannot give what was meant, or that break a pattern."""

import ast
from collections import Counter
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, number, slot, slots, within
from snake_course.diagnosis.leads import FAIR, STRONG, Lead, Slip
from snake_course.messages import N_

BRACKETS = N_("Print two things that you compare. Have they the same kind of brackets?")
A_LIST = Slip(
    STRONG,
    BRACKETS,
    N_("`{code}` is a list, and your other cells are tuples. The two are never equal."),
)
A_TUPLE = Slip(
    STRONG,
    BRACKETS,
    N_("`{code}` is a tuple, and your other cells are lists. The two are never equal."),
)
EITHER = Slip(
    STRONG,
    N_("Say each test with `and` or `or` aloud. Can it be both true and false?"),
    N_("`{code}` gives the same answer whatever `{name}` is."),
)
ROUNDED_AWAY = Slip(
    STRONG,
    N_("A frame takes about 17 milliseconds. What does your sum make of that?"),
    N_("`//` drops what is left over, so `{code}` is 0 for any ordinary frame."),
)
UNEVEN = Slip(
    FAIR,
    N_("Do you test each edge of the board in the same way?"),
    N_("`{code}` and `{other}` test two edges, but with different signs."),
)
AFTER_LOOP = Slip(
    STRONG,
    N_("Which lines should run for every item of a list? Are they all in the loop?"),
    N_(
        "This uses `{name}`, but is not indented under the `for` on line {line}. So it "
        "runs once, for the last item only."
    ),
)


def unlike_kinds(code: Code) -> Iterator[Lead]:
    """A cell that is a tuple among lists, or a list among tuples."""
    cells = [
        one
        for one in code.every(ast.expr)
        if isinstance(one, ast.List | ast.Tuple) and _is_cell(code, one)
    ]
    listed = [c for c in cells if isinstance(code.parent(c), ast.List | ast.ListComp)]
    usual = Counter(map(type, listed or cells)).most_common(1)
    odd = [cell for cell in cells if type(cell) is not usual[0][0]]
    for cell in odd:
        inner = ", ".join(map(code.source, cell.elts))
        is_list = isinstance(cell, ast.List)
        edit = edits.replace(code, cell, f"({inner})" if is_list else f"[{inner}]")
        slip = A_LIST if is_list else A_TUPLE
        yield slip.at(cell.lineno, edit, 1 / len(odd), code=code.source(cell))


def _is_cell(code: Code, pair: ast.List | ast.Tuple) -> bool:
    """Two values that are kept or compared, and are not a direction or a choice."""
    holder = code.parent(pair)
    if len(pair.elts) != 2 or not isinstance(pair.ctx, ast.Load):
        return False
    if any(isinstance(part, ast.List | ast.Tuple) for part in pair.elts):
        return False
    if all(number(part) in (-1, 0, 1) for part in pair.elts):
        return False
    if isinstance(holder, ast.Call):
        return called(holder) in ("append", "insert")
    if isinstance(holder, ast.Compare):
        return pair is holder.left or isinstance(holder.ops[0], ast.Eq | ast.NotEq)
    if isinstance(holder, ast.Assign):
        return not isinstance(holder.targets[0], ast.Tuple)
    return isinstance(holder, ast.List | ast.ListComp | ast.Return)


def foregone_tests(code: Code) -> Iterator[Lead]:
    """`a != b or a != c`, and `a == b and a == c`."""
    for test in code.every(ast.BoolOp):
        is_or = isinstance(test.op, ast.Or)
        signs = {(ast.NotEq,) * 2} if is_or else {(ast.Eq,) * 2, (ast.Lt, ast.GtE)}
        signs |= {(ast.GtE, ast.Lt)} if is_or else {(ast.Lt, ast.Gt)}
        for a, b in zip(test.values, test.values[1:]):
            if isinstance(a, ast.Compare) and isinstance(b, ast.Compare):
                name = code.source(a.left)
                if name == code.source(b.left):
                    if (type(a.ops[0]), type(b.ops[0])) in signs:
                        edit = edits.between(code, a, b, "and" if is_or else "or")
                        text = code.text[code.span(a)[0] : code.span(b)[1]]
                        yield EITHER.at(b.lineno, edit, code=text, name=name)


def rounded_time(code: Code) -> Iterator[Lead]:
    """`clock.tick(60) // 1000`."""
    for one in code.every(ast.BinOp):
        if isinstance(one.op, ast.FloorDiv) and number(one.right) == 1000:
            edit = edits.between(code, one.left, one.right, "/")
            share = 1 if called(one.left) == "tick" else 0.3
            yield ROUNDED_AWAY.at(one.lineno, edit, share, code=code.source(one))


def uneven_edges(code: Code) -> Iterator[Lead]:
    """`col > COLS or row >= ROWS`."""
    signs = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
    tests = [
        (test, left, signs[kind], right)
        for test in code.every(ast.Compare)
        for left, op, right in zip(
            [test.left, *test.comparators], test.ops, test.comparators
        )
        for kind in signs
        if isinstance(op, kind)
    ]
    for test, left, sign, right in tests:
        for other, its_left, its_sign, its_right in tests:
            is_near = other is not test and abs(other.lineno - test.lineno) < 5
            is_like = type(left) is type(its_left) and type(right) is type(its_right)
            if is_near and is_like and sign != its_sign and sign[0] == its_sign[0]:
                fields = {"code": code.source(test), "other": code.source(other)}
                edit = edits.between(code, left, right, its_sign)
                yield UNEVEN.at(right.lineno, edit, **fields)


def left_out_of_loops(code: Code) -> Iterator[Lead]:
    """A line that uses a loop's variable, just after the loop."""
    for loop in code.every(ast.For):
        block, names = code.block(loop), set(slots(loop.target))
        later = block[block.index(loop) + 1 :]
        for count, one in enumerate(later[:4], 1):
            uses = [name for name in within(one, ast.Name) if name.id in names]
            names -= {use.id for use in uses if isinstance(use.ctx, ast.Store)}
            if used := sorted(names & set(map(slot, uses))):
                edit = edits.move(code, later[:count], loop.body[-1])
                yield AFTER_LOOP.at(
                    later[0].lineno, edit, name=used[0], line=loop.lineno
                )


SMELLS = [unlike_kinds, foregone_tests, rounded_time, uneven_edges, left_out_of_loops]
