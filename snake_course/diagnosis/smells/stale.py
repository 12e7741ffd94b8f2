"""Variables that should change at some moment, and that no line changes then."""

import ast
from collections.abc import Iterator
from itertools import product

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    CHANCE,
    Code,
    called,
    last_line,
    name_of,
    names_in,
    number,
    within,
)
from snake_course.diagnosis.leads import FAIR, STRONG, Lead, Slip
from snake_course.diagnosis.reading.branches import add_to, branches
from snake_course.diagnosis.reading.calls import calls_of
from snake_course.diagnosis.reading.nodes import (
    above,
    builds_on_itself,
    flag_value,
    plain_names,
    stored_in,
    value_of,
)
from snake_course.diagnosis.reading.variables import changed_by, first_value, spelt_at
from snake_course.messages import N_

NOT_SPENT = Slip(
    STRONG,
    N_("When enough time has passed for a step, what happens to that time?"),
    N_(
        "Once `{code}` is true it stays true, because nothing under it changes "
        "`{name}`."
    ),
)
NOT_RESET = Slip(
    FAIR,
    N_("List all that changes during a game. Does a restart put each of them back?"),
    N_("`{name}` changes during a game, and this restart leaves it as it was."),
    "restart",
)
FROZEN = Slip(
    FAIR,
    N_("Is there a variable that should change during the game, and never does?"),
    N_("`{name}` gets its value on line {line}, and nothing in the game changes it."),
)
NO_COUNTDOWN = Slip(
    FAIR,
    N_("What makes the time that is left run out?"),
    N_("This line waits for `{name}` to run out, but nothing ever takes from it."),
    "bonus-time",
)
UNTOUCHED = Slip(
    FAIR,
    N_("When the head reaches something, what should become of that thing?"),
    N_("Nothing under `{code}` changes `{name}`."),
    "food",
)


def unspent_time(code: Code) -> Iterator[Lead]:
    """`if timer >= STEP:`, with nothing under it that takes the time off."""
    for guard in code.guards:
        for test, timer, mend in _timers(code, guard.test):
            changed = changed_by(code, guard.body)
            if name_of(timer) and name_of(timer) not in changed and len(changed) > 1:
                edit = edits.insert(code, guard.body[0], mend, after=False)
                yield NOT_SPENT.at(guard.lineno, edit, code=test, name=timer)


def _timers(
    code: Code, condition: ast.expr
) -> Iterator[tuple[ast.expr, ast.expr, str]]:
    """Each test of a time, with its variable, and the line that would start it anew."""
    for test in within(condition, ast.Compare):
        if not isinstance(test.ops[0], ast.Gt | ast.GtE):
            continue
        match test.left:
            case ast.BinOp(now, ast.Sub(), last):
                yield test, last, f"{code.source(last)} = {code.source(now)}"
            case timer if _accumulates(code, name_of(timer)):
                limit = code.source(test.comparators[0])
                yield test, timer, f"{code.source(timer)} -= {limit}"


def _accumulates(code: Code, name: str) -> bool:
    return any(builds_on_itself(code.parent(store)) for store in code.stores[name])


def partial_restarts(code: Code) -> Iterator[Lead]:
    """A restart that sets most of the game's variables afresh, but not all."""
    for branch in code.every(ast.If):
        if not {"K_r", "K_RETURN"} & set(names_in(branch.test)):
            continue
        reset, function = changed_by(code, branch.body), code.callee(branch.body[0])
        block = (function or branch).body
        for store in _first_stores(code):
            if len(reset) < 2 or name_of(store) in reset:
                continue
            setup = code.statement(store)
            text, anchor = code.source(setup), _place_for(code, setup, block)
            if isinstance(store, ast.Name) and not spelt_at(code, store.id, anchor):
                text = f"global {store.id}\n{text}"
            edit = add_to(code, anchor, text)
            yield NOT_RESET.at(last_line(anchor), edit, name=store)


def _place_for(code: Code, setup: ast.stmt, block: list[ast.stmt]) -> ast.stmt:
    """The line of a restart after which one belongs, by the order of the set-up."""
    for earlier in reversed(above(code, setup)):
        for one in block:
            if stored_in(one) & stored_in(earlier):
                return one
    return block[-1]


