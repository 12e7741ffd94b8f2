"""Code that looks as if it does something, and does not."""

import ast
import re
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, called, name_of, within
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import STRONG, SURE, Lead, Slip
from snake_course.diagnosis.reading.calls import ways_to_call
from snake_course.diagnosis.reading.nodes import below, results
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
NOT_CALLED_FOR_VALUE = NOT_CALLED._replace(weight=STRONG)
NOT_MADE = Slip(
    STRONG,
    N_("What is the difference between a class and an object that is made from it?"),
    N_("`{name}` has no brackets here, so this is the class itself and no new object."),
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
NO_F = Slip(
    SURE,
    N_("What makes Python put a value between the curly brackets in a text?"),
    N_("This text is not an f-string, so `{code}` is shown exactly as it is written."),
)


def idle_statements(code: Code) -> Iterator[Lead]:
    """A comparison, a name or a calculation that is a whole statement."""
    for statement in code.every(ast.Expr):
        value, line = statement.value, statement.lineno
        text = code.source(value)
        match value:
            case ast.Compare(left, [ast.Eq()], [right]):
                edit = edits.between(code, left, right, "=")
                yield COMPARES.at(line, edit, code=text, name=left)
            case ast.Tuple(elts=parts) if "==" in text:
                edit = edits.replace(code, value, text.replace("==", "=", 1))
                yield COMPARES.at(line, edit, code=text, name=parts[0])
            case ast.Name() | ast.Attribute() if not code.stores[name_of(value)]:
                for call in ways_to_call(code, name_of(value), value):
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
    if function := code.callee(call):
        return bool(results(function))
    return called(call) in PURE


def _ways_to_keep(code: Code, statement: ast.Expr) -> Iterator[Edit]:
    value, text = statement.value, code.source(statement)
    scope = code.scope(statement)
    if scope is not code.tree and not below(code, statement):
        if not any(one.value for one in within(scope, ast.Return)[1:]):
            yield edits.replace(code, statement, f"return {text}")
    if isinstance(value, ast.BinOp):
        yield _augmented(code, value)
    if isinstance(value, ast.Call) and called(value) in ("move", "inflate", "clamp"):
        yield edits.rename(code, value.func, f"{called(value)}_ip")
    targets = code.keepers(called(value)) if called(value) else []
    targets += [
        part
        for part in within(value, ast.expr)
        if code.stores[name_of(part)] and not name_of(part).isupper()
    ]
    for name in [*dict.fromkeys(map(code.source, targets))][:4]:
        yield edits.replace(code, statement, f"{name} = {text}")


def _augmented(code: Code, total: ast.BinOp) -> Edit:
    """`x += dx` for `x + dx`."""
    while isinstance(total.left, ast.BinOp):
        total = total.left
    sign = code.text[code.span(total.left)[1] : code.span(total.right)[0]]
    return edits.between(code, total.left, total.right, f"{sign.strip(' ()')}=")


def functions_as_values(code: Code) -> Iterator[Lead]:
    """A function that is compared, shown or stored, where its result was meant."""
    for node in code.every(ast.expr):
        if _is_function(code, node) and not _takes_a_function(code, node):
            text = code.source(node)
            for call in ways_to_call(code, name_of(node), node):
                edit = edits.replace(code, node, text + call)
                yield NOT_CALLED_FOR_VALUE.at(node.lineno, edit, code=text)


def classes_as_values(code: Code) -> Iterator[Lead]:
    """`snake = Snake`."""
    classes = {kind.name for kind in code.every(ast.ClassDef)}
    for one in code.every(ast.Assign):
        if isinstance(one.value, ast.Name) and one.value.id in classes:
            edit = edits.replace(code, one.value, f"{one.value.id}()")
            yield NOT_MADE.at(one.lineno, edit, name=one.value.id)


def _is_function(code: Code, node: ast.expr) -> bool:
    """Whether it names a function, and not a variable or a property."""
    name, functions = name_of(node), code.meant_by(node)
    is_pygames = isinstance(node, ast.Attribute) and name in NEED_BRACKETS
    if not (functions or is_pygames) or any(one.decorator_list for one in functions):
        return False
    return name not in code.stores and name not in code.visible(node)


def _takes_a_function(code: Code, node: ast.expr) -> bool:
    """Whether a function may stand at this place with no brackets of its own."""
    match parent := code.parent(node):
        case ast.keyword() | ast.Expr() | ast.Dict() | ast.Attribute() | ast.arg():
            return True
        case ast.Call(func):
            return node is func or called(parent) in TAKE_FUNCTIONS
        case ast.AnnAssign(annotation=annotation):
            return node is annotation
    return isinstance(parent, ast.FunctionDef)  # its decorator or its annotation


def signs_after_equals(code: Code) -> Iterator[Lead]:
    """`x =+ dx`."""
    pattern = re.compile(r" *(=\+|=-(?= )|(?<= )=-)")
    for one in code.every(ast.Assign):
        target = one.targets[0]
        if found := pattern.match(code.text, code.span(target)[1]):
            sign = found[1][1]
            edit = Edit(*found.span(1), f"{sign}=")
            yield SIGN_AFTER.at(one.lineno, edit, sign=sign, name=target)


def plain_strings(code: Code) -> Iterator[Lead]:
    """Braces round a variable, in a text with no f."""
    functions = {*code.functions, "len", "int"}
    for text in code.every(ast.Constant):
        if isinstance(code.parent(text), ast.Attribute | ast.Expr | ast.JoinedStr):
            continue
        found = isinstance(text.value, str) and re.search(r"\{(\w+).*?\}", text.value)
        if found and found[1] in code.visible(text) | functions:
            edit = edits.replace(code, text, f"f{code.source(text)}")
            yield NO_F.at(text.lineno, edit, code=found[0])


SMELLS = [
    idle_statements,
    functions_as_values,
    classes_as_values,
    signs_after_equals,
    plain_strings,
]
