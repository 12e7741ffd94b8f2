"""The pictures in the docs, and the benchmark's own parts."""

import pytest
from PIL import Image

from snake_course.authoring import game_pictures
from snake_course.authoring.benchmarks import game as bench
from snake_course.paths import course_root
from tests.pictures import assert_fresh, look_alike

PICTURES = course_root() / "docs" / "pictures"


@pytest.mark.slow
def test_the_pictures_are_fresh():
    with Image.open(PICTURES / "themes.png") as stored:
        assert look_alike(stored, game_pictures.themes_picture())
    assert_fresh(PICTURES / "game.gif", game_pictures.film_game())
    assert_fresh(PICTURES / "yours.gif", game_pictures.film_recipes())
    assert (PICTURES / "game.gif").stat().st_size < 600_000


def test_the_benchmark_notices_a_wrong_speed(sit_down, monkeypatch):
    class FastClock:
        """It tells the game that 20 ms have passed, for every 16 that have."""

        now = 0.0

        def tick(self, fps=0):
            self.now += 0.016
            return 20

    window = sit_down().window
    window.clock = FastClock()
    monkeypatch.setattr(bench.time, "perf_counter", lambda: window.clock.now)
    assert bench.speed_error(window, level=5) == pytest.approx(0.25, abs=0.01)
