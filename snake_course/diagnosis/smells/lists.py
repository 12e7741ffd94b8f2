"""Lists that are taken for tuples, shared by mistake, or changed at the wrong end."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from itertools import product

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    CHANCE,
    Code,
    called,
    is_stored,
    last_line,
    name_of,
    number,
)
from snake_course.diagnosis.leads import FAIR, STRONG, Lead, Slip
from snake_course.diagnosis.reading.nodes import (
    TupleOrList,
    below,
    owner_of,
    previous,
    results,
)
from snake_course.diagnosis.reading.roles import new_heads, shortened
from snake_course.messages import N_

NEAR = 20  # lines above its use, in which a list is taken to have been made afresh
IN_PLACE = frozenset("append insert sort reverse remove extend shuffle".split())

BRACKETS = N_(
    "Print two things that you compare. Do they have the same kind of brackets?"
)
A_LIST = Slip(
    STRONG,
    BRACKETS,
    N_("`{code}` is a list, and your other cells are tuples. The two are never equal."),
)
A_TUPLE = Slip(
    STRONG,
    BRACKETS,
    N_("`{code}` is a tuple, and your other cells are lists. The two are never equal."),
)
GIVES_NONE = Slip(
    STRONG,
    N_("Which calls give a result, and which only change something?"),
    N_("`{name}` gives None as its result, so `{target}` becomes None here."),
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
ALWAYS_POPS = Slip(
    STRONG,
    N_("In which steps should the tail be dropped, and in which kept?"),
    N_(
        "This line takes from `{name}` in every step, whether or not the snake has "
        "eaten."
    ),
)
STUCK = Slip(
    STRONG,
    N_("When a turn has been taken, what should happen to it in the queue?"),
    N_(
        "This line reads the first item of `{name}`, and nothing ever takes that item "
        "out."
    ),
)
FINDS_ITSELF = Slip(
    STRONG,
    N_("Which comes first in a step: testing the new head, or adding it?"),
    N_("This line adds `{name}` to the list before line {line} looks for it there."),
)
LONE_POP = Slip(
    STRONG,
    N_("Does the snake lose its tail only in a step in which it gets a new head?"),
    N_("This line takes from `{name}` even when line {line} has not added to it."),
)
NO_POP = Slip(
    STRONG,
    N_("In each step the snake gets a new head. What keeps it the same length?"),
    N_("Line {line} adds to `{name}`, and nothing ever takes from it."),
)


def unlike_kinds(code: Code) -> Iterator[Lead]:
    """A cell that is a tuple among lists, or a list among tuples."""
    found = [one for one in code.every(ast.expr) if isinstance(one, TupleOrList)]
    cells = [one for one in found if _is_cell(code, one)]
    if not cells:
        return
    listed = [c for c in cells if isinstance(code.parent(c), ast.List | ast.ListComp)]
    [(usual, _count)] = Counter(map(type, listed or cells)).most_common(1)
    odd = [cell for cell in cells if type(cell) is not usual]
    for cell in odd:
        slip = A_LIST if isinstance(cell, ast.List) else A_TUPLE
        edit = edits.rebracket(code, cell)
        yield slip.at(cell.lineno, edit, 1 / len(odd), code=cell)


def _is_cell(code: Code, pair: ast.List | ast.Tuple) -> bool:
    """Two values that are kept or compared, and are not a direction or a choice."""
    parent = code.parent(pair)
    if len(pair.elts) != 2 or not isinstance(pair.ctx, ast.Load):
        return False
    if any(isinstance(part, ast.List | ast.Tuple) for part in pair.elts):
        return False
    if all(number(part) in (-1, 0, 1) for part in pair.elts):
        return False
    if isinstance(parent, ast.Call):
        return called(parent) in ("append", "insert")
    if isinstance(parent, ast.Compare):
        return pair is parent.left or isinstance(parent.ops[0], ast.Eq | ast.NotEq)
    if isinstance(parent, ast.Assign):
        return not isinstance(parent.targets[0], ast.Tuple)
    return isinstance(parent, ast.List | ast.ListComp | ast.Return)


def nones_kept(code: Code) -> Iterator[Lead]:
    """`snake = snake.insert(0, head)`."""
    for one in code.every(ast.Assign):
        name, function = called(one.value), code.callee(one)
        gives_none = not results(function) if function else name in IN_PLACE
        if gives_none:
            edit = edits.replace(code, one, code.source(one.value))
            share = 0.2 if function and len(code.calls(name)) == 1 else 1
            target = code.source(one.targets[0])
            yield GIVES_NONE.at(one.lineno, edit, share, name=name, target=target)


def shared_lists(code: Code) -> Iterator[Lead]:
    """`head = snake[0]`, after which `head` is changed in place."""
    changed = set(_changed_in_place(code))
    kept = [
        (one.targets[0], one.value)
        for one in code.every(ast.Assign)
        if name_of(one.targets[0]) in changed
    ]
    for call in code.calls("insert", "append"):
        if (
            owner_of(call) is not call
            and call.args
            and name_of(call.args[-1]) in changed
        ):
            stores = code.stores[name_of(call.args[-1])]
            if not any(0 <= call.lineno - store.lineno < NEAR for store in stores):
                kept.append((owner_of(call), call.args[-1]))
    for target, value in kept:
        match value:
            case ast.Subscript(slice=ast.Slice()):
                continue  # A slice is a copy.
            case ast.Name() | ast.Attribute() | ast.Subscript():
                text = code.source(value)
                edit = edits.replace(code, value, f"{text}.copy()")
                yield SAME_LIST.at(value.lineno, edit, target=target, code=text)


def _changed_in_place(code: Code) -> Iterator[str]:
    for node in code.every(ast.expr):
        if isinstance(node, ast.Subscript | ast.Attribute):
            is_item_set = is_stored(node) and name_of(node) in ("", "x", "y")
            if is_item_set or name_of(node) in IN_PLACE | {"pop", "move_ip"}:
                yield name_of(node.value)


def same_ends(code: Code) -> Iterator[Lead]:
    """A list that is added to and taken from at the same end."""
    for taken in code.calls("pop"):
        name = code.source(owner_of(taken))
        is_front = bool(taken.args) and number(taken.args[0]) == 0
        for added in code.calls("insert" if is_front else "append"):
            is_same_list = name_of(owner_of(added)) == name_of(owner_of(taken))
            if not is_same_list or not added.args or _builds_a_list(code, added):
                continue
            item = code.source(added.args[-1])
            is_deque = name_of(owner_of(taken)) in map(name_of, code.keepers("deque"))
            pop = "pop()" if is_front else "popleft()" if is_deque else "pop(0)"
            add = f"append({item})" if is_front else f"insert(0, {item})"
            edit = edits.replace(code, taken, f"{name}.{pop}")
            yield SAME_END.at(taken.lineno, edit, name=name, line=added.lineno)
            edit = edits.replace(code, added, f"{name}.{add}")
            yield SAME_END.at(added.lineno, edit, 0.5, name=name, line=taken.lineno)


def _builds_a_list(code: Code, call: ast.Call) -> bool:
    """Whether it is in a `for` such as the one that makes the first snake."""
    is_repeated = any(code.around(call, ast.For))
    return is_repeated and "event.get" not in code.does(code.scope(call))


def growing_lists(code: Code) -> Iterator[Lead]:
    """A list that gets a new head, and never loses a tail."""
    for call in code.calls("insert", "append", "appendleft"):
        one, owner = code.statement(call), owner_of(call)
        if name_of(owner) in shortened(code) or any(code.around(call, ast.For)):
            continue
        if len(code.stores[name_of(owner)]) > 3 or not code.outer(one):
            continue
        name = code.source(owner)
        pop = f"{name}.pop(0)" if called(call) == "append" else f"{name}.pop()"
        edit = edits.insert(code, one, pop)
        yield NO_POP.at(one.lineno, edit, 0.8, name=name, line=one.lineno)
        for later in one, *below(code, one):
            if isinstance(later, ast.If) and "else:" not in code.source(later):
                edit = edits.add_else(code, later, pop)
                yield NO_POP.at(last_line(later), edit, name=name, line=one.lineno)


def never_growing(code: Code) -> Iterator[Lead]:
    """A `pop` that runs in every step, beside the `if` that eats."""
    for call in code.calls("pop"):
        one, name = code.statement(call), code.source(owner_of(call))
        tests = [test for test in code.block(one) if isinstance(test, ast.If)]
        eaters = [test for test in tests if code.does(test) & CHANCE]
        if not isinstance(one, ast.Expr) or not eaters:
            continue
        edit = edits.delete(code, one)
        if not eaters[-1].orelse:
            otherwise = edits.add_else(code, eaters[-1], code.source(one))
            edit = edits.combined(code, [otherwise, edit])
        yield ALWAYS_POPS.at(one.lineno, edit, name=name)


def stuck_queues(code: Code) -> Iterator[Lead]:
    """A queue whose first item is read, and never taken out."""
    lengthened = {name_of(owner_of(call)) for call in code.calls("append")}
    queues = lengthened - shortened(code)
    for one in code.every(ast.Assign):
        match one.value:
            case ast.Subscript(owner, index) if number(index) == 0:
                if name_of(owner) in queues:
                    name = code.source(owner)
                    edit = edits.replace(code, one.value, f"{name}.pop(0)")
                    yield STUCK.at(one.lineno, edit, name=name)


def early_heads(code: Code) -> Iterator[Lead]:
    """A head that is put on the snake, and then found in it."""
    for call in new_heads(code):
        if called(call) == "append":
            continue
        one, head = code.statement(call), code.source(call.args[-1])
        snake = code.source(owner_of(call))
        sought = re.compile(re.escape(f"{head} in {snake}") + r"(?!\[1:)")
        for test in below(code, one):
            if isinstance(test, ast.If) and sought.search(code.source(test.test)):
                edit = edits.move(code, [one], test)
                yield FINDS_ITSELF.at(one.lineno, edit, name=head, line=test.lineno)


def lone_pops(code: Code) -> Iterator[Lead]:
    """A `pop` after the `if` under which the head is added, and not in it."""
    for head, call in product(new_heads(code), code.calls("pop")):
        one, adder = code.statement(call), code.statement(head)
        name = code.source(owner_of(call))
        if name == code.source(owner_of(head)) and isinstance(one, ast.Expr):
            if previous(code, one) in list(code.around(adder, ast.If)):
                edit = edits.move(code, [one], code.block(adder)[-1])
                yield LONE_POP.at(one.lineno, edit, name=name, line=adder.lineno)


SMELLS = [
    lone_pops,
    early_heads,
    stuck_queues,
    never_growing,
    same_ends,
    nones_kept,
    shared_lists,
    unlike_kinds,
    growing_lists,
]
