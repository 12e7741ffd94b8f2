"""Guesses at a keyword that is wrong or left out."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import SHOWING, Code, last_line, name_of, within
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.diagnosis.reading.nodes import below, previous
from snake_course.messages import N_

HOW_OFTEN = N_("Which of your branches can run in the same step, and how often?")
ONCE = N_("This `if` runs its lines only once, even when its test is still true.")
KEYWORDS = {
    "elif": N_("This `elif` is tested only when all the tests above it were false."),
    "if": N_("This `if` is tested even when a test above it was true."),
    "while": N_("This `while` runs its lines again and again, not only once."),
    "break": N_("`break` leaves only the innermost loop, and the program goes on."),
    "continue": N_("`continue` only goes on to the next round of the innermost loop."),
    "pass": N_("`pass` does nothing, so the program goes on as if nothing happened."),
}
GOES_ON = Slip(
    1,
    N_(
        "Take each `if` in turn. When its test is true, should the rest of the block "
        "still run?"
    ),
    N_("The lines after the `if` on line {line} run even when its test is true."),
)
NO_ELSE = Slip(
    1,
    N_("Which lines are for when a test is true, and which for when it is false?"),
    N_(
        "This line runs when the test on line {line} is true, and never when it is "
        "false."
    ),
)


def keywords(code: Code) -> Iterator[Lead]:
    """`if` for `elif` or `while`, and `break` for `return`."""
    for one in code.every(ast.stmt):
        start = code.span(one)[0]
        word = "elif" if code.is_elif(one) else type(one).__name__.lower()
        for new, share in _other_keywords(code, one).items():
            if new != word:
                edit = Edit(start, start + len(word), new)
                reason = ONCE if new == "while" else KEYWORDS[word]
                yield Slip(1, HOW_OFTEN, reason).at(one.lineno, edit, share)


def _other_keywords(code: Code, statement: ast.stmt) -> dict[str, float]:
    options: dict[str, float] = {}
    match statement:
        case ast.If() if code.is_elif(statement):
            options["if"] = 0.7
        case ast.If(orelse=others):
            if isinstance(previous(code, statement), ast.If):
                options["elif"] = 1.5 if others else 0.5
            if not others:
                options["while"] = 0.15
        case ast.While():
            options["if"] = 0.3
        case ast.Break() | ast.Continue() | ast.Pass():
            options = dict.fromkeys(["break", "continue", "return"], 0.5)
            options["raise SystemExit"] = 0.3
            for flag in _loop_flags(code):
                options |= {f"{flag} = False": 2, f"{flag} = True": 2}
    return options


def _loop_flags(code: Code) -> list[str]:
    """The variables that keep the main loop going."""
    parts = within(code.main_loop.test, ast.expr) if code.main_loop else []
    return [code.source(part) for part in parts if name_of(part)]


def early_ends(code: Code) -> Iterator[Lead]:
    """A `return` or an `else:` left out, after the lines under an `if`."""
    level = edits.one_level(code)
    for branch in code.every(ast.If):
        last, rest = branch.body[-1], below(code, branch)
        jumps = isinstance(last, ast.Return | ast.Continue | ast.Break)
        shows = any(code.does(one) & SHOWING for one in rest)
        if branch.orelse or jumps or not rest or shows:
            continue
        jump = "continue" if any(code.around(branch, ast.While)) else "return"
        edit = edits.insert(code, last, jump)
        yield GOES_ON.at(last_line(last), edit, 0.7, line=branch.lineno)
        text = f"else:\n{edits.margin(code, rest[0])}{code.source(rest[0])}"
        edit = edits.replace(code, rest[0], text.replace("\n", f"\n{level}"))
        yield GOES_ON.at(rest[0].lineno, edit, 0.7, line=branch.lineno)


def missing_elses(code: Code) -> Iterator[Lead]:
    """An `else:` left out, among the lines under an `if`."""
    for branch in code.every(ast.If):
        if branch.orelse:
            continue
        line = f"{edits.margin(code, branch)}else:"
        for one in branch.body[1:]:
            edit = edits.replace_lines(code, one.lineno, one.lineno - 1, [line])
            yield NO_ELSE.at(one.lineno, edit, 0.5, line=branch.lineno)


GUESSES = [keywords, early_ends, missing_elses]
