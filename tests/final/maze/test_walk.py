"""The rules of walking."""

from hypothesis import given
from hypothesis import strategies as st

from pysnake.maze.maze import Maze
from pysnake.maze.tiles import DIRECTIONS, exits
from pysnake.maze.walk import Walk


def step_towards_goal(walk):
    (col, row), (next_col, next_row) = walk.cell, walk.way()[0]
    walk.move((next_col - col, next_row - row))


@given(st.integers(), st.lists(st.sampled_from(DIRECTIONS), max_size=40))
def test_walls_block_and_only_real_moves_count(seed, directions):
    walk = Walk(Maze(8, 7, seed))
    lines = str(walk.maze).split("\n")
    (col, row), moves = walk.maze.start, 0
    for dx, dy in directions:
        if lines[row][col] != "G" and lines[row + dy][col + dx] != "#":
            col, row, moves = col + dx, row + dy, moves + 1
        walk.move((dx, dy))
        assert (walk.cell, walk.moves) == ((col, row), moves)


def test_edges_block_where_there_is_no_wall():
    tiles = [[".", "."], [".", "."]]
    assert sorted(exits(tiles, (0, 0))) == [(0, 1), (1, 0)]
    assert sorted(exits(tiles, (1, 1))) == [(0, 1), (1, 0)]


def test_following_the_hint_wins_in_the_fewest_moves_and_ends_the_walk():
    walk = Walk(Maze(21, 21, 1))
    while not walk.won:
        step_towards_goal(walk)
    for direction in DIRECTIONS:
        walk.move(direction)
    assert walk.won
    assert walk.moves == walk.shortest


def test_the_clock_runs_from_the_first_move_to_the_last():
    walk = Walk(Maze(5, 5, 1))
    walk.tick(100)
    while not walk.won:
        step_towards_goal(walk)
        walk.tick(1)
    assert walk.seconds == walk.moves - 1
