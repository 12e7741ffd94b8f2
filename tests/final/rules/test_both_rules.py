"""Each rule, asserted by value in lesson 5 and in the final game's rules."""

from collections import Counter

import pytest

from pysnake.rules import DOWN, LEFT, RIGHT, UP
from tests.final.rules.versions import Final, Lesson5, tour


@pytest.fixture(params=[Lesson5, Final])
def version(request):
    return request.param


def play(game, *turns):
    """One step for each turn."""
    for direction in turns:
        game.turn(direction)
        game.step()
    return game.state()


def with_food_ahead(version, score=0, **settings):
    game = version(**settings)
    game.arrange([(9, 9), (8, 9), (7, 9)], food=(10, 9), score=score)
    return game


def test_the_start(version):
    state = version().state()
    assert state.body == [(9, 9), (8, 9), (7, 9)]
    assert (state.direction, state.turns, state.bonus) == (RIGHT, [], None)
    assert (state.score, state.level, state.speed) == (0, 1, 8)
    assert not state.over and not state.won


@pytest.mark.parametrize(
    "direction, head", [(UP, (9, 8)), (DOWN, (9, 10)), (RIGHT, (10, 9))]
)
def test_a_step_adds_a_head_and_drops_the_tail(version, direction, head):
    assert play(version(), direction).body == [head, (9, 9), (8, 9)]


def test_the_opposite_key_and_a_repeated_key_are_dropped(version):
    game = version()
    for direction in (LEFT, RIGHT, UP, UP, DOWN):
        game.turn(direction)
    assert game.state().turns == [UP]


def test_two_quick_keys_make_a_u_turn_and_a_third_is_dropped(version):
    game = version()
    for direction in (UP, LEFT, DOWN):
        game.turn(direction)
    for _ in range(3):
        game.step()
    assert game.state().body == [(7, 8), (8, 8), (9, 8)]


@pytest.mark.parametrize(
    "direction, last", [(UP, (3, 0)), (DOWN, (3, 4)), (LEFT, (0, 2)), (RIGHT, (6, 2))]
)
def test_each_wall_is_exactly_at_the_edge(version, direction, last):
    game = version(cols=7, rows=5)
    game.arrange([(3, 2)], direction, food=(0, 0))
    for _ in range(3 if direction in (LEFT, RIGHT) else 2):
        game.step()
    assert (game.state().body, game.state().over) == ([last], False)
    game.step()
    assert (game.state().body, game.state().over) == ([last], True)


def test_biting_ends_the_game_and_the_snake_stays_as_it_was(version):
    game = version(length=5)
    before = play(game, UP, LEFT)
    after = play(game, DOWN)
    assert after.over and not after.won
    assert after.body == before.body


def test_following_the_tail_is_safe(version):
    state = play(version(length=4), *[UP, LEFT, DOWN, RIGHT] * 3)
    assert not state.over
    assert state.body == [(9, 9), (8, 9), (8, 8), (9, 8)]


def test_a_snake_of_two_cannot_reverse(version):
    assert play(version(length=2), LEFT).body == [(10, 9), (9, 9)]


@pytest.mark.parametrize(
    "score, after, level, speed",
    [
        (0, 10, 1, 8),
        (80, 90, 1, 8),
        (89, 99, 1, 8),
        (90, 100, 2, 10),
        (100, 120, 2, 10),
        (800, 890, 9, 24),
        (900, 1000, 10, 26),
        (5000, 5100, 10, 26),
    ],
)
def test_food_scores_at_the_level_before_the_meal(version, score, after, level, speed):
    state = play(with_food_ahead(version, score), RIGHT)
    assert (state.score, state.level, state.speed) == (after, level, speed)
    assert state.body == [(10, 9), (9, 9), (8, 9), (7, 9)]


def test_the_bonus_scores_fifty_times_the_level_and_leaves_the_food(version):
    game = version(bonus_chance=1)
    game.arrange([(9, 9)], food=(0, 0), bonus=(10, 9), bonus_steps=1, score=290)
    state = play(game, RIGHT)
    assert (state.score, state.body) == (440, [(10, 9), (9, 9)])
    assert (state.food, state.bonus) == ((0, 0), None)


@pytest.mark.parametrize("score, steps", [(0, 64), (90, 80), (900, 208)])
def test_the_bonus_lasts_eight_seconds_at_the_new_speed(version, score, steps):
    game = with_food_ahead(version, score, bonus_chance=1)
    circle = [UP, LEFT, DOWN, RIGHT] * steps
    bonus = play(game, RIGHT).bonus
    assert bonus is not None
    assert play(game, *circle[: steps - 1]).bonus == bonus
    state = play(game, circle[steps - 1])
    assert (state.bonus, state.over) == (None, False)


def test_a_bonus_that_is_showing_is_not_replaced(version):
    game = version(bonus_chance=1)
    game.arrange([(9, 9)], food=(10, 9), bonus=(0, 0), bonus_steps=5)
    state = play(game, RIGHT)
    assert (state.bonus, state.bonus_steps) == ((0, 0), 4)


def test_about_35_meals_in_100_bring_a_bonus(version):
    game = version(cols=4, rows=2)
    bonuses = 0
    for _ in range(4000):
        game.arrange([(0, 0)], food=(1, 0))
        bonuses += play(game, RIGHT).bonus is not None
    assert bonuses / 4000 == pytest.approx(0.35, abs=0.02)


def test_food_falls_evenly_on_the_free_cells_alone(version):
    game = version(cols=4, rows=2)
    landings = Counter()
    for _ in range(2000):
        game.arrange([(1, 0), (0, 0)], food=(2, 0), bonus=(3, 1), bonus_steps=9)
        landings[play(game, RIGHT).food] += 1
    assert set(landings) == {(3, 0), (0, 1), (1, 1), (2, 1)}
    assert all(430 < count < 570 for count in landings.values())


def test_the_food_takes_the_last_free_cell_from_the_bonus(version):
    game = version(cols=2, rows=2, length=2, bonus_chance=1)
    game.arrange([(1, 1), (0, 1)], food=(1, 0), bonus=(0, 0), bonus_steps=9)
    state = play(game, UP)
    assert (state.food, state.bonus, state.over) == ((0, 0), None, False)
    state = play(game, LEFT)
    assert (state.food, state.won, state.over) == (None, True, True)


@pytest.mark.parametrize("cols, rows", [(4, 2), (5, 4), (18, 18)])
def test_a_perfect_game_ends_in_a_win(version, cols, rows):
    game = version(cols=cols, rows=rows, length=1)
    state = game.state()
    while not state.over:
        state = play(game, tour(state, cols, rows))
    assert state.won
    assert len(set(state.body)) == cols * rows
