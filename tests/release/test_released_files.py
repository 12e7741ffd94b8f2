"""What the release stored still opens, and its reports keep their layout."""

import csv
import json
import os
import shutil
import venv

import pytest

from snake_course.runner import Run
from tests.release.released import ROOT, STORED, course, python


def read_json(path):
    return json.loads(path.read_bytes())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.*")}


@pytest.fixture
def home(pysnake_home):
    return shutil.copytree(STORED / "home", pysnake_home, dirs_exist_ok=True)


@pytest.mark.parametrize(
    ("flags", "best"), [("", "450"), ("--board 10x12 --length 2 --speed 5", "70")]
)
def test_the_game_shows_each_best_score(home, flags, best):
    with Run(ROOT / "final/main.py", args=flags.split()) as run:
        run.advance(300)
        run.press("return")
        run.advance(300)
        assert best in run.texts


def test_the_game_follows_the_preferences_and_keeps_them_when_one_changes(home):
    with Run(ROOT / "final/main.py") as run:
        run.advance(300)
        assert {"主题：天空", "语言：简体中文", "声音：关"} <= set(run.texts)
        run.press("m")
        run.advance(300)
    with Run(ROOT / "final/main.py") as run:
        run.advance(300)
        assert {"主题：天空", "语言：简体中文", "声音：开"} <= set(run.texts)


def test_a_table_is_read_whole_and_training_carries_on(home):
    released = read_json(STORED / "home/learned.json")
    course("train", "--games", "0")
    assert released.items() <= read_json(home / "learned.json").items()
    course("train", "--games", "1")
    trained = read_json(home / "learned.json")
    assert trained["foods"][:-1] == released["foods"]
    assert trained["table"].keys() >= released["table"].keys()


@pytest.mark.skipif(os.name == "nt", reason="it lays out a POSIX .venv")
def test_what_the_release_installed_is_not_installed_again(tmp_path):
    copy = tmp_path / "copy"
    course("new", copy)
    venv.create(copy / ".venv", symlinks=True)
    [site] = copy.glob(".venv/lib/*/site-packages")
    stamp = STORED / "course-installed.json"
    shutil.copy(stamp, copy / ".venv")
    for name in set(read_json(stamp)["contents"]) - {"pygame", "__init__.py"}:
        (site / name).touch()
    (site / "pygame").mkdir()
    (site / "pygame/__init__.py").touch()

    result = python(copy / "course.py", "lesson", PYTHONPATH="", PIP_NO_INDEX="1")
    assert (result.returncode, result.stderr) == (0, "")
    assert (copy / ".venv" / stamp.name).read_bytes() == stamp.read_bytes()


def test_the_run_button_checks_the_file_that_was_saved_last(my_work):
    for name, status in [("exercise_3b.py", 1), ("step_1_4.py", 0)]:
        (my_work / name).touch()
        result = python("check_my_work.py")
        assert result.returncode == status and name in result.stdout


def test_started_work_is_recognised_and_never_overwritten(my_work):
    for name in ("exercise_3b.py", "step_1_4.py"):
        with open(my_work / name, "a", encoding="utf-8") as file:
            file.write("# My own line.\n")
    before = contents(my_work)
    course("start", "3b")
    course("start", "1.4")
    progress = " ".join(course("progress").split())
    assert "started 3b" in progress and "done step_1_4.py" in progress
    assert contents(my_work) == before


def assert_same_shape(released, today):
    for key, value in released.items():
        assert type(today[key]) is type(value), key


def test_check_gives_its_keys_and_its_verdicts():
    released = read_json(STORED / "check.json")
    [line] = course("check", "exercise_3b.py", "--json", status=1).splitlines()
    today = json.loads(line)
    assert_same_shape(released, today)
    checks = {check["id"]: check for check in today["checks"]}
    for check in released["checks"]:
        assert_same_shape(check, checks[check["id"]])
        assert checks[check["id"]]["status"] == check["status"]


def test_the_players_benchmark_gives_its_keys():
    flags = "--player greedy --games 2 --json".split()
    today = json.loads(course("bench", "players", *flags))
    assert_same_shape(read_json(STORED / "players.json"), today)


def rows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_grades_have_their_columns_and_their_values(my_work, tmp_path):
    hand_in = tmp_path / "class"
    hand_in.mkdir()
    shutil.copy(ROOT / "lessons/01_window/main.py", hand_in / "Ann.py")
    shutil.copy(my_work / "step_1_4.py", hand_in / "Bo.py")
    (hand_in / "Cy.py").touch()
    course("grade", hand_in, "--lesson", "1", "--out", "marks")

    released, today = rows(STORED / "grades.csv"), rows(my_work / "marks/grades.csv")
    columns = list(released[0])
    fixed = columns[: columns.index("check:source")]
    assert list(today[0])[: len(fixed)] == fixed
    assert set(columns) <= set(today[0])
    free = {"first_fault", "look_at", "checks_passed", "out_of", "percent", "format"}
    for old, new in zip(released, today, strict=True):
        assert all(new[column] == old[column] for column in set(columns) - free)
    assert (my_work / "marks/grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert (my_work / "marks/report.html").exists()
