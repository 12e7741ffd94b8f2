"""`bundle [FILE]`: one program that runs on a computer with no Python."""

import argparse
import platform
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command, course_root
from snake_course.setup.bundling import build


def main(argv: list[str]) -> int:
    """Build the program into dist/, in the working folder."""
    parser = argparse.ArgumentParser(
        prog=command("bundle"),
        description=_("Turn a game into one program, in dist/, to give to a friend."),
    )
    parser.add_argument(
        "file", nargs="?", type=Path, help=_("your game (default: the final game)")
    )
    game = course_root() / "final" / "main.py"
    script = _checked(parser.parse_args(argv).file or game)
    program = build(script, is_final=script == game)
    message = _(
        "Made {program} ({size:.0f} MB).\n"
        "It needs no Python, and runs on {system} only. Try it before you send it."
    )
    size = program.stat().st_size / 1e6
    system = platform.system().replace("Darwin", "macOS")
    print(message.format(program=program, size=size, system=system))
    return 0


def _checked(file: Path) -> Path:
    if not file.is_file():
        message = _("There is no file {file}. Give the .py file of your game.")
        raise CourseError(message.format(file=file))
    if file.suffix.lower() not in (".py", ".pyw"):
        message = _("{file} is not a .py file. Give the .py file of your game.")
        raise CourseError(message.format(file=file))
    if (shadow := file.with_name("pygame.py")).exists():
        message = _("{file} hides the real pygame. Rename that file.")
        raise CourseError(message.format(file=shadow))
    return file.resolve()
