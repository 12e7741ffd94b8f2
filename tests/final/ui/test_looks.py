"""What is on the screen."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysnake.extras import sprites
from pysnake.extras.canvas import scale_of
from pysnake.extras.desktop import window_size
from pysnake.extras.themes import GARDEN, NIGHT, SKY, THEMES
from pysnake.rules import Game, Settings
from pysnake.rules.grid import Grid
from pysnake.ui import layout
from pysnake.ui.drawing import draw_game
from snake_course.authoring.benchmarks._game_scenes import CircuitScreen
from tests.pictures import contrast

each_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


def test_the_default_look_is_that_of_lesson_5(sit_down):
    player = sit_down().press("return")
    col, row = player.game.food.cell
    assert player.window.canvas.surface.get_size() == (540, 600)
    assert player.colour_at((300, 3)) == (18, 28, 22)
    assert player.colour_at((300, 59)) == (29, 158, 117)
    assert player.colour_at((15, 75)) == (10, 15, 13)
    assert player.colour_at((30, 75)) == (36, 62, 50)
    head, food = (9 * 30 + 6, 60 + 9 * 30 + 15), (col * 30 + 18, 60 + row * 30 + 18)
    assert player.colour_at(head) == pytest.approx((93, 202, 165), abs=4)
    assert player.colour_at(food) == pytest.approx((226, 75, 74), abs=4)


def test_the_head_glides_a_few_pixels_in_every_frame(playing):
    def nose():
        row = [playing.colour_at((x, 60 + 9 * 30 + 15)) for x in range(540)]
        return max(x for x, colour in enumerate(row) if colour[2] > 120)

    playing.game.food.cell = (0, 0)
    places = []
    for _ in range(20):
        playing.wait(1 / 60)
        places.append(nose())
    assert {b - a for a, b in zip(places, places[1:])} == {4}  # 8 * 30 / 60


@each_theme
@pytest.mark.parametrize("length", [3, 300])
def test_a_frame_leaves_nothing_of_the_frame_before(sit_down, theme, length):
    player = sit_down(theme=theme.name)
    player.window.screens.append(CircuitScreen(player.window, length, level=10))
    player.wait(0.2)
    clean = player.pixels()
    player.window.canvas.surface.fill("magenta")
    player.wait(0)
    assert player.pixels() == clean


@pytest.mark.parametrize("length", [30, 300])
def test_the_middle_of_a_snake_glides_with_its_stripe(sit_down, length):
    player = sit_down(theme="garden")
    player.window.screens.append(CircuitScreen(player.window, length, level=1))
    player.wait(0)  # The first step has only begun: segment 20 is in its old cell.
    body = player.game.snake.body
    old = player.window.layout(player.game.grid).rect(body[21])
    (col, row), (next_col, next_row) = body[21], body[20]
    inside = old.inflate(-12, -12)
    before = player.pixels(inside)
    assert player.colour_at(old.center) == pytest.approx(GARDEN.body[0], abs=4)
    player.wait(3 / 60)  # 4 pixels a frame
    assert player.pixels(inside) != before
    moved = inside.move(12 * (next_col - col), 12 * (next_row - row))
    assert player.pixels(moved) == before


def test_the_pulse_of_the_bonus_does_not_dim_the_star_that_the_maze_uses(playing):
    playing.game.food.bonus, playing.game.food.bonus_steps = (0, 0), 50
    playing.wait(0.3)
    assert sprites.bonus(playing.window.canvas.theme, 30).get_alpha() == 255


@pytest.mark.parametrize(
    ("score", "sounds", "effects"), [(0, ["eat"], 2), (90, ["eat", "level"], 3)]
)
def test_a_meal_and_a_level_each_get_a_response(playing, score, sounds, effects):
    heard = []
    playing.window.sound.play = heard.append
    playing.game.score = score
    playing.eat()
    assert (heard, len(playing.screen.effects.showing)) == (sounds, effects)
    playing.press("p").wait(0.3)
    with_effects = playing.pixels()
    playing.wait(1.2)
    assert playing.pixels() != with_effects and playing.screen.effects.showing == []


def test_floating_words_show_on_a_background_of_their_own_colour(playing):
    playing.screen.effects.new_level(2)
    playing.window.canvas.surface.fill(NIGHT.text)
    playing.screen.effects.draw()
    dark = pygame.mask.from_threshold(
        playing.window.canvas.surface, NIGHT.field, (9, 9, 9)
    )
    assert dark.count() > 500


def test_a_crash_shakes_the_board(playing):
    far_corner = pygame.Rect(0, 500, 100, 100)
    calm = playing.pixels(far_corner)
    while not playing.game.over:
        playing.step()
    playing.wait(0.03)
    assert playing.pixels(far_corner) != calm
    playing.wait(0.5)
    assert playing.pixels(far_corner) == calm


@each_theme
def test_grid_lines_show_on_a_projector(theme):
    assert theme.checked or contrast(theme.grid, theme.field) >= 1.5


@each_theme
def test_text_is_easy_to_read(theme):
    for colour in (theme.text, theme.muted, theme.accent):
        assert contrast(colour, theme.hud) >= 4.5


@each_theme
def test_everything_can_be_told_apart_without_colour_vision(theme):
    tiles = [
        sprites.head(theme, 30),
        sprites.body(theme, 30, 3)[1],
        sprites.food(theme, 30),
        sprites.bonus(theme, 30),
    ]
    cells = []
    for tile in tiles:
        cell = pygame.Surface((30, 30))
        cell.fill(theme.field)
        cell.blit(tile, (0, 0))
        cells.append([cell.get_at((x, y)) for x in range(30) for y in range(30)])
    cells.append([theme.field] * 900)
    for i, one in enumerate(cells):
        for other in cells[:i]:
            assert sum(contrast(a, b) >= 3 for a, b in zip(one, other)) >= 45


def test_the_themes_have_their_own_shapes():
    def cover(tile):
        return pygame.mask.from_surface(tile).count() / 100**2

    assert cover(sprites.body(SKY, 100, 3)[1]) == pytest.approx(0.73, abs=0.03)
    assert cover(sprites.food(GARDEN, 100)) == pytest.approx(0.59, abs=0.03)
    assert cover(sprites.food(SKY, 100)) == pytest.approx(0.75, abs=0.03)
    assert len(set(sprites.body(GARDEN, 30, 9)[::2])) == 1
    assert len(set(sprites.body(GARDEN, 30, 9))) == 2


def test_the_players_own_head_turns_and_background_shows(sit_down, tmp_path):
    head = pygame.Surface((16, 16), depth=8)  # a palette, as in a GIF
    head.fill("blue")
    head.fill("red", (8, 0, 8, 16))
    pygame.image.save(head, tmp_path / "蛇 头.png")
    background = pygame.Surface((300, 2))
    background.fill("white")
    pygame.image.save(background, tmp_path / "wide.bmp")
    player = sit_down(head=tmp_path / "蛇 头.png", background=tmp_path / "wide.bmp")
    player.press("return", "up").wait(0.12)
    assert player.colour_at((285, 60 + 8 * 30 + 8))[0] > 240
    assert player.colour_at((285, 60 + 8 * 30 + 25))[2] > 240
    assert min(player.colour_at((15, 75))) > 150


def test_a_resized_window_is_drawn_afresh_and_in_proportion(playing):
    playing.resize((1500, 1200))
    assert playing.window.layout(playing.game.grid).field == (210, 120, 1080, 1080)
    edge = [playing.colour_at((x, 150)) for x in range(268, 272)]
    assert edge == [NIGHT.field, NIGHT.grid, NIGHT.grid, NIGHT.field]  # still sharp
    playing.click("Pause")
    assert playing.screen.paused


@pytest.mark.parametrize("size", [(1, 1), (7, 300), (900, 9), (60, 60)])
def test_every_screen_survives_an_absurd_window(sit_down, size):
    player = sit_down(theme="sky")
    player.resize(size)
    player.press("return", "f3", "right").eat()
    player.wait(3, fps=10)
    assert player.screen.menu.veiled


@given(st.integers(2, 200), st.integers(2, 200), st.integers(2, 200))
def test_the_window_fits_the_desktop_and_has_the_cells_asked_for(cols, rows, cell):
    grid = Grid(cols, rows)
    size = window_size(grid, cell, desktop=(1920, 1080))
    fitted = layout.fit(size, grid, int(60 * scale_of(size)))
    assert size[0] <= 1920 and size[1] <= 1000
    assert pygame.Rect((0, 0), size).contains(fitted.field)
    if 360 <= cols * cell <= 1800 and rows * cell <= 880:
        assert fitted.cell == cell


def test_a_game_can_be_drawn_with_no_window():
    pygame.quit()
    surface = pygame.Surface((100, 50))
    draw_game(surface, Game(Settings(10, 5), seed=1))
    assert surface.get_at((45, 25)).g > 100 and surface.get_at((5, 25)).g < 30
