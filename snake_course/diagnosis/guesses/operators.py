"""Guesses at a wrong sign, and at a missing or spare part of a test or a sum."""

import ast
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, name_of, names_in, number
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.diagnosis.reading.nodes import comparisons, flag_value
from snake_course.diagnosis.reading.variables import first_value, spelt_at
from snake_course.messages import N_

# What each sign may stand in place of, and how likely that is.
INSTEAD: dict[type[ast.AST], dict[str, float]] = {
    ast.Eq: {"!=": 0.6, ">=": 0.3, "in": 0.2, "<=": 0.1},
    ast.NotEq: {"==": 0.8, "not in": 0.2},
    ast.Lt: {"<=": 1, ">": 0.8, ">=": 0.3},
    ast.LtE: {"<": 1.5, ">=": 0.6, ">": 0.2},
    ast.Gt: {">=": 1.5, "<": 0.8, "<=": 0.2},
    ast.GtE: {">": 1, "<=": 0.5, "<": 0.3},
    ast.In: {"not in": 0.8, "==": 0.1},
    ast.NotIn: {"in": 0.6},
    ast.Is: {"is not": 0.8, "==": 0.5},
    ast.IsNot: {"is": 0.8, "!=": 0.5},
    ast.Add: {"-": 0.6, "*": 0.4},
    ast.Sub: {"+": 0.7},
    ast.Mult: {"/": 0.4, "+": 0.2, "//": 0.3},
    ast.Div: {"//": 0.8, "*": 0.4},
    ast.FloorDiv: {"/": 0.6, "%": 0.1, "*": 0.1},
    ast.Mod: {"//": 0.8},
    ast.And: {"or": 1},
    ast.Or: {"and": 1},
}

AT_THE_EDGE = N_(
    "Try the values at the very edge in your tests. Is each answer the right one?"
)
ALOUD = N_("Say each test with `and`, `or` or `not` aloud. When is it true?")
BY_HAND = N_(
    "Do your calculations by hand, with small numbers. Do they give what you meant?"
)
GROWS = N_("Which values should be replaced, and which should grow or shrink?")
WHEN = N_("Take each test in turn. When should its lines run, and when must they not?")

MISSES_THE_EDGE = Slip(
    1,
    AT_THE_EDGE,
    N_("`{code}` is false when its two sides are equal, but should be true then."),
)
TAKES_THE_EDGE = Slip(
    1,
    AT_THE_EDGE,
    N_("`{code}` is true when its two sides are equal, but should be false then."),
)
BACKWARDS = Slip(
    1,
    ALOUD,
    N_("`{code}` is true when it should be false, and false when it should be true."),
)
EXACT = Slip(
    1,
    AT_THE_EDGE,
    N_("`{code}` is true only for that exact value, not for one beyond it."),
)
WHOLE = Slip(
    1,
    ALOUD,
    N_("`{code}` compares with the whole collection, and not with each of its items."),
)
SAME_OBJECT = Slip(1, ALOUD, N_("`{code}` does not ask whether the two are equal."))
BOTH = Slip(
    1, ALOUD, N_("`{code}` needs every part to be true at once. One should be enough.")
)
EITHER = Slip(
    1, ALOUD, N_("`{code}` is true as soon as one part is. All should be needed.")
)
OPERATOR = Slip(1, BY_HAND, N_("The `{sign}` in `{code}` is the wrong operator here."))
SPARE_TERM = Slip(
    1, BY_HAND, N_("`{code}` has a part too many: `{part}` does not belong in it.")
)
SIDES = Slip(1, BY_HAND, N_("The two sides of `{code}` are the wrong way round."))
PRECEDENCE = Slip(
    1,
    BY_HAND,
    N_("In `{code}`, Python multiplies and divides before it adds or takes away."),
)
MINUS = Slip(
    1,
    BY_HAND,
    N_("In `{code}`, `{part}` has the wrong sign: plus and minus are mixed up."),
)
REPLACES = Slip(1, GROWS, N_("`{code}` replaces the old value, which is then lost."))
CHANGES = Slip(
    1, GROWS, N_("`{code}` builds on the old value, and does not replace it.")
)
WRONG_WAY = Slip(1, GROWS, N_("`{code}` changes the value in the wrong direction."))
COPIED_BACK = Slip(
    1,
    GROWS,
    N_("`{code}` changes the name on its left, and the one on its right stays."),
)
UNCHANGED = Slip(
    1, GROWS, N_("`{code}` gives the variable the value that it has already.")
)
TOO_STRICT = Slip(1, WHEN, N_("`{part}` does not belong in the test `{code}`."))
TOO_LAX = Slip(1, WHEN, N_("The test `{code}` takes no notice of `{name}`."))

