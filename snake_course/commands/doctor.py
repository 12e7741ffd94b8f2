"""`doctor`: what works on this computer, and the cure for what does not."""

import argparse

from snake_course.content.fingerprints import changed_steps
from snake_course.messages import _, columns
from snake_course.paths import command
from snake_course.setup.checkup import check_up
from snake_course.setup.findings import PROBLEM, Finding

WIDTH = 9  # of a state, and of a topic


def main(argv: list[str]) -> int:
    """Print the report. The exit status is 1 if it names a problem."""
    argparse.ArgumentParser(
        prog=command("doctor"),
        description=_(
            "Examine Python, pygame, the display, sound, fonts, Jupyter and the steps. "
            "Nothing is installed or changed."
        ),
    ).parse_args(argv)
    report = list(check_up(changed_steps()))
    for finding in report:
        _show(finding)
    print()
    if any(finding.state == PROBLEM for finding in report):
        message = _("Under each PROBLEM is its cure. Then, again: {command}")
        print(message.format(command=command("doctor")))
        return 1
    print(_("No problem found. Next: {command}").format(command=command("play")))
    print(_("All the commands: {command}").format(command=command("--help")))
    return 0


def _show(finding: Finding) -> None:
    first, *rest = finding.text.splitlines()
    print(_padded(_(finding.state)) + _padded(_(finding.topic)) + first)
    for line in *rest, *finding.cure.splitlines():
        print(" " * (2 * WIDTH + 2) + line)


def _padded(word: str) -> str:
    return word + " " * max(WIDTH - columns(word), 1)
