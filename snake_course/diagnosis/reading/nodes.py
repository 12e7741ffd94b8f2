"""The parts of a node, and its neighbours."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis.code import (
    DRAWING,
    Code,
    blocks,
    is_stored,
    name_of,
    names_in,
    within,
)

TupleOrList = ast.Tuple | ast.List


def owner_of(call: ast.Call) -> ast.expr:
    """The `snake` of `snake.pop()`. A plain function's call stands for itself."""
    return call.func.value if isinstance(call.func, ast.Attribute) else call


def is_callee(code: Code, node: ast.AST) -> bool:
    """Whether brackets follow a node, to call it."""
    parent = code.parent(node)
    return isinstance(parent, ast.Call) and parent.func is node


def items(node: ast.AST) -> list[ast.expr]:
    """The values between the brackets of a call, a tuple, a list or a set."""
    match node:
        case ast.Call(args=found) | ast.Tuple(found) | ast.List(found) | ast.Set(found):
            return found
    return []


def value_of(statement: ast.stmt) -> ast.expr | None:
    """What a statement assigns, returns or works out."""
    kinds = ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Return, ast.Expr
    return statement.value if isinstance(statement, kinds) else None


def flag_value(node: ast.AST | None) -> bool | None:
    """The value of a plain True or False."""
    match node:
        case ast.Constant(value=bool(value)):
            return value
    return None


def results(function: ast.AST) -> list[ast.expr]:
    """The values that a function returns."""
    return [one.value for one in within(function, ast.Return) if one.value]


def parameters(function: ast.FunctionDef) -> list[str]:
    """Those that a call fills in order, so without `self`."""
    return [one.arg for one in function.args.args if one.arg != "self"]


def is_in_class(code: Code, statement: ast.stmt) -> bool:
    """Whether this is a method, or a field of a class."""
    return isinstance(code.parent(statement), ast.ClassDef)


def plain_names(node: ast.AST) -> set[str]:
    """The plain names that a part of the tree needs."""
    return {name.id for name in within(node, ast.Name)}


def stored_in(*parts: ast.AST) -> set[str]:
    """Every `name_of` that some parts of the tree assign."""
    nodes = [node for part in parts for node in within(part, ast.expr)]
    return {name_of(node) for node in nodes if is_stored(node)}


def builds_on_itself(statement: ast.AST) -> bool:
    """Whether it works out a variable's new value from its old one."""
    if isinstance(statement, ast.Assign):
        return not stored_in(statement).isdisjoint(names_in(statement.value))
    return isinstance(statement, ast.AugAssign)


def comparisons(test: ast.Compare) -> list[tuple[ast.expr, ast.cmpop, ast.expr]]:
    """Each sign of a chain such as `0 <= x < COLS`, between its two sides."""
    return list(zip([test.left, *test.comparators], test.ops, test.comparators))


def clamps(code: Code) -> Iterator[tuple[ast.Compare, ast.Assign]]:
    """The two halves of each `if x > WIDTH: x = WIDTH`."""
    for guard in code.every(ast.If):
        match guard.test, guard.body:
            case ast.Compare(ops=[_]) as test, [ast.Assign() as assignment]:
                yield test, assignment


def literal_keys(code: Code) -> list[ast.Constant]:
    """The keys that the program's dictionaries spell out."""
    keys = [key for table in code.every(ast.Dict) for key in table.keys]
    return [key for key in keys if isinstance(key, ast.Constant)]


def on_line(code: Code, line: int) -> list[ast.expr]:
    """The expressions that begin on a line."""
    return [one for one in code.every(ast.expr) if one.lineno == line]


def above(code: Code, statement: ast.stmt) -> list[ast.stmt]:
    """What comes before a statement in its block."""
    block = code.block(statement)
    return block[: block.index(statement)]


def below(code: Code, statement: ast.stmt) -> list[ast.stmt]:
    """What comes after a statement in its block."""
    block = code.block(statement)
    return block[block.index(statement) + 1 :]


def previous(code: Code, statement: ast.stmt) -> ast.stmt | None:
    """The last of those `above`."""
    return next(reversed(above(code, statement)), None)


def ends_above(code: Code, statement: ast.stmt) -> Iterator[tuple[ast.stmt, ast.stmt]]:
    """Each block that ends right above a statement: its head and its last statement."""
    head = previous(code, statement)
    while head and blocks(head) and not isinstance(head, ast.ClassDef):
        last = blocks(head)[-1][-1]
        if not code.is_elif(last):
            yield head, last
        head = last


def drawers(code: Code, block: list[ast.stmt]) -> list[ast.stmt]:
    """The statements that draw, themselves or through the program's functions."""
    return [one for one in block if code.does(one) & DRAWING]
