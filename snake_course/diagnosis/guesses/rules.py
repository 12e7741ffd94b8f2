"""Guesses at a rule of the game that is left out. Each is for a few checks only."""

import ast
from collections.abc import Iterator
from itertools import product

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    CHANCE,
    Code,
    called,
    is_stored,
    last_line,
    number,
    slot,
    slots,
    within,
)
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.diagnosis.reading.nodes import above, flag_value, items, owner_of
from snake_course.diagnosis.reading.roles import (
    new_heads,
    new_turns,
    readings,
    snakes,
    values_for,
)
from snake_course.diagnosis.reading.variables import first_value, spelt_at
from snake_course.diagnosis.topics import is_of
from snake_course.messages import N_

RULE = 5.0  # the weight of each, when its check has failed

WHICH_TURNS = N_("Which turns should be dropped? Does your program test for each kind?")
WHICH_CELLS = N_("Which cells are taken? Does the choice of a cell avoid them all?")
ANY_NUMBER = Slip(
    RULE,
    WHICH_TURNS,
    N_("Nothing here limits how many turns wait in `{name}`."),
    "short-queue",
)
TURNS_BACK = Slip(
    RULE,
    WHICH_TURNS,
    N_(
        "`{code}` finds a turn that repeats the last one, but not one that reverses it."
    ),
    "no-reverse quick-turns",
)
STALE_WAY = Slip(
    RULE,
    N_("When a turn is waiting, which way will the snake be going before the next?"),
    N_("`{code}` is the way that it goes now. The turns in `{name}` come after that."),
    "quick-turns keeps-turns",
)
NO_BITE = Slip(
    RULE,
    N_("What are the two ways to die? Does your program test for both?"),
    N_("`{code}` does not ask whether the new head is on the body."),
    "bite",
)
TAKEN = Slip(
    RULE,
    WHICH_CELLS,
    N_("This lets a cell through without comparing it with `{name}`."),
    "food-free bonus-free",
)
SECOND_BONUS = Slip(
    RULE,
    N_("What should a meal do when a bonus is showing already?"),
    N_("`{code}` does not ask whether there is a `{name}` already."),
    "bonus-stays",
)
HEEDLESS = Slip(
    RULE,
    N_("When the game is over or paused, what must stop?"),
    N_("`{code}` takes no notice of `{name}`, so the lines under it go on running."),
    "walls bite pause",
)
STEERS_ON = HEEDLESS._replace(about="pause")
NO_LIMIT = Slip(
    RULE,
    N_("After a long hold-up, how many steps does your program make up?"),
    N_("`{name}` can grow without limit, so a hold-up ends in a burst of steps."),
    "stall",
)
NO_RECORD = Slip(
    RULE,
    N_("At what moment should the best score change?"),
    N_("The score goes up here, but `{name}` does not follow it."),
    "best",
)
FLAT = Slip(
    RULE,
    N_("Which numbers should grow with the level? Does each of yours?"),
    N_("`{code}` is the same at every level. It takes no notice of `{name}`."),
    "levels speed bonus-eaten bonus-time",
)
BODY_AHEAD = Slip(
    RULE,
    N_("Write down the snake's first cells. Does its body lie behind its head?"),
    N_(
        "`{code}` lays the snake out the wrong way, so its head sets off into its body."
    ),
    "moves",
)


def _guards(code: Code, node: ast.expr) -> list[ast.If]:
    """The `if`s round a node, and those above it that may leave before it."""
    earlier = [
        one
        for holder in code.around(node, ast.stmt)
        for one in above(code, holder)
        if isinstance(one, ast.If) and isinstance(one.body[-1], ast.Return)
    ]
    return [*code.around(node, ast.If), *earlier]


def turn_rules(code: Code) -> Iterator[Lead]:
    """A queue with no limit, or one that takes a turn back."""
    for call in new_turns(code):
        queue, turn = code.source(owner_of(call)), code.source(call.args[0])
        for guard in list(code.around(call, ast.If))[:1]:
            edit = edits.widen(code, guard.test, "and", f"len({queue}) < 2")
            yield ANY_NUMBER.at(guard.lineno, edit, name=queue)
        tests = [
            t for one in _guards(code, call) for t in within(one.test, ast.Compare)
        ]
        for test in tests:
            if code.source(test.left) != turn or not slot(last := test.comparators[0]):
                continue
            is_same = isinstance(test.ops[0], ast.Eq)
            word, sign = ("or", "==") if is_same else ("and", "!=")
            for back in _opposites(code, code.source(last)):
                edit = edits.widen(code, test, word, f"{turn} {sign} {back}")
                yield TURNS_BACK.at(test.lineno, edit, code=code.source(test))
            yield from _stale_ways(code, last, queue)


