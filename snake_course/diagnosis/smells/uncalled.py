"""Functions that nothing calls."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    CHANCE,
    DRAWING,
    SHOWING,
    Code,
    blocks,
    last_line,
    name_of,
    names_in,
    within,
    words,
)
from snake_course.diagnosis.leads import FATAL, STRONG, SURE, Lead, Slip
from snake_course.diagnosis.reading.calls import calls_of
from snake_course.diagnosis.reading.nodes import below, drawers, is_in_class, parameters
from snake_course.messages import N_

NEVER_CALLED = Slip(
    STRONG,
    N_("`def` only teaches Python a function. Is each of yours also called?"),
    N_("`{name}` is defined on line {line}, but nothing calls it."),
)
BYPASSED = Slip(
    STRONG,
    NEVER_CALLED.question,
    N_("This line does the job of `{name}` without it, and nothing calls `{name}`."),
)
CALLS_ITSELF = Slip(
    SURE,
    NEVER_CALLED.question,
    N_(
        "This call is indented, so it is part of `{name}`, and nothing outside "
        "`{name}` calls it."
    ),
)


class Place(NamedTuple):
    """A statement beside which a call may go, and how likely that is."""

    anchor: ast.stmt
    share: float
    after: bool = True


def never_called(code: Code) -> Iterator[Lead]:
    """A function that nothing uses, or that only its own lines do."""
    for function in code.every(ast.FunctionDef):
        name, uses = function.name, code.uses(function)
        if name.startswith("__") or function.decorator_list:
            continue
        if not uses:
            yield from _tried_in_places(code, function)
            yield from _in_place_of_its_work(code, function)
        elif not is_in_class(code, function) and all(
            function in code.around(use, ast.FunctionDef) for use in uses
        ):
            slip = _weighed(code, function, CALLS_ITSELF)
            for statement in map(code.statement, uses):
                edit = edits.move(code, [statement], function)
                yield slip.at(statement.lineno, edit, name=name)


def _weighed(code: Code, function: ast.FunctionDef, slip: Slip) -> Slip:
    """The slip is fatal if no window can open without the function."""
    openers = {code.scope(call) for call in code.calls("set_mode")}
    if openers == {function} and not is_in_class(code, function):
        return slip._replace(weight=FATAL)
    return slip


def _tried_in_places(code: Code, function: ast.FunctionDef) -> Iterator[Lead]:
    name, line = function.name, function.lineno
    slip = _weighed(code, function, NEVER_CALLED)
    for anchor, share, after in _places_for(code, function):
        gap = last_line(anchor) if after else anchor.lineno
        for call in calls_of(code, function, anchor):
            edit = edits.insert(code, anchor, call, after)
            yield slip.at(gap, edit, share, name=name, line=line)


def _in_place_of_its_work(code: Code, function: ast.FunctionDef) -> Iterator[Lead]:
    """`way = KEYS[key]`, left as it was when `turn(way)` was written to replace it."""
    taken = parameters(function)
    for own in within(function, ast.Assign):
        if name_of(own.value) not in taken or is_in_class(code, function):
            continue
        for old in code.every(ast.Assign):
            is_same = code.source(old.targets[0]) == code.source(own.targets[0])
            if is_same and code.scope(old) is not function:
                value = code.source(old.value)
                given = (value if one == name_of(own.value) else one for one in taken)
                edit = edits.replace(code, old, f"{function.name}({', '.join(given)})")
                yield BYPASSED.at(old.lineno, edit, 2, name=function.name)


def _places_for(code: Code, function: ast.FunctionDef) -> Iterator[Place]:
    does = code.does(function)
    if "set_mode" in does or code.main_loop in within(function, ast.While):
        yield Place(code.tree.body[-1], 2)
        return
    for one in code.statements:
        is_unfit = isinstance(one, ast.FunctionDef | ast.ClassDef | ast.Return)
        if is_unfit or code.scope(one) is function:
            continue
        if does & DRAWING:
            yield from _place_to_draw(code, one)
        else:
            yield from _place_to_act(code, function, one)


def _place_to_draw(code: Code, one: ast.stmt) -> Iterator[Place]:
    """Among the lines that draw, and best after the last of them."""
    block = [each for each in code.block(one) if not isinstance(each, ast.FunctionDef)]
    drawing = drawers(code, block)
    if code.does(one) & SHOWING:
        if not drawing and isinstance(one, ast.Expr):
            yield Place(one, 1, after=False)
    elif drawing:
        share = min(len(drawing), 4) / 8
        yield Place(one, share * 0.6 if drawers(code, below(code, one)) else share)


def _place_to_act(
    code: Code, function: ast.FunctionDef, one: ast.stmt
) -> Iterator[Place]:
    """Before the frame is drawn, or after a line that has words in common with it."""
    drawing = drawers(code, code.block(one))
    if one in drawing and code.main_loop and one in code.main_loop.body:
        yield Place(one, 0.6 / (1 + drawing.index(one)) ** 2, after=False)
    elif not drawing and code.outer(one):
        common = _vocabulary(function) & _vocabulary(one)
        share = (0.09 if code.callee(one) else 0.03) * (1 + min(len(common), 3))
        is_meal = code.does(function) & code.does(one) & CHANCE and not blocks(one)
        is_in_eat = "eat" in words(getattr(code.scope(one), "name", ""))
        is_in_play = is_in_eat or any(code.around(one, ast.If))
        yield Place(one, share * (4 if is_meal and is_in_play else 1))


def _vocabulary(node: ast.AST) -> set[str]:
    return {word for name in names_in(node) for word in words(name)}


SMELLS = [never_called]
