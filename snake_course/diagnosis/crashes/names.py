"""A crash on a name that Python does not know."""

import ast
import builtins
import sys
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, name_of
from snake_course.diagnosis.crashes.order import first_values, made_too_late
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import STRONG, SURE, Lead, Slip
from snake_course.diagnosis.reading.nodes import literal_keys, on_line
from snake_course.diagnosis.reading.variables import alike, own_names
from snake_course.messages import N_
from snake_course.runner import Ending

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
    N_("There is no `{name}`. There is `{meant}`, which is spelt differently."),
)
SET_OTHERWISE = Slip(
    STRONG,
    SPELLING,
    N_("Line {line} asks for `{name}`, but here it is written `{meant}`."),
)
NO_OWNER = Slip(
    SURE,
    N_("Is that name a variable of its own, or does it belong to something?"),
    N_(
        "Python knows no `{name}` by itself here. It needs the name of its owner, as "
        "in `{meant}`."
    ),
)
NO_IMPORT = Slip(
    SURE,
    N_("Where does the name in the error come from?"),
    N_("Line {line} uses `{name}`, which has not been imported."),
)


def unknown_name(code: Code, name: str, line: int, ending: Ending) -> Iterator[Lead]:
    """It is misspelt here or elsewhere, or lacks an owner, an import or a value."""
    use = next((one for one in on_line(code, line) if _spells(one, name)), None)
    known = own_names(code) | {str(key.value) for key in literal_keys(code)}
    is_attribute_or_key = ending.error in ("AttributeError", "KeyError")
    nearest = list(ending.similar[:1])
    nearest += alike(name, {*known, *dir(builtins), "pygame", "random"}, 0.6)
    for rank, meant in enumerate(dict.fromkeys(nearest), 1):
        is_read = meant in code.loads
        if use and (name not in known or is_attribute_or_key):
            share = 1 / rank if is_read or len(code.loads[name]) < 2 else 0.1
            edit = _respelt(code, use, meant)
            yield UNKNOWN.at(line, edit, share, name=name, meant=meant)
        share = (0.3 if is_read else 4) / rank
        for place, edit in _respelt_definitions(code, meant, name):
            yield SET_OTHERWISE.at(
                place, edit, share, line=line, name=name, meant=meant
            )
    if not use:
        return
    if ending.error == "NameError":
        yield from _owners(code, name, use, name in known)
        yield from _imports(code, name, line)
    yield from made_too_late(code, name, use)
    yield from first_values(code, name, use)


def _spells(node: ast.expr, name: str) -> bool:
    return name_of(node) == name or (
        isinstance(node, ast.Constant) and node.value == name
    )


def _respelt(code: Code, node: ast.expr, name: str) -> Edit:
    change = edits.retype if isinstance(node, ast.Constant) else edits.rename
    return change(code, node, name)


def _respelt_definitions(code: Code, old: str, new: str) -> Iterator[tuple[int, Edit]]:
    """Each line that makes a variable, a key or a function, with its new name."""
    keys = [key for key in literal_keys(code) if key.value == old]
    for node in *code.stores[old][:2], *keys:
        yield node.lineno, _respelt(code, node, new)
    if function := code.functions.get(old):
        yield function.lineno, edits.rename_function(code, function, new)


def _owners(code: Code, name: str, use: ast.expr, is_known: bool) -> Iterator[Lead]:
    spellings = {code.source(one) for one in [*code.loads[name], *code.stores[name]]}
    spellings |= {f"self.{name}"} if is_known else {f"pygame.{name}", f"random.{name}"}
    for meant in sorted(spellings - {name}):
        edit, share = edits.replace(code, use, meant), 0.7 if is_known else 0.2
        yield NO_OWNER.at(use.lineno, edit, share, name=name, meant=meant)


def _imports(code: Code, name: str, line: int) -> Iterator[Lead]:
    if name in IMPORTS and code.statements:
        first = code.statements[0]
        edit = edits.insert(code, first, IMPORTS[name], after=False)
        yield NO_IMPORT.at(first.lineno, edit, name=name, line=line)
