"""Notebook 06's exercises: two in its cells, and tests that catch planted bugs."""

import re
from textwrap import indent

import nbformat
import pytest
from bs4 import BeautifulSoup

from snake_course.checks.exercises import planted
from snake_course.checks.exercises.planted import BUGS, STARTER, TESTS
from snake_course.notebook.panels.planted import planted_panel
from snake_course.paths import course_root

CELLS = nbformat.read(course_root() / "notebooks" / "06_refactor.ipynb", 4).cells
*METHODS, OUR_TESTS = re.findall(
    r"(?s)```python\n(.*?)```", "\n".join(cell.source for cell in CELLS)
)


@pytest.fixture
def run_tests(tmp_path, monkeypatch):
    """Press the button on a file with this code, and give the words that show."""
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path))

    def press(code):
        (tmp_path / TESTS).write_text(code, encoding="utf-8-sig", newline="\r\n")
        panel = planted_panel()
        panel._actions["check"]()
        return " ".join(BeautifulSoup(panel.result, "html.parser").text.split())

    return press


def test_the_exercises_in_cells_are_unsolved_and_our_answers_solve_them(capsys):
    tasks = [c.source for c in CELLS if c.cell_type == "code" and "expect(" in c.source]
    names = {}
    exec("from collections import deque", names)
    for task, methods in zip(tasks, METHODS, strict=True):
        exec(task, names)
        assert "Right" not in capsys.readouterr().out
        the_class, rest = task.split("\n\n\n", 1)
        exec("\n".join([the_class, indent(methods, "    "), rest]), names)
        assert re.fullmatch("(Right.*\n){4}", capsys.readouterr().out)


def test_the_first_test_catches_one_bug(run_tests):
    shown = run_tests(STARTER)
    assert "1 of 8 bugs caught" in shown
    assert f"caught 1. {BUGS[0].rule} With this bug, test_two_quick_keys" in shown
    assert BUGS[1].new not in shown


def test_our_tests_catch_them_all(run_tests):
    shown = run_tests(STARTER + OUR_TESTS)
    assert "8 of 8 bugs caught. Tests that pass on the sound rules: 7." in shown


@pytest.mark.slow
def test_a_test_that_does_not_pass_on_the_sound_rules_catches_nothing(run_tests):
    shown = run_tests(
        """from pysnake.rules import *
def test_false():
    assert Game().score == 10
def test_crash():
    Game().jump("<b>")
def test_hang():
    while True:
        try:
            __import__("time").sleep(1)
        except BaseException:
            pass
def test_exit():
    raise SystemExit
def test_input():
    input()
def test_luck():
    assert Game().food.cell != Game().food.cell
def test_a_wall():
    game = Game(Settings(start=(9, 17)))
    game.turn(DOWN)
    game.step()
    while game.snake.head != (9, 17):
        __import__("time").sleep(1)
"""
    )
    for test, words in {
        "false": "The claim in line 3 is false",
        "crash": "AttributeError",
        "hang": f"It did not come to its end within {planted.PATIENCE} seconds",
        "exit": "SystemExit",
        "input": "EOFError",
    }.items():
        said = f"test_{test} does not pass on the sound rules, so it catches no bug."
        assert f"{said} {words}" in shown
    assert "1 of 8 bugs caught. Tests that pass on the sound rules: 2." in shown
    assert f"{BUGS[2].rule} With this bug, test_a_wall never ends." in shown


@pytest.mark.parametrize(
    "code, words",
    [
        ("\ndef test_it(:", "so no test was run. SyntaxError"),
        ("\ndef test_it(:", "Go to line 2"),
        ("def check_it(): pass", "has no test"),
    ],
)
def test_a_file_with_no_test_to_run_is_told_why(run_tests, code, words):
    shown = run_tests(code)
    assert words in shown and "0 of 8" in shown


def test_it_is_short_up_to_its_optional_end():
    """The words of prose, code and outputs, folded or not."""
    end = next(i for i, cell in enumerate(CELLS) if "## Optional" in cell.source)
    texts = [cell.source for cell in CELLS[:end]]
    for output in (one for cell in CELLS[:end] for one in cell.get("outputs", [])):
        texts.append(output.get("text") or output.data["text/plain"])
    assert len(" ".join(texts).split()) < 4000
