"""Which of a program's names stand for the snake, the level or another part of it."""

import ast

from snake_course.diagnosis.code import Code, called, name_of, names_in
from snake_course.diagnosis.reading.calls import likeliest_call
from snake_course.diagnosis.reading.nodes import owner_of, plain_names, results
from snake_course.diagnosis.topics import is_of


def readings(code: Code, name: str, place: ast.AST) -> list[str]:
    """The ways in which a variable can be read at a place, the nearest first."""
    here = code.scope(place)
    uses = sorted(code.loads[name], key=lambda use: code.scope(use) is not here)
    at_hand = [use for use in uses if plain_names(use) <= code.visible(place)]
    return [*dict.fromkeys(map(code.source, at_hand))][:2]


def values_for(code: Code, subject: str, place: ast.AST) -> list[str]:
    """The calls and variables whose names have to do with a subject."""
    found = []
    for name in dict.fromkeys([*code.loads, *code.functions]):
        if not is_of(subject, name) or name.isupper():
            continue
        if function := code.functions.get(name):
            if results(function) and function is not code.scope(place):
                found.append(likeliest_call(code, name, place))
        elif not code.calls(name):
            found += readings(code, name, place)
    return list(filter(None, found))


def new_heads(code: Code) -> list[ast.Call]:
    """The calls that put a head on the snake."""
    return [
        call
        for call in code.calls("insert", "appendleft", "append")
        if call.args and not any(code.around(call, ast.For))
        if called(call) != "append" or is_of("body", name_of(owner_of(call)))
    ]


def shortened(code: Code) -> set[str]:
    """The lists from which something is taken out."""
    calls = code.calls("pop", "popleft", "remove")
    deleted = {name for one in code.every(ast.Delete) for name in names_in(one)}
    return deleted | {name_of(owner_of(call)) for call in calls}


def new_turns(code: Code) -> list[ast.Call]:
    """The calls that put a turn in the queue."""
    queues, heads = shortened(code), new_heads(code)
    return [
        call
        for call in code.calls("append")
        if call.args and name_of(owner_of(call)) in queues and call not in heads
    ]


def snakes(code: Code, place: ast.AST) -> list[str]:
    """The list of the snake's cells, as it is read at a place."""
    names = dict.fromkeys(name_of(owner_of(call)) for call in new_heads(code))
    return [text for name in names for text in readings(code, name, place)]
