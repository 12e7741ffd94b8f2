from dataclasses import FrozenInstanceError

import pytest

from pysnake.autopilot import Board
from pysnake.rules import DOWN, LEFT, RIGHT, UP, Game, Settings


def test_a_board_holds_what_is_on_the_screen_and_nothing_else():
    game = Game(seed=1)
    game.food.bonus = (0, 0)
    assert vars(Board.of(game)) == {
        "cols": 18,
        "rows": 18,
        "body": ((9, 9), (8, 9), (7, 9)),
        "direction": RIGHT,
        "food": game.food.cell,
        "bonus": (0, 0),
    }


def test_a_board_is_a_frozen_copy():
    game = Game(seed=1)
    board = Board.of(game)
    game.step()
    assert board.head == (9, 9)
    with pytest.raises(FrozenInstanceError):
        board.food = (10, 9)


def test_a_won_game_has_no_board():
    game = Game(Settings(length=1))
    game.food.cell = None
    with pytest.raises(ValueError, match="won"):
        Board.of(game)


@pytest.mark.parametrize(
    "body, direction, safe",
    [
        ([(1, 1)], RIGHT, [UP, DOWN, RIGHT]),  # Even one cell cannot reverse.
        ([(3, 0), (2, 0)], RIGHT, [DOWN]),
        ([(1, 1), (1, 2), (2, 2), (2, 1)], UP, [UP, LEFT]),  # The tail is not free.
    ],
)
def test_safe_directions(body, direction, safe):
    assert Board(4, 3, tuple(body), direction, (0, 0)).safe_directions() == safe
