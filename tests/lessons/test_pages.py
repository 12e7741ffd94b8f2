"""Each lesson's README and picture are what `course.py refresh` would make today."""

from dataclasses import replace

import pytest

from snake_course.authoring.lesson_pages import PICTURE, readme_text
from snake_course.content.fingerprints import record_path, record_text
from snake_course.content.steps import LESSONS, lesson_folder, lesson_steps
from snake_course.runner.demos import record_step
from tests.pictures import PYGAME_CE, assert_fresh


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_readme_is_fresh(lesson):
    stored = (lesson_folder(lesson) / "README.md").read_text(encoding="utf-8")
    assert stored == readme_text(lesson)
    assert all(step.aim in stored for step in lesson_steps(lesson))


def test_the_fingerprints_are_fresh():
    assert record_path().read_text(encoding="utf-8") == record_text()


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_picture_is_fresh(lesson):
    fresh = record_step(lesson_steps(lesson)[-1])
    assert_fresh(lesson_folder(lesson) / PICTURE, fresh)


subtle = pytest.mark.skipif(PYGAME_CE, reason="it is lost among the moved letters")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"),
    [
        pytest.param("    draw_grid(screen)\n", "", id="no grid"),
        pytest.param("(10, 15, 13)", "(10, 15, 23)", id="a bluer field"),
        pytest.param("(226, 75, 74)", "(75, 226, 74)", id="green food"),
        pytest.param("CELL * 0.4", "CELL * 0.3", id="smaller food", marks=subtle),
        pytest.param("R or Enter r", "N or Enter r", id="one letter", marks=subtle),
    ],
)
def test_a_changed_step_makes_its_picture_stale(old, new, tmp_path):
    step = lesson_steps(4)[-1]
    assert old in step.source()
    changed = tmp_path / "main.py"
    changed.write_text(step.source().replace(old, new), encoding="utf-8")
    film = record_step(replace(step, path=changed))
    with pytest.raises(AssertionError, match="picture.gif is stale"):
        assert_fresh(lesson_folder(4) / PICTURE, film)
