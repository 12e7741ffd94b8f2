"""Leads from the words of an exception: an unknown name, a missing first value."""

import ast
import builtins
import re
import sys
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, last_line, slot, within
from snake_course.diagnosis.leads import STRONG, SURE, Lead, Slip
from snake_course.diagnosis.smells.idle import ways_to_call
from snake_course.diagnosis.smells.names import alike
from snake_course.messages import N_
from snake_course.runner import Ending

FIRST_VALUES = ("0", "False", "[]", "True", "None", "1", "(1, 0)")
IMPORTS = {
    "dataclass": "from dataclasses import dataclass",
    "deque": "from collections import deque",
    "pygame": "import pygame",
    **{name: f"from random import {name}" for name in ("randint", "choice")},
    **{name: f"import {name}" for name in sys.stdlib_module_names},
}

SPELLING = N_("Read the name in the error letter by letter. Where else is it written?")
UNKNOWN = Slip(
    SURE,
    SPELLING,
    N_("There is no `{name}`. There is `{meant}`, and Python tells the two apart."),
)
SET_OTHERWISE = Slip(
    STRONG,
    SPELLING,
    N_("Line {line} asks for `{name}`, but here it is written `{meant}`."),
)
NO_OWNER = Slip(
    SURE,
    N_("Is that name a variable of its own, or does it belong to something?"),
    N_("There is no plain `{name}` here. Elsewhere it is `{meant}`."),
)
NO_IMPORT = Slip(
    SURE,
    N_("Where does the name in the error come from?"),
    N_("Line {line} uses `{name}`, which has not been imported."),
)
WHEN = N_("In what order do the lines run? Is each thing made before it is used?")
NO_VALUE = Slip(
    STRONG, WHEN, N_("Line {line} reads `{name}` before anything has given it a value.")
)
TOO_EARLY = Slip(
    STRONG, WHEN, N_("This line uses `{name}`, which line {line} makes only later.")
)
NOT_STARTED = Slip(
    SURE, WHEN, N_("This line needs a part of pygame that has not been started yet.")
)
NO_DATACLASS = Slip(
    SURE,
    N_("How does your class know what to do with the values that it is given?"),
    N_("`{name}` is given values on line {line}, but has no way to take them in."),
)
COUNT = N_("Compare the call with its `def`. Do the values match the parameters?")
NO_SELF = Slip(
    SURE, COUNT, N_("`{name}` is a method, but has no parameter for its own object.")
)
MISCOUNTED = Slip(
    STRONG, COUNT, N_("This call does not give `{name}` the values that it takes.")
)
LOOSE = Slip(
    STRONG,
    N_("Count the brackets. Which of the numbers belong together as one value?"),
    N_("`{name}` is given `{code}` one by one, where it takes them as one value."),
)
NOT_TEXT = Slip(
    STRONG,
    N_("Is the value that you show a text, or a number?"),
    N_("`{code}` is a number, in a place where Python needs a text."),
)
NOT_WHOLE = Slip(
    STRONG,
    N_("What kind of number does a division give, and what kind is needed?"),
    N_("`{code}` gives a float, even if it comes out even. Line {line} needs an int."),
)


