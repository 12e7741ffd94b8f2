"""`notebooks`: the learner's copies, and how JupyterLab is started."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from snake_course import messages
from snake_course.commands import notebooks
from snake_course.content import notebook_copies
from snake_course.content.workspace import last_edited, make_own_game
from snake_course.paths import course_root
from snake_course.saving import write_whole


@pytest.fixture
def work(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path / "我的 work"))
    return tmp_path / "我的 work"


def test_the_lab_shows_the_whole_course_so_that_links_work(monkeypatch):
    monkeypatch.delenv("SNAKE_COURSE_WORK", raising=False)
    command = notebooks.lab_command(course_root() / "my_work" / "00_start.ipynb")
    assert f"--ServerApp.root_dir={course_root()}" in command


def test_another_language_has_its_own_notebooks_and_menus_but_the_same_game(
    work, tmp_path, monkeypatch, marked_language
):
    english = tmp_path / "a.ipynb"
    for path in english, tmp_path / "zh" / "a.ipynb":
        write_whole(path, json.dumps({"cells": [{"source": path.parent.name}]}))
    monkeypatch.setattr(notebook_copies, "notebook_paths", lambda: [english])
    monkeypatch.setattr(notebooks, "locale_name", lambda: "zh_CN")
    for language, name, locale in ("en", "a", "en"), ("zh", "zh/a", "zh_CN"):
        with messages.speaking(language):
            first = notebooks.prepare_workbench()
        assert first == work / f"{name}.ipynb"
        assert first.read_bytes() == (tmp_path / f"{name}.ipynb").read_bytes()
        command = " ".join(notebooks.lab_command(first))
        assert f"'lesson': '{name}.ipynb'" in command
        [settings] = first.parent.glob("*/overrides.json")
        assert f"app_settings_dir={settings.parent} " in command
        assert f'"locale": "{locale}"' in settings.read_text("utf-8")
    assert list(work.rglob("snake.py")) == [work / "snake.py"]

    write_whole(first, json.dumps({"cells": [{"source": "mine"}]}))
    write_whole(tmp_path / "zh" / "a.ipynb", json.dumps({"cells": []}))
    notebooks.prepare_workbench()
    assert b"mine" in first.read_bytes()
    assert list(work.rglob("*_new*")) == [work / "zh" / "a_new.ipynb"]


@pytest.mark.slow
def test_a_cell_speaks_the_language_of_its_folder(tmp_path):
    cell = (
        "from snake_course import messages\n"
        "messages.languages = lambda: ['en', 'zh']\n"
        "import snake_course.notebook\n"
        "print(messages.language())"
    )
    (tmp_path / "zh").mkdir()
    env = notebooks.lab_environment() | {"IPYTHONDIR": str(tmp_path)}
    ipython = [sys.executable, "-m", "IPython", "-c", cell]
    said = subprocess.check_output(ipython, cwd=tmp_path / "zh", env=env, text=True)
    assert said.endswith("zh\n")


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
