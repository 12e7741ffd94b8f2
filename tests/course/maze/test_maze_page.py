"""What docs/maze.md shows is what the program does."""

import json
import re

import pytest

from pysnake.app import main
from snake_course.authoring.benchmarks import maze as benchmark
from snake_course.authoring.game_pictures import film_maze
from snake_course.paths import course_root
from snake_course.runner import Run
from tests.pictures import assert_fresh

DOCS = course_root() / "docs"


def test_the_printed_example_is_true(capsys):
    page = (DOCS / "maze.md").read_text(encoding="utf-8")
    flags, text = re.search(r"\$ python final/main.py (.*)\n([#.SG\n]+)", page).groups()
    main(flags.split())
    assert capsys.readouterr().out == text


def test_the_picture_is_fresh():
    assert_fresh(DOCS / "pictures" / "maze.png", film_maze())


def test_the_benchmark_would_show_time_growing_faster_than_tiles(monkeypatch, capsys):
    """On a pretend clock, by which a maze costs the square of its tiles."""
    costs = []

    def slow_maze(cols, rows, seed, real=benchmark.Maze):
        costs.append((cols * rows) ** 2)
        return real(cols, rows, seed)

    monkeypatch.setattr(benchmark, "Maze", slow_maze)
    monkeypatch.setattr(benchmark.time, "process_time", lambda: sum(costs))
    monkeypatch.setattr(benchmark, "SIDES", (5, 10))
    monkeypatch.setattr(benchmark, "TILES_PER_ROUND", 100)
    assert benchmark.main(["--json"]) == 0
    assert json.loads(capsys.readouterr().out)["tile_growth"] == pytest.approx(4)


def test_the_flag_that_the_notebooks_page_shows_opens_the_maze():
    def texts(word):
        with Run(course_root() / "final" / "main.py", args=[word, "--lang=en"]) as run:
            run.advance(100)
            return run.texts

    assert texts("--maze") == texts("maze") != []
