"""The three simple players."""

from itertools import product

import pytest

from pysnake.autopilot import Board, Pilot, PlayerError
from pysnake.autopilot.board import distance
from pysnake.autopilot.cycle import Cycle, hamiltonian_cycle
from pysnake.autopilot.greedy import greedy
from pysnake.autopilot.search import Search, after, can_reach_tail, shortest_path
from pysnake.rules import DOWN, LEFT, RIGHT, UP, Game, Settings
from pysnake.rules.grid import Grid
from snake_course.authoring.benchmarks.players import measure, play

# The food is in a dead end:  F H # .
#                             # # # .
#                             # # T .
TRAP = ((1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (1, 2), (2, 2))
# The head can go up to the food, which is a dead end, or down.
FORK = ((0, 1), (1, 1), (1, 0), (2, 0), (2, 1), (2, 2), (3, 2))
BOARDS = [(c, r) for c, r in product(range(2, 7), repeat=2) if c * r % 2 == 0]


@pytest.mark.parametrize("food, way", [((2, 0), UP), ((2, 4), DOWN), ((4, 2), RIGHT)])
def test_greedy_heads_for_the_food(food, way):
    assert greedy(Board(5, 5, ((2, 2), (1, 2)), RIGHT, food)) == way


@pytest.mark.parametrize("player", [greedy, Search])
def test_a_trapped_player_still_answers(player):
    board = Board(4, 3, ((0, 0), *TRAP), LEFT, (3, 0))
    assert Pilot(player).choose(board) == LEFT


def test_search_refuses_the_dead_end_that_greedy_takes():
    board = Board(4, 4, FORK, LEFT, (0, 0))
    assert greedy(board) == UP
    assert not can_reach_tail(after(board, [(0, 0)]))
    assert Search().choose(board) == DOWN


def test_the_shortest_path_goes_round_the_body():
    board = Board(4, 4, FORK, LEFT, (3, 3))
    path = shortest_path(board, board.food)
    assert (len(path), path[-1]) == (5, (3, 3))
    assert all(distance(a, b) == 1 for a, b in zip([board.head, *path], path))
    assert not board.cells & set(path)
    assert shortest_path(board, (3, 0)) == []


def test_an_imagined_snake_grows_on_food_and_bonus():
    board = Board(5, 2, ((1, 0), (0, 0)), RIGHT, food=(3, 1), bonus=(3, 0))
    assert after(board, [(2, 0)]).body == ((2, 0), (1, 0))
    fed = after(board, [(2, 0), (3, 0), (3, 1)])
    assert (fed.body, fed.direction) == (((3, 1), (3, 0), (2, 0), (1, 0)), DOWN)


def test_search_eats_far_more_than_greedy_even_on_an_odd_board():
    foods = [measure(p, 9, 9, range(5))["mean_foods"] for p in (greedy, Search)]
    assert foods[1] > 2 * foods[0] > 20


@pytest.mark.parametrize("cols, rows", BOARDS)
def test_the_cycle_is_one_loop_through_every_cell(cols, rows):
    loop = hamiltonian_cycle(cols, rows)
    assert sorted(loop) == sorted(Grid(cols, rows).cells())
    assert all(distance(loop[i - 1], loop[i]) == 1 for i in range(len(loop)))


@pytest.mark.parametrize("cols, rows", BOARDS)
def test_cycle_wins_from_every_start(cols, rows):
    for seed, start in enumerate(Grid(cols, rows).cells()):
        for length in range(1, start[0] + 2):
            game = Game(Settings(cols, rows, start=start, length=length), seed)
            assert play(Cycle, game).outcome == "won", (start, length)


def test_cycle_says_why_it_cannot_play():
    with pytest.raises(PlayerError, match="cannot play on 5x7.*both sides are odd"):
        Cycle().choose(Board.of(Game(Settings(5, 7))))
    with pytest.raises(PlayerError, match="new game"):
        Cycle().choose(Board(4, 4, FORK, LEFT, (0, 0)))
