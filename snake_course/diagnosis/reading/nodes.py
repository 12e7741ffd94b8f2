"""The parts of a node, and its neighbours."""

import ast

from snake_course.diagnosis.code import DRAWING, Code, is_stored, slot, within

Sequence = ast.Tuple | ast.List


def owner_of(call: ast.Call) -> ast.expr:
    """The `snake` of `snake.pop()`. A plain function's call stands for itself."""
    return call.func.value if isinstance(call.func, ast.Attribute) else call


def is_callee(code: Code, node: ast.AST) -> bool:
    """Whether brackets follow a node, to call it."""
    holder = code.parent(node)
    return isinstance(holder, ast.Call) and holder.func is node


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


def names_in(node: ast.AST) -> set[str]:
    """The plain names that a part of the tree needs."""
    return {name.id for name in within(node, ast.Name)}


def stored_in(node: ast.AST) -> set[str]:
    """Every `slot` that a part of the tree assigns."""
    return {slot(one) for one in ast.walk(node) if is_stored(one)}


def comparisons(test: ast.Compare) -> list[tuple[ast.expr, ast.cmpop, ast.expr]]:
    """Each sign of a chain such as `0 <= x < COLS`, between its two sides."""
    return list(zip([test.left, *test.comparators], test.ops, test.comparators))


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


def drawers(code: Code, block: list[ast.stmt]) -> list[ast.stmt]:
    """The statements that draw, themselves or through the program's functions."""
    return [one for one in block if code.does(one) & DRAWING]
