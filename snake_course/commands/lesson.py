"""`lesson [3 | 3.4]`: the list of steps, or one step run or recorded."""

import argparse
import subprocess
import sys
from pathlib import Path

from snake_course.content.steps import (
    LESSON_TITLES,
    Step,
    find_step,
    lesson_heading,
    lesson_steps,
)
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=command("lesson"),
        description=_("List the lessons, or run or record one step."),
    )
    parser.add_argument("name", nargs="?", help=_("a lesson such as 3, or a step: 3.4"))
    parser.add_argument(
        "--record",
        type=Path,
        metavar="FILE",
        help=_("save a demonstration as a new .gif or .png file; needs no display"),
    )
    options = parser.parse_args(argv)
    if options.record:
        if options.name is None:
            example = command("lesson 3 --record snake.gif")
            raise CourseError(
                _("Say which lesson or step to record: {command}").format(
                    command=example
                )
            )
        _record(find_step(options.name), options.record)
        return 0
    if options.name is None:
        _list()
        return 0
    return _run(find_step(options.name))


def _list() -> None:
    for lesson in LESSON_TITLES:
        print(lesson_heading(lesson))
        for step in lesson_steps(lesson):
            print(f"  {step.name:<6}{step.title}")
    print(
        "\n" + _("Run a whole lesson:  {command}").format(command=command("lesson 3"))
    )
    print(_("Run one step:        {command}").format(command=command("lesson 3.4")))


def _run(step: Step) -> int:
    from pysnake.extras.desktop import has_display  # Listing needs no pygame.

    if not has_display():
        raise CourseError(
            _(
                "There is no display to open a window on. Without one you can record "
                "the step ({command}) or play it in a notebook ({notebooks})."
            ).format(
                command=command(f"lesson {step.name} --record snake.gif"),
                notebooks=command("notebooks"),
            )
        )
    print(f"{step.name} {step.title}. {step.aim}\n{step.path}", flush=True)
    return subprocess.call([sys.executable, step.path])


def _record(step: Step, file: Path) -> None:
    from snake_course.runner.demos import record_step  # Only recording needs Pillow.

    if file.suffix.lower() not in (".gif", ".png"):
        raise CourseError(
            _("Cannot record to {file}. End the name in .gif or .png.").format(
                file=file
            )
        )
    if file.exists():
        raise CourseError(
            _("{file} is there already. Choose another name, or delete it.").format(
                file=file
            )
        )
    if not file.parent.is_dir():
        raise CourseError(
            _("There is no folder {folder}. Check the name.").format(folder=file.parent)
        )
    record_step(step).save(file)
    print(
        _("Recorded {step} {title} in {file}").format(
            step=step.name, title=step.title, file=file
        )
    )
