"""`bench check`: how long each lesson takes to check, against playing it for real."""

import argparse
import json
import time
from pathlib import Path

from snake_course.checks.lessons import lesson_plan
from snake_course.content.steps import LESSONS, find_step
from snake_course.errors import CourseError
from snake_course.judging.examiner import Dossier
from snake_course.judging.judge import judge
from snake_course.paths import command


def check_once(path: Path, lesson: int) -> tuple[float, float]:
    """The seconds that a check takes, and the seconds of play that it watches."""
    plan = lesson_plan(str(lesson))
    began = time.perf_counter()
    dossier = Dossier(path, plan.step)
    report = judge(dossier, plan)
    if report.first_fault:
        raise CourseError(f"{path} does not pass: {report.first_fault.message}")
    return time.perf_counter() - began, sum(run.now for run in dossier.trials) / 1000


def measure(lesson: int, rounds: int) -> dict[str, float]:
    """The figures of the quickest of some checks of a lesson's main.py."""
    path = find_step(str(lesson)).path
    seconds, played = min(check_once(path, lesson) for _ in range(rounds))
    return {"seconds": seconds, "played": played, "times_real_time": played / seconds}


def main(argv: list[str]) -> int:
    """Print the figures of each lesson."""
    parser = argparse.ArgumentParser(prog=command("bench check"), description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="checks of each lesson")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    options = parser.parse_args(argv)
    figures = {n: measure(n, max(1, options.rounds)) for n in LESSONS}
    if options.json:
        print(json.dumps({f"lesson_{n}": row for n, row in figures.items()}, indent=2))
        return 0
    print("lesson  seconds  seconds of play  times real time")
    for lesson, row in figures.items():
        seconds, played, ratio = row.values()
        print(f"{lesson:>6} {seconds:>8.1f} {played:>16.0f} {ratio:>16.0f}")
    return 0