def crash_leads(code: Code, ending: Ending) -> Iterator[Lead]:
    """What the exception suggests. Its words are Python's, and never translated."""
    line, message = ending.line or 0, f"{ending.error}: {ending.message}"
    here = [one for one in code.every(ast.expr) if one.lineno == line]
    calls = [one for one in here if isinstance(one, ast.Call)]
    unknown = (
        r"(?:NameError.*?name|UnboundLocal.*?variable|attribute|KeyError:) '(\w+)'"
    )
    if (found := re.search(unknown, message)) and "NoneType" not in message:
        uses = [
            one for one in here if found[1] in (slot(one), getattr(one, "value", 0))
        ]
        yield from _spellings(code, found[1], uses, message, line)
        for use in uses[:1]:
            yield from _made_too_late(code, found[1], use)
            yield from _first_values(code, found[1], use)
    if re.search("not initiali[sz]ed|No video mode|mode (has )?not", message) and here:
        yield from _starts(code, code.statement(here[0]))
    if "argument" in message or "must be" in message or "sequence" in message:
        for call in calls:
            yield from _arguments(code, call, message)
    if re.search("concatenate str|text must be|'int' and 'str'", message):
        for one in here:
            if (
                isinstance(code.parent(one), ast.BinOp | ast.Call)
                and not isinstance(one, ast.Constant)
                and one is not getattr(code.parent(one), "func", None)
            ):
                edit = edits.replace(code, one, f"str({code.source(one)})")
                yield NOT_TEXT.at(line, edit, code=code.source(one))
    if re.search("float|non-integer", message):
        for one in code.every(ast.BinOp):
            if isinstance(one.op, ast.Div):
                edit = edits.between(code, one.left, one.right, "//")
                yield NOT_WHOLE.at(one.lineno, edit, code=code.source(one), line=line)


def _spellings(
    code: Code, name: str, uses: list[ast.expr], message: str, line: int
) -> Iterator[Lead]:
    keys = [
        k
        for one in code.every(ast.Dict)
        for k in one.keys
        if isinstance(k, ast.Constant)
    ]
    made = {known for known, stores in code.stores.items() if stores}
    made |= {str(key.value) for key in keys} | {a.arg for a in code.every(ast.arg)}
    made |= {*code.functions, *(one.name for one in code.every(ast.ClassDef))}
    nearest = re.findall(r"did you mean (\w+)", message)
    nearest += alike(name, made | vars(builtins).keys() | {"pygame", "random"}, 0.6)
    for rank, meant in enumerate(dict.fromkeys(nearest), 1):
        fields = {"name": name, "meant": meant}
        mine, theirs = len(code.loads[name]), len(code.loads[meant])
        for use in uses[:1] if name not in made or "Error: '" in message else ():
            change = edits.retype if isinstance(use, ast.Constant) else edits.rename
            share = 1 / rank if theirs or mine < 2 else 0.1
            yield UNKNOWN.at(line, change(code, use, meant), share, **fields)
        share = 0.3 / rank if theirs else 4 / rank
        for store in code.stores[meant][:2]:
            edit = edits.rename(code, store, name)
            yield SET_OTHERWISE.at(store.lineno, edit, share, line=line, **fields)
        for key in (key for key in keys if key.value == meant):
            edit = edits.retype(code, key, name)
            yield SET_OTHERWISE.at(key.lineno, edit, share, line=line, **fields)
        if function := code.functions.get(meant):
            start = code.text.index(meant, code.span(function)[0] + len("def "))
            edit = edits.Edit(start, start + len(meant), name)
            yield SET_OTHERWISE.at(function.lineno, edit, share, line=line, **fields)
    for use in uses[:1] if message.startswith("NameError") else ():
        owned = {code.source(one) for one in [*code.loads[name], *code.stores[name]]}
        owned |= (
            {f"self.{name}"} if name in made else {f"pygame.{name}", f"random.{name}"}
        )
        for meant in sorted(owned - {name}):
            edit = edits.replace(code, use, meant)
            yield NO_OWNER.at(
                line, edit, 0.7 if name in made else 0.2, name=name, meant=meant
            )
        if name in IMPORTS and code.statements:
            first = code.statements[0]
            edit = edits.insert(code, first, IMPORTS[name], after=False)
            yield NO_IMPORT.at(first.lineno, edit, name=name, line=line)


def _made_too_late(code: Code, name: str, use: ast.expr) -> Iterator[Lead]:
    """A statement that needs what a later one in its block makes."""
    makers: list[ast.stmt] = [code.statement(store) for store in code.stores[name]]
    for maker in [*makers, *code.meant_by(use)]:
        block = code.block(maker)
        for user in block[: block.index(maker)]:
            if isinstance(user, ast.FunctionDef | ast.While):
                continue
            if any(use in ast.walk(part) for part in code.reach(user)):
                earlier = edits.move(code, [maker], user, after=False)
                for edit in earlier, edits.move(code, [user], maker):
                    yield TOO_EARLY.at(user.lineno, edit, name=name, line=maker.lineno)


