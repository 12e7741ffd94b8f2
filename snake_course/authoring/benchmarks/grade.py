"""`bench grade`: how long a class takes to mark, and how that grows with its size."""

import argparse
import csv
import json
import multiprocessing
import os
import sys
import tempfile
import time
import zipfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from snake_course.content.steps import lesson_steps
from snake_course.marking.grades import ENCODING
from snake_course.marking.marks import cores
from snake_course.marking.whole_class import mark_class
from snake_course.paths import command

CLASS = 40
Figures = dict[str, Any]


def write_export(path: Path, lesson: int, count: int) -> None:
    """A Moodle zip. Three in four have finished; the others stopped at some step."""
    *earlier, last = lesson_steps(lesson)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(count):
            step = last if number % 4 else earlier[number // 4 % len(earlier)]
            name = f"Learner {number}_{number}_assignsubmission_file/snake.py"
            archive.writestr(name, f"{step.code()}# Learner {number}\n")


def time_class(lesson: int, count: int) -> Figures:
    """Mark a whole class, from the zip to both files."""
    with tempfile.TemporaryDirectory() as scratch:
        export, out = Path(scratch, "class.zip"), Path(scratch, "marks")
        write_export(export, lesson, count)
        began, busy = time.perf_counter(), sum(os.times()[:4])
        mark_class(export, str(lesson), out)
        seconds, busy = time.perf_counter() - began, sum(os.times()[:4]) - busy
        with (out / "grades.csv").open(encoding=ENCODING, newline="") as file:
            results = Counter(row["result"] for row in csv.DictReader(file))
        return {
            "lesson": lesson,
            "submissions": count,
            "results": dict(results),
            "seconds": seconds,
            "cores_kept_busy": busy / seconds,
            "peak_mb": peak_mb(),
            "report_mb": (out / "report.html").stat().st_size / 1e6,
        }


def peak_mb() -> float | None:
    """The most memory that this process has held, without the learners' programs."""
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def measure(lesson: int, count: int) -> Figures:
    """In a new process, so that one class's peak of memory is not another's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(time_class, lesson, count).result()


def growth() -> Figures:
    """A class ten times as large: its time for each submission, and its memory."""
    small, large = measure(1, CLASS), measure(1, 10 * CLASS)
    return {
        "runs": [small, large],
        "time_each_ratio": large["seconds"] / 10 / small["seconds"],
        "memory_ratio": small["peak_mb"] and large["peak_mb"] / small["peak_mb"],
    }


def main(argv: list[str]) -> int:
    """Print the figures of each class that was marked."""
    parser = argparse.ArgumentParser(prog=command("bench grade"), description=__doc__)
    parser.add_argument(
        "--growth",
        action="store_true",
        help="compare 400 of lesson 1 with 40, instead of marking 40 of lesson 4",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    options = parser.parse_args(argv)
    figures: Figures = growth() if options.growth else {"runs": [measure(4, CLASS)]}
    figures["cores"] = cores()
    if options.json:
        print(json.dumps(figures, indent=2))
        return 0
    for part in *figures.pop("runs"), figures:
        for name, value in part.items():
            shown = f"{value:.2f}" if isinstance(value, float) else value
            print(f"{name.replace('_', ' '):<17}{shown}")
        print()
    return 0
