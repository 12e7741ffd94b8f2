"""final/main.py as a program: its flags, its errors and what it needs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from PIL import Image

from pysnake import __version__, app
from pysnake.extras import synth
from snake_course.runner import Run

FINAL = Path(__file__).parents[3] / "final"
MAIN = FINAL / "main.py"


@pytest.fixture
def refusal(capsys, monkeypatch):
    """The one line with which the game refuses some flags."""
    monkeypatch.setattr(app.loop, "run", lambda window: pytest.fail("It ran."))

    def refuse(*flags):
        with pytest.raises(SystemExit) as stop:
            app.main([str(flag) for flag in flags])
        [line] = capsys.readouterr().err.splitlines()
        assert stop.value.code == 2
        return line

    return refuse


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--board 12", "like 12x12"),
        ("--board 1x5", "width must be from 2 to 200"),
        ("--board 5x201", "height must be from 2 to 200"),
        ("--board 4x4 --length 4", "length must be from 1 to 3"),
        ("--cell 0", "cell size"),
        ("--speed 0", "speed"),
        ("--speed fast", "--speed"),
        ("--theme mud", "garden"),
        ("--lang fr", "zh"),
        ("--colour red", "--colour"),
        ("--autopilot nobody", "nobody"),
        ("maze --size 3x3", "from 5"),
    ],
)
def test_impossible_settings_get_one_line(refusal, flags, cause):
    assert cause in refusal(*flags.split())


@pytest.mark.parametrize("flag", ["--background", "--head", "--music", "--font"])
def test_bad_files_get_one_line(refusal, tmp_path, flag):
    file = tmp_path / "bad.png"
    assert "There is no file" in refusal(flag, file)
    assert "There is no file" in refusal(flag, tmp_path)
    assert "xxx" in refusal(flag, "x" * 5000)
    for content in (b"", b"This is text. " * 40):
        file.write_bytes(content)
        assert f"{file} " in refusal(flag, file)
    os.truncate(file, 51_000_000)
    assert "over 50 MB" in refusal(flag, file)


def test_music_with_no_sound_in_it_is_refused(refusal, tmp_path):
    file = tmp_path / "nothing.wav"
    file.write_bytes(synth.wav(1, "").read())
    assert "cannot be read as music" in refusal("--music", file)


def test_a_small_file_of_a_vast_picture_is_refused(refusal, tmp_path):
    Image.new("1", (8001, 8000)).save(tmp_path / "vast.png")
    assert "over 64 million pixels" in refusal("--background", tmp_path / "vast.png")


def test_version_and_help(capsys):
    for flag, expected in (("--version", __version__), ("--help", "maze --help")):
        with pytest.raises(SystemExit) as stop:
            app.main([flag])
        assert stop.value.code == 0 and expected in capsys.readouterr().out


def test_every_setting_reaches_the_game(monkeypatch):
    def look(window):
        enter = {"key": pygame.K_RETURN, "scancode": 0, "mod": 0}
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, enter))
        app.loop.frame(window, 0)
        game = window.screens[-1].game
        seen.append(
            (game.grid.cols, window.layout(game.grid).cell, window.canvas.theme.name)
        )
        seen.append((len(game.snake.body), game.speed, game.food.cell))

    seen = []
    monkeypatch.setattr(app.loop, "run", look)
    flags = "--board 12x12 --cell 50 --length 5 --speed 10 --seed 1 --theme garden"
    assert app.main([*flags.split(), "--mute"]) == 0
    assert seen == [(12, 50, "garden"), (5, 10, (10, 2))]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is a display")
def test_with_no_display_it_says_what_works(tmp_path):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, MAIN],
        env=env | {"XDG_RUNTIME_DIR": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "no display" in done.stderr and "--record" in done.stderr


def test_a_video_driver_that_does_not_work_is_named(refusal, monkeypatch):
    pygame.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "nonsense")
    assert "SDL_VIDEODRIVER=nonsense" in refusal()


def test_the_game_is_whole_without_its_leaves_and_without_numpy(tmp_path):
    leaves = shutil.ignore_patterns("maze", "autopilot")
    final = shutil.copytree(FINAL, tmp_path / "final", ignore=leaves)
    (final / "pysnake" / "maze").mkdir()  # as git leaves it, with only a cache inside
    (final / "numpy.py").write_text("raise ImportError", encoding="utf-8")
    with Run(final / "main.py") as run:
        run.advance(100)
        assert "Play" in run.texts and "Maze" not in run.texts
        run.press("return", "up")
        run.advance(2500)
        assert "Game over" in run.texts
        run.press("escape")
        run.advance(100)
        assert run.ending.clean


def test_the_title_screen_leads_to_the_maze_and_back():
    with Run(MAIN) as run:
        run.advance(100)
        run.press("down", "return")
        run.advance(100)
        assert "Moves" in run.texts
        run.press("backspace")
        run.advance(100)
        assert "Maze" in run.texts and run.caption == "Snake"


def test_the_largest_board_plays():
    with Run(MAIN, args=["--board", "200x200", "--speed", "60", "--mute"]) as run:
        run.press("return", "up")
        run.advance(1500)
        assert "Pause" in run.texts and run.size[1] < 768
        run.advance(1200)
        assert "Game over" in run.texts
