"""Weighs each lead by what the failing run did, and by what the check is about."""

import ast
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from snake_course.diagnosis.code import DRAWING, Code, last_line, slots, within
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import Lead, quote
from snake_course.diagnosis.topics import TOPICS, interest
from snake_course.diagnosis.watching import Course
from snake_course.messages import _

LATELY = 1200  # ms before the fault
SETTLED = 300  # ms after the start, by which all that runs in every frame has run


class Sign(NamedTuple):
    """Something in the failing run that points to a line."""

    factor: float
    sentence: str = ""  # if it is strong enough to count as evidence


def signs(code: Code, course: Course, check: str) -> dict[int, Sign]:
    """What the run says of each line that it singles out."""
    found: dict[int, Sign] = {}
    ran = course.lines
    for one in code.statements + [
        one for one in code.every(ast.If) if code.is_elif(one)
    ]:
        head = getattr(one, "test", None) or getattr(one, "iter", None) or one
        visits = next(
            (ran[n] for n in range(one.lineno, last_line(head) + 1) if n in ran), None
        )
        if isinstance(one, ast.FunctionDef | ast.ClassDef | ast.Global):
            continue
        if not visits:
            sign = Sign(0.15)
        elif visits.first > SETTLED and visits.first > _last_moment(course) - LATELY:
            sign = Sign(
                3, _("It ran for the first time just before things went wrong.")
            )
        elif isinstance(one, ast.If | ast.While) and one.body[0].lineno not in ran:
            sentence = _("In the run that failed, `{test}` was never true.")
            is_topical = interest(check, code.source(one)[:400]) >= 1
            test = quote(code.source(one.test))
            sign = Sign(2, sentence.format(test=test)) if is_topical else Sign(0.7)
        else:
            sign = Sign(1.5 if visits.first > SETTLED else 1)
        found.update(dict.fromkeys(range(one.lineno, last_line(head) + 1), sign))
    ending = course.ending
    if ending and ending.kind != "exit" and ending.line:
        found = {line: Sign(min(sign.factor, 1)) for line, sign in found.items()}
        found |= _crash_signs(code, ending.line, ending.traceback)
    return found


def _last_moment(course: Course) -> float:
    """When the program last did anything for the first time."""
    return max(visits.first for visits in course.lines.values())


def _crash_signs(code: Code, line: int, traceback: str) -> dict[int, Sign]:
    """The line that crashed, the calls that led there, and what feeds those."""
    callers = [int(number) for number in re.findall(r'", line (\d+)', traceback)]
    found = dict.fromkeys(callers, Sign(4, _("The crash came in a call from here.")))
    found[line] = Sign(12, _("The program broke down on this line."))
    sentence = _("`{name}` gets its value here, and line {line} then broke down.")
    lines = [line, *callers[-2:]]
    for factor in 6, 3, 1.5:
        nodes = [one for one in code.every(ast.expr) if one.lineno in lines]
        lines = []
        for name in dict.fromkeys(name for node in nodes for name in slots(node)):
            makers = [store.lineno for store in code.stores[name]]
            makers += [
                c.lineno
                for c in code.calls("append", "insert", "pop")
                if name in slots(c.func)
            ]
            if function := code.functions.get(name):
                makers += [one.lineno for one in within(function, ast.Return)]
            given = [
                f.name
                for f in code.functions.values()
                if name in (a.arg for a in f.args.args)
            ]
            makers += [call.lineno for call in code.calls(*given)] if factor < 6 else []
            for maker in set(makers) - found.keys():
                said = sentence.format(name=name, line=line) if factor == 6 else ""
                found[maker] = Sign(factor, said)
                lines.append(maker)
    return found


class Suspect(NamedTuple):
    """An edit to try, with all the leads that ask for it, the strongest first."""

    chance: float
    edit: Edit
    leads: list[Lead]


def rank(
    code: Code, leads: list[Lead], found: dict[int, Sign], check: str
) -> list[Suspect]:
    """Every edit once, the likeliest first."""
    clues: dict[int, float] = defaultdict(float)  # lines that the source points to
    grouped: dict[Edit, list[Lead]] = defaultdict(list)
    for lead in leads:
        if lead.is_evidence and (lead.weight >= lead.slip.weight or not lead.edit):
            clues[lead.line] = max(clues[lead.line], 3 if lead.edit else 8)
        if lead.edit and (edit := lead.edit.trimmed(code.text)) != (
            edit.start,
            edit.start,
            "",
        ):
            grouped[edit].append(lead)
    topical = _topical(code, check)
    shapes = Counter(map(_shape, code.lines))
    suspects = []
    for edit, group in grouped.items():
        group.sort(key=lambda lead: -lead.weight)
        lead = group[0]
        assert lead.edit
        is_new = lead.edit.start == lead.edit.stop
        bearing = topical[lead.line] * (1 + 2 * interest(check, edit.new) * is_new)
        bearing *= found.get(lead.line, Sign(1)).factor
        if lead.is_evidence:
            bearing = 2 * bearing**0.5
        else:
            bearing *= (clues[lead.line] or 1) * _conformity(code, edit, shapes)
        chance = bearing * (
            lead.weight + 0.5 * sum(other.weight for other in group[1:])
        )
        suspects.append(Suspect(chance, edit, group))
    return sorted(suspects, key=lambda suspect: (-suspect.chance, suspect.edit))


def _shape(line: str) -> str:
    return re.sub(r"[\w.]+", "_", line.partition("#")[0]).replace(" ", "")


def _conformity(code: Code, edit: Edit, shapes: Counter[str]) -> float:
    """Lines for x and for y are built alike. A slip is apt to spoil that."""
    start, stop = (
        code.text.rfind("\n", 0, edit.start) + 1,
        code.text.find("\n", edit.start),
    )
    if edit.stop > stop or "\n" in edit.new:
        return 1
    old = _shape(code.text[start:stop])
    new = _shape(code.text[start : edit.start] + edit.new + code.text[edit.stop : stop])
    if old == new or len(old) < 7:
        return 1
    return (4 if shapes[new] else 1) if shapes[old] == 1 else 0.4


def _topical(code: Code, check: str) -> dict[int, float]:
    """How much each line has to do with the check, by its words and its setting."""
    found: dict[int, float] = defaultdict(lambda: 1)
    is_of_looks = bool(
        {"picture", "text", "grid", "colour", "eyes", "shine", "scale"}
        & set(TOPICS.get(check, "picture").split())
    )
    for one in code.every(ast.stmt):
        heads = [code.lines[outer.lineno - 1] for outer in code.around(one, ast.stmt)]
        under = code.source(one.body[0])[:200] if isinstance(one, ast.If) else ""
        setting = interest(check, " ".join([*heads[:2], *heads[-1:], under]))
        scope = code.scope(one)
        draws = (
            code.does(
                one
                if scope is code.tree or code.main_loop in within(scope, ast.While)
                else scope
            )
            & DRAWING
        )
        damper = 0.3 if draws and not is_of_looks and not hasattr(one, "body") else 1
        for line in range(one.lineno, last_line(one) + 1):
            own = interest(check, code.lines[line - 1])
            found[line] = (0.3 + 2 * own + setting) * damper if check in TOPICS else 1
    return found
