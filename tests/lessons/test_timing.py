"""Lesson 5 turns time into steps without drift, bursts or steps after the end."""

import pytest

from tests.lessons.logic import load


@pytest.fixture
def lesson():
    return load("5", COLS=4000, ROWS=2)


def travelled(game):
    return game.snake[0][0] - 2000


def hungry(lesson, **fields):
    return lesson.Game([(2000, 0)], lesson.RIGHT, turns=[], started=True, **fields)


@pytest.mark.parametrize("score, speed", [(0, 8), (400, 16), (900, 26)])
@pytest.mark.parametrize("fps", [30, 60, 144])
def test_left_over_time_carries_over(lesson, score, speed, fps):
    game = hungry(lesson, score=score)
    for _ in range(60 * fps + 1):
        lesson.update(game, 1 / fps)
    assert travelled(game) == 60 * speed


def test_a_step_is_taken_as_soon_as_it_is_due(lesson):
    game = hungry(lesson)
    lesson.update(game, 1 / 16)
    assert travelled(game) == 0
    lesson.update(game, 1 / 16)
    assert travelled(game) == 1


def test_a_stall_is_made_up_with_two_steps(lesson):
    game = hungry(lesson)
    lesson.update(game, 5)
    lesson.update(game, 0)
    assert travelled(game) == 2


@pytest.mark.parametrize("state", ["paused", "over"])
def test_nothing_moves_when_paused_or_over(lesson, state):
    game = hungry(lesson, **{state: True})
    lesson.update(game, 1)
    assert travelled(game) == 0


@pytest.mark.parametrize("best, after", [(0, 10), (70, 70)])
def test_the_best_follows_the_score_and_never_falls(lesson, best, after):
    game = hungry(lesson, food=(2001, 0), best=best)
    lesson.update(game, 1 / 8)
    assert (game.best, lesson.new_game(game.best).best) == (after, after)
