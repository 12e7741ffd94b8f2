"""`progress`: how far the programs in my_work/ have got."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rich.console import Console
from rich.progress import track
from rich.text import Text

from snake_course.checks import check_file
from snake_course.content.exercises import Exercise, lesson_exercises
from snake_course.content.likeness import heading
from snake_course.content.steps import LESSONS, lesson_heading
from snake_course.judging.report import Report
from snake_course.judging.show import plain_console
from snake_course.messages import N_, _
from snake_course.paths import command, my_work

OWN_GAME = "snake.py"  # the file that grows through the lessons
DONE, UNCLEAR, STARTED = 0, 3, 1  # the exit statuses of `check`, best first
STATES = {
    DONE: (N_("done"), "green"),
    UNCLEAR: (N_("unclear"), "yellow"),
    STARTED: (N_("started"), "yellow"),
}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=command("progress"),
        description=_(
            "Check the programs in my_work/, and show how far you are. "
            "Nothing is stored."
        ),
    )
    parser.parse_args(argv)
    lessons = {lesson: lesson_exercises(lesson) for lesson in LESSONS}
    exercises = [exercise for listed in lessons.values() for exercise in listed]
    names = _programs(exercises)
    reports = _check_all(names)
    states: dict[str | None, int] = {}
    for state in reversed(STATES):  # the best of several tries counts
        states |= {names[r.file]: state for r in reports if r.exit_status == state}

    console = plain_console()
    for lesson, listed in lessons.items():
        console.print(lesson_heading(lesson), style="bold")
        for exercise in listed:
            title = f"{exercise.name} {exercise.title}"
            console.print(_row(states.get(exercise.name), title))
    if games := [report for report in reports if not names[report.file]]:
        console.print(_("Your game"), style="bold")
        for report in games:
            name = report.file.relative_to(my_work()).as_posix()
            console.print(_row(report.exit_status, f"{name}: {report.title}"))
    left = [e.name for e in exercises if states.get(e.name) != DONE]
    print(
        "\n"
        + _("{done} of {total} exercises done.").format(
            done=len(exercises) - len(left), total=len(exercises)
        )
    )
    if left:
        print(_("Next: {command}").format(command=command(f"start {left[0]}")))
    return 0


def _programs(exercises: list[Exercise]) -> dict[Path, str | None]:
    """Each program of the course in my_work/, with its exercise if it is one."""
    known = {exercise.name for exercise in exercises}
    found: dict[Path, str | None] = {}
    for path in sorted([*my_work().glob("*.py"), *my_work().glob("*/main.py")]):
        if not path.is_file():
            continue
        name = heading(path) or path.stem.removeprefix("exercise_")
        if name in known:
            found[path] = name
        elif heading(path) or path.name == OWN_GAME:
            found[path] = None
    return found


def _check_all(names: dict[Path, str | None]) -> list[Report]:
    stderr = Console(stderr=True)
    with ThreadPoolExecutor(2) as pool:
        reports = pool.map(lambda p: check_file(p, names[p], workers=1), names)
        return list(
            track(
                reports,
                _("Playing your programs"),
                len(names),
                console=stderr,
                transient=True,
                disable=not stderr.is_terminal,
            )
        )


def _row(state: int | None, text: str) -> Text:
    if state is None:
        return Text.assemble(("-".rjust(9), "dim"), f"  {text}")
    word, style = STATES[state]
    return Text.assemble((_(word).rjust(9), style), f"  {text}")
