"""The maze on the game's own loop, driven by events and a clock of our own."""

import pygame
import pytest

from pysnake.extras.options import Options
from pysnake.extras.themes import THEMES
from pysnake.maze import screen as screen_module
from pysnake.maze import words
from pysnake.maze.drawing import wall_colour
from pysnake.maze.maze import Maze
from pysnake.maze.screen import MazeScreen
from pysnake.maze.view import view_round
from pysnake.rules.grid import DOWN, LEFT, RIGHT, UP, Grid, next_cell, opposite
from pysnake.ui import loop
from pysnake.ui.controls import STEERING_KEYS
from pysnake.ui.window import Window

ARROW = {direction: key for key, direction in STEERING_KEYS.items()}
CORRIDOR = ["#############", "#...........#", "#####.#######", "#####.#######"]


@pytest.fixture
def window():
    window = Window(Grid(18, 18), 30, Options(mute=True))
    yield window
    window.close()


def open_maze(window, cols=21, rows=21):
    window.screens.append(MazeScreen(window, cols, rows, seed=1))
    wait(window, 0)
    return window.screens[-1]


@pytest.fixture
def corridor(window):
    """The player at the left end of a passage that has one side turning."""
    screen = open_maze(window)
    screen.maze.tiles = [list(line) for line in CORRIDOR]
    screen.walk.cell = (1, 1)
    return screen


def wait(window, seconds, frames=1):
    for _ in range(frames):
        loop.frame(window, seconds / frames)


def send(window, kind, **fields):
    pygame.event.post(pygame.event.Event(kind, {"scancode": 0, "mod": 0} | fields))
    wait(window, 0)


def tap(window, key, **fields):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        send(window, kind, key=key, **fields)


def follow_the_way(window, screen, moves=None):
    for col, row in screen.walk.way()[:moves]:
        tap(window, ARROW[col - screen.walk.cell[0], row - screen.walk.cell[1]])


def colours(window, screen, cells):
    layout = view_round(window.canvas, screen.maze, screen.walk.cell).whole
    return {
        cell: window.canvas.surface.get_at(layout.centre(cell))[:3] for cell in cells
    }


def test_a_tap_is_one_move_and_a_wall_blocks(window, corridor):
    send(window, pygame.KEYDOWN, key=pygame.K_RIGHT)
    wait(window, 0.15, frames=9)
    send(window, pygame.KEYUP, key=pygame.K_RIGHT)
    wait(window, 1, frames=20)
    tap(window, pygame.K_UP)
    assert (corridor.walk.cell, corridor.walk.moves) == ((2, 1), 1)


@pytest.mark.parametrize("frames", [15, 72])
def test_a_held_key_repeats_at_one_rate_until_it_is_released(window, corridor, frames):
    key = {"key": pygame.K_d, "scancode": pygame.KSCAN_D}
    send(window, pygame.KEYDOWN, **key)
    wait(window, 0.5, frames)
    send(window, pygame.KEYUP, **key)
    wait(window, 0.5, frames=10)
    assert corridor.walk.moves == 5  # at 0, 0.2, 0.28, 0.36 and 0.44 seconds


def test_a_stall_brings_no_rush(window, corridor):
    send(window, pygame.KEYDOWN, key=pygame.K_RIGHT)
    wait(window, 10)
    wait(window, 0.1, frames=10)
    assert corridor.walk.moves <= 2


def test_a_second_key_takes_the_next_turning(window, corridor):
    send(window, pygame.KEYDOWN, key=pygame.K_RIGHT)
    send(window, pygame.KEYDOWN, key=pygame.K_DOWN)
    wait(window, 1.5, frames=30)
    assert (corridor.walk.cell, corridor.walk.moves) == ((5, 3), 6)


def test_opposite_keys_do_not_bounce_off_a_wall(window, corridor):
    send(window, pygame.KEYDOWN, key=pygame.K_RIGHT)
    send(window, pygame.KEYDOWN, key=pygame.K_LEFT)
    wait(window, 1, frames=20)
    assert (corridor.walk.cell, corridor.walk.moves) == ((1, 1), 2)


def test_losing_focus_stops_the_player_and_the_clock(window, corridor):
    send(window, pygame.KEYDOWN, key=pygame.K_RIGHT)
    send(window, pygame.WINDOWFOCUSLOST)
    tap(window, pygame.K_LEFT)
    wait(window, 5)
    assert (corridor.paused, corridor.walk.seconds) == (True, 0)
    tap(window, pygame.K_p)
    wait(window, 1, frames=20)
    assert corridor.walk.moves == 1
    assert corridor.walk.seconds == pytest.approx(1)


