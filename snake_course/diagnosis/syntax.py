"""The diagnosis of a file that Python cannot read. Python has named the line."""

import re
from collections.abc import Iterator
from itertools import islice

from snake_course.checks.choosing import plan_for
from snake_course.diagnosis.edits import indentation
from snake_course.diagnosis.verdict import diff
from snake_course.diagnosis.watching import edited_copy
from snake_course.judging.judge import run_plan
from snake_course.judging.report import Diagnosis, Report
from snake_course.judging.source import compiles
from snake_course.messages import _

MOST_PLAYED = 3  # mends that Python can read
MISTYPED = re.compile(r"(?<![=!<>+*/-])=(?![=<>])|=[<>]|\belse if\b")
MEANT = {"=": "==", "=<": "<=", "=>": ">=", "else if": "elif"}


def unreadable(report: Report, workers: int) -> Diagnosis | None:
    """The first problem, with a mend if a small one makes the whole check pass."""
    problem = report.problems[0] if report.problems else None
    if not problem or not problem.code:
        return None
    name, message = report.file.name, problem.message
    question = _(
        "Read the file as Python does. Where do the brackets, the colons or the "
        "indentation go wrong?"
    )
    text = report.file.read_text("utf-8-sig", "replace")
    readable = ((n, new) for n, new in _mends(text, problem.line) if compiles(new))
    for line, mended in islice(readable, MOST_PLAYED):
        if not _passes(report, mended, workers):
            continue
        if line != problem.line:
            message = _(
                "The cause is on line {line}. Python noticed it only on line {later}."
            ).format(line=line, later=problem.line)
        code, mend = text.split("\n")[line - 1], diff(text, mended, name)
        return Diagnosis(name, line, code, message, True, question, mend)
    return Diagnosis(name, problem.line, problem.code, message, False, question)


def _passes(report: Report, text: str, workers: int) -> bool:
    with edited_copy(report.file, text) as copy:
        plan = plan_for(report.target)
        return run_plan(copy, plan, workers=workers, stop_early=True).passed


def _mends(text: str, at: int) -> Iterator[tuple[int, str]]:
    """The file with one small change to that line, or to the one before it."""
    lines = text.split("\n")
    here = [at] if at <= len(lines) else []
    above = [number for number, line in enumerate(lines[: at - 1], 1) if line.strip()]
    for number in here + above[-1:]:
        before, line, after = lines[: number - 1], lines[number - 1], lines[number:]
        for new in *_other_signs(line), *_other_depths(line, before):
            yield number, "\n".join([*before, new, *after])


def _other_signs(line: str) -> Iterator[str]:
    """With a mistyped sign put right, or one more or one fewer at its end."""
    code = re.sub(r"\s+#[^'\"]*$", "", line).rstrip()
    comment = line[len(code) :]
    for sign in MISTYPED.finditer(code):
        yield code[: sign.start()] + MEANT[sign[0]] + line[sign.end() :]
    for ending in ":", ")", "]", "}", ",", '"':
        yield code + ending + comment
        yield code[:-1] + ending + code[-1:] + comment
    yield code[:-1] + comment


def _other_depths(line: str, above: list[str]) -> list[str]:
    """At the depth of each line above, or one deeper than the last; nearest first."""
    margins = [indentation(one) for one in reversed(above) if one.strip()]
    margins += [margin + "    " for margin in margins[:1]]
    depth = len(indentation(line).expandtabs(4))
    nearest = sorted(dict.fromkeys(margins), key=lambda one: abs(len(one) - depth))
    return [margin + line.lstrip() for margin in nearest]