def _opposites(code: Code, way: str) -> Iterator[str]:
    for name in [*code.functions, *code.stores]:
        is_own = name in code.functions or code.stores[name]
        if is_own and is_of("queue", name) and not code.loads[name]:
            yield f"{name}({way})" if name in code.functions else f"{name}[{way}]"
    yield f"(-{way}[0], -{way}[1])"


def _stale_ways(code: Code, last: ast.expr, queue: str) -> Iterator[Lead]:
    for one in within(code.scope(last), ast.Assign):
        if slot(one.targets[0]) == slot(last) and slot(one.value):
            text = code.source(one.value)
            edit = edits.replace(code, one.value, f"{queue}[-1] if {queue} else {text}")
            yield STALE_WAY.at(one.lineno, edit, code=text, name=queue)


def bites(code: Code) -> Iterator[Lead]:
    """A test for death that knows only the walls."""
    for call in new_heads(code):
        body = "[1:]" if called(call) == "append" else "[:-1]"
        part = f"{code.source(call.args[-1])} in {code.source(owner_of(call))}{body}"
        for guard in _guards(code, call):
            if "[:-1]" not in (text := code.source(guard.test)):
                edit = edits.widen(code, guard.test, "or", part)
                yield NO_BITE.at(guard.lineno, edit, 0.5, code=text)


def free_cells(code: Code) -> Iterator[Lead]:
    """A list of free cells that has taken ones in it."""
    for call in code.calls("append"):
        if len(list(code.around(call, ast.For))) == 2 and call.args:
            for guard in list(code.around(call, ast.If))[:1]:
                for name, part in _avoidances(code, call.args[0]):
                    edit = edits.widen(code, guard.test, "and", part)
                    yield TAKEN.at(guard.lineno, edit, name=name)
    for cells in code.every(ast.ListComp):
        if len(cells.generators) == 2:
            loop = cells.generators[-1]
            word, last = ("and", loop.ifs[-1]) if loop.ifs else ("if", loop.iter)
            for name, part in _avoidances(code, cells.elt):
                edit = edits.widen(code, last, word, part)
                yield TAKEN.at(last.lineno, edit, name=name)


def _avoidances(code: Code, cell: ast.expr) -> Iterator[tuple[str, str]]:
    for snake in snakes(code, cell):
        yield snake, f"{code.source(cell)} not in {snake}"
    for thing in _things(code, cell):
        yield thing, f"{code.source(cell)} != {thing}"


def _things(code: Code, place: ast.AST) -> list[str]:
    """The food and the bonus: what is given a cell by chance."""
    placed = [one for one in code.every(ast.Assign) if code.does(one) & CHANCE]
    names = dict.fromkeys(slot(one.targets[0]) for one in placed)
    things = [name for name in names if is_of("food", name) or is_of("bonus", name)]
    return [text for name in things for text in readings(code, name, place)]


def second_bonuses(code: Code) -> Iterator[Lead]:
    """A roll for the bonus while one is showing."""
    for guard in code.every(ast.If):
        if "random" in code.does(guard.test):
            for thing in _things(code, guard):
                edit = edits.widen(code, guard.test, "and", f"{thing} is None")
                fields = {"code": code.source(guard.test), "name": thing}
                yield SECOND_BONUS.at(guard.lineno, edit, **fields)


def heedless_guards(code: Code) -> Iterator[Lead]:
    """Steps or turns that go on after a death, or during a pause."""
    guards: list[ast.If | ast.While] = [*code.every(ast.If), *code.every(ast.While)]
    kinds = [(HEEDLESS, set(new_heads(code))), (STEERS_ON, set(new_turns(code)))]
    for guard, (slip, deeds) in product(guards, kinds):
        parts = [part for one in guard.body for part in code.reach(one)]
        if guard is code.main_loop or "type" in slots(guard.test):
            continue
        if any(deeds.intersection(within(part, ast.Call)) for part in parts):
            for name, part in _states(code, guard):
                edit = edits.widen(code, guard.test, "and", part)
                fields = {"code": code.source(guard.test), "name": name}
                yield slip.at(guard.lineno, edit, **fields)


