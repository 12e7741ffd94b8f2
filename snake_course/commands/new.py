"""`new DIR`: a copy of the course to read, run and change."""

import argparse
from pathlib import Path

from snake_course.messages import _
from snake_course.paths import command
from snake_course.setup.layout import lay_out
from snake_course.setup.shell import typed


def main(argv: list[str]) -> int:
    """Lay out the course, and say how to begin."""
    parser = argparse.ArgumentParser(
        prog=command("new"),
        description=_(
            "Copy the lessons, the notebooks and the final game to a folder. "
            "Run it again to put back a file that you deleted. Nothing is overwritten."
        ),
    )
    parser.add_argument("folder", type=Path, metavar="DIR")
    folder = parser.parse_args(argv).folder.expanduser().resolve()
    print(lay_out(folder))
    print(
        _("To begin:\n  {go_there}\n  {command}").format(
            go_there=typed("cd", folder), command=command("lesson")
        )
    )
    return 0
