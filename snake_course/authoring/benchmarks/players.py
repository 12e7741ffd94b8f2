"""`bench players`: how many steps does a computer player take to fill the board?"""

import argparse
import re
import sys
import time
from collections.abc import Iterable
from contextlib import redirect_stdout
from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev
from typing import Any, Literal

from rich.console import Console
from rich.progress import track

from pysnake.autopilot import Board, Pilot, PlayerError, load_player
from pysnake.autopilot.pilot import Player
from pysnake.rules import Game, Settings
from snake_course.authoring.benchmarks._figures import parser_for, report
from snake_course.errors import CourseError

PATIENCE = 10  # steps without a meal, for each cell, before a player is called stuck


@dataclass
class Result:
    """How one game went."""

    outcome: Literal["won", "lost", "stuck"] = "lost"
    steps: int = 0
    foods: int = 0
    seconds: float = 0.0  # CPU time spent choosing
    slowest_move: float = 0.0


def benchmark_game(cols: int, rows: int, seed: int) -> Game:
    """A snake of one cell, anywhere, and no bonus."""
    chance = Random(f"start {seed}")  # not the numbers that will place the food
    start = (chance.randrange(cols), chance.randrange(rows))
    return Game(Settings(cols, rows, start=start, length=1, bonus_chance=0), seed)


def play(player: Player, game: Game, tail_is_safe: bool = False) -> Result:
    """Let a player play to the end, and judge the game."""
    pilot, snake, result = Pilot(player), game.snake, Result()
    patience = PATIENCE * game.grid.cols * game.grid.rows
    last_meal = 0
    while not game.over:
        board = Board.of(game)
        began = time.thread_time()
        game.turn(pilot.choose(board))
        seconds = time.thread_time() - began
        game.step()
        result.steps += 1
        result.seconds += seconds
        result.slowest_move = max(result.slowest_move, seconds)
        if snake.head == board.tail and not tail_is_safe:
            break
        if len(snake.body) > len(board.body):
            result.foods += 1
            last_meal = result.steps
        if result.steps - last_meal >= patience and not game.over:
            result.outcome = "stuck"
            break
    if game.won:
        result.outcome = "won"
    return result


def measure(
    player: Player, cols: int, rows: int, seeds: Iterable[int], real_game: bool = False
) -> dict[str, Any]:
    """Play one game for each seed, and sum them up. Only wins count in mean_steps."""
    results = []
    for seed in seeds:
        if real_game:
            game = Game(Settings(cols, rows), seed)
        else:
            game = benchmark_game(cols, rows, seed)
        results.append(play(player, game, tail_is_safe=real_game))
    outcomes = [result.outcome for result in results]
    steps = [result.steps for result in results if result.outcome == "won"]
    foods = [result.foods for result in results]
    moves = sum(result.steps for result in results)
    return {
        "games": len(results),
        "wins": outcomes.count("won"),
        "losses": outcomes.count("lost"),
        "stuck": outcomes.count("stuck"),
        "mean_steps": fmean(steps) if steps else None,
        "steps_standard_error": standard_error(steps),
        "mean_foods": fmean(foods),
        "foods_standard_error": standard_error(foods),
        "ms_per_move": 1000 * sum(result.seconds for result in results) / moves,
        "ms_slowest_move": 1000 * max(result.slowest_move for result in results),
    }


def standard_error(values: list[int]) -> float | None:
    """How far the mean is likely to be from that of endless games."""
    return stdev(values) / len(values) ** 0.5 if len(values) > 1 else None


def board_size(text: str) -> tuple[int, int]:
    """Read a size such as 10x10."""
    match = re.fullmatch(r"(\d{1,9})[x×](\d{1,9})", text.strip().lower())
    if not match:
        raise CourseError(f"--board needs a size such as 10x10, not {text!r}.")
    return int(match[1]), int(match[2])


def read_options(argv: list[str]) -> argparse.Namespace:
    """The command line, checked."""
    parser = parser_for("players", __doc__)
    add = parser.add_argument
    add("--player", default="best", help="a player's name or .py file (default: best)")
    add("--board", default="10x10", help="columns x rows (default: 10x10)")
    add("--games", type=int, default=100, help="how many to play (default: 100)")
    add("--first-seed", type=int, default=0, metavar="N", help="(default: 0)")
    add("--real-game", action="store_true", help="the game's own start, bonus and tail")
    options = parser.parse_args(argv)
    if options.games < 1:
        raise CourseError(f"--games must be 1 or more, not {options.games}.")
    if options.first_seed < 0:  # Python's seed -5 is the same as its seed 5.
        raise CourseError(f"--first-seed must be 0 or more, not {options.first_seed}.")
    options.cols, options.rows = board_size(options.board)
    length = Settings.length if options.real_game else 1
    try:
        Settings(options.cols, options.rows, length=length)
    except ValueError as error:
        raise CourseError(str(error)) from None
    return options


def main(argv: list[str]) -> int:
    """Print one player's figures on one board."""
    options = read_options(argv)
    cols, rows = options.cols, options.rows
    console = Console(stderr=True)
    seeds = track(
        range(options.first_seed, options.first_seed + options.games),
        "Playing",
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    figures = {
        "player": options.player,
        "board": f"{cols}x{rows}",
        "first_seed": options.first_seed,
    }
    try:
        with redirect_stdout(sys.stderr):  # A player's prints must not spoil the JSON.
            player = load_player(options.player)
            figures |= measure(player, cols, rows, seeds, options.real_game)
    except PlayerError as error:
        raise CourseError(str(error)) from None
    return report(figures, options.json)
