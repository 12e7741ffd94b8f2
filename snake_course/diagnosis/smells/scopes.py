"""Variables that are a function's own by mistake, or that hide a function."""

import ast
import builtins
from collections.abc import Iterator
from typing import NamedTuple

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, is_stored, slot, slots, within
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import STRONG, Lead, Slip
from snake_course.diagnosis.reading.nodes import is_callee
from snake_course.diagnosis.reading.variables import PYGAMES, locals_of
from snake_course.messages import N_

WHICH_VARIABLE = N_(
    "A function gives a variable a new value. Is that the same variable that the "
    "rest of the program reads?"
)
NOT_GLOBAL = Slip(
    STRONG,
    WHICH_VARIABLE,
    N_(
        "Line {line} assigns to `{name}` inside `{function}`, which has not declared "
        "it global. That makes a new variable, and the outer `{name}` stays as it was."
    ),
)
NOT_ATTRIBUTE = Slip(
    STRONG,
    WHICH_VARIABLE,
    N_(
        "`{name}` here is a new variable that lasts only until `{function}` ends. "
        "The rest of the program reads `{meant}`, which stays as it was."
    ),
)
HIDES = Slip(
    STRONG,
    N_("Does one of your variables have the same name as a function?"),
    N_("This makes a variable called `{name}`, which hides the function `{name}`."),
)


class Local(NamedTuple):
    """A variable that a function assigns for itself."""

    name: str
    uses: list[ast.Name]
    store: ast.Name  # the first
    is_read_early: bool

    @property
    def is_odd(self) -> bool:
        """Whether it is read before it has a value, or never read at all."""
        return self.is_read_early or all(map(is_stored, self.uses))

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
            reads_itself = isinstance(one, ast.AugAssign) or name in slots(one.value)
            yield Local(name, uses, store, reads_itself or store is not uses[0])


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
            line, edit = _declare(code, function, names)
            fields = {"name": local.name, "function": function.name}
            yield NOT_GLOBAL.at(line, edit, share, line=local.store.lineno, **fields)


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
            for meant in _attributes(code, local.name, local.store):
                edit = _owned(code, local.store, meant)
                fields = {"name": local.name, "function": function.name, "meant": meant}
                yield NOT_ATTRIBUTE.at(local.store.lineno, edit, local.share, **fields)


def _attributes(code: Code, name: str, place: ast.AST) -> list[str]:
    """Such as `self.score`, for `score`, if the owner is at hand."""
    owners = code.visible(place)
    uses = [*code.stores[name], *code.loads[name]]
    owned = [use for use in uses if isinstance(use, ast.Attribute | ast.Subscript)]
    if name in PYGAMES:  # It may be a Rect's, so only `self.x = ...` counts.
        found = []
        is_own = any(code.source(one).startswith("self.") for one in code.stores[name])
    else:
        found = [code.source(use) for use in owned if slot(use.value) in owners]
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


def hidden_in_functions(code: Code) -> Iterator[Lead]:
    """`speed = speed()`, inside a function."""
    for function in code.every(ast.FunctionDef):
        for local in _locals(code, function):
            if local.name in code.functions and local.is_read_early:
                edit = _renamed(code, local.uses)
                yield HIDES.at(local.store.lineno, edit, name=local.name)


def hidden_functions(code: Code) -> Iterator[Lead]:
    """`max = 10`, in a program that also calls max()."""
    for name in sorted({*dir(builtins), *code.functions}):
        stores = [store for store in code.stores[name] if isinstance(store, ast.Name)]
        if stores and code.calls(name):
            scope = code.scope(stores[0])
            uses = [use for use in within(scope, ast.Name) if use.id == name]
            share = 1 if scope is code.tree else 0.2
            yield HIDES.at(stores[0].lineno, _renamed(code, uses), share, name=name)


def _renamed(code: Code, uses: list[ast.Name]) -> Edit:
    """Another name for the variable, while the calls keep theirs."""
    variables = [use for use in uses if not is_callee(code, use)]
    return edits.replace_all(code, [(use, f"{use.id}_now") for use in variables])


SMELLS = [missing_globals, missing_owners, hidden_in_functions, hidden_functions]
