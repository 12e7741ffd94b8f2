"""Every one-line change to the code of a lesson that is about play."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

CHOICES = "COLS|ROWS|CELL|HUD_HEIGHT|WIDTH|HEIGHT|FPS|SPEED|START_LENGTH"
LOOKS = r"\w+_COLOUR|\w*FONT|PULSE_TIME|draw_\w+|cell_rect|body_colour|pulse"
PAIRS = (
    (ast.Add, ast.Sub),
    (ast.Add, ast.Mult),
    (ast.Mult, ast.Div),
    (ast.Mult, ast.FloorDiv),
    (ast.And, ast.Or),
    (ast.Eq, ast.NotEq),
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
)
OPPOSITE_CALLS = {"min": "max", "max": "min"}
OPERATIONS = (ast.BinOp, ast.BoolOp, ast.UnaryOp)


@dataclass(frozen=True)
class Mutant:
    """A program with one line changed. Lines count from 1."""

    line: int
    before: str
    after: str
    source: str


def mutants(source: str) -> list[Mutant]:
    """All the mutants of a program, each once, in a fixed order."""
    lines = source.split("\n")
    found = []
    for part in filter(_is_about_play, ast.parse(source).body):
        for node, code in _changes(part):
            if node.lineno != node.end_lineno:
                continue
            before = lines[node.lineno - 1]
            raw = before.encode()  # ast counts columns in bytes
            start, end = raw[: node.col_offset], raw[node.end_col_offset :]
            after = start.decode() + code + end.decode()
            changed = "\n".join(
                [*lines[: node.lineno - 1], after, *lines[node.lineno :]]
            )
            found.append(Mutant(node.lineno, before.strip(), after.strip(), changed))
    return list(dict.fromkeys(found))


def _is_about_play(part: ast.stmt) -> bool:
    if isinstance(part, ast.FunctionDef | ast.ClassDef):
        return not re.fullmatch(LOOKS, part.name)
    if isinstance(part, ast.Assign):
        return not re.fullmatch(f"{CHOICES}|{LOOKS}", ast.unparse(part.targets[0]))
    return False


def _changes(part: ast.stmt) -> Iterator[tuple[ast.expr | ast.stmt, str]]:
    """Pieces of a function, class or constant, with code to put in their place."""
    for parent in ast.walk(part):
        if isinstance(parent, ast.If | ast.While | ast.IfExp):
            yield parent.test, f"not ({ast.unparse(parent.test)})"
        for node in ast.iter_child_nodes(parent):
            if not isinstance(node, ast.expr | ast.stmt):
                continue
            needs_brackets = isinstance(parent, OPERATIONS) and isinstance(
                node, OPERATIONS
            )
            for code in _replacements(node):
                yield node, f"({code})" if needs_brackets else code


def _replacements(node: ast.expr | ast.stmt) -> Iterator[str]:
    match node:
        case ast.Constant(bool(value)):
            yield str(not value)
        case ast.Constant(int(value)):
            yield from (str(value - 1), str(value + 1))
        case ast.Constant(float(value)):
            yield from (f"{value - 0.1:g}", f"{value + 0.1:g}")
        case ast.Name(name) if name in OPPOSITE_CALLS:
            yield OPPOSITE_CALLS[name]
        case ast.UnaryOp(_, operand):
            yield ast.unparse(operand)
        case ast.BinOp(left, operator, right):
            for other in _swaps(operator):
                yield ast.unparse(ast.BinOp(left, other, right))
        case ast.BoolOp(joint, values):
            for other in _swaps(joint):
                yield ast.unparse(ast.BoolOp(other, values))
            for i in range(len(values)):
                yield ast.unparse(ast.BoolOp(joint, values[:i] + values[i + 1 :]))
        case ast.Compare(left, signs, rights):
            for i, sign in enumerate(signs):
                for other in _swaps(sign):
                    swapped = [*signs[:i], other, *signs[i + 1 :]]
                    yield ast.unparse(ast.Compare(left, swapped, rights))
        case ast.AugAssign(target, operator, amount):
            for other in _swaps(operator):
                yield ast.unparse(ast.AugAssign(target, other, amount))
            yield "pass"
        case ast.Assign() | ast.Return() | ast.Expr(ast.Call()):
            yield "pass"


def _swaps(operator: ast.AST) -> list[Any]:
    both_ways = (*PAIRS, *(pair[::-1] for pair in PAIRS))
    return [other() for one, other in both_ways if isinstance(operator, one)]
