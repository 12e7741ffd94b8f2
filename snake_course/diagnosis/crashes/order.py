"""A crash on something that is used before it is made."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, last_line, within
from snake_course.diagnosis.leads import STRONG, SURE, Lead, Slip
from snake_course.diagnosis.reading.nodes import above, below, on_line, previous
from snake_course.messages import N_

FIRST_VALUES = ("0", "False", "[]", "True", "None", "1", "(1, 0)")

WHEN = N_("In what order do the lines run? Is each thing made before it is used?")
NO_VALUE = Slip(
    STRONG, WHEN, N_("Line {line} reads `{name}` before anything has given it a value.")
)
TOO_EARLY = Slip(
    STRONG, WHEN, N_("This line uses `{name}`, which line {line} makes only later.")
)
LATE_FIELD = Slip(
    SURE,
    N_("Look at the order of your class's attributes. Which of them have an `=`?"),
    N_(
        "This attribute has no `=`, but the one on line {line} has. In a dataclass, "
        "those with an `=` come last."
    ),
)
NOT_STARTED = Slip(
    SURE, WHEN, N_("This line needs a part of pygame that has not been started yet.")
)


def late_field(code: Code, name: str) -> Iterator[Lead]:
    """A dataclass's attribute with no first value, below one that has one."""
    for field in map(code.statement, code.stores[name]):
        if isinstance(field, ast.AnnAssign) and not field.value:
            if valued := [one for one in above(code, field) if _has_default(one)]:
                edit = edits.move(code, [field], valued[0], after=False)
                yield LATE_FIELD.at(field.lineno, edit, line=valued[0].lineno)


def _has_default(field: ast.stmt) -> bool:
    return isinstance(field, ast.AnnAssign) and field.value is not None


def made_too_late(code: Code, name: str, use: ast.expr) -> Iterator[Lead]:
    """A statement that needs what a later one in its block makes."""
    for maker in [*map(code.statement, code.stores[name]), *code.meant_by(use)]:
        for user in above(code, maker):
            if isinstance(user, ast.FunctionDef | ast.While):
                continue
            if any(use in ast.walk(part) for part in code.reach(user)):
                earlier = edits.move(code, [maker], user, after=False)
                for edit in earlier, edits.move(code, [user], maker):
                    yield TOO_EARLY.at(user.lineno, edit, name=name, line=maker.lineno)


def first_values(code: Code, name: str, use: ast.expr) -> Iterator[Lead]:
    """A variable with no first value: one is tried before the loop, or in __init__."""
    target = f"self.{name}" if isinstance(use, ast.Attribute) else name
    for anchor, share in _places_to_set(code, use):
        gap = last_line(anchor)
        for rank, value in enumerate(FIRST_VALUES, 1):
            edit = edits.insert(code, anchor, f"{target} = {value}")
            yield NO_VALUE.at(gap, edit, share / rank, name=name, line=use.lineno)


def _places_to_set(code: Code, use: ast.expr) -> Iterator[tuple[ast.stmt, float]]:
    if isinstance(use, ast.Attribute):
        own_class = next(code.around(use, ast.ClassDef), None)
        for start in code.every(ast.FunctionDef):
            if start.name == "__init__":
                share = 1 if code.parent(start) is own_class else 0.3
                yield _last_setting(code, start), share
    elif isinstance(use, ast.Name) and code.main_loop:
        if anchor := previous(code, code.main_loop):
            yield anchor, 1


def _last_setting(code: Code, start: ast.FunctionDef) -> ast.stmt:
    """Among the first values, in __init__ or in a method that it leaves them to."""
    kind = code.parent(start)
    methods = [one for one in code.reach(start) if code.parent(one) is kind]
    values = max(map(_plain_values, methods), key=len) or start.body
    return values[(len(values) - 1) // 2]


def _plain_values(function: ast.AST) -> list[ast.stmt]:
    """Lines such as `self.score = 0`."""
    found = within(function, ast.Assign)
    return [one for one in found if isinstance(one.value, ast.Constant)]


def not_started(code: Code, line: int) -> Iterator[Lead]:
    """pygame.init() or set_mode(), moved or added above the line that needs it."""
    if not (here := on_line(code, line)):
        return
    crashed = code.statement(here[0])
    quits = [call for call in code.calls("quit") if call.lineno < crashed.lineno]
    if any(_is_in_loop(code, call) for call in quits):
        return  # It was started, and then shut down.
    for one in map(code.statement, code.calls("init", "set_mode")):
        if one in below(code, crashed):
            edit = edits.move(code, [one], crashed, after=False)
            yield NOT_STARTED.at(crashed.lineno, edit)
    top = [crashed, *code.around(crashed, ast.stmt)][-1]
    anchor = top if _is_in_loop(code, crashed) else crashed
    edit = edits.insert(code, anchor, "pygame.init()", after=False)
    yield NOT_STARTED.at(anchor.lineno, edit, 0.25)


def _is_in_loop(code: Code, node: ast.AST) -> bool:
    return any(code.around(node, ast.While))
