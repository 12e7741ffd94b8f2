"""Weighs each lead by what the failing run did, and by what the check is about."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from snake_course.diagnosis.code import DRAWING, Code, last_line
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.idioms import idiomatic
from snake_course.diagnosis.leads import FAIR, Lead
from snake_course.diagnosis.signs import NO_SIGN, Signs
from snake_course.diagnosis.topics import (
    LOOKS,
    TOPICS,
    interest,
    is_about,
    is_for_key,
    is_vouched_for,
)
from snake_course.judging.report import Report

SHORTEST_OUTLINE = 7  # Shorter ones are alike by chance.


class Suspect(NamedTuple):
    """An edit to try, with all the leads that ask for it, the strongest first."""

    chance: float
    edit: Edit
    leads: list[Lead]

    @property
    def lead(self) -> Lead:
        """The strongest."""
        return self.leads[0]


def rank(
    code: Code, leads: list[Lead], signs: Signs, report: Report, check: str
) -> list[Suspect]:
    """Every edit once, the likeliest first."""
    leads = sorted(leads, key=lambda lead: -lead.weight)
    leads = [_for_the_check(lead, check) for lead in leads]
    clues, topical = _clues(leads), _topical(code, report, check)
    outlines = Counter(map(_outline, code.lines))
    suspects = []
    for edit, (lead, *others) in _by_edit(code, leads).items():
        bearing = topical.get(lead.line, 1) * signs.get(lead.line, NO_SIGN).factor
        if edit.addition:
            bearing *= 1 + 2 * interest(check, edit.new)
        if lead.is_evidence or _is_aimed(lead, check):
            bearing = 2 * bearing**0.5  # It depends less on the line's words and signs.
        else:
            bearing *= clues.get(lead.line, 1) * _conformity(code, edit, outlines)
            bearing *= idiomatic(check, code.text, edit)
        weight = lead.weight + sum(other.weight for other in others) / 2
        suspects.append(Suspect(bearing * weight, edit, [lead, *others]))
    return _best_first(_spread(_best_first(suspects)))


def _for_the_check(lead: Lead, check: str) -> Lead:
    """A slip that fails only other checks is far less likely."""
    if not lead.slip.about or _is_aimed(lead, check):
        return lead
    return lead._replace(weight=lead.weight / (20 if lead.is_evidence else 100))


def _clues(leads: list[Lead]) -> dict[int, float]:
    """A guess is likelier where the source points, most of all if with no mend."""
    clear = [lead for lead in leads if lead.weight >= FAIR]
    with_no_mend = {lead.line for lead in clear if not lead.edit}
    return {lead.line: 8 if lead.line in with_no_mend else 2 for lead in clear}


def _by_edit(code: Code, leads: list[Lead]) -> dict[Edit, list[Lead]]:
    grouped: dict[Edit, list[Lead]] = defaultdict(list)
    for lead in leads:
        if lead.edit and (edit := lead.edit.trimmed(code.text)).changes:
            grouped[edit].append(lead)
    return grouped


def _is_aimed(lead: Lead, check: str) -> bool:
    """Whether a slip is of a kind that fails this very check."""
    return any(one == check or is_about(check, one) for one in lead.slip.about.split())


def _best_first(suspects: Iterable[Suspect]) -> list[Suspect]:
    return sorted(suspects, key=lambda suspect: (-suspect.chance, suspect.edit))


def _spread(suspects: list[Suspect]) -> Iterator[Suspect]:
    """Each edit that has failed on a line makes that line less likely."""
    tried: Counter[int] = Counter()
    for suspect in suspects:
        line = suspect.lead.line
        yield suspect._replace(chance=suspect.chance / (1 + 0.2 * tried[line]))
        tried[line] += 1


def _outline(line: str) -> str:
    """`x += dx * 2` and `y += dy * 3` are both `_+=_*_`."""
    return re.sub(r"[\w.]+", "_", line.partition("#")[0]).replace(" ", "")


def _conformity(code: Code, edit: Edit, outlines: Counter[str]) -> float:
    """Lines for x and for y are built alike. A slip is apt to spoil that."""
    before, after = edit.old_and_new(code.text)
    if "\n" in before + after:
        return 1
    old, new = _outline(before), _outline(after)
    if old == new or len(old) < SHORTEST_OUTLINE:
        return 1
    if outlines[old] > 1:
        return 0.4
    return 4 if outlines[new] else 1


def _topical(code: Code, report: Report, check: str) -> dict[int, float]:
    """How much each line has to do with the check, by its words and its setting."""
    if check not in TOPICS:
        return {}
    found = {}
    passed = [result.id for result in report.checks if result.status == "pass"]
    is_of_looks = any(is_about(check, subject) for subject in LOOKS)
    is_of_keys = is_about(check, "keys") or is_about(check, "edge")
    keys = report.first_fault.keys[-1:] if report.first_fault and is_of_keys else ()
    for one in code.every(ast.stmt):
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
