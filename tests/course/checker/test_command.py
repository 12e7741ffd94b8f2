"""`check` as a learner uses it."""

import json
import os
import queue
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PIL import Image

from snake_course.checks import check_file
from snake_course.checks.choosing import choose, guess_lesson
from snake_course.commands.cli import main
from snake_course.content.steps import LESSONS, find_step, lesson_steps
from snake_course.content.workspace import prepare_my_work
from snake_course.diagnosis import search
from tests.course.checker.programs import FAULTS, write_program


@pytest.fixture(autouse=True)
def work(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path / "my_work"))
    monkeypatch.setattr(search, "BUDGET", 0)  # tests/course/diagnosis has the search
    return prepare_my_work()


@pytest.fixture
def check(capsys):
    def check(*arguments):
        status = main(["check", *map(str, arguments)])
        out, err = capsys.readouterr()
        return status, out + err

    return check


def faulty(folder, fault, name="game.py"):
    return write_program(folder, FAULTS[fault]["base"], FAULTS[fault]["edits"], name)


def test_json_is_all_that_is_printed(check, tmp_path):
    path = write_program(tmp_path, "1.5")  # it prints in every frame
    status, out = check(path, "--json")
    report = json.loads(out)
    assert (status, report["passed"], report["problems"]) == (0, True, [])
    assert report["title"] == "Step 1.5 The clock"
    assert {(c["status"], bool(c["message"])) for c in report["checks"]} == {
        ("pass", True)
    }


def test_the_lesson_flag_overrules_the_docstring(check, tmp_path):
    status, out = check(write_program(tmp_path, "1.5"), "--lesson", 1, "--json")
    failed = [c["id"] for c in json.loads(out)["checks"] if c["status"] == "fail"]
    assert (status, failed) == (1, ["band", "block"])


def test_one_fault_is_shown_with_keys_boards_replay_and_step(check, work):
    edits = FAULTS["two-quick-keys-reverse"]["edits"]
    path = write_program(work, "3", [*edits, ["col < COLS", "col <= COLS"]])
    status, out = check(path)
    assert status == 1
    assert out.count("FAIL") == 1
    assert "Up, Left" in out.partition("Keys pressed: ")[2]
    assert "Expected" in out and "o o o o @" in out
    assert "Step 3.8, The turn queue, teaches this" in out
    assert str(work / "replays" / "game.gif") in out
    assert str(work / "replays" / "game.html") in out
    with Image.open(work / "replays" / "game.gif") as film:
        assert film.n_frames > 5


def test_a_loop_that_sleeps_until_an_event_is_no_fault_before_the_clock(tmp_path):
    edits = [["pygame.event.get()", "[pygame.event.wait()]"]]
    assert check_file(write_program(tmp_path, "1.4", edits)).passed


def test_a_wrong_key_skips_only_the_checks_that_steer(tmp_path):
    path = write_program(tmp_path, "2", [["UP = (0, -1)", "UP = (0, 1)"]])
    checks = check_file(path).checks
    others = {c.id: c.status for c in checks if c.status != "pass"}
    assert others == {"arrows": "fail", "wasd": "skipped", "inside": "skipped"}


def test_a_crash_shows_the_line_even_in_a_neighbour(check, tmp_path):
    (tmp_path / "parts.py").write_text("x = 1\nprint(y)\n", encoding="utf-8")
    path = write_program(tmp_path, "1", [["import pygame", "import pygame, parts"]])
    status, out = check(path)
    assert status == 1
    assert "parts.py 2 | print(y)" in out
    assert "Traceback" not in out


def test_a_stray_character_is_a_problem_and_skips_the_rest(check, tmp_path):
    status, out = check(faulty(tmp_path, "full-width-comma"), "--json")
    report = json.loads(out)
    [problem] = report["problems"]
    assert problem["code"][problem["column"] - 1] == "，"
    assert status == 1
    assert {c["cause"] for c in report["checks"][1:]} == {"source"}