def _first_stores(code: Code) -> list[ast.expr]:
    """Where each variable that changes during a game is set up."""
    grown = {name for c in code.calls("append", "insert") for name in names_in(c.func)}
    return [
        stores[0]
        for name, stores in code.stores.items()
        if len(stores) > 1 or name in grown
        if _is_setup(code, code.statement(stores[0]))
    ]


def _is_setup(code: Code, statement: ast.stmt) -> bool:
    if not isinstance(statement, ast.Assign):
        return False
    match code.outer(statement):
        case None | ast.FunctionDef(name="__init__"):
            return True
    return not code.main_loop or code.main_loop in code.block(statement)


def frozen_variables(code: Code) -> Iterator[Lead]:
    """A score that is never raised, or a flag that is never set."""
    for name, stores in code.stores.items():
        if not (changes := _changes_lacked(code, name)):
            continue
        line = stores[0].lineno
        for (branch, anchor), change in product(branches(code), changes):
            target = spelt_at(code, name, anchor)
            if target and name not in names_in(branch.test):
                edit = add_to(code, anchor, f"{target} {change}")
                yield FROZEN.at(last_line(anchor), edit, 0.25, name=target, line=line)


def _changes_lacked(code: Code, name: str) -> list[str]:
    """What might be done to a variable that is only ever 0, or True, or False."""
    first = first_value(code, name)
    if not first or name.isupper() or not code.loads[name]:
        return []
    values = [value_of(code.statement(store)) for store in code.stores[name]]
    if not all(value and ast.dump(value) == ast.dump(first) for value in values):
        return []
    if (flag := flag_value(first)) is not None:
        return [f"= {not flag}"]
    return ["+= 10", "+= 1"] if number(first) == 0 else []


def stopped_countdowns(code: Code) -> Iterator[Lead]:
    """`if left <= 0:`, with no `left -= 1` anywhere."""
    for guard in code.every(ast.If):
        match guard.test:
            case ast.Compare(counter, _, [limit]) if number(limit) in (0, 1):
                name, text = name_of(counter), code.source(counter)
                if name in code.stores and not _accumulates(code, name):
                    edit = edits.insert(code, guard, f"{text} -= 1", after=False)
                    yield NO_COUNTDOWN.at(guard.lineno, edit, name=text)


def things_left_lying(code: Code) -> Iterator[Lead]:
    """`if head == food:`, with nothing under it that moves the food."""
    for branch, anchor in branches(code):
        if "key" in names_in(branch.test):
            continue
        things = code.stores.keys() & _compared(code, branch.test)
        for name in sorted(things - changed_by(code, branch.body) - {"event"}):
            for text in dict.fromkeys(_ways_to_set(code, name, anchor)):
                edit = add_to(code, anchor, text)
                yield UNTOUCHED.at(last_line(anchor), edit, code=branch.test, name=name)


def _compared(code: Code, condition: ast.expr) -> Iterator[str]:
    """The things that stand beside an `==`."""
    tests = [t for t in within(condition, ast.Compare) if isinstance(t.ops[0], ast.Eq)]
    for side in (side for test in tests for side in (test.left, *test.comparators)):
        if isinstance(side, ast.Subscript) and not name_of(side):
            side = side.value  # the `food` of `food[0]`
        yield name_of(side)
        match side:
            case ast.Attribute(owner, "pos" | "position"):
                if len(code.stores[name_of(owner)]) > 1:
                    yield name_of(owner)


def _ways_to_set(code: Code, name: str, place: ast.stmt) -> Iterator[str]:
    """Lines like those with which the program places something, or clears it."""
    target = spelt_at(code, name, place)
    at_hand = {*code.visible(place), *code.functions, "random"}
    for store in code.stores[name]:
        one, scope = code.statement(store), code.scope(store)
        if not isinstance(one, ast.Assign) or one.targets[0] is not store:
            continue
        value = code.source(one.value)
        is_placing = code.does(one) & CHANCE or value == "None"
        if target and is_placing and plain_names(one.value) <= at_hand:
            yield f"{target} = {value}"
        if isinstance(scope, ast.FunctionDef) and scope is not code.scope(place):
            if scope.name != "__init__" and CHANCE & set(map(called, ast.walk(scope))):
                yield from calls_of(code, scope, place)


SMELLS = [
    unspent_time,
    partial_restarts,
    frozen_variables,
    stopped_countdowns,
    things_left_lying,
]
