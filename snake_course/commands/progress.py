"""`progress`: how far the programs in my_work/ have got."""

import argparse

from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from snake_course.checks.progress import DONE, STATES, find_progress
from snake_course.judging.terminal import plain_console
from snake_course.messages import _
from snake_course.paths import command


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=command("progress"),
        description=_(
            "Check the programs in my_work/, and show how far you are. "
            "Nothing is stored."
        ),
    )
    parser.parse_args(argv)
    stderr = Console(stderr=True)
    with Progress(
        console=stderr, transient=True, disable=not stderr.is_terminal
    ) as bar:
        task = bar.add_task(_("Playing your programs"), total=None)
        sections, left, total = find_progress(
            lambda done, most: bar.update(task, completed=done, total=most)
        )
    console = plain_console()
    for heading, rows in sections.items():
        console.print(heading, style="bold")
        for state, text in rows:
            console.print(_row(state, text))
    summary = _("{done} of {total} exercises done.")
    print("\n" + summary.format(done=total - len(left), total=total))
    if left:
        print(_("Next: {command}").format(command=command(f"start {left[0].name}")))
    return 0


def _row(state: int | None, text: str) -> Text:
    if state is None:
        label = Text("-", "dim")
    else:
        label = Text(_(STATES[state]), "green" if state == DONE else "yellow")
    label.align("right", max(9, label.cell_len))
    return Text.assemble(label, f"  {text}")
