"""Variables that are a function's own by mistake, or that hide a function."""

import ast
import builtins
from collections.abc import Iterator
from typing import NamedTuple

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, is_stored, name_of, names_in, within
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import STRONG, Lead, Slip
from snake_course.diagnosis.reading.nodes import is_callee
from snake_course.diagnosis.reading.variables import RECT_PARTS, locals_of
from snake_course.messages import N_

WHICH_VARIABLE = N_(
    "A function gives a variable a new value. Is that the same variable that the "
    "rest of the program reads?"
)
NOT_GLOBAL = Slip(
    STRONG,
    WHICH_VARIABLE,
    N_(
        "Line {line} assigns to `{name}` inside a function that has not declared it "
        "global. That makes a new variable, and the outer `{name}` stays as it was."
    ),
)
NOT_ATTRIBUTE = Slip(
    STRONG,
    WHICH_VARIABLE,
    N_(
        "`{name}` here is a new variable that lasts only until the function ends. The "
        "rest of the program reads `{meant}`, which stays as it was."
    ),
)
HIDES = Slip(
    STRONG,
    N_("Does one of your variables have the same name as a function?"),
    N_(
        "This line makes a variable called `{name}`, which hides the function `{name}`."
    ),
)


class Local(NamedTuple):
    """A variable that a function assigns for itself."""

    name: str
    store: ast.Name  # the first
    is_odd: bool  # It is read before it has a value, or never read at all.

    @property
    def share(self) -> float:
        """How likely it is to be a slip."""
        return 1 if self.is_odd else 0.1


def _locals(code: Code, function: ast.FunctionDef) -> Iterator[Local]:
    given = {argument.arg for argument in within(function, ast.arg)}
    for name, uses in locals_of(function).items():
        store = next(filter(is_stored, uses))
        one = code.statement(store)
        if isinstance(one, ast.Assign | ast.AugAssign) and name not in given:
            reads_itself = isinstance(one, ast.AugAssign) or name in names_in(one.value)
            is_read_early = reads_itself or store is not uses[0]
            yield Local(name, store, is_read_early or all(map(is_stored, uses)))


def missing_globals(code: Code) -> Iterator[Lead]:
    """A local variable, where the global one of that name was meant."""
    outer = code.visible(code.tree)
    for function in code.every(ast.FunctionDef):
        lost = [local for local in _locals(code, function) if local.name in outer]
        options = [(local, [local.name], local.share) for local in lost]
        odd = [local for local in lost if local.is_odd]
        if odd and len(lost) > 1:
            options.append((odd[0], [local.name for local in lost], 1.5))
        for local, names, share in options:
            at, edit = _declare(code, function, names)
            name, line = local.name, local.store.lineno
            yield NOT_GLOBAL.at(at, edit, share, name=name, line=line)


def _declare(
    code: Code, function: ast.FunctionDef, names: list[str]
) -> tuple[int, Edit]:
    """Names added to a function's `global` line, or to a new one."""
    if declarations := within(function, ast.Global):
        first = declarations[0]
        text = ", ".join([code.source(first), *names])
        return first.lineno, edits.replace(code, first, text)
    has_docstring = ast.get_docstring(function) is not None
    text = f"global {', '.join(names)}"
    return function.lineno, edits.insert(code, function.body[0], text, has_docstring)


def missing_owners(code: Code) -> Iterator[Lead]:
    """A local variable, where an attribute was meant."""
    for function in code.every(ast.FunctionDef):
        for local in _locals(code, function):
            name, line = local.name, local.store.lineno
            for meant in _attributes(code, name, local.store):
                edit = _owned(code, local.store, meant)
                yield NOT_ATTRIBUTE.at(line, edit, local.share, name=name, meant=meant)


def _attributes(code: Code, name: str, place: ast.AST) -> list[str]:
    """Such as `self.score`, for `score`, if the owner is at hand."""
    owners = code.visible(place)
    uses = [*code.stores[name], *code.loads[name]]
    owned = [use for use in uses if isinstance(use, ast.Attribute | ast.Subscript)]
    if name in RECT_PARTS:  # It may be a Rect's, so only `self.x = ...` counts.
        found = []
        is_own = any(code.source(one).startswith("self.") for one in code.stores[name])
    else:
        found = [code.source(use) for use in owned if name_of(use.value) in owners]
        is_own = any(isinstance(use, ast.Attribute) for use in owned)
    if is_own and "self" in owners:
        found.append(f"self.{name}")
    return [*dict.fromkeys(found)][:2]


def _owned(code: Code, store: ast.Name, meant: str) -> Edit:
    """The owner written before a name, and before those assigned along with it."""
    if not meant.endswith(store.id):  # `game["score"]`
        return edits.replace(code, store, meant)
    owner = meant.removesuffix(store.id)
    stores = filter(is_stored, within(code.statement(store), ast.Name))
    return edits.replace_all(code, [(one, owner + one.id) for one in stores])


def hidden_functions(code: Code) -> Iterator[Lead]:
    """`max = 10` in a program that also calls max(), and `speed = speed()`."""
    for name in sorted(code.stores.keys() & {*dir(builtins), *code.functions}):
        stores = [store for store in code.stores[name] if isinstance(store, ast.Name)]
        for scope in dict.fromkeys(map(code.scope, stores)):
            uses = [use for use in within(scope, ast.Name) if use.id == name]
            variables = [use for use in uses if not is_callee(code, use)]
            if variables != uses:
                first = next(one for one in stores if code.scope(one) is scope)
                edit = edits.replace_all(code, [(v, f"{name}_now") for v in variables])
                yield HIDES.at(first.lineno, edit, name=name)


SMELLS = [missing_globals, missing_owners, hidden_functions]
