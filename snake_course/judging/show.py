"""Prints a report: what works, then one fault, with all that helps to mend it."""

import sys
import unicodedata

from rich.console import Console
from rich.text import Text

from snake_course.content.exercises import is_exercise
from snake_course.content.steps import find_step
from snake_course.errors import CourseError
from snake_course.judging.report import Problem, Report, Result
from snake_course.messages import N_, _
from snake_course.paths import command

WIDEST = 88
WIDEST_BESIDE = 38  # Two boards that are wider do not fit in 80 columns.
LONGEST_CODE = 200
MARKS = {
    "pass": (N_("ok"), "green"),
    "fail": (N_("FAIL"), "bold red"),
    "unknown": ("?", "bold yellow"),
}


def plain_console() -> Console:
    """A console that takes no text for markup, with lines short enough to read."""
    console = Console(highlight=False, markup=False, emoji=False, file=sys.stdout)
    console.width = min(console.width, WIDEST)
    return console


def show(report: Report, *, advice: bool = False) -> None:
    """Print a report. As `advice` it gives every finding, and no verdict."""
    console = plain_console()
    console.print(Text(safe(f"{report.file.name}: {report.title}"), "bold"))
    fault = report.first_fault
    for result in report.checks:
        if result.status == "pass" or result is fault or advice:
            if result.status != "skipped":
                _show_result(console, result, report, advice)
        if result is fault and not advice:
            break
    for note in report.notes:
        first, *rest = Text(safe(note)).wrap(console, console.width - 8)
        label = _("note")
        console.print(Text.assemble((f"{label:>6}", "cyan"), "  ", first))
        for line in rest:
            console.print(" " * 8 + line.plain.rstrip())
    console.print()
    console.print(_summary(report, advice))
    if report.footer:
        console.print(report.footer, style="dim")


def show_diagnosis(report: Report, hint_command: str) -> None:
    """Print the line behind the fault, if one was found, and how to get hints."""
    console, cause = plain_console(), report.diagnosis
    if not report.is_diagnosed or not (cause or report.exit_status == 1):
        return
    if report.is_unwritten:
        _indented(console, _("This part does not seem to be written yet."))
    elif not cause:
        _indented(console, _("I could not tell which line causes this."))
    elif not any(cause.message == problem.message for problem in report.problems):
        code = cause.code.replace("\t", "    ")[:LONGEST_CODE]
        _indented(console, f"{cause.line} | {code}", wrap=False, style="bold")
        _indented(console, cause.message)
    console.print()
    text = (
        _("For hints, and last the mend: {command}")
        if cause and cause.mend
        else _("For hints: {command}")
    )
    console.print(safe(text.format(command=hint_command)), soft_wrap=True)


def _show_result(
    console: Console, result: Result, report: Report, advice: bool
) -> None:
    mark, style = MARKS[result.status]
    mark = _("tip") if advice and result.status == "fail" else _(mark)
    console.print(
        Text.assemble((f"{mark:>6}", style), f"  {result.title or result.id}")
    )
    if result.status == "pass":
        return
    first = result is report.first_fault
    problems = report.problems if first and result.id in ("source", "runs") else []
    paragraphs = [] if result.id == "source" and problems else [result.message]
    for paragraph in paragraphs:
        _indented(console, paragraph)
    for problem in problems:
        _show_problem(console, problem, result)
    if result.keys:
        _indented(
            console, _("Keys pressed: {keys}").format(keys=", ".join(result.keys))
        )
    if result.expected:
        _indented(console, _boards(result), wrap=False)
    if first and report.replay:
        _indented(console, _("Replay: {file}").format(file=report.replay), wrap=False)
    if first and report.inside:
        page = _("Look inside, in a browser: {file}").format(file=report.inside)
        _indented(console, page, wrap=False)
    if result.id not in ("source", "runs") and (
        lesson := _step_to_read(result.step, report)
    ):
        _indented(console, lesson)


def _show_problem(console: Console, problem: Problem, result: Result) -> None:
    if problem.message != result.message:
        _indented(console, _with_place(problem))
    if problem.code:
        margin = f"{problem.file} {problem.line} | ".lstrip()
        code = problem.code.replace("\t", " ")[:LONGEST_CODE]
        before = Text(safe(margin + code[: problem.column - 1])).cell_len
        _indented(console, f"{margin}{code}\n{' ' * before}^", wrap=False)


def _with_place(problem: Problem) -> str:
    if problem.file:
        return _("{file} line {line}, column {column}: {message}").format(
            file=problem.file,
            line=problem.line,
            column=problem.column,
            message=problem.message,
        )
    return _("Line {line}, column {column}: {message}").format(
        line=problem.line, column=problem.column, message=problem.message
    )


def _boards(result: Result) -> str:
    width = max(map(len, result.expected)) + 6
    expected, seen = (_("Expected"), *result.expected), (_("Seen"), *result.seen)
    key = _("@ head   o body   * food   # wall")
    if width > WIDEST_BESIDE:
        return "\n".join([*expected, "", *seen, key])
    return "\n".join([*(f"{a:{width}}{b}" for a, b in zip(expected, seen)), key])


def _step_to_read(name: str, report: Report) -> str:
    try:
        step = find_step(name)
    except CourseError:
        return ""
    if is_exercise(report.target):
        text = _("This builds on step {step}, {title}.")
        return text.format(step=step.name, title=step.title)
    watch = command(f"lesson {step.name}")
    return _("Step {step}, {title}, teaches this.\nTo see it work: {command}").format(
        step=step.name, title=step.title, command=watch
    )


def _summary(report: Report, advice: bool) -> Text:
    count = sum(result.status == "pass" for result in report.checks)
    if advice:
        return Text(_("This is advice, not a mark."))
    if report.passed:
        return Text(_("All {count} checks passed.").format(count=count), "bold green")
    if report.exit_status == 3:
        return Text(
            _(
                "{count} of {total} checks passed. "
                "Nothing failed, but show your teacher the one marked ?."
            ).format(count=count, total=len(report.checks))
        )
    return Text(
        _(
            "{count} of {total} checks passed. Mend this one, save, and check again."
        ).format(count=count, total=len(report.checks))
    )


def _indented(console: Console, text: str, wrap: bool = True, style: str = "") -> None:
    console.print()
    if wrap:
        lines = Text(safe(text)).wrap(console, console.width - 8)
        text = "\n".join(line.plain.rstrip() for line in lines)
    for line in safe(text).split("\n"):
        console.print(" " * 8 + line, style=style, soft_wrap=True)


def safe(text: str) -> str:
    """A learner's text, without the control characters that a terminal obeys."""
    return "".join(
        "?" if unicodedata.category(c) == "Cc" and c != "\n" else c for c in text
    )
