"""Slips in the loop over the events, and in the tests of an event."""

import ast
from collections.abc import Iterator
from itertools import pairwise, takewhile

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    EACH_FRAME,
    Code,
    blocks,
    called,
    last_line,
    name_of,
    names_in,
    within,
)
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import FAIR, STRONG, SURE, Lead, Slip
from snake_course.diagnosis.reading.variables import first_value
from snake_course.messages import N_

EVENT_TYPES = ("QUIT", "KEYDOWN", "KEYUP")

PER_EVENT = Slip(
    STRONG,
    N_("Which lines should run for each event, and which once in each frame?"),
    N_(
        "This line is indented under the `for` on line {line}. So it runs once for "
        "each event, and not at all in a frame that has none."
    ),
)
SECOND_READER = Slip(
    STRONG,
    N_("How many times in a frame does your program fetch the events?"),
    N_(
        "Line {line} fetches the events too. Each event is given out only once, so "
        "one of the two never sees it."
    ),
)
WRONG_PART = Slip(
    SURE,
    N_("An event has a type, and a key event has a key too. Which do you test?"),
    N_("`{code}` never matches `{other}`, so this test always gives the same answer."),
)
SMALL_LETTERS = Slip(
    SURE,
    N_("Look at the type of event that you test for. Is it spelt in capitals?"),
    N_("`{other}` is not a type of event. The names of those are all in capitals."),
)
NO_KEY = Slip(
    FAIR,
    N_("Does every event have a key?"),
    N_("`{code}` is read for any event, but only the events of keys have it."),
)


def _event_loops(code: Code) -> list[ast.For]:
    """Each `for event in pygame.event.get()`."""
    return [loop for loop in code.every(ast.For) if called(loop.iter) == "event.get"]


def under_the_events(code: Code) -> Iterator[Lead]:
    """The work of a frame, indented into the loop over the events."""
    for loop in _event_loops(code):
        for block in _last_blocks(loop.body):
            tail = _tail_without(name_of(loop.target), block)
            is_for_frame = any(code.does(one) & EACH_FRAME for one in tail)
            if tail and (block is loop.body or is_for_frame):
                edit = edits.move(code, tail, loop)
                yield PER_EVENT.at(tail[0].lineno, edit, line=loop.lineno)


def _last_blocks(block: list[ast.stmt]) -> Iterator[list[ast.stmt]]:
    """A block, and those of the `if`s that end where it does."""
    yield block
    if isinstance(block[-1], ast.If):
        yield from _last_blocks(blocks(block[-1])[-1])


def _tail_without(name: str, block: list[ast.stmt]) -> list[ast.stmt]:
    """The last statements, short of the first, that make no use of a name."""
    tail = takewhile(lambda one: name not in names_in(one), reversed(block[1:]))
    return list(tail)[::-1]


def second_readers(code: Code) -> Iterator[Lead]:
    """Two calls of pygame.event.get() in one frame."""
    loops = _event_loops(code)
    for first, second in pairwise(loops):
        if code.block(first) is code.block(second) and len(names_in(first.target)) == 1:
            last, stop = last_line(first), last_line(second)
            moved = code.lines[second.lineno : stop]
            passed = code.lines[last : second.lineno - 1]
            edit = edits.replace_lines(code, last + 1, stop, moved + passed)
            yield SECOND_READER.at(second.lineno, edit, line=first.lineno)
    for one in map(code.statement, code.calls("event.get")):
        if loops and isinstance(one, ast.Expr):
            edit = edits.delete(code, one)
            yield SECOND_READER.at(one.lineno, edit, line=loops[0].lineno)


def event_tests(code: Code) -> Iterator[Lead]:
    """`event.type == pygame.K_UP`, and its kin."""
    events = {name_of(loop.target) for loop in _event_loops(code)} | {"event"}
    for test in code.every(ast.Compare):
        left, right = test.left, test.comparators[0]
        event = left.value if isinstance(left, ast.Attribute) else left
        if name_of(event) not in events:
            continue
        name = name_of(right)
        if name.upper() in EVENT_TYPES and not name.isupper():
            edit = edits.rename(code, right, name.upper())
            yield SMALL_LETTERS.at(test.lineno, edit, other=right)
        elif mend := _mended_test(code, test, event):
            yield WRONG_PART.at(test.lineno, mend, code=left, other=right)


def _mended_test(code: Code, test: ast.Compare, event: ast.expr) -> Edit | None:
    part, right = name_of(test.left), test.comparators[0]
    wanted = _part_wanted(code, test)
    if wanted and part != wanted and part in ("type", "key", name_of(event)):
        return edits.replace(code, test.left, f"{code.source(event)}.{wanted}")
    match part, right:
        case "type", ast.Constant(value=str(word)):
            return edits.replace(code, right, f"pygame.{word.upper()}")
        case "key", ast.Constant(value=str(word)):
            key = word.lower() if len(word) == 1 else word.upper()
            return edits.replace(code, right, f"pygame.K_{key}")
    return None


def _part_wanted(code: Code, test: ast.Compare) -> str:
    """The part of an event that the right side can be compared with, if that shows."""
    right = test.comparators[0]
    if any(name.upper() in EVENT_TYPES for name in names_in(right)):
        return "type"
    if isinstance(test.ops[0], ast.In) and name_of(right):
        table = first_value(code, name_of(right))
        return "key" if not table or _has_a_key(table) else ""
    return "key" if _has_a_key(right) else ""


def _has_a_key(node: ast.expr) -> bool:
    return any(name.startswith("K_") for name in names_in(node))


def unguarded_keys(code: Code) -> Iterator[Lead]:
    """`event.key`, with no test of the event's type."""
    for loop in _event_loops(code):
        event = name_of(loop.target)
        for key in within(loop, ast.Attribute):
            tests = [one.test for one in code.around(key, ast.If)]
            guards = {name for test in tests for name in names_in(test)}
            is_key = code.source(key) == f"{event}.key"
            if is_key and tests and not guards & {"KEYDOWN", "KEYUP"}:
                guarded = f"{event}.type == pygame.KEYDOWN and {code.source(tests[0])}"
                edit = edits.replace(code, tests[0], guarded)
                yield NO_KEY.at(key.lineno, edit, code=key)


SMELLS = [under_the_events, second_readers, event_tests, unguarded_keys]
