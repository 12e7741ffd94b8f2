"""Decides what a passing edit shows. An edit can hide a slip as well as undo it."""

import ast
import difflib
from collections.abc import Iterator
from dataclasses import dataclass

from snake_course.content.turns import find_turn
from snake_course.diagnosis.code import DRAWING, SHOWING, Code
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import FATAL, STRONG, SURE, Lead
from snake_course.diagnosis.places import rivals
from snake_course.diagnosis.ranking import Suspect
from snake_course.diagnosis.reading.variables import unread
from snake_course.diagnosis.search import Mend
from snake_course.diagnosis.signs import NEVER_RAN, NO_SIGN, Sign, Signs
from snake_course.diagnosis.trials import Outcome, Tester
from snake_course.judging.report import Diagnosis, Report
from snake_course.messages import _, joined

NEAR = 2  # lines between two leads that are taken to mean the same place
FRAME_WORK = DRAWING | SHOWING | {"tick", "event.get"}


@dataclass(frozen=True)
class Case:
    """All that is known of one failing program."""

    report: Report
    code: Code
    smelt: list[Lead]  # what the source alone gives away
    signs: Signs
    suspects: list[Suspect]
    tester: Tester

    def decide(self, mends: Iterator[Mend]) -> Diagnosis | None:
        """Take the first mend that is whole and honest, or else the best there is."""
        doubtful = []
        for mend in mends:
            if mend.outcome is Outcome.ALL and not self._may_hide(mend):
                return self._mended(mend)
            if mend.outcome is Outcome.SOME and self._is_proved(mend):
                if mend.suspect.lead.weight >= SURE:
                    return self._mended(mend)
            doubtful.append(mend)
        if not self._is_failure:
            return None
        if honest := [mend for mend in doubtful if not self._cuts_a_frame(mend)]:
            best = max(honest, key=lambda mend: (self._is_proved(mend), mend.outcome))
            return self._mended(best)
        return self._suspicion()

    @property
    def _is_failure(self) -> bool:
        return self.report.exit_status == 1

    def _may_hide(self, mend: Mend) -> bool:
        """Whether a guess passes by putting part of the program out of use."""
        if mend.suspect.lead.is_evidence:
            return False
        put_out_of_use = _unused(mend.after) - _unused(self.code)
        return bool(put_out_of_use) or self._cuts_a_frame(mend)

    def _cuts_a_frame(self, mend: Mend) -> bool:
        """Whether the loop no longer does something that every loop should."""
        lost = _each_frame(self.code) - _each_frame(mend.after)
        return bool(lost & FRAME_WORK)

    def _has_evidence(self, mend: Mend) -> bool:
        """Whether the source, or the failing run, points to the same line."""
        lead = self._telling(mend)
        if lead.is_evidence or mend.suspect.lead.is_evidence:
            return True
        if self._may_hide(mend):
            return False
        is_put_to_use = _unused(self.code) - _unused(mend.after)
        return bool(is_put_to_use or lead.slip.about or self._sign(lead).sentence)

    def _is_proved(self, mend: Mend) -> bool:
        is_strong = mend.suspect.lead.slip.weight >= STRONG
        is_enough = mend.outcome is Outcome.ALL or is_strong
        return self._is_failure and is_enough and self._has_evidence(mend)

    def _telling(self, mend: Mend) -> Lead:
        """The lead that says most about the line. A bare difference says least."""
        leads, line = mend.suspect.leads, mend.suspect.lead.line
        own = [
            lead
            for lead in leads
            if not lead.slip.is_difference
            if lead.is_evidence or abs(lead.line - line) <= NEAR
        ]
        smelt = [
            lead
            for lead in self.smelt
            if lead.line == line
            if not lead.edit or (not own and lead.weight >= STRONG)
        ]
        if own or smelt:
            return max(own + smelt, key=lambda lead: lead.slip.weight)
        differences = [lead for lead in leads if lead.line == line]
        return min(differences, key=lambda lead: len(str(lead.fields["code"])))

    def _sign(self, lead: Lead) -> Sign:
        return self.signs.get(lead.line, NO_SIGN)

    def _rival(self, mend: Mend, line: int) -> Edit | None:
        """A mend of the same slip that passes too, away from the line."""
        others = rivals(self.code, mend.suspect, line, self.suspects)
        return next(filter(self.tester.may_pass, others), None)

    def _mended(self, mend: Mend) -> Diagnosis:
        lead, edit = self._telling(mend), mend.suspect.edit
        proved = self._is_proved(mend)
        rival = self._rival(mend, lead.line) if proved else None
        heading, trial = _wording(edit, proved, rival)
        sentences = [heading.format(line=lead.line), lead.reason(self.code)]
        if not lead.is_evidence and not edit.is_new_line:
            sentences.append(self._sign(lead).sentence)
        sentences += [trial, _("Your file is unchanged.")]
        change = diff(self.code.text, mend.after.text, self.report.file.name)
        return self._diagnosis(lead, sentences, proved and not rival, change)

    def _suspicion(self) -> Diagnosis | None:
        """With no mend, only what nobody writes on purpose and can be the cause."""
        fatal = [lead for lead in self.smelt if lead.slip.weight >= FATAL]
        sure = [lead for lead in self.smelt if lead.slip.weight >= SURE]
        suspected = fatal or [lead for lead in sure if self._sign(lead) != NEVER_RAN]
        if not suspected:
            return None
        lead = suspected[0]
        sentences = [
            _maybe(lead.edit).format(line=lead.line),
            lead.reason(self.code),
            _("I could not show that mending this is enough."),
        ]
        return self._diagnosis(lead, sentences, False, None)

    def _question(self, lead: Lead) -> str:
        """In a "Your turn" the lesson shows no lines, so it has none to compare."""
        fault = self.report.first_fault
        turn = find_turn(self.report.target) or (fault and find_turn(fault.step))
        if turn and lead.slip.is_difference:
            return turn.hints[0]
        return _(lead.slip.question)

    def _diagnosis(
        self, lead: Lead, sentences: list[str], proved: bool, mend: str | None
    ) -> Diagnosis:
        name, text = self.report.file.name, self.code.lines[lead.line - 1]
        message, question = joined(filter(None, sentences)), self._question(lead)
        return Diagnosis(name, lead.line, text, message, proved, question, mend)