def _first_values(code: Code, name: str, use: ast.expr) -> Iterator[Lead]:
    """A variable with no first value: one is tried before the loop, or in __init__."""
    places: list[tuple[ast.stmt, str, float]] = []
    if isinstance(use, ast.Attribute):
        own_class = next(code.around(use, ast.ClassDef), None)
        for start in code.every(ast.FunctionDef):
            if start.name == "__init__":
                share = 1 if code.parent(start) is own_class else 0.3
                rivals = [
                    p for p in code.reach(start) if code.parent(p) is code.parent(start)
                ]
                one = max(rivals, key=lambda part: len(_plain_values(part)))
                places.append(
                    ((_plain_values(one) or start.body)[-1], f"self.{name}", share)
                )
    elif isinstance(use, ast.Name) and (loop := code.main_loop):
        above = code.block(loop)[: code.block(loop).index(loop)]
        places += [(anchor, name, 1) for anchor in above[-1:]]
    for anchor, target, share in places:
        for rank, value in enumerate(FIRST_VALUES, 1):
            edit = edits.insert(code, anchor, f"{target} = {value}")
            fields = {"name": name, "line": use.lineno}
            yield NO_VALUE.at(last_line(anchor), edit, share / rank, **fields)


def _plain_values(function: ast.AST) -> list[ast.stmt]:
    """Lines such as `self.score = 0`."""
    found = within(function, ast.Assign)
    return [one for one in found if isinstance(one.value, ast.Constant)]


def _starts(code: Code, crashed: ast.stmt) -> Iterator[Lead]:
    """pygame.init() or set_mode(), moved or added above the line that needs it."""
    if any(
        code.statement(c).lineno < crashed.lineno and any(code.around(c, ast.While))
        for c in code.calls("quit")
    ):
        return
    top = [crashed, *code.around(crashed, ast.stmt)][-1]
    for call in code.calls("init", "set_mode"):
        one = code.statement(call)
        if one in code.block(crashed) and one.lineno > crashed.lineno:
            yield NOT_STARTED.at(
                crashed.lineno, edits.move(code, [one], crashed, False)
            )
    anchor = crashed if not any(code.around(crashed, ast.While)) else top
    edit = edits.insert(code, anchor, "pygame.init()", after=False)
    yield NOT_STARTED.at(anchor.lineno, edit, 0.25)


def _arguments(code: Code, call: ast.Call, message: str) -> Iterator[Lead]:
    name = called(call)
    for kind in code.every(ast.ClassDef):
        if kind.name == name and "takes no arguments" in message:
            fields = {"name": name, "line": call.lineno}
            edit = edits.insert(code, kind, "@dataclass", after=False)
            yield NO_DATACLASS.at(kind.lineno, edit, **fields)
            for one in within(kind, ast.FunctionDef):
                if "init" in one.name or "int_" in one.name:
                    text = code.source(one).replace(one.name, "__init__", 1)
                    edit = edits.replace(code, one, text)
                    yield NO_DATACLASS.at(one.lineno, edit, 2, **fields)
    if function := code.functions.get(name):
        parameters = [argument.arg for argument in function.args.args]
        if isinstance(code.parent(function), ast.ClassDef) and "self" not in parameters:
            text = code.source(function).replace(
                "(", "(self, " if parameters else "(self", 1
            )
            yield NO_SELF.at(
                function.lineno, edits.replace(code, function, text), name=name
            )
        for given in ways_to_call(code, name, call):
            edit = edits.replace(code, call, code.source(call.func) + given)
            yield MISCOUNTED.at(call.lineno, edit, name=name)
    for count in 4, 3, 2:
        for first, last in zip(call.args, call.args[count - 1 :]):
            start, stop = code.span(first)[0], code.span(last)[1]
            text = code.text[start:stop]
            edit = edits.Edit(start, stop, f"({text})")
            share = 1 if last is call.args[-1] else 0.3
            yield LOOSE.at(call.lineno, edit, share, name=name, code=text)
