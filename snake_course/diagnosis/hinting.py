"""Three hints on a learner's own file: a question, the lines and the idea, the mend."""

from contextlib import suppress
from typing import NamedTuple

from snake_course.content.comments import translate_comments
from snake_course.content.exercises import find_exercise, is_exercise
from snake_course.content.steps import Step, step_before, step_that_has
from snake_course.content.turns import find_turn
from snake_course.diagnosis.alignment import Pair, Part, align
from snake_course.diagnosis.code import Code
from snake_course.diagnosis.finding import find_cause, model_for, read_program
from snake_course.diagnosis.search import Progress
from snake_course.diagnosis.topics import interest
from snake_course.diagnosis.unwritten import waiting_turn
from snake_course.diagnosis.verdict import diff
from snake_course.judging.report import Diagnosis, Report, Result
from snake_course.messages import _

AROUND = 3  # lines that are shown on each side of the one that is meant


class Hint(NamedTuple):
    """One stage of help."""

    text: str  # Markdown, in which a learner's code stands only between backticks
    code: str = ""  # numbered lines, or a diff
    is_diff: bool = False


def hints(report: Report, progress: Progress | None = None) -> list[Hint]:
    """Three for a file with a fault, each of which says more; none for a pass.

    A "Your turn" has its written hints until it is attempted. Otherwise the line is
    looked for unless the report has it, even in a bug hunt.
    """
    if not (fault := report.first_fault):
        return []
    if turn := waiting_turn(report):
        return [Hint(text) for text in turn.hints]
    cause = report.diagnosis if report.is_diagnosed else find_cause(report, progress)
    if not cause and fault.id == "source":  # There is nothing to play, or to compare.
        return [Hint(fault.message)]
    if not cause and is_exercise(report.target):
        return [Hint(text) for text in find_exercise(report.target).hints]
    last = _last_hint(report, fault, cause)
    if cause:
        lines = _excerpt(report, cause)
        return [Hint(cause.question), Hint(cause.message, lines), last]
    if turn := find_turn(fault.step):
        return [*map(Hint, turn.hints[:2]), last]
    step = _step_of(fault)
    question = _(
        "Play your game, and watch for what the check saw. Which of your lines should "
        "have made the game do something else?"
    )
    idea = _(
        "I could not tell which line it is. This check belongs to step {step}, "
        "{title}: {aim} Find the lines that do that, and print the values that they "
        "use."
    ).format(step=step.name, title=step.title, aim=step.aim)
    return [Hint(question), Hint(idea), last]


def _step_of(fault: Result) -> Step:
    return step_that_has(fault.step or "1.1")


def _excerpt(report: Report, cause: Diagnosis) -> str:
    lines = report.file.read_text("utf-8-sig", "replace").split("\n")
    return "\n".join(
        f"{'>' if number == cause.line else ' '} {number:3} | {line}".rstrip()
        for number, line in enumerate(lines, 1)
        if abs(number - cause.line) <= AROUND
    )


def _last_hint(report: Report, fault: Result, cause: Diagnosis | None) -> Hint:
    """The mend; or else our function beside theirs; or else what the step adds."""
    if cause and cause.mend:
        text = _("Take out the lines marked -, and put in those marked +.")
        return _with_diff(text, cause.mend)
    check = report.witness.check if report.witness else fault.id
    with suppress(OSError, SyntaxError, ValueError):
        code, model = Code(read_program(report.file)), model_for(report)
        if model and (pair := _likeliest(align(code, model), check, cause)):
            return _beside_ours(pair)
    if cause and not report.witness:
        text = _("Type this line again, and the one above it.")
        return Hint(text, _excerpt(report, cause))
    step = _step_of(fault)
    before = step_before(step)
    text = _(
        "I found no mend. This is what our program adds in step {step}, in our names. "
        "Find the lines of yours that do the same job."
    ).format(step=step.name)
    old = translate_comments(before.code()) if before else ""
    return _with_diff(text, diff(old, translate_comments(step.code()), ""))


def _beside_ours(pair: Pair) -> Hint:
    text = _(
        "I found no mend, so here is your `{name}` beside ours, in your names. "
        "Lines marked - are yours, and those marked + are ours. A difference "
        "need not be a slip."
    ).format(name=pair.theirs.name)
    change = diff(_written(pair.theirs), _written(pair.ours), "", around=99)
    return _with_diff(text, change, heading=3)


def _written(part: Part) -> str:
    return "".join(f"{'    ' * line.depth}{line.text}\n" for line in part.lines)


def _with_diff(text: str, change: str, heading: int = 2) -> Hint:
    """A diff is shown without its first lines, which name the files."""
    return Hint(text, change.split("\n", heading)[-1].rstrip(), is_diff=True)


def _likeliest(pairs: list[Pair], check: str, cause: Diagnosis | None) -> Pair | None:
    """Of the functions that differ from ours, the one most to do with the fault."""
    functions = [pair for pair in pairs if pair.theirs.name]
    differing = [one for one in functions if _written(one.theirs) != _written(one.ours)]
    if cause:
        return next((one for one in differing if _shows(one, cause.line, pairs)), None)

    def bearing(pair: Pair) -> float:
        unlike = _token_lines(pair.theirs) ^ _token_lines(pair.ours)
        return interest(check, " ".join(map(" ".join, unlike)))

    return max(filter(bearing, differing), key=bearing, default=None)


def _shows(pair: Pair, number: int, pairs: list[Pair]) -> bool:
    """Whether a pair has their line. One that we have elsewhere would look spare."""
    for line in pair.theirs.lines:
        if line.number == number:
            homes = [one for one in pairs if line.tokens in _token_lines(one.ours)]
            return not homes or pair in homes
    return False


def _token_lines(part: Part) -> set[tuple[str, ...]]:
    return {line.tokens for line in part.lines}
