"""Guesses at a wrong number, direction, end of a list, or order of values."""

import ast
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, is_stored, name_of, number
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.diagnosis.reading.nodes import TupleOrList, clamps, flag_value, items
from snake_course.diagnosis.reading.ways import pointed, way_of
from snake_course.messages import N_
from snake_course.sight.grid import WAYS

BAND, CELL = 60, 30  # pixels, as in the lessons
RULES_NUMBERS = (60, 1000, 10, 100, 50, 8, 2, 30, 0.35, 540, 600)
WHICH_NUMBER = N_(
    "Compare your numbers with the lesson's, and remember that counting starts at "
    "0. Is one too big or too small?"
)
WHICH_END = N_(
    "At which end of each list are things added, and from which are they taken?"
)
TOO_BIG = Slip(1, WHICH_NUMBER, N_("The `{value}` in `{code}` is too big."))
TOO_SMALL = Slip(1, WHICH_NUMBER, N_("The `{value}` in `{code}` is too small."))
WRONG_ITEM = Slip(
    1,
    WHICH_END,
    N_("The `{value}` in `{code}` picks the wrong item: 0 is the first, -1 the last."),
)
WRONG_FLAG = Slip(
    1,
    N_("Find each True and False. What does each say about the game at that moment?"),
    N_(
        "The `{value}` in `{code}` does not match the state of the game at that moment."
    ),
)
NAME = Slip(
    1,
    N_("Two of your names may be easy to mix up. Is each the one that you meant?"),
    N_("In `{code}`, `{value}` stands where something else is needed."),
)
END = Slip(1, WHICH_END, N_("`{code}` works on the wrong end of the list."))
PART = Slip(
    1,
    N_("Which cells of the snake should count here: the head, the tail, or all?"),
    N_("`{code}` is the wrong part of the list. Think of its first item and its last."),
)
WHOLE = PART._replace(
    reason=N_("`{code}` is the whole list here, but one of its ends should not count.")
)
ORDER = Slip(
    1,
    N_("Are the values in each pair, and in each call, in the right order?"),
    N_("The values in `{code}` are in the wrong order."),
)
KIND = Slip(
    1,
    N_("Print both things that you compare. `(3, 4)` is not equal to `[3, 4]`."),
    N_("`{code}` has the wrong kind of brackets. A list is never equal to a tuple."),
)
BOTH_ENDS = Slip(
    3,
    N_("What are the least and the greatest number that `randint` can give?"),
    N_("`{code}` can give both its ends, and one of them is off the board."),
    "eats food",
)
WRONG_LIMIT = Slip(
    3,
    N_("Where is the block's corner when the block touches each edge of the field?"),
    N_("`{code}` is not where the block's top left corner is at that edge."),
    "inside",
)


def numbers(code: Code) -> Iterator[Lead]:
    """Out by one, by a sign or by a nought; True for False."""
    counts = Counter(number(one) for one in code.every(ast.Constant))
    usual = [value for value, _ in counts.most_common(8) if value and value > 2]
    for node in code.every(ast.expr):
        for new, share in _other_numbers(node, code.parent(node), usual).items():
            edit = edits.replace(code, node, str(new))
            slip, text = _wrong_number(code, node, new), code.context(node)
            yield slip.at(node.lineno, edit, share, value=node, code=text)


def _wrong_number(code: Code, node: ast.expr, right: float) -> Slip:
    if (value := number(node)) is None:
        return WRONG_FLAG
    if isinstance(code.parent(node), ast.Subscript | ast.Slice):
        return WRONG_ITEM
    return TOO_BIG if value > right else TOO_SMALL


