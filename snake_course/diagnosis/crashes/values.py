"""A crash on values of the wrong kind, or on too many or too few of them."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, name_of, within
from snake_course.diagnosis.leads import STRONG, SURE, Lead, Slip
from snake_course.diagnosis.reading.calls import ways_to_call
from snake_course.diagnosis.reading.nodes import is_callee, is_in_class, on_line
from snake_course.messages import N_

NO_DATACLASS = Slip(
    SURE,
    N_("How does your class know what to do with the values that it is given?"),
    N_("`{name}` is given values on line {line}, but has no way to take them in."),
)
NO_TYPE = Slip(
    STRONG,
    N_("Look at the attributes in your class. Does each have a colon and a type?"),
    N_(
        "`{name}` has no colon and type after it. Without them, a dataclass cannot "
        "be given a value for it."
    ),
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
    N_("`{name}` is given `{code}` one by one, but it needs them as one value."),
)
BRACKETS = Slip(
    STRONG,
    N_("Which brackets call a function, and which look something up?"),
    N_(
        "`{code}` has the wrong kind of brackets. Round ones call a function, and "
        "square ones look up an item."
    ),
)
NOT_TEXT = Slip(
    STRONG,
    N_("Is the value that you show a text, or a number?"),
    N_("`{code}` is a number, in a place where Python needs a text."),
)
NOT_WHOLE = Slip(
    STRONG,
    N_("What kind of number does a division give, and what kind is needed?"),
    N_(
        "`{code}` gives a float, even when nothing is left over. Line {line} needs an "
        "int."
    ),
)


def wrong_brackets(code: Code, line: int) -> Iterator[Lead]:
    """`KEYS(key)`, and `snake.append[head]`."""
    for one in on_line(code, line):
        match one:
            case ast.Call(owner, [inner]) if code.stores[name_of(owner)]:
                new = f"[{code.source(inner)}]"
            case ast.Subscript(owner, inner) if not code.stores[name_of(owner)]:
                new = f"({code.source(inner)})"
            case _:
                continue
        edit = edits.replace(code, one, code.source(owner) + new)
        yield BRACKETS.at(line, edit, code=one)


def wrong_arguments(code: Code, line: int, message: str) -> Iterator[Lead]:
    """A call that does not fit what it calls."""
    for call in on_line(code, line):
        if isinstance(call, ast.Call):
            if "takes no arguments" in message:
                yield from _no_constructor(code, call)
            yield from _untyped_fields(code, call)
            yield from _miscounted(code, call)
            yield from _loose_values(code, call)


def _no_constructor(code: Code, call: ast.Call) -> Iterator[Lead]:
    name, line = called(call), call.lineno
    for kind in code.every(ast.ClassDef):
        if kind.name != name:
            continue
        edit = edits.insert(code, kind, "@dataclass", after=False)
        yield NO_DATACLASS.at(kind.lineno, edit, name=name, line=line)
        for one in within(kind, ast.FunctionDef):
            if "init" in one.name or "int_" in one.name:
                edit = edits.rename_function(code, one, "__init__")
                yield NO_DATACLASS.at(one.lineno, edit, 2, name=name, line=line)


def _untyped_fields(code: Code, call: ast.Call) -> Iterator[Lead]:
    """`best = 0` in a dataclass, for `best: int = 0`."""
    kinds = [one for one in code.every(ast.ClassDef) if one.name == called(call)]
    for field in (one for kind in kinds if kind.decorator_list for one in kind.body):
        match field:
            case ast.Assign([ast.Name(id=name) as target], ast.Constant(value=value)):
                type_name = "object" if value is None else type(value).__name__
                edit = edits.replace(code, target, f"{name}: {type_name}")
                is_given = any(keyword.arg == name for keyword in call.keywords)
                yield NO_TYPE.at(field.lineno, edit, 2 if is_given else 0.5, name=name)


def _miscounted(code: Code, call: ast.Call) -> Iterator[Lead]:
    name = called(call)
    if not (function := code.functions.get(name)):
        return
    taken = [argument.arg for argument in function.args.args]
    if is_in_class(code, function) and "self" not in taken:
        text = code.source(function).replace("(", "(self, " if taken else "(self", 1)
        edit = edits.replace(code, function, text)
        yield NO_SELF.at(function.lineno, edit, name=name)
    for given in ways_to_call(code, name, call):
        edit = edits.replace(code, call, code.source(call.func) + given)
        yield MISCOUNTED.at(call.lineno, edit, name=name)


def _loose_values(code: Code, call: ast.Call) -> Iterator[Lead]:
    for count in 4, 3, 2:
        for first, last in zip(call.args, call.args[count - 1 :]):
            edit = edits.bracket(code, first, last)
            text = code.text[edit.start : edit.stop]
            share = 1 if last is call.args[-1] else 0.3
            yield LOOSE.at(call.lineno, edit, share, name=called(call), code=text)


def not_texts(code: Code, line: int) -> Iterator[Lead]:
    """`"Score: " + score`."""
    for one in on_line(code, line):
        is_given = isinstance(code.parent(one), ast.BinOp | ast.Call)
        if is_given and not isinstance(one, ast.Constant) and not is_callee(code, one):
            edit = edits.replace(code, one, f"str({code.source(one)})")
            yield NOT_TEXT.at(line, edit, code=one)


def not_whole(code: Code, line: int) -> Iterator[Lead]:
    """`/` for `//`, anywhere in the program."""
    for one in code.every(ast.BinOp):
        if isinstance(one.op, ast.Div):
            edit = edits.between(code, one.left, one.right, "//")
            yield NOT_WHOLE.at(one.lineno, edit, code=one, line=line)
