"""One game as an agent meets it: numbered actions go in, and rewards come out."""

from dataclasses import replace

from pysnake.autopilot.board import DIRECTIONS, Board
from pysnake.rules import Game, Settings

MEAL_REWARD = 1.0
DEATH_REWARD = -10.0


class Episode:
    """A real Game, with a reward for each step and an end for a snake that circles."""

    def __init__(self, settings: Settings, seed: int) -> None:
        self.game = Game(settings, seed)
        self.board = Board.of(self.game)
        self.foods = 0  # A bonus counts as one.
        self.hunger = 0  # steps since the last meal

    @property
    def starved(self) -> bool:
        """Has the snake had time to visit every cell twice, and eaten nothing?"""
        return self.hunger >= 2 * self.board.cols * self.board.rows

    @property
    def ended(self) -> bool:
        """Has the snake died, won or starved?"""
        return self.game.over or self.starved

    def step(self, action: int) -> float:
        """Go 0 up, 1 down, 2 left or 3 right, and return the reward."""
        game, score = self.game, self.game.score
        game.turn(DIRECTIONS[action])
        game.step()
        if game.won:  # There is no new food, so the last one stays below the head.
            body, direction = tuple(game.snake.body), game.snake.direction
            self.board = replace(self.board, body=body, direction=direction)
        else:
            self.board = Board.of(game)
        if game.score > score:
            self.foods += 1
            self.hunger = 0
            return MEAL_REWARD
        if game.over:
            return DEATH_REWARD
        self.hunger += 1
        return 0.0
