"""Each recipe and twist of "Make it yours" does what its notebook says."""

import ast
import sys
from array import array
from itertools import pairwise, permutations

import pygame
import pytest

from snake_course.checks import check_file
from snake_course.content.recipes import all_recipes
from snake_course.content.steps import find_step
from snake_course.runner import Run
from snake_course.runner.demos.scripts import keys
from tests.course.checker.programs import sampled
from tests.lessons.logic import load

ALL = all_recipes()
FIVE = ALL["together"].after


def alone_and_together(name):
    return pytest.mark.parametrize("name", [name, "together"])


def start(name, **options):
    """A run of the program that is past any title, with the snake still waiting."""
    run = Run(ALL[name].file(), seed=ALL[name].seed, **options)
    run.advance(50)
    if "Press any key" in run.texts:
        run.press("space")
        run.advance(50)
    return run


def feed(lesson, game):
    """Take one step, onto the food."""
    game.food = lesson.next_cell(game.snake[0], game.direction)
    game.started = True
    lesson.update(game, 1 / lesson.speed(game))


def test_the_recipes_give_one_program_in_every_order():
    programs = set()
    for order in permutations(FIVE):
        code = find_step("5").code()
        for name in order:
            code = ALL[name].apply(code)
        programs.add(code)
    assert len(FIVE) == 5 and programs == {ALL["together"].code()}


@pytest.mark.parametrize("name", ALL)
def test_it_imports_only_pygame_and_the_standard_library(name):
    nodes = list(ast.walk(ast.parse(ALL[name].code())))
    names = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    names |= {node.names[0].name for node in nodes if isinstance(node, ast.Import)}
    assert names - sys.stdlib_module_names == {"pygame"}


@pytest.mark.slow
@pytest.mark.parametrize("name", sampled(["together", *FIVE], 3))
def test_it_passes_every_check_of_lesson_5(name):
    report = check_file(ALL[name].file(), 5)
    assert [check for check in report.checks if check.status != "pass"] == []
    assert report.passed and not report.notes


@alone_and_together("checkerboard")
def test_neighbouring_cells_differ_in_colour(name):
    with start(name) as run:
        corners = run.sample(range(0, 540, 30), range(60, 600, 30))
    colours = [
        {corners.getpixel((x, y)) for x in range(18) for y in range(odd ^ x % 2, 18, 2)}
        for odd in (0, 1)
    ]
    assert colours == [{(162, 207, 84)}, {(176, 218, 98)}]


