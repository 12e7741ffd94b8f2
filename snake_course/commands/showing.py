"""Prints an exercise's texts in a terminal."""

import re

from rich.console import Console
from rich.markdown import Markdown
from rich.theme import Theme

from snake_course.content.exercises import Exercise

WIDEST = 88
DIFF_STYLES = {"+": "green", "-": "red"}


def new_console() -> Console:
    """A console that takes no text for markup, with lines short enough to read."""
    console = Console(highlight=False, markup=False, emoji=False)
    console.width = min(console.width, WIDEST)
    return console


def show_title(exercise: Exercise) -> None:
    """Print the name and the title."""
    new_console().print(f"{exercise.name} {exercise.title}\n", style="bold")


def show_prose(text: str) -> None:
    """Print Markdown. Code keeps its backticks, which need no colour to show."""
    markdown = Markdown(text, justify="default")
    for block in markdown.parsed:
        for token in block.children or ():
            if token.type == "code_inline":
                token.content = f"`{token.content}`"
    console = new_console()
    with console.use_theme(Theme({"markdown.code": "cyan"})):
        console.print(markdown)
    console.print()


def show_changes(exercise: Exercise) -> None:
    """Print the lines to take out of the starter, and those to put in."""
    console = new_console()
    console.print("Take out the lines marked -, and put in those marked +.\n")
    for line in exercise.changes().splitlines():
        if hunk := re.match(r"@@ -(\d+)", line):
            console.print(f"From line {hunk[1]} of the starter:", style="bold")
        else:
            console.print(line, style=DIFF_STYLES.get(line[0]), soft_wrap=True)
    console.print()
