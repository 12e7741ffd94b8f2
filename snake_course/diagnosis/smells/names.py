"""Names and words that are misspelt, or defined twice."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, name_of, within
from snake_course.diagnosis.leads import FAIR, STRONG, Lead, Slip
from snake_course.diagnosis.reading.nodes import literal_keys, value_of
from snake_course.diagnosis.reading.variables import alike, unread
from snake_course.messages import N_

MISSPELT = Slip(
    STRONG,
    N_("Is each name spelt the same where it is set and where it is read?"),
    N_("`{name}` is set here, but nothing reads it. Elsewhere you use `{meant}`."),
)
TWICE = Slip(
    STRONG,
    N_("Is each of your functions defined only once?"),
    N_(
        "`{name}` is defined on line {line}, and again here. Python keeps only the "
        "later one."
    ),
)
OVERWRITTEN = Slip(
    FAIR,
    N_("Is one of your variables given a value twice?"),
    N_("`{name}` gets a value on line {line}, and this line replaces it."),
)
UNMATCHED = Slip(
    STRONG,
    N_("Are your words in quotes spelt the same, capitals too, everywhere?"),
    N_("The word `{text}` here does not match `{meant}`, which you write elsewhere."),
)


def misspelt(code: Code) -> Iterator[Lead]:
    """`game.daed = True`."""
    read = [name for name in code.loads if name in code.stores]
    read += [key.value for key in literal_keys(code) if isinstance(key.value, str)]
    for name, stores in unread(code).items():
        for rank, meant in enumerate(alike(name, read, 0.6), 1):
            share = (0.1 if name.isupper() else 1) / rank / len(stores)
            for store in stores[:3]:
                edit = edits.rename(code, store, meant)
                yield MISSPELT.at(store.lineno, edit, share, name=name, meant=meant)


def defined_twice(code: Code) -> Iterator[Lead]:
    """An old version of a function or of a setting, left in."""
    earlier: dict[tuple[int, str], ast.stmt] = {}
    for one in code.statements:
        match one:
            case ast.FunctionDef(name=name, decorator_list=[]):
                slip = TWICE
            case ast.Assign(targets=[target]) if name_of(target):
                slip, name = OVERWRITTEN, code.source(target)
                if name in map(code.source, within(one.value, ast.expr)):
                    continue
            case _:
                continue
        key = id(code.block(one)), name
        first, earlier[key] = earlier.get(key), one
        if first and (slip is TWICE or not _is_read_between(code, name, first, one)):
            edit = edits.delete(code, one)
            yield slip.at(one.lineno, edit, name=name, line=first.lineno)


def _is_read_between(code: Code, name: str, first: ast.stmt, second: ast.stmt) -> bool:
    loads = code.loads[name.rpartition(".")[2]]
    return any(first.lineno < load.lineno < second.lineno for load in loads)


def unmatched_words(code: Code) -> Iterator[Lead]:
    """A direction that is "Up" in one place, and "up" in the others."""
    made: dict[str, list[ast.Constant]] = defaultdict(list)
    tested: dict[str, list[ast.Constant]] = defaultdict(list)
    keys = literal_keys(code)
    for text in code.every(ast.Constant):
        if isinstance(text.value, str) and text.value.isidentifier():
            is_tested = isinstance(code.parent(text), ast.Compare) or text in keys
            (tested if is_tested else made)[text.value].append(text)
    for some, others in (made, tested), (tested, made):
        for word in sorted(some.keys() - others.keys() - code.loads.keys()):
            share = 1 / len(some[word])
            meanings = alike(word, others)
            if not meanings and some is tested and len(some[word]) == 1:
                meanings = _words_given(code, some[word][0])
            for meant, text in product(meanings, some[word][:2]):
                edit = edits.retype(code, text, meant)
                yield UNMATCHED.at(text.lineno, edit, share, text=word, meant=meant)


def _words_given(code: Code, text: ast.Constant) -> list[str]:
    """The words that are assigned to the variable with which one is compared."""
    test = code.parent(text)
    stores = code.stores[name_of(test.left)] if isinstance(test, ast.Compare) else []
    values = [value_of(code.statement(store)) for store in stores]
    given = [one.value for one in values if isinstance(one, ast.Constant)]
    return [*dict.fromkeys(word for word in given if isinstance(word, str))]


SMELLS = [misspelt, defined_twice, unmatched_words]
