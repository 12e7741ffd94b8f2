"""Keys, time and buttons."""

import pygame
import pytest

from pysnake.extras import words
from pysnake.extras.details import snake_lines
from pysnake.rules import DOWN, LEFT, RIGHT, UP, Settings
from pysnake.ui import loop
from pysnake.ui.controls import key_of
from pysnake.ui.title import TitleScreen
from snake_course.authoring.benchmarks._game_scenes import CircuitScreen


def test_the_snake_waits_for_the_first_key_and_then_moves_in_that_frame(sit_down):
    player = sit_down().press("return")
    player.wait(3)
    assert player.game.snake.head == (9, 9)
    assert player.press("up").game.snake.head == (9, 8)


def test_two_quick_keys_make_a_u_turn(playing):
    playing.press("up", "left").step()
    playing.step()
    assert (playing.game.snake.head, playing.game.over) == ((9, 8), False)


@pytest.mark.parametrize("fps", [30, 60, 144])
@pytest.mark.parametrize(("level", "speed"), [(1, 8), (4, 14), (10, 26)])
def test_the_speed_does_not_depend_on_the_frame_rate(sit_down, fps, level, speed):
    player = sit_down()
    screen = CircuitScreen(player.window, 3, level)
    steps, step = [], screen.step
    screen.step = lambda: steps.append(step())
    for _ in range(20 * fps):
        screen.update(1 / fps)
    assert len(steps) in (20 * speed, 20 * speed + 1)


def test_a_stall_makes_up_two_steps_at_most(playing):
    loop.frame(playing.window, 5.0)
    assert playing.game.snake.head == (12, 9)


@pytest.mark.parametrize("key", ["p", "space"])
def test_pause_stops_time_and_steering(playing, key):
    playing.press(key, "up").wait(2)
    assert (playing.game.snake.head, playing.game.snake.turns) == ((10, 9), [])
    playing.press(key).step()
    assert playing.game.snake.head == (11, 9)


def test_losing_the_focus_pauses_and_regaining_it_does_not_resume(playing):
    playing.send(pygame.WINDOWFOCUSLOST)
    playing.send(pygame.WINDOWFOCUSGAINED)
    playing.send(pygame.WINDOWFOCUSLOST)
    assert playing.screen.paused


def test_a_paused_game_draws_nothing_until_something_happens(playing, monkeypatch):
    playing.press("p").wait(2)
    flips = []
    monkeypatch.setattr(pygame.display, "flip", lambda: flips.append(1))
    playing.wait(2)
    assert flips == []
    playing.send(pygame.WINDOWEXPOSED)
    assert flips == [1]


@pytest.mark.parametrize("key", ["r", "return", "enter"])
def test_restart_keeps_nothing_but_the_best_score(playing, key):
    playing.eat()
    playing.press("up", "p", key).wait(1)
    game = playing.game
    assert (game.score, game.snake.head, game.snake.turns) == (0, (9, 9), [])
    assert (playing.screen.best, playing.screen.paused) == (10, False)


def test_game_over_shows_the_crash_before_the_veil(playing):
    while not playing.game.over:
        playing.step()
    assert not playing.screen.menu.veiled
    playing.press("p").wait(1)
    assert playing.screen.menu.ending == words.GAME_OVER
    assert playing.labels() == ["Restart", "Menu"]


def test_filling_the_board_wins(sit_down):
    player = sit_down(Settings(2, 2, length=2, bonus_chance=0)).press("return")
    for key in ["up", "left", "down", "right"] * 3:
        if not player.game.over:
            player.press(key)
            if player.game.snake.turns:
                player.step()
    player.wait(1)
    assert player.screen.menu.veiled and player.screen.menu.ending == words.YOU_WIN


def test_every_button_can_be_clicked(sit_down):
    player = sit_down()
    player.click("Play")
    player.press("up").click("Pause")
    assert player.labels() == ["Resume", "Restart", "Menu"]
    player.click("Resume")
    assert player.screen.menu.running
    player.click("Restart", button=4)  # the wheel
    assert player.screen.menu.running
    player.click("Restart")
    assert player.screen.menu.waiting
    player.click("Pause")
    player.click("Menu")
    assert isinstance(player.screen, TitleScreen)


def test_every_button_can_be_reached_by_keyboard(playing):
    assert playing.press("tab", "return").screen.paused
    assert playing.press("tab", "return").screen.menu.running
    assert playing.game.snake.head == (10, 9)  # Enter resumed, and did not restart.
    assert playing.press("tab", "tab", "return").screen.menu.waiting
    playing.press("p", "down", "up", "return")
    assert isinstance(playing.screen, TitleScreen)
    assert isinstance(playing.press("space", "backspace").screen, TitleScreen)


def test_shift_and_tab_move_the_focus_back(sit_down):
    player = sit_down()
    player.press("tab", mod=pygame.KMOD_LSHIFT)
    assert player.press("return").labels()[-1] == "Sound: on"


def test_plain_hovered_and_focused_buttons_all_look_different(playing):
    rect = playing.button("Pause")
    plain = playing.pixels(rect)
    playing.send(pygame.MOUSEMOTION, pos=rect.center)
    hovered = playing.pixels(rect)
    playing.send(pygame.WINDOWLEAVE)
    assert playing.pixels(rect) == plain
    assert len({plain, hovered, playing.press("tab").pixels(rect)}) == 3


def test_escape_and_the_close_button_quit_from_anywhere(sit_down):
    assert sit_down().press("return", "p", "escape").window.screens == []
    player = sit_down()
    player.send(pygame.QUIT)
    assert player.window.screens == []


def test_f3_shows_the_state(playing):
    corner = pygame.Rect(10, 70, 200, 100)
    hidden = playing.press("up", "left").pixels(corner)
    assert playing.press("f3").pixels(corner) != hidden
    assert [line.en for line in snake_lines(playing.game)] == [
        "Head: (10, 9)",
        f"Heading: {RIGHT}",
        f"Queue: {[UP, LEFT]}",
        "Speed: 8 steps a second",
    ]
    assert playing.press("f3").pixels(corner) == hidden


@pytest.mark.parametrize(
    ("letter", "place", "meaning"),
    [
        ("z", pygame.KSCAN_W, pygame.K_UP),  # French
        ("w", pygame.KSCAN_Z, pygame.K_w),
        ("ф", pygame.KSCAN_A, pygame.K_LEFT),  # Russian
        ("з", pygame.KSCAN_P, pygame.K_p),
        ("p", pygame.KSCAN_R, pygame.K_p),  # Dvorak
        ("o", pygame.KSCAN_S, pygame.K_DOWN),
    ],
)
def test_wasd_goes_by_place_and_other_letters_by_label(letter, place, meaning):
    event = pygame.event.Event(pygame.KEYDOWN, key=ord(letter), scancode=place)
    assert key_of(event) == meaning


def test_text_input_is_off_so_that_an_input_method_gets_no_keys(sit_down, monkeypatch):
    stops = []
    monkeypatch.setattr(
        pygame.key,
        "stop_text_input",
        lambda: stops.append(pygame.display.get_surface()),
    )
    assert stops == [sit_down().window.canvas.surface] and stops


def test_the_mascot_stays_on_its_round(sit_down):
    mascot = sit_down().screen.mascot
    start, headings = mascot.snake.head, set()
    for _ in range(60):
        mascot.update(1)
        headings.add(mascot.snake.direction)
    assert (mascot.snake.head, headings) == (start, {UP, DOWN, LEFT, RIGHT})
