"""List the lessons, or run or record one step."""

import argparse
import subprocess
import sys
from pathlib import Path

from snake_course.content.steps import LESSON_TITLES, Step, find_step, lesson_steps
from snake_course.errors import CourseError
from snake_course.paths import command


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=command("lesson"), description=__doc__)
    parser.add_argument("name", nargs="?", help="a lesson such as 3, or a step: 3.4")
    parser.add_argument(
        "--record",
        type=Path,
        metavar="FILE",
        help="save a demonstration as a new .gif or .png file; needs no display",
    )
    options = parser.parse_args(argv)
    if options.record:
        if options.name is None:
            example = command("lesson 3 --record snake.gif")
            raise CourseError(f"Say which lesson or step to record: {example}")
        _record(find_step(options.name), options.record)
        return 0
    if options.name is None:
        _list()
        return 0
    return _run(find_step(options.name))


def _list() -> None:
    for lesson, title in LESSON_TITLES.items():
        print(f"Lesson {lesson}: {title}")
        for step in lesson_steps(lesson):
            print(f"  {step.name:<6}{step.title}")
    print(f"\nRun a whole lesson:  {command('lesson 3')}")
    print(f"Run one step:        {command('lesson 3.4')}")


def _run(step: Step) -> int:
    from pysnake.ui.window import has_display  # Listing needs no pygame.

    if not has_display():
        raise CourseError(
            "There is no display to open a window on. Without one you can record the "
            f"step ({command(f'lesson {step.name} --record snake.gif')}) "
            f"or play it in a notebook ({command('notebooks')})."
        )
    print(f"{step.name} {step.title}. {step.aim}\n{step.path}", flush=True)
    return subprocess.call([sys.executable, step.path])


def _record(step: Step, file: Path) -> None:
    from snake_course.runner.demos import record_step  # Only recording needs Pillow.

    if file.suffix.lower() not in (".gif", ".png"):
        raise CourseError(f"Cannot record to {file}. End the name in .gif or .png.")
    if file.exists():
        raise CourseError(
            f"{file} is there already. Choose another name, or delete it."
        )
    record_step(step).save(file)
    print(f"Recorded {step.name} {step.title} in {file}")
