"""Prints a report: what works, then one fault, with all that helps to mend it."""

from rich.console import Console
from rich.text import Text

from snake_course.content.exercises import is_exercise
from snake_course.content.steps import find_step
from snake_course.errors import CourseError
from snake_course.judging.report import Problem, Report, Result
from snake_course.judging.terminal import columns, plain_console, safe, wrapped
from snake_course.judging.words import listed
from snake_course.messages import N_, _
from snake_course.paths import command

MARGIN = 8  # columns before the words. The marks stand in it.
WIDEST_BESIDE = 38  # Two boards that are wider do not fit in 80 columns.
LONGEST_CODE = 200
MARKS = {
    # Translators: the mark of a check that passed. It has six columns.
    "pass": (N_("ok"), "green"),
    # Translators: the mark of a check that failed. It has six columns.
    "fail": (N_("FAIL"), "bold red"),
    "unknown": ("?", "bold yellow"),
    # Translators: the mark of a piece of advice. It has six columns.
    "tip": (N_("tip"), "bold red"),
    # Translators: the mark of a remark that is no fault. It has six columns.
    "note": (N_("note"), "cyan"),
}


def show(report: Report, *, advice: bool = False) -> None:
    """Print a report. As `advice` it gives every finding, and no verdict."""
    console, fault = plain_console(), report.first_fault
    console.print(Text(safe(f"{report.file.name}: {report.title}"), "bold"))
    for result in report.checks:
        if result.status == "pass":
            _marked(console, "pass", result.title)
        elif result is fault or (advice and result.status != "skipped"):
            mark = "tip" if advice and result.status == "fail" else result.status
            _marked(console, mark, result.title)
            _show_fault(console, result, report)
            if not advice:
                break
    for note in report.notes:
        _marked(console, "note", note)
    console.print()
    style = "bold green" if report.passed and not advice else ""
    console.print(_summary(report, advice), style=style)
    if report.footer:
        console.print(report.footer, style="dim")


def show_diagnosis(report: Report, hint_command: str) -> None:
    """Print the line behind the fault, if one was found, and how to get hints."""
    console, cause = plain_console(), report.diagnosis
    if not report.is_diagnosed or not (cause or report.exit_status == 1):
        return
    if not cause and report.first_fault and report.first_fault.id == "source":
        return  # The fault has said where it is, and what to do.
    if report.is_unwritten:
        _paragraph(console, _("This part does not seem to be written yet."))
    elif not cause:
        _paragraph(console, _("I could not tell which line causes this."))
    elif not any(cause.message == problem.message for problem in report.problems):
        code = cause.code.replace("\t", "    ")[:LONGEST_CODE]
        _unwrapped(console, f"{cause.line} | {code}", style="bold")
        _paragraph(console, cause.message)
    console.print()
    text = (
        _("For hints, and last the mend: {command}")
        if cause and cause.mend
        else _("For hints: {command}")
    )
    console.print(safe(text.format(command=hint_command)), soft_wrap=True)


def _show_fault(console: Console, result: Result, report: Report) -> None:
    is_first, is_breakdown = (
        result is report.first_fault,
        result.id in ("source", "runs"),
    )
    problems = report.problems if is_first and is_breakdown else []
    if not (result.id == "source" and problems):  # It would repeat the first of them.
        _paragraph(console, result.message)
    for problem in problems:
        if problem.message != result.message:
            _paragraph(console, problem.with_place())
        if problem.code:
            _point_at(console, problem)
    if result.keys:
        keys = listed(result.key_names)
        _paragraph(console, _("Keys pressed: {keys}").format(keys=keys))
    if result.expected:
        _unwrapped(console, _boards(console, result))
    if is_first and report.replay:
        _unwrapped(console, _("Replay: {file}").format(file=report.replay))
    if is_first and report.inside:
        page = _("Look inside, in a browser: {file}")
        _unwrapped(console, page.format(file=report.inside))
    if not is_breakdown and (lesson := _step_to_read(result.step, report)):
        _paragraph(console, lesson)


def _point_at(console: Console, problem: Problem) -> None:
    place = f"{problem.file} {problem.line} | ".lstrip()
    code = problem.code.replace("\t", " ")[:LONGEST_CODE]
    before = columns(safe(place + code[: problem.column - 1]), console)
    _unwrapped(console, f"{place}{code}\n{' ' * before}^")


def _boards(console: Console, result: Result) -> str:
    # Translators: above a small board, with the snake as it should be.
    expected = _("Expected"), *result.expected
    # Translators: above a small board, with the snake as it was.
    seen = _("Seen"), *result.seen
    # Translators: what the signs on those boards stand for. Keep the signs.
    legend = _("@ head   o body   * food   # wall")
    width = max(map(len, result.expected)) + 6
    if width > WIDEST_BESIDE:
        return "\n".join([*expected, "", *seen, legend])
    rows = (
        left + " " * (width - columns(left, console)) + right
        for left, right in zip(expected, seen)
    )
    return "\n".join([*rows, legend])


def _step_to_read(name: str, report: Report) -> str:
    try:
        step = find_step(name)
    except CourseError:
        return ""
    if is_exercise(report.target):
        text = _("This builds on step {step}, {title}.")
        return text.format(step=step.name, title=step.title)
    text = _("Step {step}, {title}, teaches this.\nTo see it work: {command}")
    watch = command(f"lesson {step.name}")
    return text.format(step=step.name, title=step.title, command=watch)


def _summary(report: Report, advice: bool) -> str:
    if advice:
        return _("This is advice, not a mark.")
    if report.passed:
        text = _("All {count} checks passed.")
    elif report.exit_status == 3:
        text = _(
            "{count} of {total} checks passed. "
            "Nothing failed, but show your teacher the one marked ?."
        )
    else:
        text = _(
            "{count} of {total} checks passed. Mend this one, save, and check again."
        )
    count = sum(result.status == "pass" for result in report.checks)
    return text.format(count=count, total=len(report.checks))


def _marked(console: Console, mark: str, text: str) -> None:
    """Print a text, with a mark in the margin."""
    word, style = MARKS[mark]
    label = _(word) + "  "
    indent = " " * (MARGIN - columns(label, console))
    lines = wrapped(text, console, console.width - MARGIN)
    words = ("\n" + " " * MARGIN).join(lines)
    console.print(Text.assemble(indent, (label, style), words), soft_wrap=True)


def _paragraph(console: Console, text: str) -> None:
    _unwrapped(console, "\n".join(wrapped(text, console, console.width - MARGIN)))


def _unwrapped(console: Console, text: str, style: str = "") -> None:
    console.print()
    for line in safe(text).split("\n"):
        console.print(" " * MARGIN + line, style=style, soft_wrap=True)
