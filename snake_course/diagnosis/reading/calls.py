"""How one of the program's functions would be called at a place."""

import ast
import re

from snake_course.diagnosis.code import Code, called, name_of
from snake_course.diagnosis.reading.nodes import is_in_class, parameters, plain_names


def ways_to_call(code: Code, name: str, place: ast.AST) -> list[str]:
    """Brackets, with the arguments that a function is likely to want at a place."""
    function = code.functions.get(name)
    if not function or (name_of(place) == name and not code.meant_by(place)):
        return ["(60)" if name == "tick" else "()"]
    wanted = parameters(function)
    wanted = wanted[: len(wanted) - len(function.args.defaults)]
    by_name = [_argument(code, one, place) for one in wanted]
    options = [by_name] if all(by_name) else []
    for call in filter(code.callee, code.calls(name)):
        options.append([code.source(given) for given in call.args])
    return [*dict.fromkeys(f"({', '.join(option)})" for option in options)][:2]


def _argument(code: Code, parameter: str, place: ast.AST) -> str:
    """A variable of the same name, or what other functions are given for that name."""
    visible = code.visible(place)
    if parameter in visible:
        return parameter
    options = [*code.loads[parameter], *code.stores[parameter]]
    for call in filter(code.callee, code.every(ast.Call)):
        names = parameters(code.functions[called(call)])
        options += [given for name, given in zip(names, call.args) if name == parameter]
    for option in options:
        if plain_names(option) <= visible:
            return code.source(option)
    is_surface = re.search("surf|screen|win|disp|canvas|target", parameter)
    return next(iter(code.made_by("set_mode")), "") if is_surface else ""


def calls_of(code: Code, function: ast.FunctionDef, place: ast.stmt) -> list[str]:
    """Whole calls. A method has none where no object of its class is at hand."""
    name, parent = function.name, code.parent(function)
    if isinstance(parent, ast.ClassDef):
        if not (owner := _instance(code, parent, place)):
            return []
        name = f"{owner}.{name}"
    return [name + given for given in ways_to_call(code, function.name, place)]


def _instance(code: Code, kind: ast.ClassDef, place: ast.stmt) -> str:
    if kind in code.around(place, ast.ClassDef):
        return "self"
    made = code.keepers(kind.name)
    if made and plain_names(made[0]) <= code.visible(place):
        return code.source(made[0])
    return ""


def likeliest_call(code: Code, name: str, place: ast.AST) -> str:
    """One whole call, or "". A method is taken to be one of `self`."""
    owner = "self." if is_in_class(code, code.functions[name]) else ""
    brackets = ways_to_call(code, name, place)
    return owner + name + brackets[0] if brackets else ""
