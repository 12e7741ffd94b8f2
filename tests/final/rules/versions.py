"""Lesson 5 and the final rules behind one face, so that one test can play both."""

from types import SimpleNamespace

from pysnake.rules import DOWN, LEFT, RIGHT, UP, Game, Settings
from pysnake.rules.snake import Snake
from tests.lessons.logic import load


class Lesson5:
    def __init__(self, seed=0, **settings):
        names = {"length": "START_LENGTH"}
        constants = {names.get(key, key.upper()): settings[key] for key in settings}
        self.lesson = load("5", seed, **constants)
        self.game = self.lesson.new_game(best=0)

    def turn(self, direction):
        self.lesson.turn(self.game, direction)

    def step(self):
        self.lesson.step(self.game)

    def arrange(self, body, direction=RIGHT, **fields):
        self.game = self.lesson.Game(body, direction, turns=[], **fields)

    def state(self):
        game = self.game
        return SimpleNamespace(
            body=list(game.snake),
            direction=game.direction,
            turns=list(game.turns),
            food=game.food,
            bonus=game.bonus,
            bonus_steps=game.bonus_steps if game.bonus else 0,
            score=game.score,
            level=self.lesson.level(game),
            speed=self.lesson.speed(game),
            over=game.over,
            won=self.lesson.won(game),
        )


class Final:
    def __init__(self, seed=0, **settings):
        self.game = Game(Settings(**settings), seed)
        self.turn = self.game.turn
        self.step = self.game.step

    def arrange(
        self, body, direction=RIGHT, *, food, bonus=None, bonus_steps=0, score=0
    ):
        game = self.game
        game.snake, game.score = Snake(body, direction), score
        game.food.cell, game.food.bonus = food, bonus
        game.food.bonus_steps = bonus_steps

    def state(self):
        game = self.game
        return SimpleNamespace(
            body=list(game.snake.body),
            direction=game.snake.direction,
            turns=list(game.snake.turns),
            food=game.food.cell,
            bonus=game.food.bonus,
            bonus_steps=game.food.bonus_steps,
            score=game.score,
            level=game.level,
            speed=game.speed,
            over=game.over,
            won=game.won,
        )


def tour(state, cols, rows):
    """The next move of a round trip through every cell; rows must be even."""
    col, row = state.body[0]
    if col == 0:
        way = UP if row > 0 else RIGHT
    elif row % 2 == 0:
        way = RIGHT if col < cols - 1 else DOWN
    else:
        way = LEFT if col > 1 or row == rows - 1 else DOWN
    return UP if (way, state.direction) == (LEFT, RIGHT) else way
