"""Watching a computer player: in a window of our own, and through main.py's flags."""

import io
import sys
import time
from contextlib import closing
from itertools import count
from pathlib import Path

import pygame
import pytest

from pysnake import app
from pysnake.autopilot import PlayerError, watching
from pysnake.extras import storage
from pysnake.extras.options import Options
from pysnake.rules import Settings
from pysnake.ui import loop
from pysnake.ui.window import Window
from tests.desktop import wait_for

MAIN = Path(__file__).parents[3] / "final" / "main.py"
SETTINGS = Settings(bonus_chance=0)
CIRCLING_BOT = """
class Player:
    plan = [(2, 2), (3, 2), (99, 99)]

    def choose(self, board):
        dx, dy = board.direction
        return (dy, -dx)
"""


@pytest.fixture
def bot(tmp_path):
    def write(code):
        (tmp_path / "my_bot.py").write_text(code, encoding="utf-8")
        return str(tmp_path / "my_bot.py")

    return write


@pytest.fixture
def watch(monkeypatch):
    monkeypatch.setattr(watching, "THINKING_SECONDS", 1000)  # however busy we are

    def start(name):
        window.screens.append(watching.prepare(name, SETTINGS, 1)(window))
        return window.screens[-1]

    with closing(Window(SETTINGS.grid, 30, Options(mute=True))) as window:
        pygame.event.clear()
        yield start


def play(screen, frames, *keys):
    """Press some keys, then run frames of one step each at level 1."""
    for key in keys:
        pygame.event.post(
            pygame.event.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0)
        )
    before = screen.steps
    for _ in range(frames):
        loop.frame(screen.window, 1 / 8)
    return screen.steps - before


def test_it_starts_by_itself_and_each_press_changes_the_pace(watch, bot):
    screen = watch(bot(CIRCLING_BOT))
    assert play(screen, 1) > 0
    keys = [pygame.K_f, pygame.K_RIGHT, pygame.K_f, pygame.K_f]
    assert [play(screen, 2, key) for key in keys] == [8, 32, 128, 2]
    assert play(screen, 2, pygame.K_p) == 0


def test_a_slow_player_slows_fast_forward_and_not_the_window(watch, bot, monkeypatch):
    screen = watch(bot(CIRCLING_BOT))
    play(screen, 1)
    clock = count(step=400)  # Each look at the clock takes 400 of the 1000 seconds.
    monkeypatch.setattr(time, "perf_counter", lambda: next(clock))
    assert play(screen, 1, pygame.K_f, pygame.K_f) == 3


def test_the_arrows_do_not_steer(watch, bot):
    screen = watch(bot("def choose(board): return board.direction"))
    play(screen, 3, pygame.K_UP)
    assert screen.game.snake.head == (13, 9)


def test_the_plan_is_drawn_and_leaves_no_trail(watch, bot):
    screen = watch(bot(CIRCLING_BOT))
    window = screen.window
    centres = [window.layout(SETTINGS.grid).centre((col, 2)) for col in range(1, 5)]

    def dots():
        play(screen, 2)
        return [
            window.canvas.surface.get_at(at)[:3] != window.canvas.theme.field
            for at in centres
        ]

    assert dots() == [False, True, True, False]
    screen.player.plan = [(4, 2)]
    assert dots() == [False, False, False, True]


def test_a_computers_score_is_not_a_best_score_and_restart_plays_again(watch):
    screen = watch("greedy")
    play(screen, 1, *[pygame.K_f] * 3)
    wait_for(lambda: play(screen, 1) == 0, "the end of the game")
    assert screen.game.over and screen.game.score > 100
    assert screen.window.scores.best(SETTINGS) == 0
    assert not storage.path_of("scores").exists()
    first_pilot = screen.pilot
    play(screen, 1, pygame.K_r)
    assert screen.menu.running and screen.pilot is not first_pilot


@pytest.mark.parametrize(
    "code, message",
    [
        ("def choose(board)\n", "my_bot.py, line 1: SyntaxError"),
        ("def choose(board):\n    return UP\n", "my_bot.py, line 2: NameError"),
        ("def choose(board):\n    return 'up'\n", "returned 'up'"),
        (CIRCLING_BOT.replace("(3, 2)", "3"), "the plan must be a list of cells"),
    ],
)
def test_a_broken_bot_gets_one_line(bot, code, message, capsys):
    with pytest.raises(SystemExit) as stop:
        raise SystemExit(app.main(["--autopilot", bot(code), "--mute"]))
    [line] = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2 and message in line


def test_a_damaged_table_is_named_before_a_window_opens():
    storage.path_of("learned").write_text("{", encoding="utf-8")
    with pytest.raises(PlayerError, match="learned.json is damaged"):
        watching.prepare("learned", SETTINGS, None)


def test_a_stuck_bot_is_told_its_line(watch, bot, monkeypatch):
    code = (
        "import sys, time\n"
        "def choose(board):\n"
        "    while not sys.stderr.getvalue() and time.time() < LIMIT: pass\n"
        "    return board.direction\n"
        "LIMIT = time.time() + 60\n"
    )
    screen = watch(bot(code))
    monkeypatch.setattr(watching, "PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    loop.frame(screen.window, 0)
    assert sys.stderr.getvalue().startswith("my_bot.py, line 3: no move after")


@pytest.mark.slow
def test_a_real_window_plays_with_no_key_pressed(desktop):
    desktop.start(MAIN, "--autopilot", "learned", "--seed", 1)
    food = (226, 75, 74)
    places = set()

    def food_has_moved():
        pixels = desktop.picture().resize((54, 60), 0).tobytes()
        places.add(pixels.find(bytes(food)))
        return len(places - {-1}) >= 3

    wait_for(food_has_moved, "two meals")
    desktop.press("Escape")
    assert desktop.ended_cleanly()