def _other_numbers(
    node: ast.expr, parent: ast.AST, usual: list[float]
) -> dict[float, float]:
    if (flag := flag_value(node)) is not None:
        return {not flag: 0.05 if isinstance(parent, ast.Call) else 1}
    value = number(node)
    is_colour = isinstance(parent, ast.Tuple) and len(parent.elts) == 3
    if value is None or number(parent) is not None or is_colour:
        return {}
    options: dict[float, float]
    if isinstance(parent, ast.Subscript | ast.Slice):
        options = {0: 0.8, -1: 0.6, 1: 0.5}
    else:
        options = dict.fromkeys(RULES_NUMBERS, 0.04)
        options |= dict.fromkeys(usual, 0.12)
        options |= {value * 10: 0.15, -value: 0.3, 0: 0.15}
        options[value // 10 if value % 10 == 0 else value / 100] = 0.15
        options |= dict.fromkeys([value + 1, value - 1], 0.5 if value < 25 else 0.03)
    if isinstance(parent, ast.Compare) and value == 0:
        options[BAND] = 0.4
    options.pop(value, None)
    return options


def directions(code: Code) -> Iterator[Lead]:
    """One direction for another."""
    for node, way in product(code.every(ast.expr), WAYS):
        if way_of(node) not in ("", way) and not is_stored(node):
            edit = pointed(code, node, way)
            yield NAME.at(node.lineno, edit, 0.3, value=node, code=code.context(node))


def list_ends(code: Code) -> Iterator[Lead]:
    """The head for the tail, or the whole list for all but one end."""
    for node in code.every(ast.expr):
        text = code.source(node)
        slip = END if isinstance(node, ast.Call) else WHOLE if name_of(node) else PART
        for new, share in _other_ends(code, node).items():
            if new != text:
                edit = edits.replace(code, node, new)
                yield slip.at(node.lineno, edit, share, code=text)


def _other_ends(code: Code, node: ast.expr) -> dict[str, float]:
    endings: dict[str, float]
    match node:
        case ast.Call(ast.Attribute(owner, "pop"), _):
            endings = {".pop()": 3, ".pop(0)": 3, "[0]": 0.05}
        case ast.Call(ast.Attribute(owner, "append"), [item]):
            endings = {f".insert(0, {code.source(item)})": 1.2}
        case ast.Call(ast.Attribute(owner, "insert"), [_, item]):
            endings = {f".append({code.source(item)})": 0.8}
        case ast.Subscript(owner, ast.Slice()):
            endings = {"": 2, "[:-1]": 2, "[1:]": 2}
        case ast.Subscript(owner, index, ast.Load() | ast.Del()) if number(index) == 0:
            endings = {".pop(0)": 0.3}
        case _ if code.stores[name_of(node)] and _is_gone_through(code, node):
            share = 3 if isinstance(code.parent(node), ast.Assign) else 1
            owner, endings = node, {"[:-1]": share, "[1:]": 0.7 * share}
        case _:
            return {}
    return {code.source(owner) + ending: share for ending, share in endings.items()}


def _is_gone_through(code: Code, node: ast.expr) -> bool:
    """Whether it follows an `in`, or is given another name that does."""
    match code.parent(node):
        case ast.Assign([ast.Name(id=name)], value) if node is value:
            uses = [use for use in code.loads[name] if use is not node]
            return any(isinstance(code.parent(use), ast.Compare) for use in uses)
        case ast.Compare(left, [ast.In(), *_]):
            return node is not left
        case ast.For(iter=source) | ast.comprehension(iter=source):
            return node is source
    return False


def orders(code: Code) -> Iterator[Lead]:
    """Two values the wrong way round."""
    for node in code.every(ast.expr):
        parts = items(node)
        if len(parts) == 4:  # a rectangle's place and size
            halves = [*zip(parts, map(code.source, parts[2:] + parts[:2]))]
            edit = edits.replace_all(code, halves)
            yield ORDER.at(node.lineno, edit, 0.6, code=node)
        share = 0.6 if len(parts) == 2 or called(node) in code.functions else 0.15
        for a, b in pairwise(parts):
            yield ORDER.at(node.lineno, edits.swap(code, a, b), share, code=node)


def brackets(code: Code) -> Iterator[Lead]:
    """A list for a tuple, and the other way about."""
    found = [one for one in code.every(ast.expr) if isinstance(one, TupleOrList)]
    pairs = [one for one in found if len(one.elts) == 2 and not is_stored(one)]
    tuple_share = 0.8 if any(isinstance(one, ast.List) for one in pairs) else 0.1
    for pair in pairs:
        share = 2 if isinstance(pair, ast.List) else tuple_share
        yield KIND.at(pair.lineno, edits.rebracket(code, pair), share, code=pair)


def random_ranges(code: Code) -> Iterator[Lead]:
    """`randint(0, COLS)`, or `randint(1, COLS)`."""
    for call in code.calls("randint"):
        if len(call.args) == 2 and not code.source(call.args[1]).endswith("1"):
            low, high = call.args
            last = f"{code.source(high)} - 1"
            edit = edits.replace_all(code, [(low, "0"), (high, last)])
            yield BOTH_ENDS.at(call.lineno, edit, code=call)


def limits(code: Code) -> Iterator[Lead]:
    """`if x > WIDTH: x = WIDTH`, with the same wrong limit in both lines."""
    for test, assignment in clamps(code):
        limit, value = test.comparators[0], assignment.value
        if (text := code.source(limit)) == code.source(value):
            is_top = isinstance(test.ops[0], ast.Lt | ast.LtE)
            new = str(BAND) if is_top else f"{text} - {CELL}"
            edit = edits.replace_all(code, [(limit, new), (value, new)])
            yield WRONG_LIMIT.at(test.lineno, edit, code=text)


GUESSES = [random_ranges, limits, numbers, directions, list_ends, orders, brackets]
