"""What holds after any keys, on tiny, crowded and non-square boards."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysnake.rules import DOWN, LEFT, RIGHT, UP, Game, Settings
from pysnake.rules.grid import next_cell
from tests.final.rules.versions import Final

DIRECTIONS = [UP, DOWN, LEFT, RIGHT]


@st.composite
def boards(draw):
    cols, rows = draw(st.integers(2, 6)), draw(st.integers(2, 5))
    start = (draw(st.integers(0, cols - 1)), draw(st.integers(0, rows - 1)))
    length = draw(st.integers(1, start[0] + 1))
    chance = draw(st.sampled_from([0, 0.35, 1]))
    return dict(cols=cols, rows=rows, start=start, length=length, bonus_chance=chance)  # noqa: C408


def steer_clear(game, choice):
    """Take one of the safe turns, so that games last and boards get crowded."""
    ahead = {way: next_cell(game.snake.head, way) for way in DIRECTIONS}
    safe = [
        way
        for way, cell in ahead.items()
        if game.grid.on_board(cell) and not game.snake.bites(cell)
    ]
    game.turn((safe or DIRECTIONS)[choice % len(safe or DIRECTIONS)])


@given(boards(), st.integers(0, 999), st.lists(st.integers(0, 5), min_size=60))
def test_every_step_keeps_the_board_sound(board, seed, choices):
    final = Final(seed, **board)
    game = final.game
    for choice in choices:
        before = final.state()
        steer_clear(game, choice)
        game.step()
        after = final.state()
        things = after.body + [cell for cell in (after.food, after.bonus) if cell]
        assert len(set(things)) == len(things)
        assert set(things) <= set(game.grid.cells())
        assert game.snake.cells == set(after.body)
        assert (after.food is None) == after.won
        if before.over or (after.over and not after.won):
            assert (after.body, after.score) == (before.body, before.score)
            continue
        head = next_cell(before.body[0], after.direction)
        ate = head in (before.food, before.bonus)
        assert after.body == [head, *(before.body if ate else before.body[:-1])]
        assert (after.score > before.score) == ate


@given(st.lists(st.lists(st.sampled_from(DIRECTIONS), max_size=5), max_size=8))
def test_no_flurry_of_keys_sends_the_head_into_the_neck(flurries):
    game = Game(seed=0)
    game.food.cell = (0, 0)
    for keys in flurries:
        for direction in keys:
            game.turn(direction)
        assert len(game.snake.turns) <= 2
        game.step()
        assert not game.over


def test_a_seed_fixes_the_food_and_no_seed_leaves_it_to_chance():
    assert len({Game(seed=7).food.cell for _ in range(20)}) == 1
    assert len({Game().food.cell for _ in range(20)}) > 1


def test_settings_and_grids_cannot_be_changed_once_they_are_checked():
    for thing in (Settings(), Settings().grid):
        with pytest.raises(AttributeError):
            thing.cols = 0


def test_settings_at_their_limits_are_allowed():
    small = Settings(2, 2, cell=2, start=(0, 0), length=1, speed=1, bonus_chance=0)
    large = Settings(200, 200, 200, (199, 199), length=200, speed=60, bonus_chance=1)
    assert list(Game(small).snake.body) == [(0, 0)]
    assert (Game(large).snake.tail, Game(large).speed) == ((0, 199), 60)
    assert Settings().cell == 30


@pytest.mark.parametrize(
    "settings, message",
    [
        ({"cols": 1}, "The board's width must be from 2 to 200, not 1."),
        ({"rows": 201}, "The board's height must be from 2 to 200, not 201."),
        ({"cell": 0}, "The cell size must be from 2 to 200, not 0."),
        ({"speed": 0}, "The speed must be from 1 to 60, not 0."),
        ({"bonus_chance": 35}, "The bonus chance must be from 0 to 1, not 35."),
        ({"start": (18, 0)}, "The start column must be from 0 to 17, not 18."),
        ({"start": (5, -1)}, "The start row must be from 0 to 17, not -1."),
        ({"length": 11}, "On this board the length must be from 1 to 10, not 11."),
    ],
)
def test_impossible_settings_are_refused_with_the_range(settings, message):
    with pytest.raises(ValueError) as refusal:
        Settings(**settings)
    assert str(refusal.value) == message
