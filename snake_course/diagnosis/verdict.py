"""Decides what a passing edit shows. An edit can hide a slip as well as undo it."""

import ast
import difflib
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from snake_course.diagnosis.code import DRAWING, SHOWING, Code
from snake_course.diagnosis.differences import COMPARE
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import STRONG, SURE, Lead
from snake_course.diagnosis.ranking import Suspect
from snake_course.diagnosis.reading.variables import unread
from snake_course.diagnosis.search import Mend
from snake_course.diagnosis.signs import Sign, Signs
from snake_course.diagnosis.trials import Outcome
from snake_course.judging.report import Diagnosis, Report
from snake_course.messages import _

NEAR = 2  # lines between two leads that are taken to mean the same place
FRAME_WORK = DRAWING | SHOWING | {"tick", "event.get"}


@dataclass(frozen=True)
class Case:
    """All that is known of one failing program."""

    report: Report
    code: Code
    smelt: list[Lead]  # what the source alone gives away
    signs: Signs
    also_works: Callable[[Suspect, int], Edit | None]  # away from a line

    def decide(self, mends: Iterator[Mend]) -> Diagnosis | None:
        """Take the first mend that is whole and honest, or else the best there is."""
        doubtful = []
        for mend in mends:
            if mend.outcome is Outcome.ALL and not self._may_hide(mend):
                return self._mended(mend, self._is_proved(mend))
            if mend.outcome is Outcome.SOME and self._is_proved(mend):
                if mend.suspect.leads[0].weight >= SURE:
                    return self._mended(mend, True)
            doubtful.append(mend)
        if not self._is_failure:
            return None
        if honest := [mend for mend in doubtful if not self._cuts_a_frame(mend)]:
            best = max(honest, key=lambda mend: (self._is_proved(mend), mend.outcome))
            return self._mended(best, self._is_proved(best))
        return self._suspicion()

    @property
    def _is_failure(self) -> bool:
        return self.report.exit_status == 1

    def _may_hide(self, mend: Mend) -> bool:
        """Whether a guess passes by putting part of the program out of use."""
        if mend.suspect.leads[0].is_evidence:
            return False
        return self._cuts_a_frame(mend) or bool(
            _unused(mend.after) - _unused(self.code)
        )

    def _cuts_a_frame(self, mend: Mend) -> bool:
        """Whether the loop no longer does something that every loop should."""
        lost = _each_frame(self.code) - _each_frame(mend.after)
        return bool(lost & FRAME_WORK)

    def _has_evidence(self, mend: Mend) -> bool:
        """Whether the source, or the failing run, points to the same line."""
        lead = self._telling(mend)
        if lead.is_evidence or mend.suspect.leads[0].is_evidence:
            return True
        if self._may_hide(mend):
            return False
        is_put_to_use = _unused(self.code) - _unused(mend.after)
        return bool(is_put_to_use or lead.slip.about or self._sign(lead))

    def _is_proved(self, mend: Mend) -> bool:
        is_strong = mend.suspect.leads[0].slip.weight >= STRONG
        is_enough = mend.outcome is Outcome.ALL or is_strong
        return self._is_failure and is_enough and self._has_evidence(mend)

    def _telling(self, mend: Mend) -> Lead:
        """The lead that says most about the line. A bare comparison says least."""
        first = mend.suspect.leads[0]
        own = [
            lead
            for lead in mend.suspect.leads
            if lead.slip.question != COMPARE
            if lead.is_evidence or abs(lead.line - first.line) <= NEAR
        ]
        smelt = [lead for lead in self.smelt if lead.line == first.line]
        smelt = [
            lead
            for lead in smelt
            if not lead.edit or (not own and lead.weight >= STRONG)
        ]
        plainest = min(
            (lead for lead in mend.suspect.leads if lead.line == first.line),
            key=lambda lead: len(lead.reason),
        )
        return max(own + smelt, key=lambda lead: lead.slip.weight, default=plainest)

    def _sign(self, lead: Lead) -> str:
        return self.signs.get(lead.line, Sign(1)).sentence

    def _mended(self, mend: Mend, proved: bool) -> Diagnosis:
        lead, is_gap = self._telling(mend), mend.suspect.edit.is_new_line
        rival = self.also_works(mend.suspect, lead.line) if proved else None
        if rival and rival.addition and rival.addition == mend.suspect.edit.addition:
            heading = _("Something is missing, and it could go at line {line}.")
            trial = _(
                "With that added in a copy of your file, this check passes. It works "
                "in other places too."
            )
        elif rival:
            heading = _("The cause may be on line {line}.")
            trial = _(
                "A change to either line made this check pass in a copy of your file."
            )
        elif proved:
            heading = (
                _("The cause is something missing next to line {line}.")
                if is_gap
                else _("The cause is on line {line}.")
            )
            trial = _("With that mended in a copy of your file, this check passes.")
        else:
            heading = (
                _("Something may be missing next to line {line}.")
                if is_gap
                else _("The cause may be on line {line}.")
            )
            trial = _(
                "A change here made this check pass in a copy of your file, but the "
                "slip itself may be elsewhere."
            )
        seen = "" if lead.is_evidence or is_gap else self._sign(lead)
        said = [heading.format(line=lead.line), lead.reason, seen, trial]
        change = diff(self.code.text, mend.after.text, self.report.file.name)
        return self._diagnosis(lead, said, proved and not rival, change)

    def _suspicion(self) -> Diagnosis | None:
        """With no mend, only what nobody writes on purpose, on a line that has run."""
        for lead in self.smelt:
            if (
                lead.slip.weight >= SURE
                and self.signs.get(lead.line, Sign(1)).factor > 0.5
            ):
                heading = _("The cause may be on line {line}.").format(line=lead.line)
                doubt = _("Mending only that was not seen to be enough.")
                return self._diagnosis(lead, [heading, lead.reason, doubt], False, None)
        return None

    def _diagnosis(
        self, lead: Lead, sentences: list[str], proved: bool, mend: str | None
    ) -> Diagnosis:
        line = self.code.lines[lead.line - 1]
        message = " ".join(filter(None, sentences))
        name = self.report.file.name
        return Diagnosis(name, lead.line, line, message, proved, lead.question, mend)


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
