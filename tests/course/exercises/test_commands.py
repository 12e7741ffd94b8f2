"""`start`, `hint`, `solution` and `progress`, as a learner types them."""

import sys
from pathlib import Path

import pytest

from snake_course.commands.cli import main
from snake_course.content.exercises import find_exercise
from snake_course.content.steps import find_step
from snake_course.runner import Run
from tests.course.exercises.attempts import own_game


@pytest.fixture
def work(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path / "my work"))
    monkeypatch.setattr(sys, "path", list(sys.path))
    return tmp_path / "my work"


@pytest.fixture
def course(work, capsys):
    """Run a command, and give what it printed with single spaces between words."""

    def run(line, status=0):
        assert main(line.split()) == status
        return " ".join(" ".join(capsys.readouterr()).split())

    return run


def test_start_lays_out_the_starter_and_its_files(course, work):
    shown = course("start 5C")
    assert "Play `music.wav` from the start" in shown
    names = {"exercise_5c.py", "background.png", "music.wav", "check_my_work.py"}
    assert {path.name for path in work.iterdir()} == names
    assert (work / "exercise_5c.py").read_text("utf-8") == find_exercise("5c").starter()


@pytest.mark.parametrize("folder", ["my work", "snake(1)", "R&D"])
def test_start_says_how_to_run_the_program(course, work, monkeypatch, folder):
    python = Path(".venv", "bin", "python")
    monkeypatch.chdir(work.parent)
    monkeypatch.setenv("SNAKE_COURSE_WORK", folder)
    monkeypatch.setattr(sys, "executable", str(Path.cwd() / python))
    quote = '"' if sys.platform == "win32" else "'"
    program = Path(folder, "exercise_3c.py")
    assert f"To run it: {python} {quote}{program}{quote}" in course("start 3c")


def test_start_overwrites_nothing_and_makes_what_is_missing(course, work):
    course("start 5c")
    course("start 3.4")
    assert (work / "step_3_4.py").read_bytes() == find_step("3.4").path.read_bytes()
    mine = [work / name for name in ("exercise_5c.py", "background.png", "step_3_4.py")]
    for path in mine:
        path.write_bytes(b"mine")
    (work / "music.wav").unlink()
    assert "is there already" in course("start 5c")
    assert "is there already" in course("start 3.4")
    assert [path.read_bytes() for path in mine] == [b"mine"] * 3
    assert (work / "music.wav").exists()


def test_a_step_of_several_files_runs_from_its_copy(course, work):
    assert "check step_6_4/main.py" in course("start 6.4")
    with Run(work / "step_6_4" / "main.py") as run:
        run.advance(200)
        assert not run.ending and "Score 0" in run.texts


def test_hints_come_one_at_a_time(course):
    hints = find_exercise("3b").hints
    for line, number in ("hint 3b", 0), ("hint 3b 2", 1), ("hint 3b 3", 2):
        shown = course(line)
        assert [hint in shown for hint in hints] == [i == number for i in range(3)]
    assert "solution 3b" in shown


def test_solution_shows_the_change_and_the_reason(course, work):
    shown = course("solution 4b")
    assert "- taken = [game.snake] + taken = game.snake" in shown
    assert "is a list already" in shown
    assert not work.exists()


@pytest.mark.parametrize(
    "line, words",
    [
        ("start 3z", "3a to 3h"),
        ("start 3.99", "3.1 to 3.12"),
        ("start banana", "such as 3b"),
        ("hint 3z", "3a to 3h"),
        ("hint 3.99", "3.1 to 3.12"),
        ("hint 3b 4", "1, 2 or 3"),
        ("hint 3b 0", "1, 2 or 3"),
        ("solution 6a", "such as 3b"),
    ],
)
def test_a_wrong_name_gets_the_right_ones(course, work, line, words):
    assert words in course(line, status=2)
    assert not work.exists()


def test_progress_before_any_work(course):
    shown = course("progress")
    assert "- 1e A light switch (after step 1.4) - 1a Into the corner" in shown
    assert "- 2d Glide along the grid (after step 2.7; hard) Lesson 3" in shown
    assert "0 of 31 exercises done" in shown and shown.endswith("start 1e")


def test_from_start_to_done(course, work):
    course("start 1a")
    course("start 1b")
    assert "Exercise 1b The black window" in course("check exercise_1b.py", status=1)
    solved = find_exercise("1a").solution().replace("\n", "\r\n")
    (work / "my copy.py").write_bytes(solved.encode("utf-8-sig"))
    (work / "snake.py").write_bytes(find_step("1.4").path.read_bytes())
    (work / "notes.py").write_bytes(b"\xff not a program")
    before = {path: path.read_bytes() for path in work.glob("*.*")}
    shown = course("progress")
    assert all(row in shown for row in ("done 1a", "started 1b", "- 1c"))
    assert "done snake.py: Step 1.4" in shown and "notes.py" not in shown
    assert "1 of 31 exercises done" in shown
    assert before == {path: path.read_bytes() for path in work.glob("*.*")}


@pytest.mark.slow
def test_something_is_built_in_the_learners_own_game(course, work):
    assert "check snake.py --lesson 2c" in course("start 2c")
    game = work / "snake.py"
    game.write_text(find_step("3.1").code(), "utf-8")
    shown = course("check snake.py --lesson 2c", status=1)
    assert "should turn round" in shown and "Looking for the line" not in shown
    assert find_exercise("2c").hints[0] in course("hint 2c --file snake.py")

    game.write_text(own_game("2c"), "utf-8")
    course("check snake.py --lesson 2c")
    shown = course("progress")
    assert "done 2c Bounce (in snake.py)" in shown and "1 of 31" in shown

    game.write_text(find_step("3.4").code(), "utf-8")
    shown = course("check snake.py --lesson 2c", status=2)
    assert "about step 3.4" in shown and "only as far as step 3.1" in shown


def test_the_music_solution_runs_with_no_sound_device(course, work):
    course("start 5c")
    (work / "solved.py").write_text(find_exercise("5c").solution(), "utf-8")
    with Run(work / "solved.py", env={"SDL_AUDIODRIVER": "absent"}) as run:
        run.advance(200)
        assert not run.ending and run.frame_count and run.music is None


@pytest.mark.slow
def test_a_head_that_should_cross_an_edge_is_in_the_picture(course):
    course("start 3d")
    shown = course("check", status=1)
    assert "# @ . . . . . ." in shown and "This builds on step 3.11" in shown
