"""Where else a mend could be made. A missing line may work in several places, and two
lines that disagree can be mended at either. No trial can then tell which was meant."""

import ast
import textwrap
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, last_line
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import Lead
from snake_course.diagnosis.ranking import Suspect

MOST_RIVALS = 3


def with_the_steps_places(leads: list[Lead]) -> list[Lead]:
    """What the source shows to be missing is tried first where our step has it."""
    ours = {
        lead.edit.addition: lead
        for lead in leads
        if lead.slip.is_difference and lead.edit and lead.edit.addition
    }
    moved = []
    for lead in sorted(leads, key=lambda lead: -lead.weight):
        if lead.edit and lead.is_evidence and not lead.slip.is_difference:
            if gap := ours.pop(lead.edit.addition, None):
                moved.append(lead._replace(line=gap.line, edit=gap.edit))
    return leads + moved


def rivals(code: Code, chosen: Suspect, line: int, others: list[Suspect]) -> list[Edit]:
    """The likeliest mends of the same slip that are not beside a line.

    There are none if our step, or Python itself, says where the mend belongs.
    """
    edit, lead = chosen.edit, chosen.lead
    is_ours = any(one.slip.is_difference and one.is_evidence for one in chosen.leads)
    if is_ours or edit.addition.startswith("global "):
        return []
    found = [*_along_the_block(code, edit, line)]
    for other in others:
        if other.lead.line == line or other.edit.start == edit.start:
            continue
        is_same = edit.addition and other.edit.addition == edit.addition
        if is_same or any(_is_other_end(lead, one) for one in other.leads):
            found.append(other.edit)
    return [*dict.fromkeys(found)][:MOST_RIVALS]


def _is_other_end(lead: Lead, other: Lead) -> bool:
    """Whether two leads of one kind each name the other's line."""
    named = lead.fields.get("line"), other.fields.get("line")
    return lead.slip == other.slip and named == (other.line, lead.line)


def _along_the_block(code: Code, edit: Edit, line: int) -> Iterator[Edit]:
    """New lines, one statement above a line and one below it."""
    if not edit.is_new_line or edit.addition.startswith(("else", "elif")):
        return
    margin = edits.indentation(edit.new)
    level = [one for one in code.statements if edits.margin(code, one) == margin]
    if not level:
        return
    block = code.block(min(level, key=lambda one: _distance(one, line)))
    text = textwrap.dedent(edit.new).rstrip()
    if earlier := [one for one in block if one.lineno < line]:
        yield edits.insert(code, earlier[-1], text, after=False)
    if later := [one for one in block if last_line(one) > line]:
        yield edits.insert(code, later[0], text)


def _distance(statement: ast.stmt, line: int) -> int:
    return min(abs(statement.lineno - line), abs(last_line(statement) - line))