@pytest.mark.parametrize("key", [pygame.K_r, pygame.K_RETURN])
def test_restart_goes_back_to_the_start_of_the_same_maze(window, key):
    screen = MazeScreen(window, 9, 9, seed=None)
    window.screens.append(screen)
    before = str(screen.maze)
    follow_the_way(window, screen, moves=3)
    wait(window, 2)
    tap(window, key)
    assert (str(screen.maze), screen.walk.cell) == (before, screen.maze.start)
    assert (screen.walk.moves, screen.walk.seconds) == (0, 0)


def test_the_goal_shows_the_result_and_offers_a_larger_maze(window):
    screen = open_maze(window, 6, 5)
    shortest = len(screen.maze.route_from(screen.maze.start))
    follow_the_way(window, screen, moves=1)
    tap(window, ARROW[opposite(screen.walk.direction)])
    wait(window, 65)
    follow_the_way(window, screen)
    wait(window, 1)
    assert screen.ending() == words.FOUND
    assert screen.summary() == words.RESULT.format(shortest + 2, shortest, "1:05")
    larger = screen.menu.buttons()[0]
    assert larger.label == words.LARGER
    send(window, pygame.MOUSEBUTTONDOWN, button=1, pos=larger.rect.center)
    assert str(screen.maze) == str(Maze(16, 15, seed=2))
    assert screen.walk.moves == 0


def test_enter_goes_on_before_the_veil_is_down_but_not_past_the_limit(
    window, monkeypatch
):
    monkeypatch.setattr(screen_module, "MAX_SIDE", 7)
    screen = open_maze(window, 5, 5)
    follow_the_way(window, screen)
    tap(window, pygame.K_RETURN)
    assert (screen.maze.cols, screen.maze.rows) == (7, 7)
    follow_the_way(window, screen)
    wait(window, 1)
    assert screen.menu.buttons()[0].label == words.ANOTHER


@pytest.mark.parametrize("key", [pygame.K_h, pygame.K_F1])
def test_the_hint_marks_the_way_from_where_the_player_now_is(window, key):
    screen = open_maze(window)
    tap(window, key)
    follow_the_way(window, screen, moves=5)
    wait(window, 1)
    maze = screen.maze
    plain = set(maze.paths) - {maze.start, maze.goal, screen.walk.cell}

    def marked():
        seen = colours(window, screen, plain)
        return {cell for cell in plain if seen[cell] != window.canvas.theme.field}

    assert marked() == set(maze.route_from(screen.walk.cell)[:-1])
    tap(window, key)
    assert marked() == set()


@pytest.mark.parametrize("key", [pygame.K_c, pygame.K_F4])
def test_the_carving_is_shown_in_order_and_then_play_goes_on(window, key):
    screen = open_maze(window)
    follow_the_way(window, screen, moves=1)
    tap(window, key)
    wait(window, 1)
    seen = colours(window, screen, Grid(21, 21).cells())
    dug = {cell for cell in seen if seen[cell] != wall_colour(window.canvas.theme)}
    assert dug == set(screen.maze.paths[:41])
    wait(window, 5)
    assert (screen.replay, screen.walk.moves, screen.walk.seconds) == (None, 1, 0)


def test_an_arrow_skips_the_carving_and_is_not_a_move(window, corridor):
    tap(window, pygame.K_c)
    tap(window, pygame.K_RIGHT)
    assert (corridor.replay, corridor.walk.moves) == (None, 0)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", [(5, 5), (30, 16), (6, 80), (101, 70)])
def test_the_tiles_round_the_player_are_drawn_true_all_the_way(window, theme, size):
    window.canvas.set_theme(theme)
    screen = open_maze(window, *size)
    walk, maze = screen.walk, screen.maze
    way = [maze.start, *walk.way()[:-1]]
    for cell in way[:: len(way) // 5]:
        screen.came_from = walk.cell = cell
        wait(window, 1)
        view = view_round(window.canvas, maze, cell)
        assert view.frame.field.contains(view.whole.rect(cell))
        around = [next_cell(cell, direction) for direction in (UP, DOWN, LEFT, RIGHT)]
        for (col, row), colour in colours(window, screen, around).items():
            assert (colour == wall_colour(window.canvas.theme)) == (
                maze.tiles[row][col] == "#"
            )


@pytest.mark.parametrize("size", [(1, 1), (90, 700), (1200, 80)])
def test_any_window_size_can_be_drawn(window, size):
    screen = open_maze(window, 120, 41)
    pygame.display.set_mode(size)
    tap(window, pygame.K_h)
    follow_the_way(window, screen, moves=4)
    tap(window, pygame.K_c)
    wait(window, 1)
    assert screen.walk.moves == 4
