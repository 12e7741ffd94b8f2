"""What is true of every maze, read from its text with a search of our own."""

from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pysnake.maze.maze import Maze
from pysnake.maze.solving import follow, search

sides = st.integers(5, 24)
mazes = st.builds(Maze, sides, sides, st.integers())


def cells(maze, letters=".SG"):
    lines = str(maze).split("\n")
    return {
        (col, row)
        for row, line in enumerate(lines)
        for col, letter in enumerate(line)
        if letter in letters
    }


def around(cell):
    col, row = cell
    return {(col + 1, row), (col - 1, row), (col, row + 1), (col, row - 1)}


def distances(paths, source):
    """How many moves each reachable cell is from the source, found ring by ring."""
    found, ring, moves = {}, {source}, 0
    while ring:
        found.update(dict.fromkeys(ring, moves))
        ring = {c for cell in ring for c in around(cell) & paths if c not in found}
        moves += 1
    return found


def assert_one_route_between_any_two(maze):
    """A connected map has no loop when it has one join fewer than it has tiles."""
    paths = cells(maze)
    assert distances(paths, maze.start).keys() == paths
    joins = sum(len(around(cell) & paths) for cell in paths) // 2
    assert joins == len(paths) - 1


def assert_shortest(route, paths, start, goal):
    assert len(route) == distances(paths, goal)[start]
    assert [start, *route][-1] == goal
    assert all(b in around(a) & paths for a, b in pairwise([start, *route]))


@given(sides, sides, st.integers())
def test_the_text_is_exactly_the_size_asked_for(cols, rows, seed):
    maze = Maze(cols, rows, seed)
    assert [len(line) for line in str(maze).split("\n")] == [cols] * rows
    assert set(str(maze)) == set("#.SG\n")
    assert cells(maze, "S") == {maze.start}
    assert cells(maze, "G") == {maze.goal}


@given(mazes)
@example(Maze(5, 5, 0))
@example(Maze(6, 6, 0))
def test_all_paths_are_connected_by_exactly_one_route(maze):
    assert_one_route_between_any_two(maze)


@given(mazes)
def test_the_border_is_closed_and_one_tile_thick(maze):
    cols, rows = zip(*cells(maze))
    assert (min(cols), max(cols)) == (1, maze.cols - 2)
    assert (min(rows), max(rows)) == (1, maze.rows - 2)


@given(mazes)
def test_no_wall_is_double_but_for_one_pillar_when_both_sides_are_even(maze):
    walls = cells(maze, "#")
    blocks = [
        (c, r) for c, r in walls if {(c + 1, r), (c, r + 1), (c + 1, r + 1)} <= walls
    ]
    assert len(blocks) == (maze.cols % 2 == 0 and maze.rows % 2 == 0)


@given(mazes)
def test_start_and_goal_are_half_the_map_apart_even_without_walls(maze):
    (col, row), (goal_col, goal_row) = maze.start, maze.goal
    apart = abs(col - goal_col) + abs(row - goal_row)
    assert apart >= (maze.cols + maze.rows - 6) / 2


@given(mazes)
def test_each_tile_is_dug_once_and_next_to_an_earlier_one(maze):
    assert sorted(maze.paths) == sorted(cells(maze))
    dug = {maze.paths[0]}
    for cell in maze.paths[1:]:
        assert around(cell) & dug
        dug.add(cell)


@given(mazes, st.data())
def test_the_hint_is_the_shortest_route_from_anywhere(maze, data):
    cell = data.draw(st.sampled_from(maze.paths))
    assert_shortest(maze.route_from(cell), cells(maze), cell, maze.goal)


@settings(max_examples=50)
@given(mazes, st.randoms(use_true_random=True))
def test_the_search_finds_the_shortest_of_many_routes(maze, random):
    """With one route, any search is shortest. So knock walls out, border and all."""
    for col, row in sorted(cells(maze, "#")):
        if random.random() < 0.4:
            maze.tiles[row][col] = "."
    route = follow(search(maze.tiles, maze.goal), maze.start)
    assert_shortest(route, cells(maze), maze.start, maze.goal)


def test_a_seed_names_one_maze_and_seeds_move_the_start_and_the_goal():
    assert str(Maze(21, 21, 7)) == str(Maze(21, 21, 7))
    many = [Maze(21, 21, seed) for seed in range(20)]
    assert len({str(maze) for maze in many}) == 20
    assert len({maze.start for maze in many}) > 10
    assert len({maze.goal for maze in many}) > 10


@pytest.mark.parametrize("size", [(201, 201), (500, 5), (6, 501)])
def test_large_mazes_need_no_recursion(size):
    maze = Maze(*size, seed=1)
    assert_one_route_between_any_two(maze)
