"""Weighs each lead by what the failing run did, and by what the check is about."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from snake_course.diagnosis.code import DRAWING, Code, last_line
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.idioms import idiomatic
from snake_course.diagnosis.leads import FAIR, Lead
from snake_course.diagnosis.signs import Sign, Signs
from snake_course.diagnosis.topics import (
    LOOKS,
    TOPICS,
    interest,
    is_about,
    is_for_key,
    is_vouched_for,
)
from snake_course.judging.report import Report


class Suspect(NamedTuple):
    """An edit to try, with all the leads that ask for it, the strongest first."""

    chance: float
    edit: Edit
    leads: list[Lead]


def rank(
    code: Code, leads: list[Lead], found: Signs, report: Report, check: str
) -> list[Suspect]:
    """Every edit once, the likeliest first."""
    clues: dict[int, float] = defaultdict(lambda: 1)  # lines that the source points to
    grouped: dict[Edit, list[Lead]] = defaultdict(list)
    for lead in sorted(leads, key=lambda lead: -lead.weight):
        if lead.slip.about and not _is_aimed(lead, check):
            lead = lead._replace(weight=lead.weight / (20 if lead.is_evidence else 100))
        if lead.weight >= FAIR:
            clues[lead.line] = max(clues[lead.line], 2 if lead.edit else 8)
        if lead.edit and (edit := lead.edit.trimmed(code.text)).changes:
            grouped[edit].append(lead)
    topical = _topical(code, report, check)
    shapes = Counter(map(_shape, code.lines))
    suspects = []
    for edit, (lead, *others) in grouped.items():
        bearing = topical[lead.line] * found.get(lead.line, Sign(1)).factor
        if edit.addition:
            bearing *= 1 + 2 * interest(check, edit.new)
        if lead.is_evidence or _is_aimed(lead, check):
            bearing = 2 * bearing**0.5
        else:
            bearing *= clues[lead.line] * _conformity(code, edit, shapes)
            bearing *= idiomatic(check, code.text, edit)
        weight = lead.weight + sum(other.weight for other in others) / 2
        suspects.append(Suspect(bearing * weight, edit, [lead, *others]))
    return _best_first(list(_spread(_best_first(suspects))))


def _is_aimed(lead: Lead, check: str) -> bool:
    """Whether a slip is of a kind that fails this very check."""
    return any(one == check or is_about(check, one) for one in lead.slip.about.split())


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


def _topical(code: Code, report: Report, check: str) -> dict[int, float]:
    """How much each line has to do with the check, by its words and its setting."""
    found: dict[int, float] = defaultdict(lambda: 1)
    passed = [result.id for result in report.checks if result.status == "pass"]
    is_of_looks = any(is_about(check, subject) for subject in LOOKS)
    is_of_keys = is_about(check, "keys") or is_about(check, "edge")
    keys = report.first_fault.keys[-1:] if report.first_fault and is_of_keys else ()
    for one in code.every(ast.stmt) if check in TOPICS else ():
        heads = [code.lines[outer.lineno - 1] for outer in code.around(one, ast.stmt)]
        under = code.source(one.body[0])[:200] if isinstance(one, ast.If) else ""
        setting = interest(check, " ".join([*heads[:2], *heads[-1:], under]))
        damper = 0.3 if not is_of_looks and _only_draws(code, one) else 1
        guard = "" if under or not heads else heads[0]
        for line in range(one.lineno, last_line(one) + 1):
            text = code.lines[line - 1]
            found[line] = (0.3 + 2 * interest(check, text) + setting) * damper
            if any(is_for_key(key, f"{text} {guard}") for key in keys):
                found[line] *= 2
            if is_vouched_for(passed, check, f"{text} {guard} {under}"):
                found[line] *= 0.4
    return found


def _only_draws(code: Code, statement: ast.stmt) -> bool:
    """Whether it draws, or is part of a function that is there to draw."""
    scope = code.scope(statement)
    is_helper = scope is not code.tree and not code.does(scope) & {"event.get", "tick"}
    part = scope if is_helper else statement
    return bool(code.does(part) & DRAWING) and not code.does(part) & {"event.get"}
