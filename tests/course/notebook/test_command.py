"""`notebooks`: the learner's copies, and how JupyterLab is started."""

import shutil
import sys
from pathlib import Path

import pytest

from snake_course.commands import notebooks
from snake_course.content.workspace import last_edited, make_own_game
from snake_course.paths import course_root


@pytest.fixture
def work(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path / "我的 work"))
    return tmp_path / "我的 work"


def test_the_lab_shows_the_whole_course_so_that_links_work():
    command = notebooks.lab_command(course_root() / "my_work" / "00_start.ipynb")
    assert f"--ServerApp.root_dir={course_root()}" in command


def test_the_empty_game_is_made_once_and_is_not_the_file_to_check(work):
    work.mkdir()
    (work / "mine.py").write_bytes(b"x = 1")
    make_own_game()
    assert (work / "snake.py").read_bytes() == b""
    assert last_edited() == work / "mine.py"
    (work / "snake.py").write_bytes(b"y = 2")
    make_own_game()
    assert (work / "snake.py").read_bytes() == b"y = 2"


def test_python_in_the_labs_terminal_is_the_courses_python():
    path = notebooks.lab_environment()["PATH"]
    assert shutil.which(Path(sys.executable).name, path=path) == sys.executable


def test_a_stray_word_is_refused_before_anything_is_copied(work, capsys):
    with pytest.raises(SystemExit, match="2"):
        notebooks.main(["3"])
    assert "leave out '3'" in capsys.readouterr().err
    assert not work.exists()
