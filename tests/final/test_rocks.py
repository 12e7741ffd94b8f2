"""The worked extension of final/README.md, done as it says on a copy of the game."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

FINAL = Path(__file__).parents[2] / "final"
README = (FINAL / "README.md").read_text(encoding="utf-8")
ROCKS = README.partition("of your own: rocks")[2].partition("\n## ")[0]
[READERS_TEST] = re.findall(r"```python\n(.*?)```", ROCKS, re.S)

COLOURS_OF_A_ROCK_AND_THE_FIELD = """
from pysnake.rules import Game
from pysnake.ui.drawing import draw_game
import pygame

surface = pygame.Surface((540, 540))
draw_game(surface, Game(seed=1))
print(surface.get_at((135, 135))[:3], surface.get_at((165, 135))[:3])
"""
GAMES_THAT_END_ON_A_ROCK = """
import sys
from pysnake.autopilot import Pilot, load_player
from pysnake.rules import Game

player, crashes = load_player(sys.argv[1]), 0
for seed in range(20):
    game, pilot = Game(seed=seed), Pilot(player)
    while not game.over:
        pilot.steer(game)
        game.step()
    crashes += game.snake.next_head() in game.rocks
print(crashes)
"""


def edits():
    """Each diff as (file, old text, new text). It is for the file last named."""
    for named, diff in re.findall(r"`(pysnake/\S+)`|```diff\n(.*?)```", ROCKS, re.S):
        if named:
            file = named
        else:
            lines = diff.splitlines(keepends=True)
            old = "".join(line[1:] for line in lines if line[0] != "+")
            new = "".join(line[1:] for line in lines if line[0] != "-")
            yield file, old, new


def edited_copy(folder, changes):
    copy = shutil.copytree(FINAL, folder / "rocks")
    for file, old, new in changes:
        source = (copy / file).read_text(encoding="utf-8")
        assert source.count(old) == 1, f"{file} should have this once:\n{old}"
        (copy / file).write_text(source.replace(old, new), encoding="utf-8")
    return copy


def run(copy, program, *args):
    """Beside main.py, a program imports the copy's pysnake and not the course's."""
    script = copy / "program.py"
    script.write_text(program, encoding="utf-8")
    command = [sys.executable, script, *args]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


@pytest.fixture(scope="module")
def rocks(tmp_path_factory):
    return edited_copy(tmp_path_factory.mktemp("course"), edits())


def test_the_readers_test_passes(rocks):
    done = run(rocks, READERS_TEST)
    assert (done.stdout, done.stderr) == ("The rocks work.\n", "")


@pytest.mark.parametrize("rule", ["| self.rocks", "in self.rocks", "len(self.rocks)"])
def test_the_readers_test_fails_without_each_rule(tmp_path, rule):
    others = [(file, old, new) for file, old, new in edits() if rule not in new]
    assert "AssertionError" in run(edited_copy(tmp_path, others), READERS_TEST).stderr


def test_the_rocks_are_drawn(rocks):
    done = run(rocks, COLOURS_OF_A_ROCK_AND_THE_FIELD)
    assert done.stdout == "(110, 110, 120) (10, 15, 13)\n"


@pytest.mark.parametrize("player", ["greedy", "search", "cycle", "best", "learned"])
def test_every_game_of_every_player_ends_on_a_rock(rocks, player):
    assert run(rocks, GAMES_THAT_END_ON_A_ROCK, player).stdout == "20\n"
