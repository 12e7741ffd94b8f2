"""The final game in a real window, with a real mouse and real keys."""

import subprocess
from pathlib import Path

import pytest

from pysnake.extras.themes import GARDEN, NIGHT
from tests.desktop import wait_for

MAIN = Path(__file__).parents[3] / "final" / "main.py"
RULE = (300, 59)  # the line below the HUD
PAUSE, RESTART = (380, 16), (490, 16)  # in the HUD
PLAY, THEME, RESUME = (340, 236), (340, 336), (340, 326)
THIRD_BUTTON = (300, 426)  # Only the pause's veil has three.
BUTTON = (44, 53, 48)
W_PLACE, P_PLACE = "25", "33"  # X's numbers for places on a keyboard


def shows(desktop, point, colour):
    return desktop.picture().getpixel(point) == pytest.approx(colour, abs=4)


def head_row(desktop):
    """The row of the head, while it is in the start column and not veiled."""
    picture = desktop.picture()
    for y in range(60, 600):
        if picture.getpixel((285, y)) == pytest.approx(NIGHT.head, abs=4):
            return (y - 60) // 30


def open_title(desktop):
    desktop.start(MAIN, "--seed", "1", "--speed", "1")
    wait_for(lambda: shows(desktop, PLAY, NIGHT.accent), "the title screen")


def open_game(desktop):
    open_title(desktop)
    desktop.press("Return")
    wait_for(lambda: head_row(desktop) == 9, "the snake")


def test_the_mouse_works_the_buttons(desktop):
    open_game(desktop)
    plain = desktop.picture().getpixel(PAUSE)
    desktop.xdotool("mousemove", "--window", desktop.window, *PAUSE)
    wait_for(lambda: not shows(desktop, PAUSE, plain), "the hover")
    desktop.click(*PAUSE)
    wait_for(lambda: shows(desktop, PAUSE, NIGHT.hud), "the pause")
    desktop.click(*RESUME)
    wait_for(lambda: head_row(desktop) == 9, "the veil to lift")
    desktop.press("Down")
    wait_for(lambda: (head_row(desktop) or 0) > 9, "the snake to go down")
    desktop.click(*RESTART)
    wait_for(lambda: head_row(desktop) == 9, "the restart")
    desktop.press("BackSpace")
    desktop.click(*THEME)
    desktop.click(*PLAY)
    wait_for(lambda: shows(desktop, RULE, GARDEN.accent), "a game in the garden")
    desktop.click_close_button()
    assert desktop.ended_cleanly()


@pytest.mark.slow
@pytest.mark.parametrize("keyboard", ["fr", "ru"])
def test_wasd_goes_by_place_on_any_keyboard(desktop, need, keyboard):
    subprocess.run([need("setxkbmap"), keyboard], env=desktop.env, check=True)
    open_game(desktop)
    desktop.press(W_PLACE)
    wait_for(lambda: (head_row(desktop) or 9) < 9, "the snake to go up")
    desktop.press(P_PLACE)
    wait_for(lambda: shows(desktop, THIRD_BUTTON, BUTTON), "the pause")
    desktop.press("Escape")
    assert desktop.ended_cleanly()


def test_the_window_resizes_and_losing_the_focus_pauses(desktop):
    open_game(desktop)
    desktop.xdotool("windowmove", desktop.window, 0, 0)
    desktop.xdotool("windowsize", desktop.window, 1000, 900)
    wait_for(lambda: shows(desktop, (300, 89), NIGHT.accent), "a HUD 90 pixels tall")
    assert shows(desktop, (95 + 22, 90 + 22), NIGHT.field)
    desktop.press("Left")
    wait_for(lambda: shows(desktop, (95 + 45 * 7 + 22, 517), NIGHT.field), "a move")
    root = desktop.xdotool("search", "--maxdepth", 0, "--name", "")
    desktop.xdotool("mousemove", 1200, 1000, "windowfocus", root)
    wait_for(lambda: shows(desktop, (545, 640), BUTTON), "the pause")
    desktop.click_close_button()
    assert desktop.ended_cleanly()
