"""Names that are not the ones that were meant."""

import ast
import builtins
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, is_stored, slot, within
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import FAIR, STRONG, Lead, Slip
from snake_course.messages import N_

# Attributes of a Rect or a vector: setting one is enough.
PYGAMES = frozenset(
    "x y left right top bottom center centerx centery topleft width height".split()
)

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
MISSPELT = Slip(
    STRONG,
    N_("Is each name spelt the same where it is set and where it is read?"),
    N_("`{name}` is set here, but nothing reads it. Elsewhere you use `{meant}`."),
)
HIDES = Slip(
    STRONG,
    N_("Does one of your variables have the same name as a function?"),
    N_("This makes a variable called `{name}`, which hides the function `{name}`."),
)
TWICE = Slip(
    STRONG,
    N_("Is each of your functions defined only once?"),
    N_(
        "`{name}` is defined on line {first} and again on line {second}. Python keeps "
        "only the later one."
    ),
)
OVERWRITTEN = Slip(
    FAIR,
    N_("Is one of your variables given a value twice?"),
    N_("`{name}` gets a value on line {first}, and this line replaces it."),
)
UNMATCHED = Slip(
    STRONG,
    N_("Are your words in quotes spelt the same, capitals too, everywhere?"),
    N_("`{text}` is used only like this. Elsewhere you write `{meant}`."),
)


def alike(name: str, names: Iterable[str], cutoff: float = 0.7) -> list[str]:
    """The other names that a misspelt one may stand for, likeliest first."""
    plain: dict[str, list[str]] = {}
    for other in sorted(set(names) - {name}):
        plain.setdefault(other.lower().replace("_", ""), []).append(other)
    close = get_close_matches(name.lower().replace("_", ""), plain, 3, cutoff)
    return [other for one in close for other in plain[one]]


def locals_of(function: ast.FunctionDef) -> dict[str, list[ast.Name]]:
    """Every use of each variable that a function assigns, and has for itself."""
    shared = {name for one in within(function, ast.Global) for name in one.names}
    shared |= {name for one in within(function, ast.Nonlocal) for name in one.names}
    uses: dict[str, list[ast.Name]] = {}
    for name in sorted(within(function, ast.Name), key=lambda name: name.lineno):
        uses.setdefault(name.id, []).append(name)
    return {
        name: nodes
        for name, nodes in uses.items()
        if name not in shared and any(map(is_stored, nodes))
    }


def lost_in_functions(code: Code) -> Iterator[Lead]:
    """A local variable, where a global or an attribute was meant."""
    for function in code.every(ast.FunctionDef):
        given = {argument.arg for argument in within(function, ast.arg)}
        lost = []
        for name, uses in locals_of(function).items():
            store = next(filter(is_stored, uses))
            statement = code.statement(store)
            if not isinstance(statement, ast.Assign | ast.AugAssign) or name in given:
                continue
            is_early = store is not uses[0] or isinstance(statement, ast.AugAssign)
            is_early |= name in map(slot, ast.walk(statement.value))
            is_odd = is_early or all(map(is_stored, uses))
            share = 1 if is_odd else 0.1
            fields = {"name": name, "function": function.name}
            if name in code.visible(code.tree):
                line, edit = _declare(code, function, [name])
                yield NOT_GLOBAL.at(line, edit, share, line=store.lineno, **fields)
                lost.append((name, store.lineno, is_odd))
            for meant in _attributes(code, name, store):
                owner = meant.removesuffix(name)
                both = [n for n in within(statement, ast.Name) if is_stored(n)]
                both = both if owner != meant else [store]
                edit = edits.replace_all(
                    code, [(n, meant if n is store else owner + n.id) for n in both]
                )
                yield NOT_ATTRIBUTE.at(store.lineno, edit, share, meant=meant, **fields)
            if name in code.functions and is_early:
                renamed = [
                    (use, f"{name}_now") for use in uses if not _is_call(code, use)
                ]
                yield HIDES.at(
                    store.lineno, edits.replace_all(code, renamed), name=name
                )
        if len(lost) > 1 and (odd := [one for one in lost if one[2]]):
            line, edit = _declare(code, function, [name for name, _, _ in lost])
            fields = {"name": odd[0][0], "function": function.name}
            yield NOT_GLOBAL.at(line, edit, 1.5, line=odd[0][1], **fields)


def _is_call(code: Code, name: ast.Name) -> bool:
    return getattr(code.parent(name), "func", None) is name


def _declare(
    code: Code, function: ast.FunctionDef, names: list[str]
) -> tuple[int, Edit]:
    """Names added to a function's `global` line, or to a new one."""
    for one in within(function, ast.Global):
        return one.lineno, edits.replace(
            code, one, ", ".join([code.source(one), *names])
        )
    has_docstring = ast.get_docstring(function) is not None
    line = f"global {', '.join(names)}"
    return function.lineno, edits.insert(code, function.body[0], line, has_docstring)


