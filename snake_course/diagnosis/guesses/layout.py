"""Guesses at a line that is wrongly indented, misplaced, spare or missing."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    Code,
    blocks,
    called,
    is_stored,
    last_line,
    slot,
    within,
)
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.diagnosis.smells.gaps import add_to, branches, spelt_at
from snake_course.messages import N_

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global)
MOST_MOVED = 6  # statements

DEPTH = N_("Look at how far each line is indented. Which `if` or loop is it under?")
TOO_DEEP = Slip(
    1, DEPTH, N_("This is indented under line {line}, and runs only as that allows.")
)
TOO_SHALLOW = Slip(
    1,
    DEPTH,
    N_("This is not indented under line {line}, so that has no say in when it runs."),
)
SEQUENCE = Slip(
    1,
    N_(
        "Follow one frame from top to bottom. Does each thing happen at the right time?"
    ),
    N_("Look at whether this runs before or after line {line}."),
)
SPARE = Slip(
    1,
    N_("Is there a line left over from an earlier step, or typed twice?"),
    N_("Look at whether `{code}` is needed at all."),
)
KEYWORD = Slip(
    1,
    N_("Which of your branches can run in the same step, and how often?"),
    N_("Look at whether `{word}` is the right word to begin it."),
)
GOES_ON = Slip(
    1,
    N_("When that has happened, should the lines below still run?"),
    N_("After the lines under this test, the rest of the block runs too."),
)
NO_ELSE = Slip(
    1,
    N_("Which lines are for when a test is true, and which for when it is false?"),
    N_("This runs when the test on line {line} is true."),
)
WHOSE_ELSE = Slip(
    1, DEPTH, N_("As it is indented, this `else` belongs to line {line}.")
)
MISSING = Slip(
    1,
    N_("List all that should happen at that moment. Does your program do each?"),
    N_("Look at what is done under `{code}`, and what is left out."),
)


def _movable(code: Code) -> list[ast.stmt]:
    return [one for one in code.statements if not isinstance(one, DEFINITIONS)]


def depths(code: Code) -> Iterator[Lead]:
    """The end of a block, one level out; or what follows a block, one level in."""
    for one in _movable(code):
        block = code.block(one)
        index = block.index(one)
        tail, outer = block[index:], code.outer(one)
        for level in range(3) if index else ():
            if not outer or isinstance(outer, DEFINITIONS):
                break
            is_pure = last_line(tail[-1]) == last_line(outer)
            share = (1 if is_pure else 0.3) * 0.3**level
            yield TOO_DEEP.at(
                one.lineno, edits.move(code, tail, outer), share, line=outer.lineno
            )
            outer = code.outer(outer)
        if (
            (outer := code.outer(one))
            and not isinstance(outer, DEFINITIONS)
            and len(block) > 1
        ):
            edit = edits.move(code, [one], outer, after=False)
            yield TOO_DEEP.at(
                one.lineno, edit, 0.1 if index else 0.4, line=outer.lineno
            )
            if len(tail) > 1:
                edit = edits.move(code, [one], outer)
                yield TOO_DEEP.at(one.lineno, edit, 0.1, line=outer.lineno)
        holder, share = block[index - 1], 1.0
        while index and blocks(holder) and not isinstance(holder, ast.ClassDef):
            anchor = blocks(holder)[-1][-1]
            for count in range(1, min(len(tail), MOST_MOVED) + 1):
                if not code.is_elif(anchor):
                    edit = edits.move(code, tail[:count], anchor)
                    weight = share * (1 if count in (1, len(tail)) else 0.4)
                    yield TOO_SHALLOW.at(one.lineno, edit, weight, line=holder.lineno)
            holder, share = anchor, share * (1 if code.is_elif(anchor) else 0.4)
        for later in tail[1:3]:
            for inner in blocks(later) if not isinstance(later, DEFINITIONS) else ():
                if not code.is_elif(inner[0]) and not blocks(one):
                    edit = edits.move(code, [one], inner[0], after=False)
                    yield TOO_SHALLOW.at(one.lineno, edit, 0.2, line=later.lineno)


def sequences(code: Code) -> Iterator[Lead]:
    """A statement, earlier or later in its block."""
    for one in _movable(code):
        block = code.block(one)
        index = block.index(one)
        is_setting = block is code.tree.body and isinstance(one, ast.Assign)
        for place, other in enumerate(block) if not is_setting else ():
            far = abs(place - index)
            is_end = place in (0, len(block) - 1)
            if far and (far < 5 or is_end) and other in code.statements:
                edit = edits.move(code, [one], other, after=place > index)
                share = 0.6 if far == 1 else 0.25 if is_end else 0.4 / far
                yield SEQUENCE.at(one.lineno, edit, share, line=other.lineno)


def spare_lines(code: Code) -> Iterator[Lead]:
    """A statement taken out. One that the program has twice is the likelier."""
    texts = [code.source(one) for one in code.statements]
    for one in _movable(code):
        twice = texts.count(code.source(one)) > 1
        share = 0.1 if blocks(one) else 1.5 if twice or _is_rival(code, one) else 0.5
        head = code.lines[one.lineno - 1]
        yield SPARE.at(one.lineno, edits.delete(code, one), share, code=head)


def _is_rival(code: Code, statement: ast.stmt) -> bool:
    """Whether it changes a variable in every frame, which other lines change too."""
    targets = [slot(node) for node in ast.walk(statement) if is_stored(node)]
    is_in_frame = code.main_loop is code.outer(statement) is not None
    return is_in_frame and any(len(code.stores[name]) > 2 for name in targets)


def keywords(code: Code) -> Iterator[Lead]:
    """`if` for `elif` or `while`, `break` for `return`, and a `return` left out."""
    for one in code.every(ast.stmt):
        start, block = code.span(one)[0], code.block(one)
        word, options = type(one).__name__.lower(), dict[str, float]()
        before = block[: block.index(one)][-1:]
        if code.is_elif(one):
            word, options = "elif", {"if": 0.7}
        elif isinstance(one, ast.If):
            follows = before and isinstance(before[0], ast.If)
            options = {"elif": 1.5 if one.orelse else 0.5} if follows else {}
            options |= {} if one.orelse else {"while": 0.15}
        elif isinstance(one, ast.While):
            options = {"if": 0.3}
        elif isinstance(one, ast.Break | ast.Continue | ast.Pass):
            options = dict.fromkeys({"return", "break", "continue"} - {word}, 0.5)
            for flag in within(code.main_loop.test, ast.expr) if code.main_loop else ():
                options |= {
                    f"{code.source(flag)} = {value}": 2
                    for value in (False, True)
                    if slot(flag)
                }
        for new in sorted(options):
            edit = edits.Edit(start, start + len(word), new)
            yield KEYWORD.at(one.lineno, edit, options[new], word=word)
        if isinstance(one, ast.If) and not one.orelse and one is not block[-1]:
            last, following = one.body[-1], block[block.index(one) + 1]
            jump = "continue" if any(code.around(one, ast.While)) else "return"
            if not isinstance(last, ast.Return | ast.Continue | ast.Break):
                yield GOES_ON.at(last_line(last), edits.insert(code, last, jump), 0.7)
                text = code.source(following).replace(
                    "\n", f"\n{edits.one_level(code)}"
                )
                margin = edits.margin(code, following)
                edit = edits.replace(
                    code, following, f"else:\n{margin}{edits.one_level(code)}{text}"
                )
                yield GOES_ON.at(following.lineno, edit, 0.7)


def elses(code: Code) -> Iterator[Lead]:
    """An `else:` that is missing, or that belongs to another `if`."""
    for branch in code.every(ast.If):
        margin = edits.margin(code, branch)
        for one in branch.body[1:] if not branch.orelse else ():
            edit = edits.replace_lines(
                code, one.lineno, one.lineno - 1, [f"{margin}else:"]
            )
            yield NO_ELSE.at(one.lineno, edit, 0.5, line=branch.lineno)
    for holder in [*code.every(ast.If), *code.every(ast.For)]:
        first, others = blocks(holder)[0], blocks(holder)[1:]
        if not others or code.is_elif(others[0][0]):
            continue
        top, stop = last_line(first[-1]) + 1, last_line(others[0][-1])
        lines, level = code.lines[top - 1 : stop], edits.one_level(code)
        for shifted in (
            [level + line for line in lines],
            [line.removeprefix(level) for line in lines],
        ):
            edit = edits.replace_lines(code, top, stop, shifted)
            yield WHOSE_ELSE.at(others[0][0].lineno - 1, edit, line=holder.lineno)


def missing_lines(code: Code) -> Iterator[Lead]:
    """Under an `if`, a line like one that the program has elsewhere."""
    for branch, anchor in branches(code):
        visible = code.visible(anchor) | code.functions.keys()
        options: dict[str, float] = {}
        for one in code.statements:
            value = getattr(one, "value", None)
            if not value or not set(map(slot, within(value, ast.Name))) <= visible:
                continue
            if isinstance(one, ast.Expr) and called(value) in code.functions:
                options[code.source(one)] = 0.15
            elif isinstance(one, ast.Assign | ast.AugAssign):
                target = one.targets[0] if isinstance(one, ast.Assign) else one.target
                spelt = len(code.stores[slot(target)]) > 1 and spelt_at(
                    code, slot(target), anchor
                )
                if spelt:
                    options[spelt + code.source(one)[len(code.source(target)) :]] = 0.1
        there = {code.source(one) for one in branch.body}
        for text, share in options.items():
            if text not in there and "\n" not in text:
                edit = add_to(code, anchor, text)
                yield MISSING.at(
                    last_line(anchor), edit, share, code=code.source(branch.test)
                )


GUESSES = [depths, sequences, spare_lines, keywords, elses, missing_lines]
