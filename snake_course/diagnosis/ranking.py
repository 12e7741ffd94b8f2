"""Weighs each lead by what the failing run did, and by what the check is about."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from snake_course.diagnosis.code import DRAWING, Code, last_line, slots, within
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import FAIR, Lead, quote
from snake_course.diagnosis.topics import LOOKS, TOPICS, interest, is_about, is_for_key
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
    code: Code, leads: list[Lead], found: dict[int, Sign], check: str, key: str
) -> list[Suspect]:
    """Every edit once, the likeliest first. `key` is the last that was pressed."""
    clues: dict[int, float] = defaultdict(lambda: 1)  # lines that the source points to
    grouped: dict[Edit, list[Lead]] = defaultdict(list)
    for lead in sorted(leads, key=lambda lead: -lead.weight):
        if lead.slip.about and not is_about(check, lead.slip.about):
            lead = lead._replace(weight=lead.weight / 20)
        if lead.weight >= FAIR:
            clues[lead.line] = max(clues[lead.line], 2 if lead.edit else 8)
        if lead.edit and (edit := lead.edit.trimmed(code.text)).changes:
            grouped[edit].append(lead)
    topical = _topical(code, check, key)
    shapes = Counter(map(_shape, code.lines))
    suspects = []
    for edit, (lead, *others) in grouped.items():
        bearing = topical[lead.line] * found.get(lead.line, Sign(1)).factor
        if edit.is_new_line:
            bearing *= 1 + 2 * interest(check, edit.new)
        if lead.is_evidence:
            bearing = 2 * bearing**0.5
        else:
            bearing *= clues[lead.line] * _conformity(code, edit, shapes)
        weight = lead.weight + sum(other.weight for other in others) / 2
        suspects.append(Suspect(bearing * weight, edit, [lead, *others]))
    return _best_first(list(_spread(_best_first(suspects))))


def _best_first(suspects: list[Suspect]) -> list[Suspect]:
    return sorted(suspects, key=lambda suspect: (-suspect.chance, suspect.edit))


def _spread(suspects: list[Suspect]) -> Iterator[Suspect]:
    """Each edit that has failed on a line makes that line less likely."""
    tried: Counter[int] = Counter()
    for suspect in suspects:
        line = suspect.leads[0].line
        yield suspect._replace(chance=suspect.chance / (1 + 0.2 * tried[line]))
        tried[line] += 1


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


def _topical(code: Code, check: str, key: str) -> dict[int, float]:
    """How much each line has to do with the check, by its words and its setting."""
    found: dict[int, float] = defaultdict(lambda: 1)
    is_of_looks = any(is_about(check, subject) for subject in LOOKS)
    is_of_keys = is_about(check, "keys") or is_about(check, "edge")
    for one in code.every(ast.stmt) if check in TOPICS else ():
        heads = [code.lines[outer.lineno - 1] for outer in code.around(one, ast.stmt)]
        under = code.source(one.body[0])[:200] if isinstance(one, ast.If) else ""
        setting = interest(check, " ".join([*heads[:2], *heads[-1:], under]))
        damper = 0.3 if not is_of_looks and _only_draws(code, one) else 1
        for line in range(one.lineno, last_line(one) + 1):
            text = code.lines[line - 1]
            is_keyed = is_of_keys and is_for_key(key, text)
            found[line] = (0.3 + 2 * interest(check, text) + setting) * damper
            found[line] *= 1.7 if is_keyed else 1
    return found


def _only_draws(code: Code, statement: ast.stmt) -> bool:
    """Whether it draws, or is part of a function that is there to draw."""
    scope = code.scope(statement)
    is_helper = scope is not code.tree and not code.does(scope) & {"event.get", "tick"}
    part = scope if is_helper else statement
    return bool(code.does(part) & DRAWING) and not code.does(part) & {"event.get"}