def test_unknown_is_not_a_pass(check, tmp_path):
    edits = [
        [
            "    clock = ",
            "    __import__('webbrowser').open('about:blank')\n    clock = ",
        ]
    ]
    status, out = check(write_program(tmp_path, "3", edits), "--json")
    assert (status, json.loads(out)["passed"]) == (3, False)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "no Python file in"),
        (["nothing.py"], "There is no file nothing.py"),
        (["game.py"], "game.py.txt: rename it"),
        (["."], "is a folder"),
        (["game.py.txt", "--lesson", "9"], "no lesson '9'"),
        (["game.py.txt", "--lesson", ""], "no lesson ''"),
    ],
)
def test_wrong_use_is_one_line(check, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.py.txt").write_bytes(b"x = 1")
    status, out = check(*arguments)
    assert (status, out.count("\n")) == (2, 1)
    assert words in out


def test_the_verdict_is_the_same_however_the_file_is_saved(tmp_path):
    edits = [["import pygame", "import pygame\nopen(__file__, 'a').write('#')"]]
    clean = write_program(tmp_path, "2.4", edits)
    odd = tmp_path / "我的 snake (1).py"
    odd.write_bytes(
        saved := b"\xef\xbb\xbf" + clean.read_bytes().replace(b"\n", b"\r\n")
    )
    first, second = (check_file(path, "2.5") for path in (clean, odd))
    assert first.checks == second.checks
    assert first.first_fault.id == "inside"
    assert odd.read_bytes() == saved


@pytest.mark.parametrize("lesson", range(1, 6))
def test_without_a_docstring_the_lesson_is_guessed(tmp_path, lesson):
    path = tmp_path / "game.py"
    path.write_text(find_step(str(lesson)).code(), encoding="utf-8")
    assert guess_lesson(path) == lesson


def test_every_typed_step_is_checked_as_that_step(tmp_path):
    path = tmp_path / "snake.py"
    for step in (step for lesson in LESSONS for step in lesson_steps(lesson)):
        lazy = step.code().replace(", ", ",").replace("  # ", " # my ")
        path.write_text(lazy, encoding="utf-8")
        assert choose(path)[0] == step.name


def test_a_program_of_another_design_is_not_taken_for_a_step(tmp_path):
    path = tmp_path / "snake.py"
    path.write_text("import pygame\npygame.init()\npygame.quit()\n", encoding="utf-8")
    assert "Lesson 1 is a guess" in choose(path)[1]


@pytest.mark.parametrize(
    ("old", "new", "words", "under"),
    [
        ("START_LENGTH = 5", "+ START_LENGTH = 5", "without its +", "+"),
        ("@dataclass", "", "@dataclass on the line above", "game"),
        ("Game(snake, RIGHT)", "Game(snake, RIHGT)", "Spelling", "RIHGT"),
        ("pygame.K_w", "pygame.K_W", "did you mean K_w?", "K_W"),
    ],
)
def test_a_typing_slip_is_named_and_pointed_at(tmp_path, old, new, words, under):
    path = tmp_path / "snake.py"
    path.write_text(find_step("3.5").code().replace(old, new), encoding="utf-8")
    report = check_file(path)
    [problem] = report.problems
    assert report.title.startswith("Step 3.5")
    assert words in problem.message
    assert problem.code[problem.column - 1 :].startswith(under)


def test_the_run_button_checks_the_last_edited_file(work):
    os.utime(write_program(work, "1.1", name="old.py"), (1, 1))
    faulty(work, "full-width-comma", "新.py")
    done = subprocess.run(
        [sys.executable, work / "check_my_work.py"],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252", "SNAKE_COURSE_WORK": ""},
        encoding="cp1252",
    )
    assert (done.returncode, done.stderr) == (1, "")
    assert "fullwidth comma" in done.stdout


def test_watch_checks_again_after_a_save(work):
    path = faulty(work, "missing-colon")
    lines = queue.Queue()
    command = [sys.executable, "-m", "snake_course", "check", "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as watcher:
        threading.Thread(target=lambda: [*map(lines.put, watcher.stdout)]).start()
        try:
            assert not json.loads(lines.get(timeout=120))["passed"]
            write_program(path.parent, "1.1")
            assert json.loads(lines.get(timeout=120))["passed"]
        finally:
            watcher.kill()


def test_a_copied_step_that_has_been_carried_on_is_checked_as_far_as_it_got(tmp_path):
    path = tmp_path / "step_1_3.py"
    path.write_text('"""1.3 Close cleanly"""\n' + find_step("1.6").code(), "utf-8")
    assert check_file(path).title.startswith("Step 1.6")


def test_a_file_of_another_design_is_checked_beyond_its_heading(tmp_path):
    original = Path(__file__).parents[1] / "corpus/lessons/lesson3_script.py"
    path = tmp_path / "snake.py"
    path.write_text('"""1.1 Open a window"""\n' + original.read_text("utf-8"), "utf-8")
    name, reason = choose(path)
    assert name == "3.12" and "gone on from step 1.1" in reason


def test_a_step_is_known_through_other_names(tmp_path):
    code = re.sub(r"\bgame\b", "g", find_step("4.9").code()).replace("COLOUR", "COLOR")
    path = tmp_path / "snake.py"
    path.write_text('"""1.1 Open a window"""\n' + code, "utf-8")
    assert choose(path)[0] == "4.9"


@pytest.mark.parametrize(("flags", "expected"), [([], 0), (["--lesson", 2], 1)])
def test_an_unfinished_lesson_says_so(check, tmp_path, flags, expected):
    status, out = check(write_program(tmp_path, "2.4"), *flags)
    assert status == expected
    assert "Lesson 2 is not finished: your code has come as far as step 2.4" in out


def test_a_choice_is_a_note_and_no_fault(check, tmp_path):
    path = write_program(tmp_path, "1", [["WIDTH = 540", "WIDTH = 600"]])
    status, out = check(path)
    assert status == 0 and "note  Your window is 600 x 600" in out
    assert "not finished" not in out
    assert "600 x 600" in json.loads(check(path, "--json")[1])["notes"][0]
