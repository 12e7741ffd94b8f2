"""`main.py maze`, as a person starts it."""

import os
import subprocess
import sys
from itertools import pairwise
from math import dist
from pathlib import Path

import pytest

from pysnake.app import main
from pysnake.extras.canvas import HEIGHT, HUD_HEIGHT, WIDTH
from pysnake.extras.themes import NIGHT
from pysnake.maze.drawing import wall_colour
from pysnake.maze.maze import Maze
from pysnake.maze.view import FOOTER_HEIGHT
from pysnake.rules.grid import DOWN, LEFT, RIGHT, UP, Grid
from pysnake.ui.layout import fit
from tests.desktop import wait_for

MAIN = Path(__file__).parents[3] / "final" / "main.py"
ARROWS = {UP: "Up", DOWN: "Down", LEFT: "Left", RIGHT: "Right"}
LETTERS = {UP: "w", DOWN: "s", LEFT: "a", RIGHT: "d"}


def start_printing(*flags):
    """With a video driver that does not exist, so that no display can be opened."""
    env = {**os.environ, "SDL_VIDEODRIVER": "none"}
    del env["PYGAME_HIDE_SUPPORT_PROMPT"]
    return subprocess.Popen(
        [sys.executable, MAIN, "maze", "--print", *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=env,
    )


def test_print_writes_the_maze_and_nothing_else():
    program = start_printing("--size", "30x12", "--seed", "4")
    assert program.communicate() == (f"{Maze(30, 12, 4)}\n", "")
    assert program.returncode == 0


def test_a_reader_that_stops_early_causes_no_traceback():
    with start_printing("--size", "301x301") as program:
        program.stdout.close()
        assert program.stderr.read() == ""


def test_the_default_is_a_new_maze_of_21_by_21_each_time(capsys):
    texts = set()
    for _ in range(2):
        assert main(["maze", "--print"]) == 0
        texts.add(capsys.readouterr().out)
    assert [list(map(len, text.splitlines())) for text in texts] == [[21] * 21] * 2


@pytest.mark.parametrize("printing", [["--print"], []])
@pytest.mark.parametrize(
    ("size", "cure"),
    [
        ("4x21", "width must be from 5 to 501"),
        ("21x502", "height must be from 5 to 501"),
        ("999999999x999999999", "from 5 to 501"),
        *(
            (text, "Write it like")
            for text in ["", "21", "5x", "5x-5", "5.5x7", "a\nb"]
        ),
    ],
)
def test_a_bad_size_gets_one_line_and_status_2(capsys, printing, size, cure):
    with pytest.raises(SystemExit) as stop:
        main(["maze", "--size", size, *printing])
    out, err = capsys.readouterr()
    assert (stop.value.code, out, err.count("\n")) == (2, "", 1)
    assert cure in err


def shows(desktop, cols, rows):
    """The window read as a maze: its wall tiles, and the tiles in the head's colour."""
    layout = fit((WIDTH, HEIGHT - FOOTER_HEIGHT), Grid(cols, rows), HUD_HEIGHT)
    picture = desktop.picture()
    seen = {cell: picture.getpixel(layout.centre(cell)) for cell in layout.grid.cells()}
    return tuple(
        {cell for cell in seen if dist(seen[cell], colour) < 8}
        for colour in (wall_colour(NIGHT), NIGHT.head)
    )


def walls(maze):
    return set(Grid(maze.cols, maze.rows).cells()) - set(maze.paths)


def test_real_keys_solve_a_maze_in_a_real_window(desktop):
    """Each passage of this maze ends at a wall, so a slow key cannot overshoot."""
    maze, larger = Maze(5, 5, 1), Maze(15, 15, 2)
    way = [maze.start, *maze.route_from(maze.start)]
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(way)]
    desktop.start(MAIN, "maze", "--size", "5x5", "--seed", "1", "--lang", "en")
    wait_for(lambda: shows(desktop, 5, 5) == (walls(maze), {maze.start}), "the maze")

    desktop.xdotool("keydown", ARROWS[moves[0]])
    straight = next(i for i, move in enumerate(moves) if move != moves[0])
    assert straight > 1
    wait_for(lambda: shows(desktop, 5, 5)[1] == {way[straight]}, "a held key to repeat")
    desktop.xdotool("keyup", ARROWS[moves[0]])

    desktop.press(*(LETTERS[move] for move in moves[straight:]))
    wait_for(lambda: not shows(desktop, 5, 5)[0], "the veil")
    desktop.press("Return")
    wait_for(lambda: shows(desktop, 15, 15)[0] == walls(larger), "a larger maze")
    desktop.press("Escape")
    assert desktop.ended_cleanly()


def test_the_title_screen_opens_a_maze(desktop):
    desktop.start(MAIN, "--lang", "en")
    desktop.press("Down", "Return")
    wait_for(lambda: len(shows(desktop, 21, 21)[0]) == 21 * 21 - 199, "a maze")
    desktop.click_close_button()
    assert desktop.ended_cleanly()
