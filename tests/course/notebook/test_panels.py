"""What each button does, with no browser. test_workbench.py presses the real ones."""

import pytest
from bs4 import BeautifulSoup
from IPython.core.error import UsageError

from snake_course import notebook
from snake_course.checks import check_file
from snake_course.content.exercises import find_exercise
from snake_course.content.steps import find_step
from snake_course.errors import CourseError
from snake_course.notebook import output
from snake_course.notebook.panels import advice
from snake_course.notebook.panels import desk as desk_module
from snake_course.notebook.panels.desk import Desk
from snake_course.notebook.panels.progress import progress_panel


@pytest.fixture
def work(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path / "my_work"))
    return tmp_path / "my_work"


@pytest.fixture
def page(work, monkeypatch):
    shown = []
    monkeypatch.setattr(output, "publish_display_data", shown.append)
    return shown


def desk_with(step, code):
    desk = Desk(find_step(step), "snake.py")
    desk.path.parent.mkdir(exist_ok=True)
    desk.path.write_text(code, encoding="utf-8")
    return desk


def soup(html):
    return BeautifulSoup(html, "html.parser")


def words(html):
    return " ".join(soup(html).text.split())


def test_running_the_cells_makes_no_file(page, work):
    notebook.check("3.4")
    notebook.check("3b")
    notebook.exercises(5)
    notebook.progress()
    assert not work.exists()
    assert "The body follows the head." in page[0]["text/plain"]


def test_one_exercise_can_be_shown_in_mid_lesson(page):
    notebook.exercises(2, after="2.4")
    [task] = [shown["text/html"] for shown in page if "text/html" in shown]
    assert words(task).startswith("2f A brake (Change something, after step 2.4)")
    with pytest.raises(UsageError, match="no exercise right after step 2.3"):
        notebook.exercises(2, after="2.3")


def test_a_stored_notebook_keeps_the_stand_ins_alone(page):
    notebook.check("3.5")
    notebook.exercises(1)
    cell = {"outputs": [{"data": bundle} for bundle in page]}
    output.drop_widgets({"cells": [cell]})
    kinds = {tuple(sorted(shown["data"])) for shown in cell["outputs"]}
    assert kinds == {("text/html", "text/plain")}
    assert "play as it did before" in cell["outputs"][0]["data"]["text/html"]


@pytest.mark.parametrize(
    "arguments, said",
    [
        ([3.10], "in quotes"),
        (["3.99"], "has steps 3.1 to"),
        (["3z"], "has exercises 3a to"),
        (["3.4", "../lessons/01_window/main.py"], "a Python file in my_work"),
        (["3.4", "00_start.ipynb"], "a Python file in my_work"),
    ],
)
def test_wrong_use_is_one_line(page, arguments, said):
    with pytest.raises(UsageError, match=said):
        notebook.check(*arguments)


@pytest.mark.parametrize("button", ["check", "play"])
def test_a_missing_or_empty_file_is_named(work, button):
    with pytest.raises(CourseError, match="no snake.py in my_work"):
        getattr(Desk(find_step("1.1"), "snake.py"), button)()
    with pytest.raises(CourseError, match="snake.py is empty"):
        getattr(desk_with("1.1", "\n"), button)()


def test_a_crash_shows_its_line_as_text(work):
    desk = desk_with("1.1", 'x = 1\nraise ValueError("<img src=x>")\n')
    desk.check()
    shown = desk.panel.result + desk.panel.advice
    assert '2 | raise ValueError("<img src=x>")' in words(shown)
    assert not soup(shown).select("img[src=x]")
    assert soup(shown).select("button[data-file='snake.py'][data-line='2']")


def test_the_verdict_comes_before_the_search_which_a_new_check_ends(work, monkeypatch):
    desk = desk_with("1.1", "import pygam")
    searched = []

    def diagnose(report, progress):
        assert "Not yet" in desk.panel.result and "progress" in desk.panel.status
        desk.path.write_text(find_step("1.1").code(), encoding="utf-8")
        desk.check()
        progress(1, 9)
        searched.append(report)

    monkeypatch.setattr(advice, "diagnose", diagnose)
    desk.check()
    assert "All" in desk.panel.result
    assert not (searched or desk.panel.advice or desk.panel.status)


def test_a_save_during_a_check_makes_it_begin_again(work, monkeypatch):
    desk = desk_with("1.1", "import pygam")

    def stumble(*arguments, **options):
        monkeypatch.setattr(desk_module, "check_file", check_file)
        desk.path.write_text(find_step("1.1").code(), encoding="utf-8")
        raise IndexError("The line has gone.")

    monkeypatch.setattr(desk_module, "check_file", stumble)
    desk.check()
    assert "All" in desk.panel.result


