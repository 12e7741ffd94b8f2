"""Each lesson's README and picture are what `course.py refresh` would make today."""

import pytest

from snake_course.authoring.lesson_pages import PICTURE, readme_text
from snake_course.content.steps import LESSONS, lesson_folder, lesson_steps
from snake_course.runner.demos import record_step
from tests.pictures import assert_same_animation


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_readme_is_fresh(lesson):
    stored = (lesson_folder(lesson) / "README.md").read_text(encoding="utf-8")
    assert stored == readme_text(lesson)
    assert all(step.aim in stored for step in lesson_steps(lesson))


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS)
def test_the_picture_is_fresh(lesson):
    fresh = record_step(lesson_steps(lesson)[-1])
    assert_same_animation(lesson_folder(lesson) / PICTURE, fresh)
