"""What Windows needs, as far as any system can pretend it."""

import json
import sys
from pathlib import Path

import pytest

from pysnake.autopilot import tables
from pysnake.autopilot.qlearning import Agent
from pysnake.extras.storage import BestScores
from pysnake.rules import Settings
from snake_course import saving
from snake_course.commands import cli, offline
from snake_course.errors import CourseError
from snake_course.setup import installer, long_paths, probe
from snake_course.setup.environment import Venv
from snake_course.setup.requirements import requirements
from snake_course.setup.shell import typed
from snake_course.setup.targets import Target

SPACED = r"C:\My Snake\python.exe"


@pytest.mark.parametrize(
    "sign, words, line",
    [
        ("PROMPT", [SPACED, "a>=1"], rf'"{SPACED}" "a>=1"'),
        ("NOTHING", [SPACED, "a>=1"], rf'& "{SPACED}" "a>=1"'),
        ("MSYSTEM", [SPACED, "a>=1"], rf"'{SPACED}' 'a>=1'"),
        ("NOTHING", [r"C:\py\python.exe", "游戏.py"], r"C:\py\python.exe 游戏.py"),
        ("NOTHING", ["Ann's $5.py"], '"Ann\'s `$5.py"'),
        ("NOTHING", ["cd", r"D:\a,b"], r'cd "D:\a,b"'),
        ("PROMPT", ["cd", r"D:\snake"], r"cd /d D:\snake"),
    ],
)
def test_a_command_is_written_for_the_shell_in_use(sign, words, line, monkeypatch):
    with monkeypatch.context() as patch:
        for name in "PROMPT", "MSYSTEM":
            patch.delenv(name, raising=False)
        patch.setenv(sign, "set")
        patch.setattr(sys, "platform", "win32")
        written = typed(*words)
    assert written == line


@pytest.mark.parametrize(
    "built_for, name, count",
    [("win-arm64", "windows-arm", 1), ("win-amd64", "windows", 2)],
)
def test_on_an_arm_computer_the_python_decides(
    built_for, name, count, tmp_path, monkeypatch
):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    monkeypatch.setattr("platform.machine", lambda: "ARM64")
    monkeypatch.setattr("sysconfig.get_platform", lambda: built_for)
    asked = []
    monkeypatch.setattr(installer, "add_pip", lambda *_: None)
    monkeypatch.setattr(installer, "install", lambda *given: asked.extend(given[-1]))
    Venv(tmp_path).provide(requirements(["pygame"]))
    assert (Target.here().platform, len(asked)) == (name, count)
    if name == "windows-arm":
        assert asked[0].startswith("pygame-ce>=") and ";" not in asked[0]
        assert probe.fitting() == "pygame-ce"


def test_an_offline_folder_for_arm_gets_pygame_ce(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(offline, "lay_out", str)
    monkeypatch.setattr(installer, "download", lambda _, words: asked.extend(words))
    assert cli.main(["offline", str(tmp_path), "--platform", "windows-arm"]) == 0
    [pygame] = [word for word in map(str, asked) if word.startswith("pygame")]
    assert pygame.startswith("pygame-ce>=") and ";" not in pygame
    assert "--platform=win_arm64" in asked


def test_a_long_path_is_refused_before_jupyter_is_installed(tmp_path, monkeypatch):
    monkeypatch.setattr(long_paths, "_are_limited", lambda: True)
    assert not long_paths.obstacle(Path("a" * 97))
    assert "98 characters" in long_paths.obstacle(Path("a" * 98))
    root = tmp_path / ("a" * 98)
    root.mkdir()
    with pytest.raises(CourseError, match=r"such as C:\\snake"):
        Venv(root).provide(requirements(["notebooks"]))
    assert not list(root.iterdir())


def save_score(path, number):
    BestScores().record(Settings(), number)


def save_table(path, number):
    agent = Agent()
    agent.foods = [number]
    tables.save(agent, path)


def save_file(path, number):
    saving.write_whole(path, json.dumps(number))


@pytest.mark.parametrize("save", [save_score, save_table, save_file])
def test_a_file_is_saved_while_a_reader_has_it_open(save, pysnake_home, monkeypatch):
    def refuse(*paths):
        raise PermissionError(13, "Access is denied")

    path = pysnake_home / "scores.json"
    save(path, 70)
    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", refuse)
    with path.open("rb"):
        save(path, 80)
    assert b"80" in path.read_bytes() and b"70" not in path.read_bytes()
    assert {file.name for file in pysnake_home.iterdir()} <= {path.name, "lock"}
