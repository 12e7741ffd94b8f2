"""Q-learning: a table of how good each action is, corrected after every step."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from pysnake.autopilot.board import DIRECTIONS, Board
from pysnake.autopilot.episode import Episode
from pysnake.autopilot.features import features
from pysnake.autopilot.pilot import Pilot, Player
from pysnake.rules import Direction, Settings

State = tuple[Any, ...]
Table = dict[State, list[float]]  # for each state, a value for each action

ACTIONS = range(len(DIRECTIONS))
LEARNING_RATE = 0.1  # One step moves a value this share of the way to its target.
DISCOUNT = 0.9  # A reward that is one step further off is worth this much of it.

# On a small board the snake soon finds food by luck, and soon gets in its own way.
# The features never mention the size, so what it learns there works on any board.
PRACTICE = Settings(cols=10, rows=10, bonus_chance=0)
PRACTICE_GAMES = 2000
PRACTICE_SEEDS = range(1_000_000, 2_000_000_000)
EXAM = Settings(cols=20, rows=20, bonus_chance=0)
EXAM_SEEDS = range(200)


class Agent:
    """A player that learns. `look` turns a board into a state: any tuple will do."""

    def __init__(self, look: Callable[[Board], State] = features) -> None:
        self.look = look
        self.table: Table = {}
        self.foods: list[int] = []  # how many it ate in each practice game

    def values(self, state: State) -> list[float]:
        """A state's row of the table. A new state starts with no opinion."""
        return self.table.setdefault(state, [0.0 for _ in ACTIONS])

    def best_action(self, state: State) -> int:
        """The action with the highest value."""
        values = self.values(state)
        return values.index(max(values))

    def choose(self, board: Board) -> Direction:
        """Play as well as it knows how. This method is a player."""
        return DIRECTIONS[self.best_action(self.look(board))]

    def learn(self, state: State, action: int, target: float) -> None:
        """Move one value a part of the way towards what experience suggests."""
        values = self.values(state)
        values[action] += LEARNING_RATE * (target - values[action])

    def practise(self, chance: Random) -> None:
        """Play one game, and learn from every step of it."""
        explore = exploration(len(self.foods))
        episode = Episode(PRACTICE, chance.choice(PRACTICE_SEEDS))
        state = self.look(episode.board)
        while not episode.ended:
            if chance.random() < explore:
                action = chance.choice(ACTIONS)
            else:
                action = self.best_action(state)
            reward = episode.step(action)
            after = self.look(episode.board)
            future = 0.0 if episode.game.over else max(self.values(after))
            self.learn(state, action, reward + DISCOUNT * future)
            state = after
        self.foods.append(episode.foods)


def exploration(games: int) -> float:
    """The share of steps to take at random: one in five at first, none in the end."""
    return 0.2 * max(0, 1 - games / 1500)


def train(agent: Agent, games: int, seed: int = 0) -> Iterator[int]:
    """Practise for so many more games, and yield the foods eaten in each."""
    for _ in range(games):
        # Each game has its own dice, so a break in training changes nothing.
        agent.practise(Random(f"{seed} {len(agent.foods)}"))
        yield agent.foods[-1]


def foods_eaten(player: Player, seed: int, settings: Settings = EXAM) -> int:
    """Let any player play one game, with no exploring and no learning."""
    episode, pilot = Episode(settings, seed), Pilot(player)
    while not episode.ended:
        episode.step(DIRECTIONS.index(pilot.choose(episode.board)))
    return episode.foods
