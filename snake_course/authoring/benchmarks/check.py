"""`bench check`: how long each lesson takes to check, against playing it for real."""

import time
from pathlib import Path

from snake_course.authoring.benchmarks._figures import count, parser_for, report
from snake_course.checks.lessons import lesson_plan
from snake_course.content.steps import LESSONS, find_step
from snake_course.errors import CourseError
from snake_course.judging.examiner import Dossier
from snake_course.judging.judge import judge


def check_once(path: Path, lesson: int) -> tuple[float, float]:
    """The seconds that a check takes, and the seconds of play that it watches."""
    plan = lesson_plan(str(lesson))
    began = time.perf_counter()
    dossier = Dossier(path, plan.step)
    if fault := judge(dossier, plan).first_fault:
        raise CourseError(f"{path} does not pass: {fault.message}")
    return time.perf_counter() - began, sum(run.now for run in dossier.trials) / 1000


def measure(lesson: int, rounds: int) -> dict[str, float]:
    """The figures of the quickest of some checks of a lesson's main.py."""
    path = find_step(str(lesson)).path
    seconds, played = min(check_once(path, lesson) for _ in range(rounds))
    return {"seconds": seconds, "played": played, "times_real_time": played / seconds}


def main(argv: list[str]) -> int:
    """Print the figures of each lesson."""
    parser = parser_for("check", __doc__)
    parser.add_argument("--rounds", type=count, default=3, help="checks of each lesson")
    options = parser.parse_args(argv)
    figures = {f"lesson_{n}": measure(n, options.rounds) for n in LESSONS}
    return report(figures, options.json)
