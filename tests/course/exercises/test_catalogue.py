"""The exercises are complete, in order, and agree with their checks."""

import io
import subprocess
import sys
import wave
from dataclasses import replace

import pytest
from PIL import Image

from snake_course.checks.exercises import LOOP, PLANS, exercise_plan
from snake_course.content.exercise_files import make_file
from snake_course.content.exercises import KINDS, find_exercise, lesson_exercises
from snake_course.content.steps import LESSONS
from snake_course.errors import CourseError
from snake_course.paths import course_root
from tests.course.exercises.attempts import DIFFERENT, WRONG

FIRST_PERIODS = {1: "1.4", 2: "2.4", 3: "3.4", 4: "4.3", 5: "5.3"}  # their last steps
EXERCISES = [exercise for lesson in LESSONS for exercise in lesson_exercises(lesson)]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_one_for_its_first_period_and_then_more_that_rise(lesson):
    exercises = lesson_exercises(lesson)
    assert {e.name for e in exercises} >= {f"{lesson}{x}" for x in "abcde"}
    assert exercises[0].step == FIRST_PERIODS[lesson] and not exercises[0].hard
    last = exercises[-1].step
    ranks = [list(KINDS).index(e.kind) for e in exercises if e.step == last]
    assert ranks == sorted(ranks) and set(ranks) == {0, 1, 2}
    assert all(len(e.hints) == 3 and e.explanation for e in exercises)


def test_every_exercise_has_the_checks_that_it_names():
    assert sorted(exercise.name for exercise in EXERCISES) == list(PLANS)
    for name, (ids, own) in PLANS.items():
        named = [*LOOP.split(), *ids.split(), *(one.id for one in own)]
        if name == "1e":
            named.remove("clock")  # It comes in the step after.
        assert sorted(one.id for one in exercise_plan(name).checks) == sorted(named)


def test_every_build_is_tried_in_another_style_and_with_a_mistake():
    builds = {e.name for e in EXERCISES if e.kind == "build"}
    assert builds <= set(DIFFERENT) & {name for name, _, _ in WRONG}


def test_starters_and_solutions_are_as_tidy_as_the_lessons(tmp_path):
    pytest.importorskip("ruff")
    for exercise in EXERCISES:
        for kind in "starter", "solution":
            code = getattr(exercise, kind)()
            (tmp_path / f"{kind}_{exercise.name}.py").write_text(code, "utf-8")
    settings = ["--no-cache", "--config", course_root() / "pyproject.toml"]
    the_bug = "--per-file-ignores=starter_1b.py:B018"
    for tool in ["check", the_bug], ["format", "--diff"]:
        ruff = [sys.executable, "-m", "ruff", *tool, *settings, tmp_path]
        assert subprocess.run(ruff).returncode == 0


def test_the_changes_are_the_lines_that_differ():
    lines = find_exercise("3c").changes().splitlines()
    assert [line for line in lines if line[0] in "+-"] == [
        "-    return 0 <= col < COLS and 0 <= row <= ROWS",
        "+    return 0 <= col < COLS and 0 <= row < ROWS",
    ]


def test_a_step_that_has_been_changed_is_named():
    exercise = replace(find_exercise("3c"), starter_edits=(("PACE = 9", ""),))
    with pytest.raises(CourseError, match="main.py, which has been changed near"):
        exercise.starter()


def test_the_files_are_what_the_tasks_say():
    assert Image.open(io.BytesIO(make_file("head.png"))).size == (30, 30)
    assert Image.open(io.BytesIO(make_file("background.png"))).size == (540, 540)
    with wave.open(io.BytesIO(make_file("music.wav"))) as music:
        assert music.getnframes() / music.getframerate() == pytest.approx(8, abs=0.01)
        assert len(set(music.readframes(5000))) > 100
