"""Tests and sums that cannot give what was meant, or that break a pattern."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, number, slot, slots
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import FAIR, STRONG, SURE, Lead, Slip
from snake_course.diagnosis.reading.nodes import comparisons, previous
from snake_course.diagnosis.reading.variables import first_value
from snake_course.messages import N_

ORDERINGS: dict[type[ast.cmpop], str] = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
# Two comparisons of one value that leave nothing open, with the word between them.
FOREGONE = {
    (ast.NotEq, ast.Or, ast.NotEq),
    (ast.GtE, ast.Or, ast.Lt),
    (ast.Eq, ast.And, ast.Eq),
    (ast.Lt, ast.And, ast.GtE),
    (ast.Lt, ast.And, ast.Gt),
}

ALWAYS = Slip(
    SURE,
    N_("Look at your tests with `or` or `and`. Is each side a whole comparison?"),
    N_("`{code}` stands alone in this test. It is not compared, and counts as true."),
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
PERCENT = Slip(
    STRONG,
    N_("What is the largest number that `random()` can give?"),
    N_("`random()` is always less than 1, so it is always less than {code}."),
    "bonus",
)
UNEVEN = Slip(
    FAIR,
    N_("Do you test each edge of the board in the same way?"),
    N_("`{code}` and `{other}` test two edges, but with different signs."),
)
TWO_LIMITS = Slip(
    FAIR,
    N_("At each edge, do you test for the same limit that you then put the block at?"),
    N_("This line has `{code}` as the limit, but line {line} has `{other}`."),
    "inside",
)
SAME_TEST = Slip(
    STRONG,
    N_("Does each branch of your `if` and `elif` test something different?"),
    N_("Line {line} has `{code}` already, so only one of the two can count."),
)
NEW_CHAIN = Slip(
    FAIR,
    N_("To which `if` does each `else` belong?"),
    N_(
        "This `if` begins a new chain. So its `else` runs even when the test on line "
        "{line} was true."
    ),
)


def lone_values(code: Code) -> Iterator[Lead]:
    """`key == K_r or K_RETURN`."""
    for test in code.every(ast.BoolOp):
        for before, value in pairwise(test.values):
            if isinstance(before, ast.Compare) and _is_fixed(value):
                start, stop = code.span(before)[0], code.span(before.comparators[0])[0]
                text = code.source(value)
                edit = edits.replace(code, value, code.text[start:stop] + text)
                yield ALWAYS.at(value.lineno, edit, code=text)


def _is_fixed(value: ast.expr) -> bool:
    name = slot(value)
    is_true = isinstance(value, ast.Constant) and bool(value.value)
    return is_true or name.startswith("K_") or name.isupper()


def foregone_tests(code: Code) -> Iterator[Lead]:
    """`a != b or a != c`, and `a == b and a == c`."""
    for test in code.every(ast.BoolOp):
        other_word = "and" if isinstance(test.op, ast.Or) else "or"
        for a, b in pairwise(test.values):
            if not isinstance(a, ast.Compare) or not isinstance(b, ast.Compare):
                continue
            name = code.source(a.left)
            signs = type(a.ops[0]), type(test.op), type(b.ops[0])
            if name == code.source(b.left) and signs in FOREGONE:
                edit = edits.between(code, a, b, other_word)
                text = code.text[code.span(a)[0] : code.span(b)[1]]
                yield EITHER.at(b.lineno, edit, code=text, name=name)


def rounded_time(code: Code) -> Iterator[Lead]:
    """`clock.tick(60) // 1000`."""
    for one in code.every(ast.BinOp):
        if isinstance(one.op, ast.FloorDiv) and number(one.right) == 1000:
            edit = edits.between(code, one.left, one.right, "/")
            share = 1 if called(one.left) == "tick" else 0.3
            yield ROUNDED_AWAY.at(one.lineno, edit, share, code=code.source(one))


def percentages(code: Code) -> Iterator[Lead]:
    """`random() < 35`, with the number there or in a constant."""
    for test in code.every(ast.Compare):
        limit = first_value(code, slot(test.comparators[0])) or test.comparators[0]
        if called(test.left) == "random" and (percent := number(limit) or 0) > 1:
            edit = edits.replace(code, limit, str(percent / 100))
            yield PERCENT.at(limit.lineno, edit, code=code.source(limit))


def uneven_edges(code: Code) -> Iterator[Lead]:
    """`col > COLS or row >= ROWS`."""
    edges = [
        (test, left, ORDERINGS[type(op)], right)
        for test in code.every(ast.Compare)
        for left, op, right in comparisons(test)
        if type(op) in ORDERINGS
    ]
    for test, left, sign, right in edges:
        for other, its_left, its_sign, its_right in edges:
            is_near = other is not test and abs(other.lineno - test.lineno) < 5
            is_like = type(left) is type(its_left) and type(right) is type(its_right)
            if is_near and is_like and sign != its_sign and sign[0] == its_sign[0]:
                fields = {"code": code.source(test), "other": code.source(other)}
                edit = edits.between(code, left, right, its_sign)
                yield UNEVEN.at(right.lineno, edit, **fields)


def two_limits(code: Code) -> Iterator[Lead]:
    """`if x > WIDTH: x = WIDTH - CELL`. The shorter has more likely lost a part."""
    for guard in code.every(ast.If):
        match guard:
            case ast.If(
                ast.Compare(left, [sign], [limit]), [ast.Assign([name], value)]
            ):
                if type(sign) in ORDERINGS and code.source(left) == code.source(name):
                    for one, other in (limit, value), (value, limit):
                        old, new = code.source(one), code.source(other)
                        edit, share = edits.replace(code, one, new), len(new) / len(old)
                        fields = {"code": old, "other": new, "line": other.lineno}
                        if old != new:
                            yield TWO_LIMITS.at(
                                one.lineno, edit, min(share, 3), **fields
                            )


def repeated_tests(code: Code) -> Iterator[Lead]:
    """The same test twice in a chain or an `or`, or the same key in a dictionary."""
    groups = [one.values for one in code.every(ast.BoolOp)]
    groups += [[key for key in one.keys if key] for one in code.every(ast.Dict)]
    groups += [_chain(code, one) for one in code.every(ast.If) if not code.is_elif(one)]
    for group in groups:
        seen: dict[str, ast.expr] = {}
        for test in group:
            first, text = seen.setdefault(ast.dump(test), test), code.source(test)
            if first is not test:
                yield SAME_TEST.at(test.lineno, None, line=first.lineno, code=text)
                yield SAME_TEST.at(first.lineno, None, line=test.lineno, code=text)


def _chain(code: Code, branch: ast.If) -> list[ast.expr]:
    """The tests of an `if` and of its `elif`s."""
    match branch.orelse:
        case [ast.If() as following] if code.is_elif(following):
            return [branch.test, *_chain(code, following)]
    return [branch.test]


def broken_chains(code: Code) -> Iterator[Lead]:
    """`if a == b: ...  if a == c: ...  else: ...`."""
    for second in code.every(ast.If):
        first = previous(code, second)
        if not isinstance(first, ast.If) or first.orelse or not second.orelse:
            continue
        if set(slots(first.test)) & set(slots(second.test)):
            start = code.span(second)[0]
            yield NEW_CHAIN.at(
                second.lineno, Edit(start, start, "el"), line=first.lineno
            )


SMELLS = [
    lone_values,
    broken_chains,
    repeated_tests,
    foregone_tests,
    rounded_time,
    percentages,
    uneven_edges,
    two_limits,
]
