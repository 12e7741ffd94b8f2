"""How far the programs in my_work/ have got. Nothing is stored."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from snake_course.checks.choosing import check_file
from snake_course.checks.exercises import exercise_plan, own_checks
from snake_course.content.exercises import Exercise, lesson_exercises
from snake_course.content.likeness import heading
from snake_course.content.steps import LESSONS, lesson_heading
from snake_course.content.workspace import OWN_GAME
from snake_course.judging.attempt import attempt
from snake_course.judging.examiner import Dossier, Examiner
from snake_course.judging.judge import run_plan
from snake_course.judging.report import Report
from snake_course.messages import N_, _
from snake_course.paths import my_work

DONE, UNCLEAR, STARTED = 0, 3, 1  # the exit statuses of `check`, best first
STATES = {
    # Translators: the state of an exercise that passes its check.
    DONE: N_("done"),
    # Translators: the state of an exercise of which the checker cannot tell.
    UNCLEAR: N_("unclear"),
    # Translators: the state of an exercise that is begun, and does not pass yet.
    STARTED: N_("started"),
}

Row = tuple[int | None, str]  # a state, if there is a file, and a title
Watcher = Callable[[int, int], None]  # is told how many are checked, and of how many


class Progress(NamedTuple):
    """Rows under headings, and the exercises that are not done, of a total."""

    sections: dict[str, list[Row]]
    left: list[Exercise]
    total: int


def find_progress(watcher: Watcher) -> Progress:
    """Check each program of the course in my_work/."""
    lessons = {lesson: lesson_exercises(lesson) for lesson in LESSONS}
    exercises = [exercise for listed in lessons.values() for exercise in listed]
    names = _programs(exercises)
    reports = _check_all(names, watcher)
    states: dict[str | None, int] = {}
    for state in reversed(STATES):  # the best of several tries counts
        states |= {names[r.file]: state for r in reports if r.exit_status == state}
    places = {e.name: e.place for e in exercises}
    for report in reports:
        if report.file == my_work() / OWN_GAME and not names[report.file]:
            for name in _built_in(report, exercises, states):
                states[name] = DONE
                # Translators: where an exercise was done, as in "in snake.py".
                places[name] = _("in {file}").format(file=OWN_GAME)
    lines = {
        e.name: _("{title} ({place})").format(
            title=f"{e.name} {e.title}", place=places[e.name]
        )
        for e in exercises
    }
    sections = {
        lesson_heading(lesson): [(states.get(e.name), lines[e.name]) for e in listed]
        for lesson, listed in lessons.items()
    }
    if games := [report for report in reports if not names[report.file]]:
        sections[_("Your game")] = [
            (r.exit_status, f"{r.file.relative_to(my_work()).as_posix()}: {r.title}")
            for r in games
        ]
    left = [e for e in exercises if states.get(e.name) != DONE]
    left.sort(key=lambda e: states.get(e.name) == UNCLEAR)  # These wait for a teacher.
    return Progress(sections, left, len(exercises))


def _built_in(
    game: Report, exercises: list[Exercise], states: dict[str | None, int]
) -> list[str]:
    """The exercises that are done only in the learner's own game.

    Most are not there. Their own checks show that soonest, and share what they see.
    """
    dossier = Dossier(game.file, game.target)

    def is_built(name: str) -> bool:
        tries = (attempt(one, Examiner(dossier)) for one in own_checks(name))
        shows = all(tried.result.status == "pass" for tried in tries)
        return shows and run_plan(game.file, exercise_plan(name)).passed

    if game.first_fault and game.first_fault.id in ("source", "runs"):
        return []
    suited = [e.name for e in exercises if e.suits(game.target)]
    return [name for name in suited if states.get(name) != DONE and is_built(name)]


def _programs(exercises: list[Exercise]) -> dict[Path, str | None]:
    """Each program of the course in my_work/, with its exercise if it is one."""
    known = {exercise.name for exercise in exercises}
    found: dict[Path, str | None] = {}
    for path in sorted([*my_work().glob("*.py"), *my_work().glob("*/main.py")]):
        if not path.is_file() or not path.stat().st_size:
            continue
        name = heading(path) or path.stem.removeprefix("exercise_")
        if name in known:
            found[path] = name
        elif heading(path) or path.name == OWN_GAME:
            found[path] = None
    return found


def _check_all(names: dict[Path, str | None], watcher: Watcher) -> list[Report]:
    reports = []
    with ThreadPoolExecutor(2) as pool:
        for report in pool.map(lambda p: check_file(p, names[p], workers=1), names):
            reports.append(report)
            watcher(len(reports), len(names))
    return reports
