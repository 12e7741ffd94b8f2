"""Up, down, left and right, in all the forms that a program gives them."""

import ast

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, name_of, number, within
from snake_course.diagnosis.edits import Edit
from snake_course.sight.grid import WAYS

LETTERS = {"K_w": "up", "K_a": "left", "K_s": "down", "K_d": "right"}
INITIALS = {way[0].upper(): way for way in WAYS}
COMPASS = {"north": "up", "west": "left", "south": "down", "east": "right"}


def way_of(node: ast.AST) -> str:
    """The direction that a key, a name, a word or a pair of numbers stands for."""
    match node:
        case ast.Tuple([x, y]) | ast.List([x, y]):
            signs = _sign(x), _sign(y)
            return next((way for way, step in WAYS.items() if step == signs), "")
        case ast.Constant(value=str(word)):
            name = INITIALS.get(word, word)
        case _ if name_of(node).isupper() or name_of(node) in LETTERS:
            name = name_of(node)
        case _:
            return ""
    name = LETTERS.get(name, name.lower().removeprefix("k_"))
    return name if name in WAYS else COMPASS.get(name, "")


def ways_in(test: ast.expr) -> list[str]:
    """The directions that a test speaks of."""
    return [way for way in map(way_of, within(test, ast.expr)) if way]


def _sign(node: ast.expr) -> int | None:
    value = number(node)
    return None if value is None else (value > 0) - (value < 0)


def pointed(code: Code, node: ast.expr, way: str) -> Edit:
    """What `way_of` understood, changed to stand for another way."""
    spelt = (name_of(node) or code.source(node)[1:-1]).lower()
    if spelt in COMPASS:
        way = next(point for point in COMPASS if COMPASS[point] == way)
    match node:
        case ast.Tuple(parts) | ast.List(parts):
            size = max(abs(number(part) or 0) for part in parts)
            steps = [str(size * sign) for sign in WAYS[way]]
            return edits.replace_all(code, list(zip(parts, steps)))
        case ast.Constant(value=str(word)) if word in INITIALS:
            return edits.retype(code, node, way[0].upper())
        case ast.Constant(value=str(word)) if word.isupper():
            return edits.retype(code, node, way.upper())
        case ast.Constant(value=str(word)):
            return edits.retype(code, node, way.title() if word.istitle() else way)
    if name_of(node) in LETTERS:
        name = next(key for key in LETTERS if LETTERS[key] == way)
    else:
        name = name_of(node).replace(spelt.removeprefix("k_").upper(), way.upper())
    return edits.rename(code, node, name)
