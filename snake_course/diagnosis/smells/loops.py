"""Lines on the wrong side of a loop."""

import ast
from collections.abc import Iterator
from itertools import takewhile

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    CHANCE,
    EACH_FRAME,
    Code,
    called,
    is_stored,
    name_of,
    names_in,
    within,
)
from snake_course.diagnosis.leads import FAIR, STRONG, Lead, Slip
from snake_course.diagnosis.reading.nodes import (
    above,
    below,
    drawers,
    owner_of,
    plain_names,
    stored_in,
)
from snake_course.messages import N_

INPUTS = frozenset(["tick", "get_ticks", "get_pressed"])  # new in each frame

WHICH_LOOP = N_("Which lines should run once, and which in every frame?")
RESET = Slip(
    STRONG,
    WHICH_LOOP,
    N_("This line is inside the loop, so `{name}` starts afresh in every frame."),
)
AGAIN = Slip(
    STRONG,
    WHICH_LOOP,
    N_("This line makes a random choice, and it runs in every frame."),
    "food",
)
QUITS = Slip(
    STRONG,
    WHICH_LOOP,
    N_("pygame is switched off here, and the loop goes on using it."),
)
TOO_LATE = Slip(
    STRONG,
    WHICH_LOOP,
    N_("This line comes after the loop, so it runs only when the game has ended."),
)
TOO_SOON = Slip(
    FAIR,
    WHICH_LOOP,
    N_("This line comes before the loop, so it runs once and never again."),
)
AFTER_LOOP = Slip(
    STRONG,
    N_("Which lines should run for every item of a list? Are they all in the loop?"),
    N_(
        "The code from here on uses `{name}`, but is not indented under the `for` on "
        "line {line}. So it runs once, for the last item only."
    ),
)


def set_up_in_the_loop(code: Code) -> Iterator[Lead]:
    """A first value that is given in every frame."""
    if not (loop := code.main_loop):
        return
    assignments = [one for one in loop.body if isinstance(one, ast.Assign)]
    resets = [one for one in assignments if _sets_up(code, one, loop)]
    for one in resets:
        run = [one, *takewhile(lambda other: other in resets, below(code, one))]
        is_set_before = any(
            store.lineno < loop.lineno and code.scope(store) is code.scope(loop)
            for store in code.stores[name_of(one.targets[0])]
        )
        if is_set_before:
            edit = edits.delete(code, one)
        else:
            edit = edits.move(code, run, loop, after=False)
        name = code.source(one.targets[0])
        yield RESET.at(one.lineno, edit, min(len(run), 2), name=name)


def _sets_up(code: Code, statement: ast.Assign, loop: ast.While) -> bool:
    """Whether it gives a first value to something that should last."""
    does = code.does(statement)
    if does & {"Clock", "set_mode"}:
        return True
    is_fresh = does & {*INPUTS, "render", "event.get", "time"}
    if is_fresh or stored_in(loop) & set(names_in(statement.value)):
        return False
    names = [name for name in names_in(statement.targets[0]) if name != "self"]
    others = [s for n in names for s in code.stores[n] if s.lineno != statement.lineno]
    return bool(others) or isinstance(statement.value, ast.List | ast.Call)


def shut_down_in_the_loop(code: Code) -> Iterator[Lead]:
    """`pygame.quit()`, with more frames to come."""
    if not (loop := code.main_loop):
        return
    for call in code.calls("quit"):
        one = code.statement(call)
        if owner_of(call) is call or loop not in code.around(one, ast.While):
            continue
        block = code.block(one)
        exits = any("exit" in code.does(other) for other in block)
        if not exits and not isinstance(block[-1], ast.Return):
            yield QUITS.at(one.lineno, edits.move(code, [one], loop))
            yield QUITS.at(one.lineno, edits.delete(code, one), 0.5)
            if block is not loop.body:
                edit = edits.insert(code, one, "raise SystemExit")
                yield QUITS.at(one.lineno, edit, 0.8)
        elif block is loop.body:
            yield QUITS.at(one.lineno, edits.move(code, [one, *below(code, one)], loop))


def chance_in_every_frame(code: Code) -> Iterator[Lead]:
    """Something placed by chance, under no `if`, in what the loop runs."""
    if not (loop := code.main_loop):
        return
    starts = filter(None, map(code.callee, code.block(loop)))
    anchors = [loop, *(start.body[-1] for start in starts)]
    for one in _always_by_chance(code, loop):
        yield AGAIN.at(one.lineno, edits.delete(code, one))
        for anchor in anchors:
            is_last = isinstance(anchor, ast.Return | ast.While)
            edit = edits.move(code, [one], anchor, after=not is_last)
            yield AGAIN.at(one.lineno, edit, 0.7)


def _always_by_chance(code: Code, loop: ast.While) -> Iterator[ast.stmt]:
    statements = list(loop.body)
    for one in statements:  # The list grows as calls are followed.
        if not isinstance(one, ast.Expr | ast.Assign) or not code.does(one) & CHANCE:
            continue
        function = code.callee(one)
        if not function or CHANCE & set(map(called, ast.walk(function))):
            yield one
        elif function.body[0] not in statements:
            statements += function.body


def after_the_loop(code: Code) -> Iterator[Lead]:
    """Drawing or ticking when the game has ended."""
    if not (loop := code.main_loop):
        return
    after = below(code, loop)
    for count, one in enumerate(after, 1):
        if code.does(one) & EACH_FRAME and not isinstance(one, ast.FunctionDef):
            edit = edits.move(code, after[:count], loop.body[-1])
            is_last = not any(code.does(other) & EACH_FRAME for other in after[count:])
            yield TOO_LATE.at(after[0].lineno, edit, 1 if is_last else 0.2)


def before_the_loop(code: Code) -> Iterator[Lead]:
    """Drawing, ticking or reading the keys once only."""
    loop = code.main_loop
    if not loop or not (drawing := drawers(code, loop.body)):
        return
    for one in above(code, loop):
        if not isinstance(one, ast.Expr | ast.Assign):
            continue
        if code.does(one) & {*EACH_FRAME, *INPUTS, "render"}:
            anchor = loop.body[0] if code.does(one) & INPUTS else drawing[0]
            yield TOO_SOON.at(one.lineno, edits.move(code, [one], anchor, after=False))


def left_out_of_loops(code: Code) -> Iterator[Lead]:
    """A line that uses a variable of a loop's own, soon after the loop."""
    for loop in code.every(ast.For):
        inner = {node for node in ast.walk(loop) if is_stored(node)}
        names = set(names_in(loop.target))
        names |= {
            name_of(one) for one in inner if inner.issuperset(code.stores[name_of(one)])
        }
        later = below(code, loop)
        for count, one in enumerate(later[:4], 1):
            names -= {name.id for name in within(one, ast.Name) if is_stored(name)}
            if used := names & plain_names(one):
                edit = edits.move(code, later[:count], loop.body[-1])
                first, name = later[0].lineno, min(used)
                yield AFTER_LOOP.at(first, edit, 1 / count, name=name, line=loop.lineno)


SMELLS = [
    set_up_in_the_loop,
    shut_down_in_the_loop,
    chance_in_every_frame,
    after_the_loop,
    before_the_loop,
    left_out_of_loops,
]
