"""The features, the rewards, the learning rule, and the player that comes of them."""

import subprocess
import sys
from random import Random
from statistics import fmean

import pytest

from pysnake.autopilot import Board, Pilot, load_player, qlearning, tables
from pysnake.autopilot.episode import Episode
from pysnake.autopilot.features import features
from pysnake.autopilot.learned import OUR_TABLE, your_table
from pysnake.autopilot.qlearning import Agent, foods_eaten, train
from pysnake.rules import DOWN, LEFT, RIGHT, UP, Game, Settings

GO_UP, GO_DOWN, GO_LEFT, GO_RIGHT = range(4)


def episode_with_food_at(cell):
    episode = Episode(Settings(cols=6, rows=6, bonus_chance=0), seed=0)
    episode.game.food.cell = cell
    return episode


def test_features_name_each_way_and_the_side_that_the_food_is_on():
    board = Board(5, 5, ((4, 2), (3, 2), (2, 2)), RIGHT, food=(0, 4))
    assert features(board) == ("open", "open", "neck", "blocked", "left", "below")
    board = Board(5, 5, ((1, 4), (1, 3)), DOWN, food=(1, 0))
    assert features(board) == ("neck", "blocked", "open", "open", "level", "above")


@pytest.mark.parametrize("length, word", [(4, "open"), (5, "trap")])
def test_a_pocket_of_four_cells_is_a_trap_for_a_snake_of_five(length, word):
    body = ((1, 0), (1, 1), (1, 2), (1, 3), (2, 3))[:length]
    seen = features(Board(8, 4, body, UP, food=(7, 0)))
    assert (seen.left, seen.right) == (word, "open")


def test_rewards_are_one_for_a_meal_and_minus_ten_for_death():
    episode = episode_with_food_at((5, 3))
    assert [episode.step(GO_RIGHT) for _ in range(3)] == [0, 1, -10]
    assert (episode.foods, episode.ended, episode.starved) == (1, True, False)


def test_a_bonus_is_a_meal_and_a_meal_ends_hunger():
    episode = episode_with_food_at((0, 0))
    episode.game.food.bonus, episode.game.food.bonus_steps = (5, 3), 9
    assert [episode.step(GO_RIGHT) for _ in range(2)] == [0, 1]
    assert (episode.foods, episode.hunger) == (1, 0)


def test_a_value_moves_a_tenth_of_the_way_to_its_target():
    agent = Agent()
    agent.learn(("here",), GO_LEFT, 1.0)
    agent.learn(("here",), GO_LEFT, 1.0)
    assert agent.table == {("here",): [0, 0, pytest.approx(0.19), 0]}
    assert agent.best_action(("here",)) == GO_LEFT


def test_a_step_is_worth_the_discounted_future_but_death_has_no_future(monkeypatch):
    monkeypatch.setattr(qlearning, "exploration", lambda games: 0)
    agent = Agent(look=lambda board: board.head)
    agent.table = {(5, row): [2.0, 0.0, 0.0, 0.0] for row in range(6)}
    agent.practise(Random(0))  # It goes straight up, from (5, 5) into the wall.
    assert agent.foods == [0]
    assert agent.table[5, 3][GO_UP] == pytest.approx(2 + 0.1 * (0.9 * 2 - 2))
    assert agent.table[5, 0][GO_UP] == pytest.approx(2 + 0.1 * (-10 - 2))


def test_the_seed_decides_the_training():
    def foods(seed):
        return list(train(Agent(), 150, seed))

    assert foods(1) == foods(1) != foods(2)


def test_no_exam_game_can_come_up_in_practice():
    assert not any(seed in qlearning.PRACTICE_SEEDS for seed in qlearning.EXAM_SEEDS)


def test_playing_is_not_learning():
    agent = tables.load(OUR_TABLE)
    before = {state: list(row) for state, row in agent.table.items()}
    assert foods_eaten(agent.choose, 0, qlearning.PRACTICE) > 0
    assert all(agent.table[state] == row for state, row in before.items())


@pytest.mark.slow
def test_the_usual_training_makes_our_table_and_it_reaches_the_target():
    agent = Agent()
    list(train(agent, qlearning.PRACTICE_GAMES))
    fresh = tables.as_text(agent) == OUR_TABLE.read_text(encoding="utf-8")
    assert fresh, "learned.json is stale: run `course.py refresh`"
    assert fmean(foods_eaten(agent.choose, seed) for seed in range(12)) >= 40


def test_learned_uses_our_table_until_you_have_your_own():
    board = Board(9, 9, ((4, 4), (3, 4), (2, 4)), RIGHT, food=(4, 0))
    assert Pilot(load_player("learned")).choose(board) == UP
    contrary = Agent()
    contrary.learn(features(board), GO_DOWN, 1)
    tables.save(contrary, your_table())
    assert Pilot(load_player("learned")).choose(board) == DOWN
    assert Pilot(load_player(str(OUR_TABLE))).choose(board) == UP


def test_the_plan_of_learned_is_what_it_goes_on_to_do():
    game = Game(Settings(bonus_chance=0), seed=3)
    pilot = Pilot(load_player("learned"))
    assert pilot.plan == []
    for _ in range(10):
        pilot.choose(Board.of(game))
        plan, food, visited = pilot.plan, game.food.cell, []
        for _ in plan:
            pilot.steer(game)
            game.step()
            visited.append(game.snake.head)
        assert visited == plan
        assert plan[-1] == food


def test_a_plan_goes_straight_on_at_a_reversal_and_stops_at_the_wall():
    tables.save(Agent(), your_table())  # An empty table always says "up".
    pilot = Pilot(load_player("learned"))
    pilot.choose(Board(4, 4, ((1, 1), (1, 0)), DOWN, food=(3, 3)))
    assert pilot.plan == [(1, 2), (1, 3)]
    pilot.choose(Board(4, 4, ((1, 1), (2, 1)), LEFT, food=(3, 3)))
    assert pilot.plan == [(1, 0)]


def test_watching_learned_needs_neither_numpy_nor_gymnasium():
    program = (
        "import sys\n"
        "sys.modules.update(numpy=None, gymnasium=None)\n"
        "from pysnake.autopilot import watching\n"
        "watching.prepare('learned', watching.Settings(), 0)\n"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert done.returncode == 0, done.stderr
