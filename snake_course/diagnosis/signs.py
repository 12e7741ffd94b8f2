"""What the failing run says about each line: when it ran, what it drew, what it fed."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from snake_course.diagnosis.code import DRAWING, Code, head_lines, names_in, within
from snake_course.diagnosis.leads import quote
from snake_course.diagnosis.snake_list import find_snake_list
from snake_course.diagnosis.topics import interest, is_about
from snake_course.diagnosis.watching import Playback, Snapshot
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


Signs = dict[int, Sign]  # by line
NO_SIGN = Sign(1)
NEVER_RAN = Sign(0.15)


def signs(code: Code, playback: Playback, check: str) -> Signs:
    """The strongest sign of each line that has one."""
    found = dict(_when_they_ran(code, playback, check))
    ending = playback.ending
    if ending and ending.kind != "exit" and ending.line:
        calm = {line: Sign(min(sign.factor, 1)) for line, sign in found.items()}
        return calm | _before_the_crash(code, ending.line, ending.traceback)
    snapshots = [one for one in playback.snapshots if len(one.shapes) <= MOST_SHAPES]
    others = [*_round_the_snake(code, snapshots)]
    if is_about(check, "picture") or check == "moves":
        others += _unseen(code, playback, snapshots)
    for line, sign in others:
        known = found.get(line, NO_SIGN)
        if known != NEVER_RAN and known.factor < sign.factor:
            found[line] = sign
    return found


def _when_they_ran(
    code: Code, playback: Playback, check: str
) -> Iterator[tuple[int, Sign]]:
    ran = playback.lines
    is_of_keys = any(is_about(check, one) for one in ("keys", "pause", "restart"))
    latest = max((visits.first for visits in ran.values()), default=0)
    for one in code.every(ast.stmt):
        if isinstance(one, ast.FunctionDef | ast.ClassDef | ast.Global):
            continue
        first = min((ran[n].first for n in head_lines(one) if n in ran), default=None)
        if first is None:
            sign = NEVER_RAN
        elif first >= playback.last_key_at > 0 and is_of_keys:
            sign = Sign(4)
        elif first > max(SETTLED, latest - LATELY):
            sign = Sign(3)
        elif isinstance(one, ast.If | ast.While) and one.body[0].lineno not in ran:
            sign = _never_true(code, one, check)
        else:
            sign = Sign(1.5 if first > SETTLED else 1)
        yield from ((line, sign) for line in head_lines(one))


def _never_true(code: Code, guard: ast.If | ast.While, check: str) -> Sign:
    """A test that was never true counts only if it has to do with the check."""
    if interest(check, code.source(guard)[:400]) < 1:
        return Sign(0.7)
    sentence = _("In the run that failed, `{test}` was never true.")
    return Sign(2, sentence.format(test=quote(code, guard.test)))


def _round_the_snake(
    code: Code, snapshots: list[Snapshot]
) -> Iterator[tuple[int, Sign]]:
    """If the list is wrong, what changes it. If only the picture is, what draws it."""
    snake = find_snake_list(snapshots)
    if snake and not snake.is_whole:
        sentence = _("`{name}` holds the snake, and its cells came apart.")
        sign = Sign(3, sentence.format(name=snake.name))
        yield from ((line, sign) for line in _makers(code, snake.name))
    elif snake and not snake.is_shown:
        sentence = _("`{name}` holds a whole snake, but the picture does not show it.")
        sign = Sign(5, sentence.format(name=snake.name))
        for part in _what_draws(code, snake.name):
            for one in within(part, ast.stmt):
                yield from ((line, sign) for line in head_lines(one))


def _what_draws(code: Code, name: str) -> Iterator[ast.AST]:
    """The smallest statements that draw a list, and the functions that they call."""
    for use in code.loads[name]:
        if code.does(statement := code.statement(use)) & DRAWING:
            yield from code.reach(statement)


def _unseen(
    code: Code, playback: Playback, snapshots: list[Snapshot]
) -> Iterator[tuple[int, Sign]]:
    """Lines that drew something which never showed, and the lines that covered it."""
    if not snapshots:
        return
    shown, covers = _shown_and_covered(snapshots)
    for call in code.calls("rect", "circle", "ellipse", "polygon"):
        lines = head_lines(code.statement(call))
        if lines[0] in playback.lines and shown.isdisjoint(lines):
            yield (
                lines[0],
                Sign(4, _("What this line draws was never seen in the window.")),
            )
            for name in names_in(call):
                yield from ((line, Sign(3)) for line in _makers(code, name))
    for line, cover in covers.items():
        if line not in shown:
            sentence = _("This line paints over what line {line} has drawn.")
            yield cover, Sign(3, sentence.format(line=line))


def _shown_and_covered(snapshots: list[Snapshot]) -> tuple[set[int], dict[int, int]]:
    """The lines whose shapes could be seen, and the line that covered each other."""
    shown, covers = set(), {}
    for snapshot in snapshots:
        shapes = snapshot.shapes
        for index, shape in enumerate(shapes):
            over = [one for one in shapes[index + 1 :] if _covers(one, shape)]
            under = [one for one in shapes[:index] if _covers(one, shape)]
            blends_in = under and under[-1].look == shape.look
            if over:
                covers[shape.line[1]] = over[0].line[1]
            elif _is_inside(shape, snapshot) and not blends_in:
                shown.add(shape.line[1])
    return shown, covers


def _covers(over: Shape, under: Shape) -> bool:
    (a, b, c, d), (left, top, right, bottom) = over.box, under.box
    return over.solid and a <= left and b <= top and c >= right and d >= bottom


def _is_inside(shape: Shape, snapshot: Snapshot) -> bool:
    (left, top, right, bottom), (width, height) = shape.box, snapshot.size
    return right > 0 and bottom > 0 and left < width and top < height


def _makers(code: Code, name: str) -> list[int]:
    """The lines that give a name its value: assignments, list methods and returns."""
    lines = [store.lineno for store in code.stores[name]]
    lines += [
        call.lineno for call in code.calls(*CHANGERS) if name in names_in(call.func)
    ]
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
    found = dict.fromkeys(
        callers, Sign(4, _("The program stopped working in a call from this line."))
    )
    found[line] = Sign(12, _("The program stopped working on this line."))
    sentence = _(
        "`{name}` gets its value here, and the program then stopped working on line "
        "{line}."
    )
    lines = [line, *callers[-2:]]
    for distance, factor in enumerate([6, 3, 1.5]):
        nodes = [one for one in code.every(ast.expr) if one.lineno in lines]
        lines = []
        for name in dict.fromkeys(name for node in nodes for name in names_in(node)):
            said = "" if distance else sentence.format(name=name, line=line)
            feeders = _makers(code, name) + (_givers(code, name) if distance else [])
            for feeder in sorted(set(feeders) - found.keys()):
                found[feeder] = Sign(factor, said)
                lines.append(feeder)
    return found