def _attributes(code: Code, name: str, place: ast.AST) -> list[str]:
    """Such as `self.score`, for `score`, if the owner is at hand."""
    uses = [*code.stores[name], *code.loads[name]]
    owners = code.visible(place)
    found = [
        code.source(use)
        for use in uses
        if isinstance(use, ast.Attribute | ast.Subscript) and name not in PYGAMES
        if slot(use.value) in owners
    ]
    if "self" in owners and any(isinstance(use, ast.Attribute) for use in uses):
        found += [f"self.{name}"] * (
            name not in PYGAMES
            or bool(found)
            or any(
                is_stored(use) and code.source(use).startswith("self.") for use in uses
            )
        )
    return [*dict.fromkeys(found)][:2]


def unread(code: Code) -> dict[str, list[ast.expr]]:
    """What is assigned and never read, with the places where it is assigned."""
    return {
        name: stores
        for name, stores in code.stores.items()
        if stores and not code.loads.get(name) and not name.startswith("_")
        if name not in PYGAMES or isinstance(stores[0], ast.Name)
    }


def misspelt(code: Code) -> Iterator[Lead]:
    """`game.daed = True`."""
    read = [
        name for name, loads in code.loads.items() if loads and code.stores.get(name)
    ]
    read += [
        key.value
        for one in code.every(ast.Dict)
        for key in one.keys
        if isinstance(key, ast.Constant) and isinstance(key.value, str)
    ]
    for name, stores in unread(code).items():
        for rank, meant in enumerate(alike(name, read, 0.6), 1):
            for store in stores[:3]:
                share = (0.1 if name.isupper() else 1) / rank / len(stores)
                edit = edits.rename(code, store, meant)
                yield MISSPELT.at(store.lineno, edit, share, name=name, meant=meant)


def defined_twice(code: Code) -> Iterator[Lead]:
    """An old version of a function or of a setting, left in."""
    earlier: dict[tuple[int, str], ast.stmt] = {}
    for one in code.statements:
        match one:
            case ast.FunctionDef(name=name, decorator_list=[]):
                slip = TWICE
            case ast.Assign(targets=[target]) if slot(target):
                slip, name = OVERWRITTEN, code.source(target)
                if name in map(code.source, within(one.value, ast.expr)):
                    continue
            case _:
                continue
        key = id(code.block(one)), name
        first, earlier[key] = earlier.get(key), one
        if first and (slip is TWICE or not _is_read_between(code, name, first, one)):
            lines = {"first": first.lineno, "second": one.lineno}
            yield slip.at(one.lineno, edits.delete(code, one), name=name, **lines)


def _is_read_between(code: Code, name: str, first: ast.stmt, second: ast.stmt) -> bool:
    loads = code.loads[name.rpartition(".")[2]]
    return any(first.lineno < load.lineno < second.lineno for load in loads)


def hidden_builtins(code: Code) -> Iterator[Lead]:
    """`max = 10`, in a program that also calls max()."""
    for name in sorted(vars(builtins).keys() | code.functions.keys()):
        stores = [store for store in code.stores[name] if isinstance(store, ast.Name)]
        for store in stores[:1] if code.calls(name) else ():
            scope = code.scope(store)
            uses = [
                use
                for use in within(scope, ast.Name)
                if use.id == name and not _is_call(code, use)
            ]
            edit = edits.replace_all(code, [(use, f"{name}_now") for use in uses])
            share = 1 if scope is code.tree else 0.2
            yield HIDES.at(store.lineno, edit, share, name=name)


def unmatched_words(code: Code) -> Iterator[Lead]:
    """A direction that is "Up" in one place, and "up" in the others."""
    made: dict[str, list[ast.Constant]] = {}
    tested: dict[str, list[ast.Constant]] = {}
    for text in code.every(ast.Constant):
        if isinstance(text.value, str) and text.value.isidentifier():
            holder = code.parent(text)
            is_key = text in getattr(holder, "keys", ())
            is_tested = isinstance(holder, ast.Compare) or is_key
            (tested if is_tested else made).setdefault(text.value, []).append(text)
    for some, others in (made, tested), (tested, made):
        for word in sorted(some.keys() - others.keys() - code.loads.keys()):
            for meant in alike(word, others):
                share = 1 / len(some[word]) if len(others[meant]) else 0.5
                for text in some[word][:2]:
                    edit = edits.retype(code, text, meant)
                    yield UNMATCHED.at(text.lineno, edit, share, text=word, meant=meant)


SMELLS = [lost_in_functions, misspelt, defined_twice, hidden_builtins, unmatched_words]
