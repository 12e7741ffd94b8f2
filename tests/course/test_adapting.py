"""A copy of the course that a teacher has changed, used as the class would use it."""

import json
import re
import shutil
import sys

import pytest

from snake_course.commands.handouts import DRAFT
from snake_course.content.constants import refitted
from snake_course.content.steps import find_step
from snake_course.paths import course_root
from snake_course.setup.layout import lay_out
from tests.course.setup.copies import run

EXERCISE = """
[4z]
title = "Our colours"
kind = "change"
step = "4.10"
task = "Give the food our school's colour."
hints = ["Look at the constants.", "It is a colour.", "It is `FOOD_COLOUR`."]
explanation = "Colours are constants."

[[4z.solution]]
old = "FOOD_COLOUR = (226, 75, 74)"
new = "FOOD_COLOUR = (250, 200, 0)"
"""


class Copy:
    def __init__(self, root):
        self.root = root
        lay_out(root)

    def __call__(self, *words, status=0):
        command = sys.executable, "-m", "snake_course"
        return run(*command, *words, cwd=self.root, status=status).said

    def path(self, step):
        return self.root / find_step(step).path.relative_to(course_root())

    def set(self, step, **constants):
        code = self.path(step).read_text("utf-8")
        for name, value in constants.items():
            pattern = rf"(?m)^{name} = [^#\n]*[^ #\n]"
            code, count = re.subn(pattern, f"{name} = {value}", code)
            assert count == 1
        self.path(step).write_text(code, "utf-8")

    def check(self, *words, status=0):
        return json.loads(self("check", *words, "--json", status=status))


@pytest.fixture(scope="module")
def adapted(tmp_path_factory):
    """Other colours, board, speed and points; no lessons 2 and 5; one more exercise."""
    copy = Copy(tmp_path_factory.mktemp("adapted"))
    copy.set("1.7", HEAD_COLOUR=(40, 120, 250))
    copy.set("3.1", COLS=20)
    copy.set("3.3", SPEED=6)
    copy.set("4.7", FOOD_POINTS=7)
    copy("carry", "1.7")
    for lesson in "25":
        shutil.rmtree(copy.path(lesson).parent)
    with copy.path("4").with_name("exercises.toml").open("a", encoding="utf-8") as file:
        file.write(EXERCISE)
    return copy


@pytest.mark.slow
def test_the_checks_follow_the_constants_that_were_carried(adapted):
    report = adapted.check(adapted.path("4.7"))
    assert "Each meal adds 7 to the score" in [c["title"] for c in report["checks"]]
    assert report["notes"] == []


def test_an_experiment_in_one_step_changes_no_rule(tmp_path):
    copy = Copy(tmp_path)
    copy.set("4.10", FOOD_POINTS=7)
    code = "from snake_course.content.constants import *; print(constants_at('4.10'))"
    assert "food_points=10" in run(sys.executable, "-c", code, cwd=tmp_path).said


@pytest.mark.slow
def test_exercises_and_progress(adapted):
    for name in "1a", "3a", "4z":
        adapted("start", name)
    corner = adapted.root / "my_work" / "exercise_1a.py"
    assert "(40, 120, 250)" in corner.read_text("utf-8")
    assert "SPEED = 6" in adapted("solution", "3a")

    report = adapted.check("exercise_4z.py", status=3)
    assert "no automatic check" in report["checks"][-1]["message"]
    said = adapted("progress")
    assert re.search(r"unclear +4z Our colours", said) and "Lesson 2" not in said
    assert "no lesson 5" in adapted("start", "5a", status=2)
    assert "4.10" in adapted("lesson")


@pytest.mark.slow
def test_handouts_even_after_a_run_that_was_killed(adapted):
    for further in adapted.root.glob("notebooks/0[06-9]_*"):  # They only take time.
        further.unlink()
    folder = adapted.root / "handouts"
    (folder / DRAFT / "course").mkdir(parents=True)
    (folder / DRAFT / "course" / "half.html").touch()
    adapted("handouts", folder)
    assert [path.stem[-1] for path in sorted(folder.glob("slides/*"))] == list("134")
    assert "Our colours" in (folder / "answers" / "lesson_4.html").read_text("utf-8")
    for unwanted in "05*.html", "half.html", DRAFT:
        assert not list(folder.rglob(unwanted))


def test_an_edit_takes_the_values_of_the_constants_that_it_only_repeats():
    old, new = "A = 1  # one\nB = 2\n", "A = 1  # one\nB = 3\nC = 4\n"
    assert refitted(old, new, "A = (5, 6)  # one\nB = 7\nC = 8\n") == (
        "A = (5, 6)  # one\nB = 7\n",
        "A = (5, 6)  # one\nB = 3\nC = 4\n",
    )
