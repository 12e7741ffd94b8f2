"""`bundle` builds programs that really run."""

import os
import subprocess

import pygame
import pytest

from snake_course.commands import cli
from snake_course.setup.program_needs import named_files, needs_only_pygame
from tests.course.setup.copies import AWKWARD, run
from tests.desktop import wait_for

GAME = """\
import pygame
from helper import PICTURE

pygame.init()
pygame.font.Font(None, 20).render("Score", True, "white")
print(pygame.image.load(PICTURE).get_size())
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / AWKWARD).mkdir()
    monkeypatch.chdir(tmp_path / AWKWARD)
    return tmp_path / AWKWARD


def shows_a_picture(desktop):
    """The window belongs to a child of the program, so find it by its class."""
    desktop.window = desktop.xdotool("search", "--onlyvisible", "--class", "snake")
    return desktop.window and len(desktop.picture().getcolors(2**20)) > 20


@pytest.mark.slow
def test_the_final_game_becomes_one_program_with_a_window(folder, desktop):
    assert cli.main(["bundle"]) == 0
    assert os.listdir(folder) == ["dist"]
    desktop.program = subprocess.Popen(
        # This theme and this player each read a data file.
        [folder / "dist" / "snake", "--theme", "garden", "--autopilot", "learned"],
        env={**desktop.env, "PATH": ""},
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )
    try:
        wait_for(lambda: shows_a_picture(desktop), "a window with a picture")
        desktop.click_close_button()
        assert desktop.ended_cleanly()
    finally:
        desktop.program.terminate()  # Unlike a kill, this reaches its child too.


@pytest.mark.slow
def test_a_learners_game_takes_its_picture_along(folder, tmp_path):
    (folder / "蛇 game.py").write_text(GAME, encoding="utf-8-sig", newline="\r\n")
    (folder / "helper.py").write_text("PICTURE = 'art/苹果.png'", encoding="utf-8")
    (folder / "art").mkdir()
    pygame.image.save(pygame.Surface((7, 9)), folder / "art" / "苹果.png")
    assert cli.main(["bundle", "蛇 game.py"]) == 0
    (folder / "art" / "苹果.png").unlink()
    (program,) = (folder / "dist").iterdir()
    assert "(7, 9)" in run(program, cwd=tmp_path, PATH="").stdout


def test_only_files_that_the_program_names_are_packed(folder):
    (folder / "sounds").mkdir()
    wanted = [folder / "level.txt", folder / "sounds" / "eat.WAV"]
    for file in (*wanted, "sounds/diary.txt", "photo.jpg", "../secret.txt"):
        (folder / file).touch()
    strings = ["level.txt", "sounds/", "../secret.txt", "", ".", "\0", "x" * 5000]
    (folder / "game.py").write_text(f"import game\n{strings}", encoding="utf-8")
    assert named_files(folder / "game.py") == wanted


@pytest.mark.parametrize(
    "helper, expected",
    [("import os.path", True), ("import numpy", False), ("pygame.surfarray", False)],
)
def test_numpy_is_left_out_only_if_nothing_needs_it(folder, helper, expected):
    (folder / "game.py").write_text(GAME, encoding="utf-8")
    (folder / "helper.py").write_text(helper, encoding="utf-8")
    assert needs_only_pygame(folder / "game.py") == expected


@pytest.mark.parametrize(
    "name, content, message",
    [
        ("other.py", b"", "There is no file"),
        ("game.py", b"x = 1\nprint(", "line 2"),
        ("game.py", "print('蛇')".encode("gbk"), "cannot read game.py"),
        ("game.py", "print(1)".encode("utf-16"), "cannot read game.py"),
    ],
)
def test_a_bad_file_is_refused_before_the_build(folder, name, content, message, capsys):
    (folder / name).write_bytes(content)
    assert cli.main(["bundle", "game.py"]) == 2
    assert message in capsys.readouterr().err
    assert not (folder / "dist").exists()