# What a wrong sign does, by that sign and the right one. Any other asks the opposite.
EFFECTS = {
    ("<", "<="): MISSES_THE_EDGE,
    (">", ">="): MISSES_THE_EDGE,
    ("<=", "<"): TAKES_THE_EDGE,
    (">=", ">"): TAKES_THE_EDGE,
    ("==", ">="): EXACT,
    ("==", "<="): EXACT,
    ("==", "in"): WHOLE,
    ("!=", "not in"): WHOLE,
    ("in", "=="): SAME_OBJECT,
    ("is", "=="): SAME_OBJECT,
    ("is not", "!="): SAME_OBJECT,
    ("and", "or"): BOTH,
    ("or", "and"): EITHER,
}


def wrong_operators(code: Code) -> Iterator[Lead]:
    """`<` for `<=`, `-` for `+`, `or` for `and`."""
    for node in code.every(ast.expr):
        usual = BACKWARDS if isinstance(node, ast.Compare) else OPERATOR
        for left, operator, right in _operators(node):
            is_or = isinstance(operator, ast.Or)
            is_denial = is_or and code.source(node).startswith("not ")
            for new, share in INSTEAD.get(type(operator), {}).items():
                edit = edits.between(code, left, right, new)
                old = code.text[edit.start : edit.stop].strip("() \n")
                slip = EFFECTS.get((old, new), usual)
                share *= 4 if is_denial else 1
                yield slip.at(right.lineno, edit, share, code=node, sign=old)


def _operators(node: ast.expr) -> Sequence[tuple[ast.expr, ast.AST, ast.expr]]:
    """Each operator of a node, between its two sides."""
    match node:
        case ast.Compare():
            return comparisons(node)
        case ast.BinOp(left, operator, right):
            return [(left, operator, right)]
        case ast.BoolOp(word, values):
            return [(left, word, right) for left, right in pairwise(values)]
    return []


def wrong_chains(code: Code) -> Iterator[Lead]:
    """`and` for `or`, all along a test of three parts or more."""
    for test in code.every(ast.BoolOp):
        if len(test.values) > 2:
            old, new = ("and", "or") if isinstance(test.op, ast.And) else ("or", "and")
            text = f" {new} ".join(map(code.source, test.values))
            edit = edits.replace(code, test, text)
            yield EFFECTS[old, new].at(test.lineno, edit, 1.5, code=test)


def assignments(code: Code) -> Iterator[Lead]:
    """`=` for `+=`, and the other way about."""
    for one in code.statements:
        match one:
            case ast.AugAssign(target, ast.Add(), value):
                options = {"-=": 0.6, "=": 0.3}
            case ast.AugAssign(target, _, value):
                options = {"+=": 0.8, "=": 0.2}
            case ast.Assign([target], value) if len(code.stores[name_of(target)]) > 1:
                is_sum = number(value) or isinstance(value, ast.BinOp) or name_of(value)
                options = {"+=": 1, "-=": 0.3} if is_sum else {}
            case _:
                continue
        for sign, share in options.items():
            edit = edits.between(code, target, value, sign)
            slip = CHANGES if sign == "=" else WRONG_WAY
            slip = REPLACES if isinstance(one, ast.Assign) else slip
            yield slip.at(one.lineno, edit, share, code=one)
        if isinstance(one, ast.Assign) and code.stores[name_of(value)]:
            edit = edits.swap(code, target, value)
            yield COPIED_BACK.at(one.lineno, edit, 0.6, code=one)