def _states(code: Code, guard: ast.If | ast.While) -> Iterator[tuple[str, str]]:
    """Tests that the game is as it was at first, which are not made here already."""
    tests = [one.test for one in (guard, *code.around(guard, ast.If))]
    tests += [code.main_loop.test] if code.main_loop else []
    tested = {name for test in tests for name in slots(test)}
    for name in [name for name in code.stores if name not in tested]:
        is_state = is_of("death", name) or is_of("pause", name)
        flag = flag_value(first_value(code, name))
        if flag is not None and (is_state or len(code.stores[name]) > 1):
            for text in readings(code, name, guard) or [spelt_at(code, name, guard)]:
                yield text, text if flag else f"not {text}"
    for test in code.every(ast.Compare):
        match test:
            case ast.Compare(mode, [ast.Eq()], [ast.Constant(value=str(word))]):
                if (
                    word.lower().startswith(("play", "run"))
                    and slot(mode) not in tested
                ):
                    for text in readings(code, slot(mode), guard):
                        yield text, f'{text} == "{word}"'


def unlimited_time(code: Code) -> Iterator[Lead]:
    """Time that adds up for steps, with no most."""
    for test in code.every(ast.Compare):
        if not isinstance(test.ops[0], ast.Gt | ast.GtE) or not slot(test.left):
            continue
        step = test.comparators[0]
        most = "2" if number(step) == 1 else f"2 * {code.source(step)}"
        for store in code.stores[slot(test.left)]:
            one, name = code.statement(store), code.source(store)
            if _adds_to(one, slot(store)):
                edit = edits.insert(code, one, f"{name} = min({name}, {most})")
                yield NO_LIMIT.at(last_line(one), edit, name=name)


def _adds_to(statement: ast.stmt, name: str) -> bool:
    match statement:
        case ast.AugAssign(target, ast.Add()):
            return slot(target) == name
        case ast.Assign([target], ast.BinOp(left, ast.Add())):
            return slot(target) == slot(left) == name
    return False


def records(code: Code) -> Iterator[Lead]:
    """A best score that nothing raises."""
    for score in filter(is_stored, code.every(ast.expr)):
        one = code.statement(score)
        if not is_of("score", slot(score)) or not _adds_to(one, slot(score)):
            continue
        for anchor, best in product(
            filter(None, [code.outer(one), one]), values_for(code, "best", one)
        ):
            text = f"{best} = max({best}, {code.source(score)})"
            edit = edits.insert(code, anchor, text)
            yield NO_RECORD.at(last_line(anchor), edit, 0.5, name=best)


def flat_numbers(code: Code) -> Iterator[Lead]:
    """Points, a speed or a time that should go by the level."""
    for node in code.every(ast.expr):
        text, one = code.source(node), code.statement(node)
        is_fixed = (number(node) or 0) >= 8 or slot(node).isupper()
        if (
            not is_fixed
            or is_stored(node)
            or not isinstance(one, ast.Assign | ast.AugAssign)
        ):
            continue
        name = slot(one.target if isinstance(one, ast.AugAssign) else one.targets[0])
        options = []
        if is_of("score", name) and _adds_to(one, name):
            options = [(v, f"{text} * {v}") for v in values_for(code, "level", node)]
        elif is_of("bonus", name) and not name.isupper() and node is one.value:
            options = [(v, f"8 * {v}") for v in values_for(code, "speed", node)]
        elif is_of("time", name) and (number(node) == 8 or is_of("speed", text)):
            options = [(v, v) for v in values_for(code, "speed", node)]
        for value, new in options:
            if value not in code.source(one):
                edit = edits.replace(code, node, new)
                yield FLAT.at(node.lineno, edit, code=text, name=value)


def first_bodies(code: Code) -> Iterator[Lead]:
    """`(9 + i, 9)`, for the cells of a new snake."""
    for cell in code.every(ast.expr):
        holder = code.parent(cell)
        is_listed = isinstance(holder, ast.ListComp) or called(holder) == "append"
        match items(cell) if is_listed else []:
            case [ast.BinOp(left, ast.Add() | ast.Sub() as sign, right), _]:
                other = "-" if isinstance(sign, ast.Add) else "+"
                edit = edits.between(code, left, right, other)
                yield BODY_AHEAD.at(cell.lineno, edit, code=code.source(cell))


GUESSES = [
    first_bodies,
    turn_rules,
    bites,
    free_cells,
    second_bonuses,
    heedless_guards,
    unlimited_time,
    records,
    flat_numbers,
]
