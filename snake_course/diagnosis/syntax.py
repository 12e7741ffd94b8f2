"""The diagnosis of a file that Python cannot read. Python has named the line."""

import re
from collections.abc import Iterator
from itertools import islice

from snake_course.checks.choosing import plan_for
from snake_course.diagnosis.verdict import diff
from snake_course.diagnosis.watching import edited_copy
from snake_course.judging.judge import run_plan
from snake_course.judging.report import Diagnosis, Report
from snake_course.judging.source import parse
from snake_course.messages import _

MOST_PLAYED = 3  # mends that Python can read


def unreadable(report: Report, workers: int) -> Diagnosis | None:
    """The first problem, with a mend if a small one makes the whole check pass."""
    problem = report.problems[0] if report.problems else None
    if not problem or not problem.code:
        return None
    question = _(
        "Read the file as Python does. Where do the brackets, colons or margins go "
        "wrong?"
    )
    text = report.file.read_text("utf-8-sig", "replace")
    readable = (one for one in _mends(text, problem.line) if _is_readable(one[1]))
    for line, mended in islice(readable, MOST_PLAYED):
        with edited_copy(report.file, mended) as copy:
            if run_plan(
                copy, plan_for(report.target), workers=workers, stop_early=True
            ).passed:
                message = problem.message
                if line != problem.line:
                    message = _(
                        "The cause is on line {line}. Python noticed it only on line "
                        "{later}."
                    ).format(line=line, later=problem.line)
                code, mend = (
                    text.split("\n")[line - 1],
                    diff(text, mended, report.file.name),
                )
                return Diagnosis(
                    report.file.name, line, code, message, True, question, mend
                )
    return Diagnosis(
        report.file.name, problem.line, problem.code, problem.message, False, question
    )


def _mends(text: str, at: int) -> Iterator[tuple[int, str]]:
    """The file with one small change to that line, or to the one before it."""
    lines = text.split("\n")
    above = [n for n in range(1, min(at, len(lines) + 1)) if lines[n - 1].strip()][-1:]
    for number in [at] * (at <= len(lines)) + above:
        for new in _variants(lines[number - 1], lines[: number - 1]):
            yield number, "\n".join([*lines[: number - 1], new, *lines[number:]])


def _variants(line: str, above: list[str]) -> Iterator[str]:
    code = re.sub(r"\s+#[^'\"]*$", "", line).rstrip()
    rest, body = line[len(code) :], line.lstrip()
    for sign in re.finditer(r"(?<![=!<>+*/-])=(?![=<>])|=[<>]|\belse if\b", code):
        new = {"=": "==", "=<": "<=", "=>": ">=", "else if": "elif"}[sign[0]]
        yield code[: sign.start()] + new + line[sign.end() :]
    for ending in ":", ")", "]", "}", ",", '"':
        yield code + ending + rest
        yield code[:-1] + ending + code[-1:] + rest
    yield code[:-1] + rest
    margins = [
        one[: len(one) - len(one.lstrip())] for one in above[::-1] if one.strip()
    ]
    margins += [margin + "    " for margin in margins[:1]]
    here = len(line.expandtabs(4)) - len(body)
    for margin in sorted(
        dict.fromkeys(margins), key=lambda margin: abs(len(margin) - here)
    ):
        yield margin + body


def _is_readable(text: str) -> bool:
    try:
        parse(text)
    except (SyntaxError, ValueError, RecursionError):
        return False
    return True
