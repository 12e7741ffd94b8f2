"""The Gymnasium environment: the library's own checker, and what our docs promise."""

import pygame
import pytest

from pysnake.autopilot import DIRECTIONS, Board
from pysnake.autopilot.greedy import greedy
from pysnake.extras.themes import NIGHT
from pysnake.rules import Game, Settings

gymnasium = pytest.importorskip("gymnasium")

import numpy as np  # noqa: E402
from gymnasium.utils.env_checker import check_env  # noqa: E402

from pysnake.autopilot.environment import SnakeEnv  # noqa: E402

UP, DOWN, LEFT, RIGHT = range(4)


def cells_in(layer):
    return [(col, row) for row, col in np.argwhere(layer)]


@pytest.mark.filterwarnings("error:.*WARN")
@pytest.mark.parametrize("observation", ["features", "grid"])
def test_gymnasiums_checker_has_no_complaint(observation):
    env = gymnasium.make("Snake-v0", observation=observation, cols=9, rows=6)
    check_env(env.unwrapped)


@pytest.mark.parametrize(
    "action, head",
    [(UP, (10, 9)), (DOWN, (10, 11)), (LEFT, (11, 10)), (RIGHT, (11, 10))],
)
def test_actions_are_up_down_left_right_and_a_reversal_goes_on(action, head):
    env = SnakeEnv(observation="grid")
    env.reset(seed=0)
    assert cells_in(env.step(np.int64(action))[0][1]) == [head]


def test_it_is_the_real_game_for_the_same_seed():
    env = SnakeEnv(cols=9, rows=7, bonus_chance=0.5, observation="grid")
    game = Game(Settings(cols=9, rows=7, bonus_chance=0.5), seed=7)
    env.reset(seed=7)
    rewards, bonuses = [], 0
    while not game.over:
        direction = greedy(Board.of(game))
        game.turn(direction)
        game.step()
        grid, reward, terminated, truncated, info = env.step(
            DIRECTIONS.index(direction)
        )
        rewards.append(reward)
        bonuses += game.food.bonus is not None
        assert (terminated, truncated, info["score"]) == (game.over, False, game.score)
        assert grid in env.observation_space
        body = sorted(cells_in(grid[0]), key=lambda cell: -grid[0, cell[1], cell[0]])
        assert body == list(game.snake.body)
        assert cells_in(grid[2]) == [game.food.cell]
        assert cells_in(grid[3]) == ([game.food.bonus] if game.food.bonus else [])
    assert bonuses and rewards[-1] == -10
    assert sum(rewards[:-1]) == info["foods"] == len(game.snake.body) - 3


def test_features_are_numbered_as_the_docs_say():
    assert Game(Settings(cols=4, rows=4), seed=1).food.cell == (2, 0)
    env = SnakeEnv(cols=4, rows=4)
    assert list(env.reset(seed=1)[0]) == [0, 0, 3, 0, 1, 0]
    assert list(env.step(RIGHT)[0]) == [0, 0, 3, 2, 0, 0]


def test_one_seed_gives_one_series_of_different_games():
    def series(seed):
        env = SnakeEnv(observation="grid")
        env.reset(seed=seed)
        return [cells_in(env.reset()[0][2])[0] for _ in range(5)]

    assert series(1) == series(1) != series(2)
    assert len(set(series(1))) > 1


def test_a_snake_that_circles_is_truncated_and_not_punished():
    env = SnakeEnv(cols=6, rows=5)
    env.reset(seed=1)
    results = [env.step(action)[1:4] for action in [UP, LEFT, DOWN, RIGHT] * 15]
    assert results == [(0, False, False)] * 59 + [(0, False, True)]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(UP)


@pytest.mark.parametrize("observation", ["features", "grid"])
def test_a_win_ends_the_game_with_a_reward(observation):
    env = SnakeEnv(cols=2, rows=2, observation=observation)
    env.reset(seed=0)
    for action in [UP, LEFT, DOWN, RIGHT] * 3:
        seen, reward, terminated, truncated, info = env.step(action)
        if terminated:
            break
    assert (reward, terminated, truncated, info["won"]) == (1, True, False, True)
    assert seen in env.observation_space


def test_rgb_array_shows_the_food_and_opens_no_window():
    pygame.display.quit()
    env = SnakeEnv(cols=9, rows=6, observation="grid", render_mode="rgb_array")
    [(col, row)] = cells_in(env.reset(seed=2)[0][2])
    picture = env.render()
    assert (picture.shape, picture.dtype) == ((180, 270, 3), np.uint8)
    assert np.allclose(picture[row * 30 + 18, col * 30 + 18], NIGHT.food, atol=4)
    assert (env.render() == picture).all()
    assert not pygame.display.get_init()


def test_human_rendering_shows_each_step_until_the_window_is_closed():
    human, array = SnakeEnv(render_mode="human"), SnakeEnv(render_mode="rgb_array")
    for env in human, array:
        env.reset(seed=0)
        env.step(UP)
    shown = pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)
    assert (shown == array.render()).all()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    with pytest.raises(SystemExit):
        human.step(UP)
    assert not pygame.display.get_init()


@pytest.mark.parametrize(
    "wrong", [{"observation": "pixels"}, {"render_mode": "ansi"}, {"cols": 1}]
)
def test_a_wrong_option_is_refused_at_once(wrong):
    with pytest.raises(ValueError, match="must be"):
        SnakeEnv(**wrong)


@pytest.mark.parametrize("action", [-1, 4, 1.5, "up", None])
def test_a_wrong_action_is_refused(action):
    env = SnakeEnv()
    env.reset()
    with pytest.raises(ValueError, match=r"0 \(up\)"):
        env.step(action)
