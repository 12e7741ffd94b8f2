"""Guesses at a rule of the game that is left out. Each is for a few checks only."""

import ast
from collections.abc import Iterator
from itertools import chain, product

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    CHANCE,
    Code,
    called,
    is_stored,
    last_line,
    name_of,
    names_in,
    number,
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
    N_(
        "`{code}` is the way that the snake goes now. The turns in `{name}` come "
        "after that."
    ),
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
    N_("This line accepts a cell without comparing it with `{name}`."),
    "food-free bonus-free",
)
SECOND_BONUS = Slip(
    RULE,
    N_("What should happen when the snake eats while a bonus is showing already?"),
    N_("`{code}` does not ask whether `{name}` is on the board already."),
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
    N_(
        "If the computer freezes for a moment, how many steps does your snake then "
        "take at once?"
    ),
    N_(
        "`{name}` can grow without limit, so after one very slow frame the snake "
        "takes many steps at once."
    ),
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
        for parent in code.around(node, ast.stmt)
        for one in above(code, parent)
        if isinstance(one, ast.If) and isinstance(one.body[-1], ast.Return)
    ]
    return [*code.around(node, ast.If), *earlier]


def turn_rules(code: Code) -> Iterator[Lead]:
    """A queue with no limit, or one that takes a turn back."""
    for call in new_turns(code):
        queue, turn = code.source(owner_of(call)), code.source(call.args[0])
        if guard := next(code.around(call, ast.If), None):
            edit = edits.widen(code, guard.test, "and", f"len({queue}) < 2")
            yield ANY_NUMBER.at(guard.lineno, edit, name=queue)
        tests = [within(one.test, ast.Compare) for one in _guards(code, call)]
        for test in chain.from_iterable(tests):
            if code.source(test.left) != turn or not name_of(
                last := test.comparators[0]
            ):
                continue
            is_same = isinstance(test.ops[0], ast.Eq)
            word, sign = ("or", "==") if is_same else ("and", "!=")
            for back in _opposites(code, code.source(last)):
                edit = edits.widen(code, test, word, f"{turn} {sign} {back}")
                yield TURNS_BACK.at(test.lineno, edit, code=test)
            yield from _stale_ways(code, last, queue)


def _opposites(code: Code, way: str) -> Iterator[str]:
    for name in [*code.functions, *code.stores]:
        if is_of("queue", name) and name not in code.loads:
            yield f"{name}({way})" if name in code.functions else f"{name}[{way}]"
    yield f"(-{way}[0], -{way}[1])"


def _stale_ways(code: Code, last: ast.expr, queue: str) -> Iterator[Lead]:
    for one in within(code.scope(last), ast.Assign):
        if name_of(one.targets[0]) == name_of(last) and name_of(one.value):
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
            if guard := next(code.around(call, ast.If), None):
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
    names = dict.fromkeys(name_of(one.targets[0]) for one in placed)
    things = [name for name in names if is_of("food", name) or is_of("bonus", name)]
    return [text for name in things for text in readings(code, name, place)]


def second_bonuses(code: Code) -> Iterator[Lead]:
    """A roll for the bonus while one is showing."""
    for guard in code.every(ast.If):
        if "random" in code.does(guard.test):
            for thing in _things(code, guard):
                edit = edits.widen(code, guard.test, "and", f"{thing} is None")
                yield SECOND_BONUS.at(guard.lineno, edit, code=guard.test, name=thing)


def heedless_guards(code: Code) -> Iterator[Lead]:
    """Steps or turns that go on after a death, or during a pause."""
    kinds = [(HEEDLESS, set(new_heads(code))), (STEERS_ON, set(new_turns(code)))]
    for guard, (slip, deeds) in product(code.guards, kinds):
        parts = [part for one in guard.body for part in code.reach(one)]
        if guard is code.main_loop or "type" in names_in(guard.test):
            continue
        if any(deeds.intersection(within(part, ast.Call)) for part in parts):
            for name, part in _states(code, guard):
                edit = edits.widen(code, guard.test, "and", part)
                yield slip.at(guard.lineno, edit, code=guard.test, name=name)


