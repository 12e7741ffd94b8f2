"""Prints an exercise's texts in a terminal."""

import re

from rich.console import Console
from rich.text import Text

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


def show_prose(markdown: str) -> None:
    """Print paragraphs. Code keeps its backticks, which need no colour to show."""
    console = new_console()
    for paragraph in markdown.split("\n\n"):
        text = Text(paragraph.replace("\n", " "))
        text.highlight_regex("`[^`]+`", "cyan")
        for line in text.wrap(console, console.width):
            line.rstrip()
            console.print(line)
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
