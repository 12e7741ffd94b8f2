"""A step that the learner writes: its task, and the help that is folded away."""

from html import escape

from snake_course.content.comments import translate_comments
from snake_course.content.excerpts import cut
from snake_course.content.steps import find_step, step_before
from snake_course.content.turns import Turn, find_turn
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.notebook.changes import Line
from snake_course.notebook.listings import (
    Listing,
    change_listings,
    secret,
    step_listings,
)
from snake_course.notebook.output import markdown_html, plain_errors, publish
from snake_course.notebook.programs import step_name

CARD = 'style="border-left:4px solid rgb(226,160,40);padding:1px 12px;margin:6px 0"'


@plain_errors()
def your_turn(name: str) -> None:
    """Show the task of a step such as "3.7": the goal, the names, and any outline."""
    turn = _turn(name)
    task, listings = turn.task, scaffold(turn)
    html = [f"<div {CARD}>{markdown_html(task)}</div>", *map(Listing.html, listings)]
    text = [task, *map(Listing.text, listings)]
    publish({"text/html": "\n".join(html), "text/plain": "\n".join(text)})


@plain_errors()
def help_with(name: str) -> None:
    """Show a step's three hints, and then our answer. Each is folded."""
    turn = _turn(name)
    heading = _("Hint {number} of 3, for writing this step")
    parts = [
        secret(heading.format(number=number), markdown_html(hint))
        for number, hint in enumerate(turn.hints, 1)
    ]
    summary = _("Our answer, and why it works: for after a pass, or as a last resort")
    parts.append(secret(summary, answer_html(turn)))
    text = _("Three hints for step {step}, and our answer.").format(step=turn.step)
    publish({"text/html": "\n".join(parts), "text/plain": text})


def scaffold(turn: Turn) -> list[Listing]:
    """What the learner starts from: gaps, jumbled lines, an outline or nothing."""
    step = find_step(turn.step)
    listings = [_jumble(cut(step.code(), name, step.name)) for name in turn.jumbled]
    if turn.outline:
        listings.append(_plain(_("Outline: turn the comments into code"), turn.outline))
    return listings + (_with_gaps(turn) if turn.gaps else [])


def answer_html(turn: Turn) -> str:
    """Our change, and why it works."""
    own = _("If yours passes the check, keep it. There is more than one right answer.")
    listings = map(Listing.html, step_listings(find_step(turn.step)))
    return "\n".join([*listings, markdown_html(turn.why), f"<p>{escape(own)}</p>"])


def _turn(name: str) -> Turn:
    step = find_step(step_name(name))
    if not (turn := find_turn(step.name)):
        raise CourseError(
            _('Step {name} is not a "Your turn". See it with diff("{name}").').format(
                name=step.name
            )
        )
    return turn


def _with_gaps(turn: Turn) -> list[Listing]:
    step = find_step(turn.step)
    before = step_before(step)
    lines = step.code().splitlines()
    for listing in step_listings(step):
        for number in (line.number for line in listing.lines if line.mark == "+"):
            for answer, gap in turn.gaps:
                lines[number] = lines[number].replace(answer, gap)
    title = _("Fill each ___ as you type")
    return change_listings(title, before.code() if before else "", "\n".join(lines))


def _jumble(function: str) -> Listing:
    """A function's lines in the order of the alphabet, with none indented further."""
    heading, docstring, *body = translate_comments(function).splitlines()
    lines = sorted(f"    {line.strip()}" for line in body)
    if lines == body:
        lines.reverse()
    title = _("Put the lines of this function in order, and indent them")
    return _plain(title, "\n".join([heading, docstring, *lines]))


def _plain(title: str, code: str) -> Listing:
    lines = [Line(" ", text, number) for number, text in enumerate(code.splitlines())]
    return Listing(title, lines, "", code)
