"""The constants of the lessons as they are in this copy, which a teacher may change."""

import ast
import re
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from snake_course.content.steps import all_steps

ASSIGNMENT = re.compile(r"^([A-Z][A-Z_]*) = ([^#\n]*?) *(?:#.*)?$", re.MULTILINE)


class Constants(NamedTuple):
    """Those that the tools rely on, with the values that the course comes with."""

    width: int = 540
    height: int = 600
    cols: int = 18
    rows: int = 18
    cell: int = 30
    hud_height: int = 60
    fps: int = 60
    speed: float = 8
    start_length: int | None = None  # It differs from lesson to lesson.
    max_turns: int = 2
    max_steps_due: int = 2
    food_points: int = 10
    points_per_level: int = 100
    max_level: int = 10
    speed_per_level: float = 2
    bonus_chance: float = 0.35
    bonus_points: int = 50
    bonus_seconds: float = 8
    pulse_time: float = 600
    head_colour: tuple[int, ...] = (93, 202, 165)
    body_colour: tuple[int, ...] = (29, 158, 117)
    food_colour: tuple[int, ...] = (226, 75, 74)


USUAL = Constants()
SIZES = "width", "height", "cols", "rows", "cell", "hud_height"


@cache
def constants_at(name: str) -> Constants:
    """The constants of a step. A value counts if a neighbouring step has it too.

    So a change that was carried counts, and a learner's experiment in one of our
    files does not.
    """
    steps = all_steps()
    names = [step.name for step in steps]
    if name not in names:
        return USUAL
    at = names.index(name)
    near = [_values(step.source()) for step in steps[max(at - 1, 0) : at + 2]]
    values = {
        key: value
        for key, value in _values(steps[at].source()).items()
        if sum(other.get(key) == value for other in near) > 1
    }
    found = USUAL._replace(**values)  # type: ignore[arg-type]
    if "cols" not in values:
        return found
    height = found.hud_height + found.rows * found.cell
    return found._replace(width=found.cols * found.cell, height=height)


def with_usual_sizes(code: str) -> str:
    """The program, with the window and the board that the course comes with."""

    def restore(line: re.Match[str]) -> str:
        key = line[1].lower()
        is_size = key in SIZES and line[2].isdigit()
        return _with_value(line, str(getattr(USUAL, key))) if is_size else line[0]

    return ASSIGNMENT.sub(restore, code)


def refitted(old: str, new: str, code: str) -> tuple[str, str]:
    """An edit, with the values that `code` has for the constants that it repeats."""
    now = {line[1]: line[2] for line in ASSIGNMENT.finditer(code)}
    then = {line[1]: line[2] for line in ASSIGNMENT.finditer(old)}

    def refit(line: re.Match[str]) -> str:
        is_repeated = line[1] in now and then.get(line[1]) == line[2]
        return _with_value(line, now[line[1]]) if is_repeated else line[0]

    return ASSIGNMENT.sub(refit, old), ASSIGNMENT.sub(refit, new)


def _with_value(line: re.Match[str], value: str) -> str:
    return line[0].replace(f" = {line[2]}", f" = {value}", 1)


def _values(code: str) -> dict[str, object]:
    values = {}
    for name, text in ASSIGNMENT.findall(code):
        if name.lower() in Constants._fields:
            with suppress(ValueError, SyntaxError):  # It is worked out from others.
                values[name.lower()] = ast.literal_eval(text)
    return values
