"""`check --any-snake`, on sound programs, on the usual bugs and on what is no Snake."""

import json
from pathlib import Path

import pytest
from PIL import Image

from snake_course.checks import any_snake as advice
from snake_course.checks import check_any_snake
from snake_course.commands import check as command
from snake_course.paths import course_root
from tests.course.any_snake.samples import CORPUS, PROGRAMS, write_program
from tests.course.checker.programs import sampled, sampled_faults, tables

FAULTS = tables(Path(__file__).with_name("faults.toml"))
DESIGNS = tables(Path(__file__).with_name("designs.toml"))
IDS = "moves turns wall grows food-free no-reverse quick-turns keeps-turns".split()
IDS += ["bite", "food-on-board", "closes"]
SOUND = sorted([*CORPUS.glob("any/*.py"), *CORPUS.glob("lessons/lesson[345]*.py")])

# What is wrong with each sample, from reading its code.
BUGS = {
    "change_to": "food-free keeps-turns",
    "free_movement": "food-free no-reverse quick-turns keeps-turns",
    "gliding": "",
    "late_keys": "keeps-turns",
    "menu_and_bricks": "",
    "no_clock": "keeps-turns",
    "pictures": "wall food-free no-reverse quick-turns keeps-turns",
    "polled_wrap": "keeps-turns",
    "rects_on_a_timer": "food-free quick-turns keeps-turns",
    "sparks": "",
    "spinning_title": "food-free quick-turns keeps-turns",
    "still_until_a_key": "food-free no-reverse quick-turns keeps-turns",
    "timer_resets": "quick-turns keeps-turns",
}


def findings(report):
    return {r.id: r.status for r in report.checks if r.status != "pass"}


@pytest.fixture
def only(monkeypatch):
    """Leave out the checks that the named one does not need, to save time."""

    def keep(id):
        needs, wanted = {c.id: "".join(c.needs) for c in advice.CHECKS}, []
        while id:
            wanted.append(id)
            id = needs[id]
        monkeypatch.setattr(
            advice, "CHECKS", [c for c in advice.CHECKS if c.id in wanted]
        )

    return keep


def test_every_sample_has_its_truth():
    assert {path.stem for path in PROGRAMS.glob("*.py")} == set(BUGS)


@pytest.mark.slow
@pytest.mark.parametrize("path", sampled(SOUND, 4), ids=lambda path: path.stem)
def test_a_sound_snake_gets_no_advice(path):
    report = check_any_snake(path)
    has_no_food = {"grows": "unknown", "food-free": "skipped"}
    has_no_food["food-on-board"] = "skipped"
    assert [result.id for result in report.checks] == IDS
    assert findings(report) == (has_no_food if "lesson3" in path.name else {})


@pytest.mark.slow
@pytest.mark.parametrize("name", DESIGNS)
def test_an_unusual_design_gets_no_advice(name, tmp_path):
    design = DESIGNS[name]
    path = write_program(tmp_path, design["base"], design["edits"])
    assert findings(check_any_snake(path)) == {}


@pytest.mark.slow
@pytest.mark.parametrize("name", sampled(BUGS))
def test_the_bugs_of_a_sample_are_found_and_no_others(name, tmp_path):
    path = write_program(tmp_path, name)
    bugs = BUGS[name].split() + ["closes"] * ("QUIT" not in path.read_text("utf-8"))
    assert findings(check_any_snake(path)) == dict.fromkeys(bugs, "fail")


@pytest.mark.slow
@pytest.mark.parametrize("name", sampled_faults(FAULTS))
def test_a_fault_gets_its_own_message(name, tmp_path, only):
    fault = FAULTS[name]
    only(fault["check"])
    report = check_any_snake(write_program(tmp_path, fault["base"], fault["edits"]))
    assert findings(report) == {fault["check"]: "fail"}
    assert fault["says"] in report.first_fault.message


@pytest.mark.slow
def test_the_snake_on_a_title_screen_is_not_taken_for_the_player(only):
    only("turns")
    moves, turns = check_any_snake(course_root() / "final" / "main.py").checks
    assert "cells of 30 pixels" in moves.message
    assert turns.message == "All four keys turn the snake."


def test_a_window_that_cuts_a_cell_is_not_called_a_fault(tmp_path, only):
    only("wall")
    edits = [("dis_width = 600", "dis_width = 304")]
    report = check_any_snake(write_program(tmp_path, "tiny_cells_quits", edits))
    assert findings(report) == {"wall": "unknown"}
    assert "whole number of cells" in report.first_fault.message


@pytest.mark.parametrize(
    ("source", "id", "says", "line"),
    [
        ("import pygame\nx = (1，2)\n", "source", "fullwidth comma", 2),
        ("import pygame\n\npygame.dispaly\n", "runs", "AttributeError", 3),
        ("print('Snake')\n", "runs", "ended", None),
    ],
)
def test_a_program_that_does_not_run_is_explained(source, id, says, line, tmp_path):
    path = tmp_path / "game.py"
    path.write_text(source, encoding="utf-8")
    report = check_any_snake(path)
    assert (report.first_fault.id, report.exit_status) == (id, 1)
    assert says in report.first_fault.message
    assert [problem.line for problem in report.problems] == ([line] if line else [])
    assert all(result.status == "skipped" for result in report.checks[1:])


def test_a_crash_at_a_meal_shows_its_line(tmp_path, only):
    only("grows")
    path = write_program(tmp_path, "tiny_cells_quits", [("score += 1", "scor += 1")])
    report = check_any_snake(path)
    assert findings(report) == {"runs": "fail", "grows": "unknown"}
    assert "scor += 1" in report.problems[0].code


def test_the_command_gives_the_same_advice_twice_with_a_replay(
    tmp_path, only, capsys, monkeypatch
):
    only("keeps-turns")
    film = tmp_path / "replay.gif"
    monkeypatch.setattr(command, "replay_path", lambda path: film)
    arguments = [str(write_program(tmp_path, "late_keys")), "--any-snake"]
    assert command.main([*arguments, "--json"]) == 1
    moves, _, keeps = json.loads(capsys.readouterr().out)["checks"]
    assert "about 10 steps a second, on cells of 20 pixels" in moves["message"]
    assert command.main(arguments) == 1
    shown = " ".join(capsys.readouterr().out.split())
    assert f"tip {keeps['title']} {keeps['message']}" in shown
    assert moves["message"] in shown
    with Image.open(film) as replay:
        assert replay.n_frames > 5
