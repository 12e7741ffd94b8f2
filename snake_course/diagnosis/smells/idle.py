"""Code that looks as if it does something, and does not."""

import ast
import re
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, slot, within
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import STRONG, SURE, Lead, Slip
from snake_course.messages import N_

# Functions and methods that change nothing, and only give a result.
PURE = frozenset(
    "min max round int abs sorted reversed list tuple choice randint randrange "
    "move inflate clamp render rotate scale copy get_ticks".split()
)
NEED_BRACKETS = frozenset(
    "Clock get_pressed get_ticks get_fps get_time get_rect get_width get_height "
    "copy pop random get".split()
)
TAKE_FUNCTIONS = ("map", "filter", "partial", "register")

COMPARES = Slip(
    SURE,
    N_("Which sign gives a variable a new value, and which only compares?"),
    N_("`{code}` only compares, and the answer is not used. `{name}` stays as it was."),
)
NOT_CALLED = Slip(
    SURE,
    N_("What must follow a function's name for the function to run?"),
    N_("`{code}` names a function, but has no brackets, so the function does not run."),
)
WASTED = Slip(
    SURE,
    N_("One line works out a new value. Where does that value go?"),
    N_("`{code}` works out a value, but nothing keeps it or returns it."),
)
DROPPED = WASTED._replace(weight=STRONG)
SIGN_AFTER = Slip(
    SURE,
    N_("Look at the lines that should add or take away. Is each sign in its place?"),
    N_(
        "Python reads `={sign}` as `=` and then a sign. So `{name}` is replaced each "
        "time, and its old value is lost."
    ),
)
ALWAYS = Slip(
    SURE,
    N_("Look at your tests with `or` or `and`. Is each side a whole comparison?"),
    N_("`{code}` stands alone in this test. It is not compared, and counts as true."),
)
NO_F = Slip(
    SURE,
    N_("What makes Python fill in the {{braces}} in a text?"),
    N_("This is not an f-string, so `{code}` is shown as it is, braces and all."),
)


def idle_statements(code: Code) -> Iterator[Lead]:
    """A comparison, a name or a calculation that is a whole statement."""
    for statement in code.every(ast.Expr):
        value, line = statement.value, statement.lineno
        text = code.source(value)
        match value:
            case ast.Compare(left, [ast.Eq()], [right]):
                edit = edits.between(code, left, right, "=")
                yield COMPARES.at(line, edit, code=text, name=code.source(left))
            case ast.Tuple(elts=parts) if "==" in text:
                edit = edits.replace(code, value, text.replace("==", "=", 1))
                yield COMPARES.at(line, edit, code=text, name=code.source(parts[0]))
            case ast.Name() | ast.Attribute() if not code.stores.get(slot(value)):
                for call in ways_to_call(code, slot(value), value):
                    edit = edits.replace(code, value, text + call)
                    yield NOT_CALLED.at(line, edit, code=text)
            case ast.Constant() | ast.Await() | ast.Yield() | ast.YieldFrom():
                pass
            case ast.Call() if not _only_gives(code, value):
                pass
            case _:
                slip = DROPPED if isinstance(value, ast.Call) else WASTED
                for rank, edit in enumerate(_ways_to_keep(code, statement), 1):
                    yield slip.at(line, edit, 1 / rank, code=text)


def _only_gives(code: Code, call: ast.Call) -> bool:
    """Whether a call is made for its result."""
    if function := code.target(call):
        return any(one.value for one in within(function, ast.Return))
    return called(call) in PURE


def _ways_to_keep(code: Code, statement: ast.Expr) -> Iterator[Edit]:
    value, text = statement.value, code.source(statement)
    scope = code.scope(statement)
    if scope is not code.tree and statement is code.block(statement)[-1]:
        if not any(one.value for one in within(scope, ast.Return)[1:]):
            yield edits.replace(code, statement, f"return {text}")
    if isinstance(value, ast.BinOp):
        first: ast.BinOp = value
        while isinstance(first.left, ast.BinOp):
            first = first.left
        sign = code.text[code.span(first.left)[1] : code.span(first.right)[0]]
        yield edits.between(code, first.left, first.right, f"{sign.strip(' ()')}=")
    if called(value) in ("move", "inflate", "clamp"):
        assert isinstance(value, ast.Call)
        yield edits.rename(code, value.func, f"{called(value)}_ip")
    targets = [
        one.targets[0]
        for one in code.every(ast.Assign)
        if called(value) and called(one.value) == called(value)
    ]
    targets += [
        part
        for part in within(value, ast.expr)
        if code.stores.get(slot(part)) and not slot(part).isupper()
    ]
    for name in [*dict.fromkeys(map(code.source, targets))][:4]:
        yield edits.replace(code, statement, f"{name} = {text}")


