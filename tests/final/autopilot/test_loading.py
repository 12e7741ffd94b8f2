"""A learner's file as a player, and what the learner is told when it goes wrong."""

import sys

import pytest

from pysnake.autopilot import Pilot, PlayerError, load_player
from pysnake.rules import DOWN, UP, Game

BOT = "from pysnake.rules import UP\n\ndef choose(board):\n    return UP  # 向上\n"
REMEMBERS = """
class Player:
    def __init__(self):
        self.turns = [(0, 1), (-1, 0)]
    def choose(self, board):
        self.plan = [[1, 2], board.food]
        return self.turns.pop(0)
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def load(source, name="my_bot.py", encoding="utf-8"):
        (tmp_path / name).write_bytes(source.encode(encoding))
        return load_player(str(tmp_path / name))

    return load


def first_move(player):
    game, pilot = Game(seed=0), Pilot(player)
    pilot.steer(game)
    game.step()
    return game.snake.direction, pilot.plan


@pytest.mark.parametrize(
    "source, name, encoding",
    [
        (BOT, "my_bot.py", "utf-8"),
        (BOT.replace("\n", "\r\n"), "我的 bot (2).PY", "utf-8-sig"),
        (BOT, "random.py", "utf-8"),
        (BOT + "if __name__ == '__main__':\n    1 / 0\n", "bot.py.txt", "utf-8"),
        ("def choose(board):\n    return [0, -1]\n", "lists.py", "utf-8"),
    ],
)
def test_a_function_steers(load, source, name, encoding):
    assert first_move(load(source, name, encoding)) == (UP, [])


def test_a_class_starts_afresh_in_each_game_and_shows_its_plan(load):
    player = load(REMEMBERS)
    expected = (DOWN, [(1, 2), Game(seed=0).food.cell])
    assert first_move(player) == first_move(player) == expected


def test_a_bot_can_import_its_neighbour(load):
    load(BOT, "neighbour_of_a_bot.py")
    assert first_move(load("from neighbour_of_a_bot import choose"))[0] == UP


@pytest.mark.parametrize(
    "source, message",
    [
        ("", "my_bot.py has no player in it. Write a function choose(board)"),
        ("class Player:\n    pass", "my_bot.py has no player in it"),
        ("\ndef choose(board)\n    pass", "my_bot.py, line 2: SyntaxError"),
        ("import no_such_thing", "my_bot.py, line 1: ModuleNotFoundError"),
        ("def choose(board):\n    return UP", "my_bot.py, line 2: NameError"),
        ("def choose(board):\n    board.is_free(3)", "my_bot.py, line 2: TypeError"),
        ("def choose(board):\n    raise SystemExit", "my_bot.py, line 2: SystemExit"),
        ("def choose(b):\n    return choose(b)", "my_bot.py, line 2: RecursionError"),
        ("def choose():\n    pass", "my_bot.py: TypeError: choose() takes 0"),
        ("def choose(board):\n    pass", "returned None. It must always return UP"),
        ("def choose(board):\n    return 'up'", "returned 'up'"),
        ("def choose(board):\n    return board.head", "returned (9, 9)"),
        (REMEMBERS.replace("[(0, 1), (-1, 0)]", "1 / 0"), "line 4: ZeroDivisionError"),
        (REMEMBERS.replace("[1, 2]", "7"), "the plan must be a list of cells"),
    ],
)
def test_a_mistake_gets_one_line(load, source, message):
    with pytest.raises(PlayerError) as error:
        first_move(load(source))
    assert message in str(error.value)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_another_encoding_is_named_as_the_cause(load, encoding):
    with pytest.raises(PlayerError, match="my_bot.py .* Save it as UTF-8"):
        load(BOT, encoding=encoding)


@pytest.mark.parametrize("name", ["bset", "missing.py", ".", "", "x" * 300])
def test_an_unknown_player_lists_the_known_ones(name):
    with pytest.raises(PlayerError, match="greedy, search, cycle, best"):
        load_player(name)
