"""`lesson [3 | 3.4]`: the list of steps, or one step run or recorded."""

import argparse
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from snake_course.content.constants import constants_at
from snake_course.content.steps import (
    LESSONS,
    REFACTOR,
    Step,
    find_step,
    lesson_heading,
    lesson_steps,
)
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import PACKAGE, command, my_work

PROJECTOR = PACKAGE / "runner" / "projector.py"


def main(argv: list[str]) -> int:
    """List the steps, or run or record one."""
    options = _parser().parse_args(argv)
    if (options.zoom, options.slow) != (1, 1) and (options.record or not options.name):
        message = _("--zoom and --slow are for a step in a window, as in: {command}")
        example = command("lesson 3.7 --zoom 2 --slow 4")
        raise CourseError(message.format(command=example))
    if options.record and options.name is None:
        message = _("Say which lesson or step to record: {command}")
        example = command("lesson 3 --record snake.gif")
        raise CourseError(message.format(command=example))
    if options.record:
        _record(find_step(options.name), options.record)
    elif options.name is None:
        _list()
    else:
        return _run(options.name, options.zoom, options.slow)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=command("lesson"),
        description=_("List the lessons, or run or record one step."),
    )
    parser.add_argument(
        "name",
        nargs="?",
        help=_("a lesson (3), a step (3.4), or a copy of one that you have changed"),
    )
    parser.add_argument(
        "--record",
        type=Path,
        metavar="FILE",
        help=_("save a demonstration as a new .gif or .png file; needs no display"),
    )
    parser.add_argument(
        "--zoom",
        type=_number_from(0.5, 4),
        default=1,
        metavar="N",
        help=_("make the window N times as large, for a projector"),
    )
    parser.add_argument(
        "--slow",
        type=_number_from(1, 20),
        default=1,
        metavar="N",
        help=_("let time pass N times as slowly"),
    )
    return parser


def _number_from(least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        with suppress(ValueError):
            if least <= (value := float(text.replace(",", "."))) <= most:
                return value
        message = _("{text!r} is not a number from {least} to {most}")
        message = message.format(text=text, least=least, most=most)
        raise argparse.ArgumentTypeError(message)

    return number


def _list() -> None:
    for lesson in (*LESSONS, REFACTOR):
        print(lesson_heading(lesson))
        for step in lesson_steps(lesson):
            print(f"  {step.name:<6}{step.title}")
    print()
    print(_("To run a whole lesson: {command}").format(command=command("lesson 3")))
    print(_("To run one step: {command}").format(command=command("lesson 3.4")))


def _run(name: str, zoom: float, slow: float) -> int:
    from pysnake.extras.desktop import has_display  # Listing needs no pygame.

    step = None if name.lower().endswith(".py") else find_step(name)
    path = step.path if step else _own_file(name)
    if not has_display():
        message = _(
            "There is no display to open a window on. Without one you can record "
            "the step ({record}) or play it in a notebook ({notebooks})."
        )
        record = command(f"lesson {step.name if step else 3} --record snake.gif")
        raise CourseError(message.format(record=record, notebooks=command("notebooks")))
    if step:
        print(f"{step.name} {step.title}", step.aim, step.path, sep="\n", flush=True)
    if zoom > 1:
        _warn_if_too_high(zoom, constants_at(step.name if step else "").height)
    projector = [] if zoom == slow == 1 else [str(PROJECTOR), str(zoom), str(slow)]
    return subprocess.call([sys.executable, *projector, str(path)])


def _own_file(name: str) -> Path:
    for path in Path(name), my_work() / name:
        if path.is_file():
            return path.absolute()
    message = _("There is no file {name}, here or in {folder}. Check the name.")
    raise CourseError(message.format(name=name, folder=my_work()))


def _warn_if_too_high(zoom: float, height: int) -> None:
    import pygame

    screen = pygame.display.get_desktop_sizes()[0][1]
    if zoom * height > screen:
        message = _(
            "The window is higher than this screen. Maximise it, or use --zoom {zoom}."
        )
        print(message.format(zoom=int(9 * screen / height) / 10), flush=True)


def _record(step: Step, file: Path) -> None:
    from snake_course.runner.demos import record_step  # Only recording needs Pillow.

    if file.suffix.lower() not in (".gif", ".png"):
        message = _("Cannot record to {file}. End the name in .gif or .png.")
        raise CourseError(message.format(file=file))
    if file.exists():
        message = _("{file} is there already. Choose another name, or delete it.")
        raise CourseError(message.format(file=file))
    if not file.parent.is_dir():
        message = _("There is no folder {folder}. Check the name.")
        raise CourseError(message.format(folder=file.parent))
    record_step(step).save(file)
    message = _("Recorded {step} {title} in {file}")
    print(message.format(step=step.name, title=step.title, file=file))