@alone_and_together("gliding")
def test_the_snake_is_in_a_new_place_in_every_frame(name):
    head = bytes(load(name).HEAD_COLOUR)
    with start(name) as run:
        run.press("right")
        run.advance(150)
        rows = (run.sample(range(540), range(345, 346)) for _ in run.frames(400))
        noses = [row.tobytes().rindex(head) // 3 for row in rows]
    assert {after - before for before, after in pairwise(noses)} <= {3, 4, 5}
    assert len(noses) > 20


def test_a_gliding_tail_stands_still_at_a_meal_and_a_dead_snake_on_its_cells():
    lesson = load("gliding")
    game = lesson.new_game(0)
    feed(lesson, game)
    game.steps_due = 0.5
    assert lesson.glide(game) == [(9.5, 9), (8.5, 9), (7.5, 9), (7, 9)]
    while not game.over:
        lesson.update(game, 0.2)
    lesson.update(game, 1)
    assert lesson.glide(game) == game.snake


def test_food_a_bonus_and_a_crash_each_have_their_note():
    lesson, heard = load("sound"), []
    lesson.beep = heard.append
    game = lesson.new_game(0)
    feed(lesson, game)
    game.food, game.bonus = (0, 0), lesson.next_cell(game.snake[0], game.direction)
    while not game.over:
        lesson.step(game)
    assert heard == [660, 990, 220]


def test_a_note_has_its_pitch_and_length_at_the_rate_of_the_device(monkeypatch):
    class Sound(pygame.mixer.Sound):
        def play(self):
            played.append(self)

    lesson, played = load("sound"), []
    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    pygame.mixer.init(48000, -16, 1, allowedchanges=0)
    try:
        lesson.beep(640)
        [sound] = played
        seconds, samples = sound.get_length(), array("h", sound.get_raw())
    finally:
        pygame.mixer.quit()
    waves = sum(a < 0 <= b for a, b in pairwise(samples[:4800]))  # in 0.1 s
    assert seconds == pytest.approx(0.125, abs=0.005) and abs(waves - 64) <= 1


@pytest.mark.parametrize("driver, sounds", [("dummy", 5), ("none at all", 0)])
def test_the_film_has_five_meals_with_or_without_a_sound_device(driver, sounds):
    recipe = ALL["together"]
    with Run(recipe.file(), seed=recipe.seed, env={"SDL_AUDIODRIVER": driver}) as run:
        run.advance(40)
        keys(*(key for key in recipe.keys if key != "*"))(run)
        assert not run.ending and "Score 90" in run.texts
        assert run.calls.get("sound", 0) == sounds


def test_crumbs_and_points_follow_a_meal_wait_in_a_pause_and_go():
    def crumbs():
        around = run.sample(range(290, 400), range(195, 280))  # Cell (11, 5) is food.
        return (226, 75, 74) in [colour for _, colour in around.getcolors(10000)]

    with start("crumbs") as run:
        keys("right", 310, "up", 600)(run)
        assert " +10 " in run.texts and crumbs()
        keys("p", 2000, "p", 50)(run)
        assert " +10 " in run.texts
        keys("right", 500)(run)
        assert " +10 " not in run.texts and not crumbs()


@pytest.mark.parametrize("way", ["x", "escape", "close"])
def test_the_title_waits_and_then_starts_the_game_or_leaves(way):
    with Run(ALL["title"].file()) as run:
        run.advance(1000)
        assert run.texts == ["Snake", "Press any key"]
        if way == "close":
            run.close_window()
        else:
            run.press(way)
        run.advance(100)
        assert ("Score 0" in run.texts) == (way == "x")
        assert bool(run.ending and run.ending.clean) == (way != "x")


def test_a_portal_leads_beyond_the_other_and_holds_no_food():
    lesson = load("portals")
    game = lesson.new_game(0)
    for _ in range(5):
        lesson.step(game)
    assert game.snake[:2] == [(4, 4), (13, 9)]
    assert not set(lesson.PORTALS) & set(lesson.free_cells(game))


def test_each_level_has_the_walls_of_its_map_and_they_kill():
    lesson = load("maps", POINTS_PER_LEVEL=10)
    game = lesson.new_game(0)
    first = game.walls
    assert not set(first) & set(lesson.free_cells(game))
    feed(lesson, game)
    assert game.walls == lesson.read_map(lesson.MAPS[1]) != first
    assert not game.started and game.snake[0] == (9, 9)
    game.snake = [(3, 0), (2, 0), (1, 0)]
    lesson.step(game)
    assert game.over


@pytest.mark.parametrize(
    "presses, winner",
    [(["right", 60, "down", 700], "Green"), (["s", 60, "d", 1300], "Blue")],
)
def test_each_player_has_keys_and_the_first_to_crash_loses(presses, winner):
    with start("players") as run:
        keys(*presses)(run)
        assert f"{winner} wins" in run.texts


def test_a_ghost_passes_through_walls_for_five_seconds():
    lesson = load("ghost")
    game = lesson.new_game(0)
    feed(lesson, game)
    assert game.diamond
    game.food, game.diamond = (0, 0), (11, 9)
    lesson.step(game)
    assert game.ghost_steps == 5 * 8
    for _ in range(40):
        lesson.step(game)
    assert game.snake[0] == (15, 9) and not game.over
    for _ in range(3):
        lesson.step(game)
    assert game.over


def test_the_rival_finds_the_food_by_itself():
    lesson = load("rival")
    game, rival = lesson.new_match(0)
    game.started = True
    while len(rival.snake) < 10 and not rival.over:
        game.steps_due = 0  # The player's snake stands still.
        lesson.update_match(game, rival, 0.1)
    assert not rival.over and game.food == rival.food
