"""Tests and sums that cannot give what was meant, or that break a pattern."""

import ast
from collections.abc import Iterator
from itertools import pairwise, permutations

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, name_of, names_in, number
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import FAIR, STRONG, SURE, Lead, Slip
from snake_course.diagnosis.reading.nodes import (
    clamps,
    comparisons,
    flag_value,
    previous,
    results,
)
from snake_course.diagnosis.reading.variables import first_value
from snake_course.messages import N_

ORDERINGS: dict[type[ast.cmpop], str] = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
# Two comparisons of one value that leave nothing open, with the word between them.
FOREGONE = {(ast.NotEq, ast.Or, ast.NotEq), (ast.Eq, ast.And, ast.Eq)}
# These do so only with the lower limit first: `x >= COLS or x < 0` is a sound test.
FOREGONE_RANGES = {
    (ast.GtE, ast.Or, ast.Lt),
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
    N_("A frame takes about 17 milliseconds. What does your division make of that?"),
    N_("`//` drops what is left over, so `{code}` is 0 for any time below a second."),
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
    N_(
        "`{code}` and `{other}` look alike, but only one of them is true when its two "
        "sides are equal."
    ),
)
TWO_LIMITS = Slip(
    FAIR,
    N_(
        "At each edge, is the limit in your test the same as the place where you then "
        "put the block?"
    ),
    N_("This line has `{code}` as the limit, but line {line} has `{other}`."),
    "inside",
)
SAME_TEST = Slip(
    STRONG,
    N_("Does each branch of your `if` and `elif` test something different?"),
    N_("Line {line} has `{code}` too, so one of the two has no effect."),
)
NEW_CHAIN = Slip(
    FAIR,
    N_("To which `if` does each `else` belong?"),
    N_(
        "This `if` is not joined to the one on line {line}. So its `else` can run "
        "even when that test was true."
    ),
)


def lone_values(code: Code) -> Iterator[Lead]:
    """`key == K_r or K_RETURN`, and `way != last or opposite(last)`."""
    for test in code.every(ast.BoolOp):
        for before, value in pairwise(test.values):
            if isinstance(value, ast.BoolOp):
                value = value.values[0]
            if not isinstance(before, ast.Compare) or not _is_fixed(code, value):
                continue
            start, stop = code.span(before)[0], code.span(before.comparators[0])[0]
            whole = code.text[start:stop] + code.source(value)
            parts = [edits.replace(code, value, whole)]
            if isinstance(before.ops[0], ast.NotEq):
                parts.append(edits.between(code, before, value, "and"))
            yield ALWAYS.at(value.lineno, edits.combined(code, parts), code=value)


def _is_fixed(code: Code, value: ast.expr) -> bool:
    """Whether it is a key, a pair or a constant, and not a switch such as `DEBUG`."""
    if isinstance(value, ast.Constant):
        return bool(value.value)
    if function := code.callee(value):
        return set(map(type, results(function))) == {ast.Tuple}
    name = name_of(value)
    is_switch = flag_value(first_value(code, name)) is not None
    return name.startswith("K_") or (name.isupper() and not is_switch)


def foregone_tests(code: Code) -> Iterator[Lead]:
    """`a != b or a != c`, and `a == b and a == c`."""
    for test in code.every(ast.BoolOp):
        other_word = "and" if isinstance(test.op, ast.Or) else "or"
        for a, b in pairwise(test.values):
            if not isinstance(a, ast.Compare) or not isinstance(b, ast.Compare):
                continue
            if code.source(a.left) == code.source(b.left) and _is_foregone(a, test, b):
                edit = edits.between(code, a, b, other_word)
                text = code.text[code.span(a)[0] : code.span(b)[1]]
                yield EITHER.at(b.lineno, edit, code=text, name=a.left)


def _is_foregone(a: ast.Compare, test: ast.BoolOp, b: ast.Compare) -> bool:
    signs = type(a.ops[0]), type(test.op), type(b.ops[0])
    first, second = number(a.comparators[0]), number(b.comparators[0])
    is_falling = second is not None and (first is None or first > second)
    return signs in FOREGONE or (signs in FOREGONE_RANGES and not is_falling)


def rounded_time(code: Code) -> Iterator[Lead]:
    """`clock.tick(60) // 1000`."""
    for one in code.every(ast.BinOp):
        if isinstance(one.op, ast.FloorDiv) and number(one.right) == 1000:
            edit = edits.between(code, one.left, one.right, "/")
            share = 1 if called(one.left) == "tick" else 0.3
            yield ROUNDED_AWAY.at(one.lineno, edit, share, code=one)


def percentages(code: Code) -> Iterator[Lead]:
    """`random() < 35`, with the number there or in a constant."""
    for test in code.every(ast.Compare):
        limit = first_value(code, name_of(test.comparators[0])) or test.comparators[0]
        if called(test.left) == "random" and (percent := number(limit) or 0) > 1:
            edit = edits.replace(code, limit, str(percent / 100))
            yield PERCENT.at(limit.lineno, edit, code=limit)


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
                edit = edits.between(code, left, right, its_sign)
                yield UNEVEN.at(right.lineno, edit, code=test, other=other)


def two_limits(code: Code) -> Iterator[Lead]:
    """`if x > WIDTH: x = WIDTH - CELL`. The shorter has more likely lost a part."""
    for test, assignment in clamps(code):
        is_same_name = code.source(test.left) == code.source(assignment.targets[0])
        if type(test.ops[0]) not in ORDERINGS or not is_same_name:
            continue
        for one, other in permutations([test.comparators[0], assignment.value]):
            old, new, line = code.source(one), code.source(other), other.lineno
            if old != new:
                edit, share = edits.replace(code, one, new), min(len(new) / len(old), 3)
                yield TWO_LIMITS.at(
                    one.lineno, edit, share, code=old, other=new, line=line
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
        if set(names_in(first.test)) & set(names_in(second.test)):
            start = code.span(second)[0]
            edit = Edit(start, start + len("if"), "elif")
            yield NEW_CHAIN.at(second.lineno, edit, line=first.lineno)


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
