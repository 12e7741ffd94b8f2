"""What the failing run says about each line: when it ran, what it drew, what it fed."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from snake_course.diagnosis.code import DRAWING, Code, last_line, slots, within
from snake_course.diagnosis.holder import find_holder
from snake_course.diagnosis.leads import quote
from snake_course.diagnosis.topics import interest, is_about
from snake_course.diagnosis.watching import Course, Sight
from snake_course.messages import _
from snake_course.runner import Shape

LATELY = 1200  # ms before the last thing that happened for the first time
SETTLED = 300  # ms after the start, by which all that runs in every frame has run
MOST_SHAPES = 120  # in a picture that is compared with the variables
CHANGERS = ("append", "insert", "pop", "remove", "appendleft", "popleft")


class Sign(NamedTuple):
    """Something in the failing run that points to a line, or away from it."""

    factor: float
    sentence: str = ""  # if it is strong enough to count as evidence


Signs = dict[int, Sign]


def signs(code: Code, course: Course, check: str) -> Signs:
    """The strongest sign of each line that has one."""
    found = dict(_when_they_ran(code, course, check))
    ending = course.ending
    if ending and ending.kind != "exit" and ending.line:
        calm = {line: Sign(min(sign.factor, 1)) for line, sign in found.items()}
        return calm | _before_the_crash(code, ending.line, ending.traceback)
    sights = [one for one in course.sights if len(one.shapes) <= MOST_SHAPES]
    others = [*_round_the_snake(code, sights)]
    if is_about(check, "picture") or check == "moves":
        others += _unseen(code, course, sights)
    for line, sign in others:
        if 0.5 < found.get(line, Sign(1)).factor < sign.factor:
            found[line] = sign
    return found


def _head(statement: ast.stmt) -> range:
    """The lines of a statement, without those of its blocks."""
    if isinstance(statement, ast.If | ast.While):
        return range(statement.lineno, last_line(statement.test) + 1)
    is_simple = not hasattr(statement, "body")
    last = last_line(statement) if is_simple else statement.lineno
    return range(statement.lineno, last + 1)


def _when_they_ran(
    code: Code, course: Course, check: str
) -> Iterator[tuple[int, Sign]]:
    ran = course.lines
    is_of_keys = any(is_about(check, one) for one in ("keys", "pause", "restart"))
    latest = max((visits.first for visits in ran.values()), default=0)
    for one in code.every(ast.stmt):
        if isinstance(one, ast.FunctionDef | ast.ClassDef | ast.Global):
            continue
        first = min((ran[n].first for n in _head(one) if n in ran), default=None)
        if first is None:
            sign = Sign(0.15)
        elif first >= course.last_key_at > 0 and is_of_keys:
            sign = Sign(4)
        elif first > max(SETTLED, latest - LATELY):
            sign = Sign(3)
        elif isinstance(one, ast.If | ast.While) and one.body[0].lineno not in ran:
            never = _("In the run that failed, `{test}` was never true.")
            sign = Sign(2, never.format(test=quote(code.source(one.test))))
            sign = sign if interest(check, code.source(one)[:400]) >= 1 else Sign(0.7)
        else:
            sign = Sign(1.5 if first > SETTLED else 1)
        yield from ((line, sign) for line in _head(one))


def _round_the_snake(code: Code, sights: list[Sight]) -> Iterator[tuple[int, Sign]]:
    """If the list is wrong, what changes it. If only the picture is, what draws it."""
    holder = find_holder(sights)
    if holder and not holder.is_whole:
        sentence = _("`{name}` holds the snake, and its cells came apart.")
        sign = Sign(3, sentence.format(name=holder.name))
        yield from ((line, sign) for line in _makers(code, holder.name))
    elif holder and not holder.is_shown:
        sentence = _("`{name}` holds a whole snake, but the picture does not show it.")
        sign = Sign(5, sentence.format(name=holder.name))
        for part in _drawers(code, holder.name):
            for one in within(part, ast.stmt):
                yield from ((line, sign) for line in _head(one))


def _drawers(code: Code, name: str) -> Iterator[ast.AST]:
    """The smallest statements that draw a list, and the functions that they call."""
    for use in code.loads[name]:
        if code.does(statement := code.statement(use)) & DRAWING:
            yield from code.reach(statement)


def _unseen(
    code: Code, course: Course, sights: list[Sight]
) -> Iterator[tuple[int, Sign]]:
    """Lines that drew something which never showed, and the lines that covered it."""
    shown, covers = set(), {}
    for sight in sights:
        for index, shape in enumerate(sight.shapes):
            over = [one for one in sight.shapes[index + 1 :] if _covers(one, shape)]
            under = [one for one in sight.shapes[:index] if _covers(one, shape)]
            if over:
                covers[shape.line[1]] = over[0].line[1]
            elif _is_inside(shape, sight) and not (
                under and under[-1].look == shape.look
            ):
                shown.add(shape.line[1])
    for call in code.calls("rect", "circle", "ellipse", "polygon") if sights else ():
        lines = _head(code.statement(call))
        if lines[0] in course.lines and not shown & set(lines):
            yield lines[0], Sign(4, _("What this line draws never showed."))
            feeders = [line for name in slots(call) for line in _makers(code, name)]
            yield from ((line, Sign(3)) for line in feeders)
    for line, cover in covers.items():
        if line not in shown:
            sentence = _("This line paints over what line {line} has drawn.")
            yield cover, Sign(3, sentence.format(line=line))


def _covers(over: Shape, under: Shape) -> bool:
    (a, b, c, d), (left, top, right, bottom) = over.box, under.box
    return over.solid and a <= left and b <= top and c >= right and d >= bottom


def _is_inside(shape: Shape, sight: Sight) -> bool:
    left, top, right, bottom = shape.box
    return right > 0 and bottom > 0 and left < sight.size[0] and top < sight.size[1]


def _makers(code: Code, name: str) -> list[int]:
    """The lines that give a name its value: assignments, list methods and returns."""
    lines = [store.lineno for store in code.stores[name]]
    lines += [call.lineno for call in code.calls(*CHANGERS) if name in slots(call.func)]
    if function := code.functions.get(name):
        lines += [one.lineno for one in within(function, ast.Return)]
    return lines


def _givers(code: Code, name: str) -> list[int]:
    """The calls of the functions that have a parameter of this name."""
    takers = [
        function.name
        for function in code.functions.values()
        if any(parameter.arg == name for parameter in function.args.args)
    ]
    return [call.lineno for call in code.calls(*takers)]


def _before_the_crash(code: Code, line: int, traceback: str) -> Signs:
    """The line that crashed, the calls that led there, and what feeds those."""
    callers = [int(number) for number in re.findall(r'", line (\d+)', traceback)]
    found = dict.fromkeys(callers, Sign(4, _("The crash came in a call from here.")))
    found[line] = Sign(12, _("The program broke down on this line."))
    sentence = _("`{name}` gets its value here, and line {line} then broke down.")
    lines = [line, *callers[-2:]]
    for distance, factor in enumerate([6, 3, 1.5]):
        nodes = [one for one in code.every(ast.expr) if one.lineno in lines]
        lines = []
        for name in dict.fromkeys(name for node in nodes for name in slots(node)):
            said = "" if distance else sentence.format(name=name, line=line)
            feeders = _makers(code, name) + (_givers(code, name) if distance else [])
            for feeder in sorted(set(feeders) - found.keys()):
                found[feeder] = Sign(factor, said)
                lines.append(feeder)
    return found
