import json
import sys

import pytest

from pysnake.autopilot.cycle import Cycle
from pysnake.rules import DOWN, LEFT, RIGHT, UP, Game, Settings
from snake_course.authoring.benchmarks.players import (
    benchmark_game,
    main,
    measure,
    play,
)
from snake_course.errors import CourseError


def circle(board):
    return {RIGHT: DOWN, DOWN: LEFT, LEFT: UP, UP: RIGHT}[board.direction]


def test_a_game_starts_with_one_cell_anywhere_and_has_no_bonus():
    games = [benchmark_game(4, 3, seed) for seed in range(2000)]
    starts = {(*game.snake.body, game.food.cell) for game in games}
    assert len(starts) == 12 * 11
    assert {game.settings.bonus_chance for game in games} == {0}


@pytest.mark.parametrize(
    "tail_is_safe, outcome, steps", [(False, "lost", 3), (True, "stuck", 640)]
)
def test_entering_the_cell_of_the_tail_loses(tail_is_safe, outcome, steps):
    game = Game(Settings(8, 8, length=4))
    game.food.cell = (0, 0)
    result = play(circle, game, tail_is_safe)
    assert (result.outcome, result.steps, result.foods) == (outcome, steps, 0)


def test_a_player_that_never_wins_has_no_mean_steps():
    figures = measure(lambda board: RIGHT, 6, 6, range(3))
    assert (figures["wins"], figures["losses"], figures["mean_steps"]) == (0, 3, None)


def test_the_mean_and_its_error_come_from_the_seeds_asked_for(capsys):
    a, b = (play(Cycle, benchmark_game(6, 4, seed)).steps for seed in (7, 8))
    assert (
        main("--player cycle --board 6x4 --games 2 --first-seed 7 --json".split()) == 0
    )
    figures = json.loads(capsys.readouterr().out)
    assert (figures["games"], figures["wins"], figures["mean_foods"]) == (2, 2, 23)
    assert figures["mean_steps"] == (a + b) / 2
    assert figures["steps_standard_error"] == pytest.approx(abs(a - b) / 2)
    assert figures["ms_slowest_move"] >= figures["ms_per_move"]


def test_the_real_game_starts_three_cells_long(capsys):
    main("--board 6X6 --games 1 --real-game".split())
    figures = dict(line.split() for line in capsys.readouterr().out.splitlines())
    assert (figures["wins"], figures["mean_foods"]) == ("1", "33.0")
    assert figures["steps_standard_error"] == "-"


def test_a_learners_prints_stay_out_of_the_json(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    bot = tmp_path / "my bot.py"
    bot.write_text("def choose(b):\n    print('hm')\n    return (0, 1)", "utf-8")
    main(["--player", str(bot), "--games", "2", "--json"])
    out, err = capsys.readouterr()
    assert json.loads(out)["losses"] == 2
    assert "hm" in err


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("--board ten", "a size such as 10x10"),
        ("--board 1x10", "width must be from 2 to 200"),
        ("--board 10x5000", "height must be from 2 to 200"),
        ("--board 9x9", "cannot play on 9x9"),
        ("--board 2x2 --real-game", "length must be"),
        ("--games 0", "1 or more"),
        ("--first-seed -1", "0 or more"),
        ("--player nobody", "no player or file called 'nobody'"),
    ],
)
def test_wrong_use_is_explained(arguments, message):
    with pytest.raises(CourseError, match=message):
        main(arguments.split())
