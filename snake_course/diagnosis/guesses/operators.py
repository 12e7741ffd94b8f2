"""Guesses at a wrong sign, and at a missing or spare part of a test or a sum."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, is_stored, number, slot, slots
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.diagnosis.smells.gaps import spelt_at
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
    ast.Mult: {"/": 0.4, "+": 0.2, "//": 0.1},
    ast.Div: {"//": 0.8, "*": 0.4},
    ast.FloorDiv: {"/": 0.6, "%": 0.1, "*": 0.1},
    ast.Mod: {"//": 0.8},
    ast.And: {"or": 1},
    ast.Or: {"and": 1},
}

COMPARISON = Slip(
    1,
    N_("Try the values at the very edge in your tests. Is each answer the right one?"),
    N_("Look at the sign that compares in `{code}`."),
)
LOGIC = Slip(
    1,
    N_("Say each test with `and`, `or` or `not` aloud. When is it true?"),
    N_("Look at the `and`, `or` or `not` in `{code}`."),
)
SUM = Slip(
    1,
    N_("Work out your sums by hand, with small numbers. Do they give what you meant?"),
    N_("Look at how `{code}` is worked out."),
)
ASSIGNMENT = Slip(
    1,
    N_("Which values should be replaced, and which should grow or shrink?"),
    N_("Look at whether `{code}` adds, takes away or replaces."),
)
CONDITION = Slip(
    1,
    N_("When should this happen, and when must it not?"),
    N_("Look at whether `{code}` tests all that it should, and no more."),
)


def signs(code: Code) -> Iterator[Lead]:
    """`<` for `<=`, `-` for `+`, `or` for `and`."""
    for node in code.every(ast.expr):
        gaps: list[tuple[ast.expr, ast.AST, ast.expr]]
        match node:
            case ast.Compare(left, ops, rights):
                slip, gaps = COMPARISON, [*zip([left, *rights], ops, rights)]
            case ast.BinOp(left, sign, right):
                slip, gaps = SUM, [(left, sign, right)]
            case ast.BoolOp(both, values):
                slip, gaps = LOGIC, [(a, both, b) for a, b in zip(values, values[1:])]
            case _:
                continue
        text = code.source(node)
        for left, op, right in gaps:
            for other, share in INSTEAD.get(type(op), {}).items():
                share *= 4 if isinstance(op, ast.Or) and text.startswith("not ") else 1
                edit = edits.between(code, left, right, other)
                yield slip.at(right.lineno, edit, share, code=text)
        if isinstance(node, ast.BoolOp) and len(gaps) > 1:
            other = " or " if isinstance(node.op, ast.And) else " and "
            edit = edits.replace(code, node, other.join(map(code.source, node.values)))
            yield LOGIC.at(node.lineno, edit, 1.5, code=text)


def assignments(code: Code) -> Iterator[Lead]:
    """`=` for `+=`, and the other way about."""
    for one in code.statements:
        match one:
            case ast.AugAssign(target, ast.Add(), value):
                options = {"-=": 0.6, "=": 0.3}
            case ast.AugAssign(target, _, value):
                options = {"+=": 0.8, "=": 0.2}
            case ast.Assign([target], value) if len(code.stores[slot(target)]) > 1:
                is_sum = number(value) or isinstance(value, ast.BinOp) or slot(value)
                options = {"+=": 1, "-=": 0.3} if is_sum else {}
            case _:
                continue
        for sign, share in options.items():
            edit = edits.between(code, target, value, sign)
            yield ASSIGNMENT.at(one.lineno, edit, share, code=code.source(one))
        if isinstance(value, ast.Constant) and isinstance(value.value, bool):
            edit = edits.replace(code, value, f"not {code.source(target)}")
            is_key = any("key" in slots(test.test) for test in code.around(one, ast.If))
            yield ASSIGNMENT.at(
                one.lineno, edit, 1.5 if is_key else 0.1, code=code.source(one)
            )


def tests(code: Code) -> Iterator[Lead]:
    """A `not` too many or too few, and a test with a part too many or too few."""
    flags = sorted(
        slot(store)
        for stores in code.stores.values()
        for store in stores[:1]
        if isinstance(
            getattr(getattr(code.statement(store), "value", 0), "value", 0), bool
        )
    )
    for node in code.every(ast.expr):
        holder, text = code.parent(node), code.source(node)
        is_test = node is getattr(holder, "test", None)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            edit = edits.replace(code, node, text.removeprefix("not").lstrip())
            yield LOGIC.at(node.lineno, edit, 0.6, code=text)
        elif (is_test or isinstance(holder, ast.BoolOp)) and (
            slot(node) or called(node)
        ):
            yield LOGIC.at(
                node.lineno, edits.replace(code, node, f"not {text}"), code=text
            )
        elif isinstance(holder, ast.Assign) and slots(holder.targets[0]) == slots(node):
            if node is holder.value and slot(node):
                edit = edits.replace(code, node, f"not {text}")
                yield LOGIC.at(node.lineno, edit, 5, code=code.source(holder))
        if isinstance(node, ast.BoolOp):
            for kept, spare in zip(node.values, node.values[1:]):
                edit = edits.Edit(code.span(kept)[1], code.span(spare)[1], "")
                yield CONDITION.at(spare.lineno, edit, 0.15, code=text)
        for flag in flags if is_test and isinstance(holder, ast.stmt) else ():
            assert isinstance(holder, ast.stmt)
            if flag not in slots(node) and (name := _read_at(code, flag, holder)):
                whole = f"({text})" if " or " in text else text
                for new, share in (
                    (f"{whole} and not {name}", 0.3),
                    (f"{whole} and {name}", 0.1),
                ):
                    yield CONDITION.at(
                        node.lineno, edits.replace(code, node, new), share, code=text
                    )


def _read_at(code: Code, name: str, place: ast.stmt) -> str:
    return name if name in code.visible(place) else spelt_at(code, name, place)


def sums(code: Code) -> Iterator[Lead]:
    """A term too many, brackets too few, or a lost minus sign."""
    for node in code.every(ast.expr):
        text, holder = code.source(node), code.parent(node)
        if isinstance(node, ast.BinOp):
            for kept, share in (node.left, 0.5), (node.right, 0.15):
                share *= 2 if number(node.right) == 1 and kept is node.left else 1
                edit = edits.replace(code, node, code.source(kept))
                yield SUM.at(node.lineno, edit, share, code=text)
            if isinstance(node.op, ast.Sub | ast.Div):
                sides = [
                    (node.left, code.source(node.right)),
                    (node.right, code.source(node.left)),
                ]
                yield SUM.at(
                    node.lineno, edits.replace_all(code, sides), 0.3, code=text
                )
            for first, last in _bracketings(node):
                start, stop = code.span(first)[0], code.span(last)[1]
                edit = edits.Edit(start, stop, f"({code.text[start:stop]})")
                yield SUM.at(node.lineno, edit, 0.5, code=text)
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            edit = edits.replace(code, node, code.source(node.operand))
            yield SUM.at(node.lineno, edit, 0.3, code=code.source(code.statement(node)))
        elif isinstance(holder, ast.Tuple) and len(holder.elts) == 2:
            is_signed = any(isinstance(part, ast.UnaryOp) for part in holder.elts)
            if not is_stored(node) and not isinstance(node, ast.Constant):
                edit = edits.replace(code, node, f"-{text}")
                yield SUM.at(
                    node.lineno,
                    edit,
                    2 if is_signed else 0.05,
                    code=code.source(holder),
                )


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


GUESSES = [signs, assignments, tests, sums]
