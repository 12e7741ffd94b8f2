"""The best player: safe whatever the food does, and quicker than the record."""

import gc
from itertools import product

import pytest

from pysnake.autopilot import Board, PlayerError, best, direction_to
from pysnake.autopilot.best import Best, Planner
from pysnake.autopilot.board import distance
from pysnake.autopilot.streets import Streets
from pysnake.rules import DOWN, RIGHT, Game, Settings
from pysnake.rules.grid import Grid
from snake_course.authoring.benchmarks.players import measure, play


def lies_on_a_full_loop(board, cell, free):
    """By brute force: can we get from cell to the tail, over every free cell?"""
    if not free:
        return distance(cell, board.tail) == 1
    onward = free.intersection(board.neighbours(cell))
    return any(lies_on_a_full_loop(board, other, free - {other}) for other in onward)


def follow(board, plan, bonus_lasts):
    """The body after a plan. No step may reverse, or enter even the tail's cell."""
    body = board.body
    for cell in plan:
        assert board.on_board(cell) and distance(cell, body[0]) == 1
        assert cell not in body
        grows = cell == board.food or (cell == board.bonus and bonus_lasts)
        bonus_lasts = bonus_lasts and cell != board.bonus
        body = (cell, *body) if grows else (cell, *body[:-1])
    return body


@pytest.mark.parametrize(
    "cols, rows, bonus", [(4, 4, True), (6, 2, True), (6, 4, False)]
)
def test_no_run_of_foods_can_beat_it(cols, rows, bonus):
    grid = Grid(cols, rows)
    cells, streets = set(grid.cells()), Streets(grid, rightward_row=1)
    bodies = [(cell,) for cell in cells]
    seen = set(bodies)
    for body in bodies:  # The list grows until it holds every body that can arise.
        free = cells - set(body)
        for food, extra in product(free, [None, *free] if bonus else [None]):
            if food == extra:
                continue
            way = direction_to(body[1], body[0]) if body[1:] else RIGHT
            board = Board(cols, rows, body, way, food, extra)
            plan = Planner(board, streets).search().cells()
            assert plan[-1] == food
            for fed in {follow(board, plan, lasts) for lasts in (True, False)} - seen:
                seen.add(fed)
                bodies.append(fed)
        if len(body) > 1:
            assert lies_on_a_full_loop(
                Board(cols, rows, body, way, food), body[0], free
            )
    assert {len(body) for body in bodies} == set(range(1, len(cells) + 1))


@pytest.mark.parametrize("cols, rows", [(2, 2), (2, 6), (6, 2), (4, 6), (6, 6)])
def test_it_wins_from_every_start_with_a_bonus_after_every_meal(cols, rows):
    for seed, start in enumerate(Grid(cols, rows).cells()):
        for length in range(1, start[0] + 2):
            settings = Settings(cols, rows, start=start, length=length, bonus_chance=1)
            assert play(Best, Game(settings, seed)).outcome == "won", (start, length)


def test_it_wins_the_default_game():
    assert play(Best, Game(seed=0)).outcome == "won"
    assert gc.isenabled()


def test_it_stays_safe_when_searches_are_cut_short(monkeypatch):
    monkeypatch.setattr(best, "search_limit", lambda cells: 25)
    assert measure(Best, 8, 8, range(10))["wins"] == 10
    assert measure(Best, 8, 8, range(10), real_game=True)["wins"] == 10


def test_it_heads_for_a_cell_that_the_tail_has_yet_to_leave():
    game, player = Game(Settings(8, 8), seed=0), Best()
    crossings = 0
    while not game.over:
        game.turn(player.choose(Board.of(game)))
        crossings += bool(game.snake.cells.intersection(player.plan))
        game.step()
    assert crossings > 0


@pytest.mark.slow
@pytest.mark.parametrize("side, games, target", [(10, 60, 980), (18, 3, 7500)])
def test_it_beats_the_target(side, games, target):
    figures = measure(Best, side, side, range(games))
    assert figures["wins"] == games
    assert figures["mean_steps"] <= target


@pytest.mark.parametrize("cols, rows", [(5, 5), (6, 5), (5, 6)])
def test_it_refuses_an_odd_side(cols, rows):
    with pytest.raises(PlayerError, match=f"cannot play on {cols}x{rows}.*even"):
        Best().choose(Board.of(Game(Settings(cols, rows))))


def test_it_refuses_a_game_that_is_under_way():
    with pytest.raises(PlayerError, match="new game"):
        Best().choose(Board(6, 6, ((2, 2), (2, 1), (1, 1)), DOWN, (0, 0)))
