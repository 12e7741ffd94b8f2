"""Every starter fails for the right reason, and every right answer passes."""

from itertools import groupby

import pytest

from snake_course.checks.exercises import PLANS, own_checks
from snake_course.content.exercises import find_exercise
from snake_course.content.recipes import all_recipes
from snake_course.content.steps import find_step
from tests.course.checker.programs import sampled
from tests.course.exercises.attempts import (
    DIFFERENT,
    WRONG,
    bare,
    check_attempt,
    edited,
    own_game,
)

pytestmark = pytest.mark.slow

# The check that each starter fails first, and words of its message.
STARTERS = {
    "1a": ("corner", "from (270, 330)"),
    "1b": ("flip", "stays black"),
    "1c": ("still-snake", "five blocks"),
    "1d": ("checkerboard", "same colour"),
    "1e": ("switch", "click number 1"),
    "2a": ("ijkl", "After I"),
    "2b": ("by-time", "At 30 frames a second"),
    "2c": ("bounces", "right edge"),
    "2d": ("glides", "off the grid"),
    "2e": ("coin", "No coin"),
    "2f": ("brake", "moves on after Space"),
    "3a": ("slow", "not 0.25"),
    "3b": ("keeps-turns", "Both keys should count"),
    "3c": ("walls", "past the bottom wall"),
    "3d": ("wraps", "right edge"),
    "3e": ("rocks-show", "Nothing shows"),
    "3f": ("head-turns", "does not show"),
    "3h": ("stripes", "the same colour"),
    "4a": ("richer", "to 40"),
    "4b": ("food-free", "the snake covered"),
    "4c": ("tail", "tail was leaving"),
    "4d": ("poison", "counts 1"),
    "4e": ("button-shows", "No word"),
    "4f": ("wins", "8 cells long"),
    "4g": ("eats", "before the head gets to it"),
    "5a": ("always-bonus", "no bonus"),
    "5b": ("restart", "the snake turns"),
    "5c": ("background", "does not show"),
    "5d": ("best-lasts", "should be 20"),
    "5e": ("light-bonus", "from 4 cells to 5"),
    "5f": ("best", "after a worse game"),
}


@pytest.mark.parametrize("name", PLANS)
def test_the_starter_fails(name, tmp_path):
    fault = check_attempt(tmp_path, name, find_exercise(name).starter()).first_fault
    assert (fault.id, fault.status) == (STARTERS[name][0], "fail")
    assert STARTERS[name][1] in fault.message


# These are mended into a step that other tests play on all of its checks.
MENDED_INTO_A_STEP = ["1b", "3c", "4b", "4c", "4f", "5b"]


@pytest.mark.parametrize("name", MENDED_INTO_A_STEP)
def test_the_solution_is_its_step_with_no_check_of_its_own(name):
    exercise = find_exercise(name)
    assert bare(exercise.solution()) == bare(find_step(exercise.step).source())
    assert own_checks(name) == []


@pytest.mark.parametrize("name", [n for n in PLANS if n not in MENDED_INTO_A_STEP])
def test_the_solution_passes(name, tmp_path):
    report = check_attempt(tmp_path, name, find_exercise(name).solution())
    assert report.passed, report.first_fault


@pytest.mark.parametrize("name", sampled(DIFFERENT))
def test_a_different_solution_passes_in_the_learners_own_game(name, tmp_path):
    (tmp_path / "best.txt").write_text("990", encoding="utf-8")  # from real play
    report = check_attempt(tmp_path, name, own_game(name))
    assert report.passed, report.first_fault
    assert (tmp_path / "best.txt").read_text(encoding="utf-8") == "990"


def test_a_key_that_is_kept_up_is_named_once(tmp_path):
    code = edited(find_exercise("2e").solution(), {"caught += 1": "caught + 1"})
    fault = check_attempt(tmp_path, "2e", code).first_fault
    assert fault.id == "catches"
    assert fault.keys and all(len(list(run)) <= 2 for _, run in groupby(fault.keys))


def test_a_checkerboard_is_found_behind_a_title_screen(tmp_path):
    recipes = all_recipes()
    code = recipes["title"].apply(recipes["checkerboard"].code())
    report = check_attempt(tmp_path, "1d", code)
    assert report.passed, report.first_fault


@pytest.mark.parametrize("name, edits, words", sampled(WRONG))
def test_a_mistake_is_named(name, edits, words, tmp_path):
    code = edited(find_exercise(name).solution(), edits)
    fault = check_attempt(tmp_path, name, code).first_fault
    assert fault.status == "fail"
    assert words in fault.message
