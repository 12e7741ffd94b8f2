"""Prints hints and an exercise's texts in a terminal."""

import re

from rich.markdown import Markdown
from rich.segment import Segments
from rich.theme import Theme

from snake_course.content.exercises import Exercise
from snake_course.content.steps import Step
from snake_course.judging.terminal import (
    BEFORE_A_HANZI,
    NO_WIDTH_SPACE,
    plain_console,
    safe,
)
from snake_course.messages import _

LINE_STYLES = {"+": "green", "-": "red", ">": "bold"}
PLAINER = str.maketrans("•", "-", NO_WIDTH_SPACE)  # A GBK console has no bullet.


def show_title(subject: Exercise | Step) -> None:
    """Print the name and the title, and where an exercise fits."""
    title = f"{subject.name} {subject.title}"
    if isinstance(subject, Exercise):
        # Translators: such as "3b Two quick keys (after step 3.12)".
        title = _("{title} ({place})").format(title=title, place=subject.place)
    plain_console().print(safe(f"{title}\n"), style="bold")


def show_prose(text: str) -> None:
    """Print Markdown. Code keeps its backticks, which need no colour to show."""
    markdown = Markdown(safe(text), justify="default")
    for block in markdown.parsed:
        for token in block.children or ():
            if token.type == "code_inline":
                token.content = f"`{token.content}`"
            else:
                token.content = BEFORE_A_HANZI.sub(NO_WIDTH_SPACE, token.content)
    console = plain_console()
    with console.use_theme(Theme({"markdown.code": "cyan"})):
        pieces = [
            piece._replace(text=piece.text.translate(PLAINER))
            for piece in console.render(markdown)
        ]
    console.print(Segments(pieces))
    console.print()


def show_changes(exercise: Exercise) -> None:
    """Print the lines to take out of the starter, and those to put in."""
    console = plain_console()
    console.print(_("Take out the lines marked -, and put in those marked +.") + "\n")
    show_code(exercise.changes(), is_diff=True)


def show_code(code: str, is_diff: bool) -> None:
    """Print lines of a program as they are. A diff gets colours and line numbers."""
    console = plain_console()
    for line in safe(code.expandtabs(4)).splitlines():
        if is_diff and (hunk := re.match(r"@@ -(\d+)", line)):
            console.print(_("From line {line}:").format(line=hunk[1]), style="bold")
        else:
            console.print(line, style=LINE_STYLES.get(line[:1]), soft_wrap=True)
    console.print()