def ways_to_call(code: Code, name: str, place: ast.AST) -> list[str]:
    """Brackets, with the arguments that a function is likely to want at a place."""
    function = code.functions.get(name)
    if not function or (slot(place) == name and not code.meant_by(place)):
        return ["(60)" if name == "tick" else "()"]
    others = [
        f"({', '.join(map(code.source, c.args))})"
        for c in code.calls(name)
        if code.target(c)
    ]
    wanted = [argument.arg for argument in function.args.args if argument.arg != "self"]
    wanted = wanted[: len(wanted) - len(function.args.defaults)]
    found = [_argument(code, one, place) for one in wanted]
    by_name = [f"({', '.join(found)})"] if all(found) else []
    return [*dict.fromkeys(by_name + others)][:2]


def _argument(code: Code, parameter: str, place: ast.AST) -> str:
    """A variable of the same name, or what other functions are given for that name."""
    visible = code.visible(place)
    if parameter in visible:
        return parameter
    options = [*code.loads[parameter], *code.stores[parameter]]
    for call in filter(code.target, code.every(ast.Call)):
        names = [
            a.arg for a in code.functions[called(call)].args.args if a.arg != "self"
        ]
        options += [given for name, given in zip(names, call.args) if name == parameter]
    for option in options:
        if {name.id for name in within(option, ast.Name)} <= visible:
            return code.source(option)
    is_surface = re.search("surf|screen|win|disp|canvas|target", parameter)
    return next(iter(code.made_by("set_mode")), "") if is_surface else ""


def functions_as_values(code: Code) -> Iterator[Lead]:
    """A function that is compared, shown or stored, where its result was meant."""
    for node in code.every(ast.expr):
        name, holder = slot(node), code.parent(node)
        functions = code.meant_by(node)
        is_pygames = isinstance(node, ast.Attribute) and name in NEED_BRACKETS
        if not (functions or is_pygames) or code.stores.get(name):
            continue
        if isinstance(
            holder, ast.keyword | ast.Expr | ast.Dict | ast.Attribute | ast.arg
        ):
            continue
        if node in (
            getattr(holder, part, 0) for part in ("func", "annotation", "returns")
        ):
            continue
        if name in code.visible(node) or any(one.decorator_list for one in functions):
            continue
        if isinstance(holder, ast.Call) and called(holder) in TAKE_FUNCTIONS:
            continue
        for call in ways_to_call(code, name, node):
            edit = edits.replace(code, node, code.source(node) + call)
            slip = NOT_CALLED._replace(weight=STRONG)
            yield slip.at(node.lineno, edit, code=code.source(node))


def signs_after_equals(code: Code) -> Iterator[Lead]:
    """`x =+ dx`."""
    for one in code.every(ast.Assign):
        start = code.span(one.targets[0])[1]
        if found := re.compile(r" *(=\+|=-(?= )|(?<= )=-)").match(code.text, start):
            sign = found[1][1]
            edit = Edit(*found.span(1), f"{sign}=")
            yield SIGN_AFTER.at(
                one.lineno, edit, sign=sign, name=code.source(one.targets[0])
            )


def lone_values(code: Code) -> Iterator[Lead]:
    """`key == K_r or K_RETURN`."""
    for test in code.every(ast.BoolOp):
        for before, value in zip(test.values, test.values[1:]):
            is_fixed = slot(value).startswith("K_") or slot(value).isupper()
            if (is_fixed or isinstance(value, ast.Constant)) and (
                isinstance(before, ast.Compare)
            ):
                start, stop = code.span(before)[0], code.span(before.comparators[0])[0]
                text = code.source(value)
                edit = edits.replace(code, value, code.text[start:stop] + text)
                yield ALWAYS.at(value.lineno, edit, code=text)


def plain_strings(code: Code) -> Iterator[Lead]:
    """Braces round a variable, in a text with no f."""
    for text in code.every(ast.Constant):
        found = isinstance(text.value, str) and re.search(r"\{(\w+).*?\}", text.value)
        holder = code.parent(text)
        if found and not isinstance(holder, ast.Attribute | ast.Expr | ast.JoinedStr):
            if found[1] in code.visible(text) | code.functions.keys() | {"len", "int"}:
                edit = edits.replace(code, text, f"f{code.source(text)}")
                yield NO_F.at(text.lineno, edit, code=found[0])


SMELLS = [
    idle_statements,
    functions_as_values,
    signs_after_equals,
    lone_values,
    plain_strings,
]
