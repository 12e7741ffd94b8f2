"""The release's commands, flags, exit statuses and ids."""

import json
import re

import pytest

from tests.release.released import ROOT, SURFACE, course, python

EXERCISES = [name for name in SURFACE["checks"] if name[-1].isalpha()]
ANY_SNAKE = "moves turns wall grows food-free no-reverse quick-turns keeps-turns"
MAZE = """\
#######
#...#S#
###.#.#
#G....#
#######
"""


def ids(report):
    return {check["id"] for check in json.loads(report)["checks"]}


def test_every_command_is_listed():
    released = {command.split()[0] for command in SURFACE["flags"]} | {"test"}
    assert released <= set(re.findall(r"(?m)^ +(\w+)", course("--help")))


@pytest.mark.slow
@pytest.mark.parametrize("command", SURFACE["flags"])
def test_a_command_has_its_flags(command):
    offered = re.findall(r"--[\w-]+", course(*command.split(), "--help"))
    assert {"--help", *SURFACE["flags"][command].split()} <= set(offered)


def test_the_version_is_told():
    assert re.fullmatch(r"snake-course \d\S+\n", course("--version"))


def test_the_final_game_is_a_program_of_its_own():
    flags = "maze --size 7x5 --seed 1 --print --theme garden --lang zh --mute".split()
    maze = python(ROOT / "final/main.py", *flags)
    assert (maze.returncode, maze.stdout) == (0, MAZE)


@pytest.mark.parametrize(
    "command",
    [
        "nonsense",
        "check missing.py",
        "check step_1_4.py --lesson 9",
        "start 9z",
        "hint 3b 4",
        "grade missing --lesson 1 --out marks",
        "play --board 1x1",
    ],
)
def test_wrong_use_exits_with_2(command):
    assert course(*command.split(), status=2) == ""


@pytest.mark.slow
@pytest.mark.parametrize("name", SURFACE["checks"])
def test_the_checks_keep_their_ids(name, my_work):
    (my_work / "broken.py").write_text("(")
    report = course("check", "broken.py", "--lesson", name, "--json", status=1)
    assert set(SURFACE["checks"][name].split()) <= ids(report)
    [problem] = json.loads(report)["problems"]
    assert {"line", "column", "message", "code", "file"} <= problem.keys()


@pytest.mark.slow
def test_any_snake_keeps_its_ids_and_exits_with_3_when_it_cannot_tell():
    without_food = ROOT / "lessons/03_grid_snake/main.py"
    report = course("check", without_food, "--any-snake", "--json", status=3)
    assert set(ANY_SNAKE.split()) <= ids(report)


def test_the_steps_keep_their_numbers_and_subjects():
    listed = dict(re.findall(r"(?m)^ +(\d\.\d+) +(.+)", course("lesson")))
    assert SURFACE["steps"].items() <= listed.items()


def test_the_exercises_keep_their_names():
    assert set(EXERCISES) <= set(course("progress").split())
