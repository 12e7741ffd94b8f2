"""A `return` that is missing or too early, and branches that cannot be reached."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    Code,
    blocks,
    called,
    last_line,
    number,
    slot,
    slots,
    within,
)
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import FAIR, STRONG, SURE, Lead, Slip
from snake_course.diagnosis.smells.names import locals_of
from snake_course.messages import N_

JUMPS = (ast.Return, ast.Break, ast.Continue)
IN_PLACE = frozenset("append insert sort reverse remove extend shuffle".split())

NO_RETURN = Slip(
    STRONG,
    N_("What does each of your functions give back to the line that calls it?"),
    N_(
        "`{name}` can end here without a `return`. Then it gives None, and line "
        "{line} uses that as its result."
    ),
)
GIVES_NONE = Slip(
    STRONG,
    N_("Which calls give a result, and which only change something?"),
    N_("`{name}` changes things and gives None, so `{target}` becomes None here."),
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
    N_("This `{word}` runs every time, so line {line} is never reached."),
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
SAME_END = Slip(
    STRONG,
    N_("At which end of each list are things added, and from which are they taken?"),
    N_(
        "This line and line {line} work at the same end of `{name}`. So the newest "
        "item is the one that is taken, and the oldest stays."
    ),
)
SAME_LIST = Slip(
    FAIR,
    N_("When you write `a = b` for a list, how many lists are there?"),
    N_("`{target}` becomes a second name for `{code}`, not a copy of it."),
)


def missing_returns(code: Code) -> Iterator[Lead]:
    """A function whose result is used, and which may have none."""
    for function in code.every(ast.FunctionDef):
        name = function.name
        uses = [call for call in code.calls(name) if code.target(call) is function]
        uses = [call for call in uses if not isinstance(code.parent(call), ast.Expr)]
        if not uses or _always_returns(function.body) or within(function, ast.Yield):
            continue
        returns = [one for one in within(function, ast.Return) if one.value]
        share = 0.3 if returns else 1
        for rank, (line, edit) in enumerate(_ways_to_return(code, function), 1):
            yield NO_RETURN.at(line, edit, share / rank, name=name, line=uses[0].lineno)


def _always_returns(block: list[ast.stmt]) -> bool:
    match block[-1]:
        case ast.Return() | ast.Raise() | ast.While(test=ast.Constant(value=True)):
            return True
        case ast.If(body=body, orelse=others) if others:
            return _always_returns(body) and _always_returns(others)
    return False


def _ways_to_return(
    code: Code, function: ast.FunctionDef
) -> Iterator[tuple[int, Edit]]:
    last = function.body[-1]
    returns = [one for one in within(function, ast.Return) if one.value]
    for one in returns:
        if last_line(one) == last_line(last) and len(code.block(one)) > 1:
            yield one.lineno, edits.move(code, [one], last)
    for end in within(last, ast.Expr):
        if end is code.block(end)[-1] and (end is not last or called(end.value)):
            yield end.lineno, edits.replace(code, end, f"return {code.source(end)}")
    uses = locals_of(function)
    counters = {
        slot(n) for loop in within(function, ast.For) for n in ast.walk(loop.target)
    }
    names = sorted(uses.keys() - counters, key=lambda n: (-uses[n][-1].lineno, n))
    results = [code.source(one.value) for one in returns if one.value]
    if set(results) & {"True", "False"}:
        names = ["False", "True"]
    if isinstance(last, ast.Assign) and not names:
        names = [code.source(last.targets[0])]
    for call in code.calls(function.name):
        holder = code.parent(call)
        if isinstance(holder, ast.Assign):
            names.insert(len(names) > 0, code.source(holder.targets[0]))
    pairs = [f"({b}, {a})" for a, b in zip(names[:1], names[1:])]
    given = [argument.arg for argument in function.args.args if argument.arg != "self"]
    for result in [*dict.fromkeys(names[:3] + pairs + given)][:6]:
        yield last_line(last), edits.insert(code, last, f"return {result}")


def nones_kept(code: Code) -> Iterator[Lead]:
    """`snake = snake.insert(0, head)`."""
    for one in code.every(ast.Assign):
        name = called(one.value)
        function = code.target(one)
        gives = function and any(r.value for r in within(function, ast.Return))
        if (function and not gives) or (not function and name in IN_PLACE):
            edit = edits.replace(code, one, code.source(one.value))
            alone = len(code.calls(name)) == 1 and function
            target = code.source(one.targets[0])
            yield GIVES_NONE.at(
                one.lineno, edit, 0.2 if alone else 1, name=name, target=target
            )


def early_jumps(code: Code) -> Iterator[Lead]:
    """A `return` or `break` at the wrong depth."""
    for jump in code.statements:
        if not isinstance(jump, JUMPS):
            continue
        block, outer = code.block(jump), code.outer(jump)
        word, index = type(jump).__name__.lower(), code.block(jump).index(jump)
        inwards = list(_ways_inwards(code, jump))
        if jump is not block[-1]:
            later = [edits.move(code, [jump], block[-1]), edits.delete(code, jump)]
            later += [edits.move(code, block[index + 1 :], outer)] if outer else []
            line = block[index + 1].lineno
            for rank, edit in enumerate(inwards + later, 1):
                yield UNREACHABLE.at(jump.lineno, edit, 1 / rank, word=word, line=line)
        elif isinstance(outer, ast.For | ast.While) and block is outer.body:
            outwards = [edits.move(code, [jump], outer)] * isinstance(jump, ast.Return)
            for edit in outwards + inwards if word != "continue" else ():
                yield FIRST_ROUND.at(jump.lineno, edit, word=word, line=outer.lineno)


def _ways_inwards(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    """The statement put at the end of the blocks just above it."""
    block = code.block(statement)
    above = block[: block.index(statement)][-1:]
    while above and blocks(above[0]):
        above = blocks(above[0])[-1][-1:]
        if not code.is_elif(above[0]):
            yield edits.move(code, [statement], above[0])


def repeated_tests(code: Code) -> Iterator[Lead]:
    """The same test twice in a chain or an `or`, or the same key in a dictionary."""
    groups: list[list[ast.expr]] = [one.values for one in code.every(ast.BoolOp)]
    groups += [[key for key in one.keys if key] for one in code.every(ast.Dict)]
    for chain in code.every(ast.If):
        if not code.is_elif(chain):
            groups.append([chain.test])
            while chain.orelse and code.is_elif(chain.orelse[0]):
                assert isinstance(chain.orelse[0], ast.If)
                chain = chain.orelse[0]
                groups[-1].append(chain.test)
    for group in groups:
        seen: dict[str, ast.expr] = {}
        for test in group:
            first = seen.setdefault(ast.dump(test), test)
            for one, other in (
                ((test, first), (first, test)) if first is not test else ()
            ):
                yield SAME_TEST.at(
                    one.lineno, None, line=other.lineno, code=code.source(test)
                )


def shared_lists(code: Code) -> Iterator[Lead]:
    """`head = snake[0]`, after which `head` is changed in place."""
    changed = {
        slot(node.value)
        for node in code.every(ast.expr)
        if isinstance(node, ast.Subscript | ast.Attribute)
        and (slot(node) in {*IN_PLACE, "pop", "move_ip"} or _is_item_set(node))
    }
    kept = [
        one.value for one in code.every(ast.Assign) if slot(one.targets[0]) in changed
    ]
    kept += [
        c.args[-1]
        for c in code.calls("insert", "append")
        if c.args and slot(c.args[-1]) in changed
    ]
    for value in kept:
        if isinstance(value, ast.Name | ast.Attribute | ast.Subscript):
            holder, text = code.parent(value), code.source(value)
            target = holder.targets[0] if isinstance(holder, ast.Assign) else None
            if isinstance(holder, ast.Call) and isinstance(holder.func, ast.Attribute):
                target = holder.func.value
            if target and not isinstance(getattr(value, "slice", None), ast.Slice):
                edit = edits.replace(code, value, f"{text}.copy()")
                yield SAME_LIST.at(
                    value.lineno, edit, target=code.source(target), code=text
                )


def _is_item_set(node: ast.Subscript | ast.Attribute) -> bool:
    return isinstance(node.ctx, ast.Store) and slot(node) in ("", "x", "y")


def broken_chains(code: Code) -> Iterator[Lead]:
    """`if a == b: ...  if a == c: ...  else: ...`."""
    for second in code.every(ast.If):
        block = code.block(second)
        for first in block[: block.index(second)][-1:]:
            if isinstance(first, ast.If) and not first.orelse and second.orelse:
                if set(slots(first.test)) & set(slots(second.test)):
                    start = code.span(second)[0]
                    edit = Edit(start, start, "el")
                    yield NEW_CHAIN.at(second.lineno, edit, line=first.lineno)


def same_ends(code: Code) -> Iterator[Lead]:
    """A list that is added to and taken from at the same end."""
    for taken in code.calls("pop"):
        owner = getattr(taken.func, "value", taken)
        is_front = bool(taken.args) and number(taken.args[0]) == 0
        for added in code.calls("insert" if is_front else "append"):
            if (
                slot(getattr(added.func, "value", added)) != slot(owner)
                or not added.args
            ):
                continue
            if any(code.around(added, ast.For)) and "event.get" not in code.does(
                code.scope(added)
            ):
                continue  # It builds the first snake.
            name, item = code.source(owner), code.source(added.args[-1])
            pop = f"{name}.pop()" if is_front else f"{name}.pop(0)"
            add = f"append({item})" if is_front else f"insert(0, {item})"
            for call, new, other in (
                (taken, pop, added),
                (added, f"{name}.{add}", taken),
            ):
                edit, share = (
                    edits.replace(code, call, new),
                    1 if call is taken else 0.5,
                )
                yield SAME_END.at(
                    call.lineno, edit, share, name=name, line=other.lineno
                )


SMELLS = [
    broken_chains,
    same_ends,
    missing_returns,
    nones_kept,
    early_jumps,
    repeated_tests,
    shared_lists,
]