def _states(code: Code, guard: ast.If | ast.While) -> Iterator[tuple[str, str]]:
    """Tests that the game is as it was at first, which are not made here already."""
    tests = [one.test for one in (guard, *code.around(guard, ast.If))]
    tests += [code.main_loop.test] if code.main_loop else []
    tested = {name for test in tests for name in names_in(test)}
    for name in code.stores:
        if name in tested:
            continue
        is_state = is_of("death", name) or is_of("pause", name)
        flag = flag_value(first_value(code, name))
        if flag is not None and (is_state or len(code.stores[name]) > 1):
            for text in readings(code, name, guard) or [spelt_at(code, name, guard)]:
                yield text, text if flag else f"not {text}"
    for test in code.every(ast.Compare):
        match test:
            case ast.Compare(mode, [ast.Eq()], [ast.Constant(value=str(word))]):
                is_playing = word.lower().startswith(("play", "run"))
                if is_playing and name_of(mode) not in tested:
                    for text in readings(code, name_of(mode), guard):
                        yield text, f'{text} == "{word}"'


def unlimited_time(code: Code) -> Iterator[Lead]:
    """Time that adds up for steps, with no most."""
    for test in code.every(ast.Compare):
        if not isinstance(test.ops[0], ast.Gt | ast.GtE) or not name_of(test.left):
            continue
        step = test.comparators[0]
        most = "2" if number(step) == 1 else f"2 * {code.source(step)}"
        for store in code.stores[name_of(test.left)]:
            one, name = code.statement(store), code.source(store)
            if _adds_to(one, name_of(store)):
                edit = edits.insert(code, one, f"{name} = min({name}, {most})")
                yield NO_LIMIT.at(last_line(one), edit, name=name)


def _adds_to(statement: ast.stmt, name: str) -> bool:
    match statement:
        case ast.AugAssign(target, ast.Add()):
            return name_of(target) == name
        case ast.Assign([target], ast.BinOp(left, ast.Add())):
            return name_of(target) == name_of(left) == name
    return False


def records(code: Code) -> Iterator[Lead]:
    """A best score that nothing raises."""
    for score in filter(is_stored, code.every(ast.expr)):
        one = code.statement(score)
        if not is_of("score", name_of(score)) or not _adds_to(one, name_of(score)):
            continue
        anchors = filter(None, [code.outer(one), one])
        for anchor, best in product(anchors, values_for(code, "best", one)):
            text = f"{best} = max({best}, {code.source(score)})"
            edit = edits.insert(code, anchor, text)
            yield NO_RECORD.at(last_line(anchor), edit, 0.5, name=best)


def flat_numbers(code: Code) -> Iterator[Lead]:
    """Points, a speed or a time that should go by the level."""
    for node in code.every(ast.expr):
        is_fixed = (number(node) or 0) >= 8 or name_of(node).isupper()
        if not is_fixed or is_stored(node):
            continue
        one = code.statement(node)
        for value, new in _by_the_level(code, node, one).items():
            if value not in code.source(one):
                edit = edits.replace(code, node, new)
                yield FLAT.at(node.lineno, edit, code=node, name=value)


def _by_the_level(code: Code, node: ast.expr, one: ast.stmt) -> dict[str, str]:
    """The values that could stand for the level, each with what it makes of a node."""
    if not isinstance(one, ast.Assign | ast.AugAssign):
        return {}
    name = name_of(one.target if isinstance(one, ast.AugAssign) else one.targets[0])
    text = code.source(node)
    if is_of("score", name) and _adds_to(one, name):
        return {level: f"{text} * {level}" for level in values_for(code, "level", node)}
    if is_of("bonus", name) and not name.isupper() and node is one.value:
        return {speed: f"8 * {speed}" for speed in values_for(code, "speed", node)}
    if is_of("time", name) and (number(node) == 8 or is_of("speed", text)):
        return {speed: speed for speed in values_for(code, "speed", node)}
    return {}


def first_bodies(code: Code) -> Iterator[Lead]:
    """`(9 + i, 9)`, for the cells of a new snake."""
    for cell in code.every(ast.expr):
        parent = code.parent(cell)
        is_listed = isinstance(parent, ast.ListComp) or called(parent) == "append"
        match items(cell):
            case [ast.BinOp(left, ast.Add() | ast.Sub() as sign, by), _] if is_listed:
                other = "-" if isinstance(sign, ast.Add) else "+"
                edit = edits.between(code, left, by, other)
                yield BODY_AHEAD.at(cell.lineno, edit, code=cell)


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
