"""A `return` that is missing, and a jump that comes too early."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, last_line, names_in, within
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import STRONG, SURE, Lead, Slip
from snake_course.diagnosis.reading.nodes import (
    below,
    ends_above,
    flag_value,
    parameters,
    results,
)
from snake_course.diagnosis.reading.variables import locals_of
from snake_course.messages import N_

NO_RETURN = Slip(
    STRONG,
    N_("What does each of your functions give back to the line that calls it?"),
    N_(
        "`{name}` can end here without a `return`. Then it gives None, and line "
        "{line} uses that as its result."
    ),
)
FIRST_ROUND = Slip(
    STRONG,
    N_("How many times does each of your loops go round?"),
    N_(
        "This `{word}` is inside the loop on line {line}, so the loop always ends in "
        "its first round."
    ),
)
UNREACHABLE = Slip(
    SURE,
    N_("Is there a line that can never run? Look at how far each line is indented."),
    N_(
        "Line {line} comes after this `{word}` in the same block, so it is never "
        "reached."
    ),
)


def missing_returns(code: Code) -> Iterator[Lead]:
    """A function whose result is used, and which may have none."""
    for function in code.every(ast.FunctionDef):
        name = function.name
        calls = [call for call in code.calls(name) if code.callee(call) is function]
        uses = [call for call in calls if not isinstance(code.parent(call), ast.Expr)]
        if not uses or _always_returns(function.body) or within(function, ast.Yield):
            continue
        share = 0.3 if results(function) else 1
        for rank, (line, edit) in enumerate(_ways_to_return(code, function), 1):
            yield NO_RETURN.at(line, edit, share / rank, name=name, line=uses[0].lineno)


def _always_returns(block: list[ast.stmt]) -> bool:
    match block[-1]:
        case ast.Return() | ast.Raise() | ast.While(test=ast.Constant(value=True)):
            return True
        case ast.If(body=body, orelse=others) if others:
            return _always_returns(body) and _always_returns(others)
        case ast.With(body=body):
            return _always_returns(body)
        case ast.Try(body, handlers, others):
            ends = [body + others, *(handler.body for handler in handlers)]
            return all(map(_always_returns, ends))
    return False


def _ways_to_return(
    code: Code, function: ast.FunctionDef
) -> Iterator[tuple[int, Edit]]:
    last = function.body[-1]
    for one in map(code.statement, results(function)):
        if last_line(one) == last_line(last) and len(code.block(one)) > 1:
            yield one.lineno, edits.move(code, [one], last)
    for end in within(last, ast.Expr):
        if not below(code, end) and (end is not last or called(end.value)):
            yield end.lineno, edits.replace(code, end, f"return {code.source(end)}")
    names = _likely_results(code, function)
    pairs = [f"({other}, {names[0]})" for other in names[1:2]]
    for result in [*dict.fromkeys(names[:3] + pairs + parameters(function))][:6]:
        yield last_line(last), edits.insert(code, last, f"return {result}")


def _likely_results(code: Code, function: ast.FunctionDef) -> list[str]:
    """Its variables, latest first, with those in which its callers keep the result."""
    uses, last = locals_of(function), function.body[-1]
    counters = {n for loop in within(function, ast.For) for n in names_in(loop.target)}
    names = sorted(uses.keys() - counters, key=lambda n: (-uses[n][-1].lineno, n))
    if any(flag_value(result) is not None for result in results(function)):
        names = ["False", "True"]
    if isinstance(last, ast.Assign) and not names:
        names = [code.source(last.targets[0])]
    for keeper in code.made_by(function.name):
        names.insert(1, keeper)
    return names


def unreachable_lines(code: Code) -> Iterator[Lead]:
    """A `return`, `break` or `continue` with more below it."""
    for jump in code.statements:
        if not isinstance(jump, ast.Return | ast.Break | ast.Continue):
            continue
        if not (rest := below(code, jump)):
            continue
        mends = _ways_inwards(code, jump)
        mends += [edits.move(code, [jump], rest[-1]), edits.delete(code, jump)]
        if outer := code.outer(jump):
            mends.append(edits.move(code, rest, outer))
        word, line = type(jump).__name__.lower(), rest[0].lineno
        for rank, edit in enumerate(mends, 1):
            yield UNREACHABLE.at(jump.lineno, edit, 1 / rank, word=word, line=line)


def single_rounds(code: Code) -> Iterator[Lead]:
    """A loop whose last line is a `return` or a `break`."""
    for jump in code.statements:
        loop = code.parent(jump)
        if not isinstance(loop, ast.For | ast.While) or jump is not loop.body[-1]:
            continue
        if isinstance(jump, ast.Return):
            loops = dict.fromkeys([loop, *code.around(jump, ast.For)])
            word, outwards = "return", [edits.move(code, [jump], one) for one in loops]
        elif isinstance(jump, ast.Break):
            word, outwards = "break", []
        else:
            continue
        for edit in *outwards, *_ways_inwards(code, jump):
            yield FIRST_ROUND.at(jump.lineno, edit, word=word, line=loop.lineno)


def _ways_inwards(code: Code, jump: ast.stmt) -> list[Edit]:
    return [edits.move(code, [jump], last) for _head, last in ends_above(code, jump)]


SMELLS = [missing_returns, unreachable_lines, single_rounds]