def negations(code: Code) -> Iterator[Lead]:
    """A `not` too many or too few."""
    for node in code.every(ast.expr):
        parent, text = code.parent(node), code.source(node)
        is_test = _is_test(code, node) or isinstance(parent, ast.BoolOp)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            edit = edits.replace(code, node, text.removeprefix("not").lstrip())
            yield BACKWARDS.at(node.lineno, edit, 0.6, code=text)
        elif is_test and (name_of(node) or called(node)):
            edit = edits.replace(code, node, f"not {text}")
            yield BACKWARDS.at(node.lineno, edit, code=text)
    for one in code.every(ast.Assign):
        if name_of(one.value) and names_in(one.targets[0]) == names_in(one.value):
            edit = edits.replace(code, one.value, f"not {code.source(one.value)}")
            yield UNCHANGED.at(one.value.lineno, edit, 5, code=one)


def _is_test(code: Code, node: ast.expr) -> bool:
    parent = code.parent(node)
    kinds = ast.If, ast.While, ast.IfExp, ast.Assert
    return isinstance(parent, kinds) and parent.test is node


def spare_conditions(code: Code) -> Iterator[Lead]:
    """A test with a part too many."""
    for test in code.every(ast.BoolOp):
        for kept, spare in pairwise(test.values):
            edit = Edit(code.span(kept)[1], code.span(spare)[1], "")
            yield TOO_STRICT.at(spare.lineno, edit, 0.15, code=test, part=spare)


def missing_conditions(code: Code) -> Iterator[Lead]:
    """A test that leaves out one of the program's flags."""
    names = sorted(code.stores)
    flags = [name for name in names if flag_value(first_value(code, name)) is not None]
    for guard, flag in product(code.guards, flags):
        test, text = guard.test, code.source(guard.test)
        name = flag if flag in code.visible(guard) else spelt_at(code, flag, guard)
        if not name or flag in names_in(test):
            continue
        for part, share in (f"not {name}", 0.3), (name, 0.1):
            edit = edits.widen(code, test, "and", part)
            yield TOO_LAX.at(test.lineno, edit, share, code=text, name=name)


def sums(code: Code) -> Iterator[Lead]:
    """A term too many, two sides the wrong way round, or brackets too few."""
    for node in code.every(ast.BinOp):
        left, right, text = node.left, node.right, code.source(node)
        is_one = number(right) == 1
        shares = {(left, right): 1 if is_one else 0.5, (right, left): 0.15}
        for (kept, spare), share in shares.items():
            edit = edits.replace(code, node, code.source(kept))
            yield SPARE_TERM.at(node.lineno, edit, share, code=text, part=spare)
        if isinstance(node.op, ast.Sub | ast.Div):
            yield SIDES.at(node.lineno, edits.swap(code, left, right), 0.3, code=text)
        for ends in _bracketings(node):
            yield PRECEDENCE.at(node.lineno, edits.bracket(code, *ends), 0.5, code=text)


def _bracketings(node: ast.BinOp) -> Iterator[tuple[ast.expr, ast.expr]]:
    """In `a * b - c` and `a - b * c`, the parts that brackets might join."""
    if not isinstance(node.op, ast.Add | ast.Sub):
        return
    left, right = node.left, node.right
    if isinstance(left, ast.BinOp) and isinstance(left.op, ast.Add | ast.Sub):
        left = left.right
    if isinstance(left, ast.BinOp):
        yield left.right, right
    if isinstance(right, ast.BinOp):
        yield left, right.left


def minus_signs(code: Code) -> Iterator[Lead]:
    """One too many, or one lost from a pair."""
    for node in code.every(ast.expr):
        match node, code.parent(node):
            case ast.UnaryOp(ast.USub(), operand), _:
                edit = edits.replace(code, node, code.source(operand))
                one = code.statement(node)
                yield MINUS.at(node.lineno, edit, 0.3, code=one, part=node)
            case ast.Constant() | ast.BinOp(), _:
                continue
            case _, ast.Tuple([_, _], ast.Load()) as pair:
                is_signed = any(isinstance(part, ast.UnaryOp) for part in pair.elts)
                edit = edits.replace(code, node, f"-{code.source(node)}")
                share = 2 if is_signed else 0.05
                yield MINUS.at(node.lineno, edit, share, code=pair, part=node)


GUESSES = [
    wrong_operators,
    wrong_chains,
    assignments,
    negations,
    spare_conditions,
    missing_conditions,
    sums,
    minus_signs,
]