def _wording(edit: Edit, proved: bool, rival: Edit | None) -> tuple[str, str]:
    """How a diagnosis with a mend begins, and what it says of the trial."""
    is_addition = edit.is_new_line or edit.addition
    if rival and is_addition and rival.addition == edit.addition:
        heading = _("Something is missing, and it could go at line {line}.")
        trial = _(
            "I tried adding it, and this check passed. It works in other places too."
        )
    elif rival:
        heading = _("The cause may be on line {line}.")
        trial = _("I tried changing each of the two lines. Both changes passed.")
    elif not proved:
        heading = _maybe(edit)
        trial = _(
            "I tried a change there, and this check passed, but the slip itself may be "
            "elsewhere."
        )
    else:
        heading = _("The cause is on line {line}.")
        if edit.is_new_line:
            heading = _("The cause is something missing next to line {line}.")
        trial = _("I tried a mend there, and this check passed.")
    return heading, trial


def _maybe(edit: Edit | None) -> str:
    if edit and edit.is_new_line:
        return _("Something may be missing next to line {line}.")
    return _("The cause may be on line {line}.")


def diff(old: str, new: str, name: str, around: int = 2) -> str:
    """A unified diff."""
    lines = difflib.unified_diff(
        old.splitlines(), new.splitlines(), name, name, n=around, lineterm=""
    )
    return "\n".join(lines) + "\n"


def _each_frame(code: Code) -> frozenset[str]:
    return code.does(code.main_loop) if code.main_loop else frozenset()


def _unused(code: Code) -> set[str]:
    """The variables, parameters and functions that nothing reads."""
    named = [*code.functions, *(argument.arg for argument in code.every(ast.arg))]
    return {*unread(code), *(name for name in named if not code.loads[name])}
