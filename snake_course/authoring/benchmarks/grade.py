"""`bench grade`: how long a class takes to mark, and how that grows with its size."""

import multiprocessing
import os
import sys
import tempfile
import time
import zipfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from snake_course.authoring.benchmarks._figures import Figures, parser_for, report
from snake_course.content.steps import find_step
from snake_course.marking.assignment import Assignment
from snake_course.marking.marker import cores
from snake_course.marking.whole_class import mark_class

CLASS = 40

# Slips that a beginner makes, each as the right code and the wrong.
SLIPS = {
    1: [
        ("display.flip()", "display.flip"),
        ("running = False", "running == False"),
    ],
    4: [
        ("0 <= row < ROWS", "0 <= row <= ROWS"),
        ("game.score += FOOD_POINTS", "game.score = FOOD_POINTS"),
        ("if (col, row) not in taken", "if (row, col) not in taken"),
        ("game.paused = not game.paused", "game.paused = True"),
        ("body = game.snake[:-1]", "body = game.snake"),
        (
            "    if head == game.food:",
            "    game.snake.pop()\n    if head == game.food:",
        ),
        ("    return free", "        return free"),
        ("game.over = True\n        return", "game.ovre = True\n        return"),
        ("game.turns.pop(0)", "game.turns.pop()"),
        ("return (-dx, -dy)", "return (-dx, dy)"),
        ("FOOD_POINTS\n    place_food(game)", "FOOD_POINTS\n    place_food"),
        ("pygame.K_a: LEFT", "pygame.K_a: RIGHT"),
        ("not on_board(head) or head", "not on_board(head) and head"),
        ("                    game = new_game()", "                    new_game()"),
        ("random.choice(free)", "free[0]"),
        ("game.steps_due -= 1", "game.steps_due = 1"),
        ("    if game.over:\n        title", "    if won(game):\n        title"),
        ("if head == game.food:", "if head == food:"),
        ("== COLS * ROWS", "== COLS + ROWS"),
        ("def eat_food(game: Game) -> None:", "def eat_food(game: Game) -> None"),
    ],
}


def program(lesson: int, number: int) -> str:
    """A learner's own colours, so that no two are alike. Every second has a slip."""
    code = find_step(str(lesson)).code()
    code = code.replace("(10, 15, 13)", f"({number % 20}, 15, {number // 20})")
    if number % 2:
        code = code.replace(*SLIPS[lesson][number // 2 % len(SLIPS[lesson])], 1)
    return code


def time_class(lesson: int, count: int) -> Figures:
    """Mark a whole class, from a Moodle zip to the feedback."""
    with tempfile.TemporaryDirectory() as scratch:
        export, out = Path(scratch, "class.zip"), Path(scratch, "marks")
        with zipfile.ZipFile(export, "w", zipfile.ZIP_DEFLATED) as archive:
            for number in range(count):
                name = f"Learner {number}_{number}_assignsubmission_file/snake.py"
                archive.writestr(name, program(lesson, number))
        began = time.perf_counter()
        marks = mark_class(export, Assignment(str(lesson)), out)[0]
        seconds = time.perf_counter() - began
        return {
            "lesson": lesson,
            "submissions": count,
            "results": dict(Counter(mark.result for mark in marks)),
            "lines_found": sum(bool(m.report and m.report.diagnosis) for m in marks),
            "seconds": seconds,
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
    before = sum(os.times()[:4])
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        figures = pool.submit(time_class, lesson, count).result()
    busy = sum(os.times()[:4]) - before  # A child's time counts once it has ended.
    return figures | {"cpu_seconds": busy, "cores_kept_busy": busy / figures["seconds"]}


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
    parser = parser_for("grade", __doc__)
    parser.add_argument(
        "--growth",
        action="store_true",
        help="compare 400 of lesson 1 with 40, instead of marking 40 of lesson 4",
    )
    options = parser.parse_args(argv)
    figures = growth() if options.growth else {"runs": [measure(4, CLASS)]}
    return report(figures | {"cores": cores()}, options.json)
