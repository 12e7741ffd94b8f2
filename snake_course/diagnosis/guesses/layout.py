"""Guesses at a line that is wrongly indented, misplaced, spare or missing."""

import ast
import re
from collections import Counter
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    Code,
    blocks,
    called,
    last_line,
    name_of,
    names_in,
    within,
)
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.diagnosis.reading.branches import add_to, branches
from snake_course.diagnosis.reading.nodes import (
    below,
    ends_above,
    flag_value,
    plain_names,
    previous,
    stored_in,
    value_of,
)
from snake_course.diagnosis.reading.variables import spelt_at
from snake_course.messages import N_

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global)
MOST_MOVED = 6  # statements

DEPTH = N_("Look at how far each line is indented. Which `if` or loop is it under?")
TOO_DEEP = Slip(
    1, DEPTH, N_("This line is indented under line {line}, so it depends on that line.")
)
TOO_SHALLOW = Slip(
    1,
    DEPTH,
    N_(
        "This line is not indented under line {line}, so it does not depend on that "
        "line."
    ),
)
SEQUENCE = Slip(
    1,
    N_(
        "Follow one frame from top to bottom. Does each thing happen at the right time?"
    ),
    N_("This line and line {line} run in the wrong order."),
)
SPARE = Slip(
    1,
    N_("Is there a line left over from an earlier step, or typed twice?"),
    N_("The game should not run `{code}` at this point."),
)
WHOSE_ELSE = Slip(
    1, DEPTH, N_("As it is indented, this `else` belongs to line {line}.")
)
MISSING = Slip(
    1,
    N_("List all that should happen at that moment. Does your program do each?"),
    N_("When `{code}` is true, something more should be done with `{name}`."),
)


def _movable(code: Code) -> list[ast.stmt]:
    return [one for one in code.statements if not isinstance(one, DEFINITIONS)]


def depths(code: Code) -> Iterator[Lead]:
    """A statement, or the rest of its block, at another level."""
    for one in _movable(code):
        yield from _tail_outwards(code, one)
        yield from _alone_outwards(code, one)
        yield from _into_block_above(code, one)
        yield from _into_block_below(code, one)


def _tail_outwards(code: Code, one: ast.stmt) -> Iterator[Lead]:
    if not previous(code, one):
        return
    tail, outer = [one, *below(code, one)], code.outer(one)
    for level in range(3):
        if not outer or isinstance(outer, DEFINITIONS):
            break
        keeps_order = last_line(tail[-1]) == last_line(outer)
        share = (1 if keeps_order else 0.3) * 0.3**level
        edit = edits.move(code, tail, outer)
        yield TOO_DEEP.at(one.lineno, edit, share, line=outer.lineno)
        outer = code.outer(outer)


def _alone_outwards(code: Code, one: ast.stmt) -> Iterator[Lead]:
    outer = code.outer(one)
    if not outer or isinstance(outer, DEFINITIONS) or len(code.block(one)) == 1:
        return
    edit = edits.move(code, [one], outer, after=False)
    share = 0.1 if previous(code, one) else 0.4
    yield TOO_DEEP.at(one.lineno, edit, share, line=outer.lineno)
    if below(code, one):
        edit = edits.move(code, [one], outer)
        yield TOO_DEEP.at(one.lineno, edit, 0.1, line=outer.lineno)


def _into_block_above(code: Code, one: ast.stmt) -> Iterator[Lead]:
    tail = [one, *below(code, one)]
    for level, (head, last) in enumerate(ends_above(code, one)):
        for count in range(1, min(len(tail), MOST_MOVED) + 1):
            edit = edits.move(code, tail[:count], last)
            share = (1 if count in (1, len(tail)) else 0.4) * 0.4**level
            yield TOO_SHALLOW.at(one.lineno, edit, share, line=head.lineno)


def _into_block_below(code: Code, one: ast.stmt) -> Iterator[Lead]:
    for later in below(code, one)[:2]:
        if blocks(one) or isinstance(later, DEFINITIONS):
            continue
        for first, *_ in blocks(later):
            if not code.is_elif(first):
                edit = edits.move(code, [one], first, after=False)
                yield TOO_SHALLOW.at(one.lineno, edit, 0.2, line=later.lineno)