def test_a_save_during_the_search_leaves_no_advice_on_the_old_code(work, monkeypatch):
    desk = desk_with("1.1", "import pygam")
    monkeypatch.setattr(advice, "diagnose", lambda *_: desk.path.write_bytes(b"x = 1"))
    desk.check()
    assert "You have changed snake.py" in desk.panel.status
    assert not desk.panel.advice


def test_a_failure_of_ours_leaves_the_verdict_and_one_line(work, monkeypatch):
    desk = desk_with("1.1", "import pygam")
    monkeypatch.setattr(advice, "diagnose", lambda *_: [][0])
    desk.panel._act(desk.check)
    assert "Not yet" in desk.panel.result
    assert "IndexError" in desk.panel.status and "test_panels.py:" in desk.panel.status


def test_no_hint_repeats_the_cause_that_is_shown(work):
    desk = desk_with(
        "1.1", find_step("1.1").code().replace("pygame.init", "pygam.init")
    )
    desk.check()
    while "Show hint" in desk.panel.advice:
        desk.hint()
    assert words(desk.panel.advice).count("The cause is on line") == 1


@pytest.mark.slow
def test_a_pass_that_the_step_before_would_earn_says_so(work):
    desk = desk_with("3.5", find_step("3.4").code())
    desk.check()
    assert "checks passed" in words(desk.panel.result)
    assert "which the checker cannot see" in words(desk.panel.result)


@pytest.mark.slow
def test_a_file_that_is_at_another_step_is_told_so(work, monkeypatch):
    ahead = desk_with("2", find_step("3.4").code())
    ahead.check()
    assert "gone on to about step 3.4" in ahead.panel.status
    assert not (ahead.panel.result or ahead.panel.advice)
    behind = desk_with("1.6", find_step("1.1").code())
    monkeypatch.setattr(behind, "_advise", lambda report, code: None)
    behind.check()
    assert "most like step 1.1" in words(behind.panel.result)


def test_catching_up_keeps_every_version_of_the_learners_work(work):
    desk_with("3.4", "first = 1").catch_up()
    assert (work / "snake.py").read_text("utf-8") == find_step("3.4").code()
    (work / "rules.py").write_bytes(b"mine = 1")
    desk = desk_with("6.4", "second = 2")
    desk.catch_up()
    assert "my_work/earlier/snake_2.py" in desk.panel.status
    desk.catch_up()
    assert {path.name: path.read_bytes() for path in work.glob("earlier/*")} == {
        "snake_1.py": b"first = 1",
        "snake_2.py": b"second = 2",
        "rules_1.py": b"mine = 1",
    }
    names = {path.name for path in work.glob("*.py")}
    assert names == {"snake.py", "rules.py", "drawing.py", "settings.py"}


def test_starting_again_keeps_the_learners_work(work):
    desk = Desk(find_exercise("5c"), "exercise_5c.py")
    assert words(desk.panel.buttons) == "Start 5c Do it in snake.py"
    desk.start()
    assert (work / "music.wav").exists() and "Check" in desk.panel.buttons
    desk.path.write_bytes(b"mine")
    desk.start()
    assert desk.path.read_bytes() == b"mine"


def test_a_build_can_move_to_the_learners_game_and_back(work):
    desk = Desk(find_exercise("5c"), "exercise_5c.py")
    desk.switch()
    assert {path.name for path in work.iterdir()} == {"background.png", "music.wav"}
    assert words(desk.panel.buttons).startswith("Check snake.py")
    assert desk.path == work / "snake.py"
    desk.switch()
    assert words(desk.panel.buttons).startswith("Check exercise_5c.py")
    assert "snake.py" not in Desk(find_exercise("5b"), "exercise_5b.py").panel.buttons


@pytest.mark.slow
def test_an_exercise_from_its_start_through_its_hints_to_done(work):
    exercise = find_exercise("1b")
    desk = Desk(exercise, "exercise_1b.py")
    desk.start()
    desk.check()
    for number in 1, 2, 3:
        assert "Our solution" not in desk.panel.advice
        desk.hint()
        assert len(soup(desk.panel.advice).select(".panel-hint")) == number
    assert "Our solution" in desk.panel.advice
    assert "course.py" not in desk.panel.result + desk.panel.advice

    desk.path.write_text(exercise.solution(), encoding="utf-8")
    desk.check()
    assert "All" in desk.panel.result and not desk.panel.advice
    panel = progress_panel()
    panel._actions["show"]()
    assert "1 of 31 exercises done" in words(panel.result)
    assert soup(panel.result).find(string="done").find_next("td").text.startswith("1b")