def stray_elses(code: Code) -> Iterator[Lead]:
    """An `else:` that belongs to another `if`."""
    level = edits.one_level(code)
    parents: list[ast.If | ast.For] = [*code.every(ast.If), *code.every(ast.For)]
    for parent in parents:
        if not parent.orelse or code.is_elif(parent.orelse[0]):
            continue
        top, stop = last_line(parent.body[-1]) + 1, last_line(parent)
        lines = code.lines[top - 1 : stop]
        inwards = [level + line for line in lines]
        outwards = [line.removeprefix(level) for line in lines]
        for shifted in inwards, outwards:
            edit = edits.replace_lines(code, top, stop, shifted)
            yield WHOSE_ELSE.at(parent.orelse[0].lineno - 1, edit, line=parent.lineno)


def sequences(code: Code) -> Iterator[Lead]:
    """A statement, earlier or later in its block."""
    for one in _movable(code):
        block = code.block(one)
        if block is code.tree.body and isinstance(one, ast.Assign):
            continue  # a setting
        index = block.index(one)
        for place, other in enumerate(block):
            far = abs(place - index)
            is_end = place in (0, len(block) - 1)
            if far and (far < 5 or is_end) and other in code.statements:
                passed = block[min(place, index + 1) : max(place + 1, index)]
                if all(_commute(code, one, each) for each in passed):
                    continue
                edit = edits.move(code, [one], other, after=place > index)
                share = 0.6 if far == 1 else 0.25 if is_end else 0.4 / far
                yield SEQUENCE.at(one.lineno, edit, share, line=other.lineno)


def _commute(code: Code, a: ast.stmt, b: ast.stmt) -> bool:
    """Whether both only assign, and neither has anything to do with the other."""
    if not isinstance(a, ast.Assign) or not isinstance(b, ast.Assign):
        return False
    is_shared = stored_in(a) & set(names_in(b)) or stored_in(b) & set(names_in(a))
    calls = within(a, ast.Call) + within(b, ast.Call)
    return not is_shared and not any(map(code.callee, calls))


def spare_lines(code: Code) -> Iterator[Lead]:
    """A statement taken out. One that the program has twice is the likelier."""
    texts = Counter(map(code.source, code.statements))
    for one in _movable(code):
        if blocks(one):
            share = 0.1
        else:
            share = 1.5 if texts[code.source(one)] > 1 or _is_rival(code, one) else 0.5
        head = code.lines[one.lineno - 1]
        yield SPARE.at(one.lineno, edits.delete(code, one), share, code=head)


def _is_rival(code: Code, statement: ast.stmt) -> bool:
    """Whether it changes a variable in every frame, which other lines change too."""
    if not code.main_loop or code.outer(statement) is not code.main_loop:
        return False
    return any(len(code.stores[name]) > 2 for name in stored_in(statement))


def missing_lines(code: Code) -> Iterator[Lead]:
    """Under an `if`, a line like one that the program has elsewhere."""
    for branch, anchor in branches(code):
        there, test = set(map(code.source, branch.body)), code.source(branch.test)
        for text, share in dict(_lines_for(code, anchor)).items():
            if text not in there and "\n" not in text:
                edit, name = add_to(code, anchor, text), re.split(r"[ (]", text)[0]
                yield MISSING.at(last_line(anchor), edit, share, code=test, name=name)


def _lines_for(code: Code, place: ast.stmt) -> Iterator[tuple[str, float]]:
    """The program's calls and assignments, as they would be written at a place."""
    visible = code.visible(place) | code.functions.keys()
    for one in code.statements:
        if not (value := value_of(one)) or not plain_names(value) <= visible:
            continue
        match one:
            case ast.Expr() if called(value) in code.functions:
                yield code.source(one), 0.15
            case ast.Assign([target, *_]) | ast.AugAssign(target):
                name = name_of(target)
                if len(code.stores[name]) > 1 and (new := spelt_at(code, name, place)):
                    share = 0.1 if flag_value(value) is None else 0.3
                    yield new + code.source(one)[len(code.source(target)) :], share


GUESSES = [depths, stray_elses, sequences, spare_lines, missing_lines]
