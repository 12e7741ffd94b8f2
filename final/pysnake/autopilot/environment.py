"""Snake as a Gymnasium environment, for any learning library to use.

This is the only module that needs gymnasium and numpy. Importing it registers
"Snake-v0". docs/learning.md lists the observations and the rewards.
"""

from typing import Any

import gymnasium
import numpy as np
import pygame
from gymnasium import spaces
from numpy.typing import NDArray

from pysnake.autopilot.board import DIRECTIONS
from pysnake.autopilot.episode import Episode
from pysnake.autopilot.features import WORDS, features
from pysnake.extras.desktop import has_display
from pysnake.rules import Settings
from pysnake.ui.drawing import draw_game

Observation = NDArray[Any]
Action = int | np.int64
Info = dict[str, Any]

OBSERVATIONS = ("features", "grid")
BODY, HEAD, FOOD, BONUS = LAYERS = range(4)
PICTURE_SIDE = 540  # pixels, at most


class SnakeEnv(gymnasium.Env[Observation, Action]):
    """The real rules behind reset() and step(). The bonus is off unless asked for."""

    metadata = {"render_modes": ["human", "rgb_array"], "render_fps": 15}

    def __init__(
        self,
        cols: int = 20,
        rows: int = 20,
        bonus_chance: float = 0.0,
        observation: str = "features",
        render_mode: str | None = None,
    ) -> None:
        check_choice("observation", observation, OBSERVATIONS)
        check_choice("render_mode", render_mode, (None, *self.metadata["render_modes"]))
        length = min(3, cols // 2 + 1)  # The narrowest boards have no room for three.
        self._settings = Settings(cols, rows, length=length, bonus_chance=bonus_chance)
        self._sees_grid = observation == "grid"
        self._episode: Episode | None = None
        self._clock: pygame.time.Clock | None = None  # Only a window has one.
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(len(DIRECTIONS))
        if self._sees_grid:
            shape = (len(LAYERS), rows, cols)
            self.observation_space = spaces.Box(0.0, 1.0, shape, np.float32)
        else:
            self.observation_space = spaces.MultiDiscrete([len(w) for w in WORDS])

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Begin a game. A seed gives the same game as it does in the rules."""
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(2**63))
        self._episode = Episode(self._settings, seed)
        return self._report(self._episode)

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        """Go 0 up, 1 down, 2 left or 3 right. A reversal goes straight on."""
        episode = self._episode
        if episode is None or episode.ended:
            raise gymnasium.error.ResetNeeded("No game is going on. Call reset().")
        if not self.action_space.contains(action):
            raise ValueError(
                f"The action must be 0 (up), 1 (down), 2 (left) or 3 (right), "
                f"not {action!r}."
            )
        reward = episode.step(int(action))
        observation, info = self._report(episode)
        return observation, reward, episode.game.over, episode.starved, info

    def render(self) -> Any:
        """Show the board in a window, or return it as height x width x 3 bytes."""
        if self.render_mode is None:
            return None
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("There is nothing to draw. Call reset().")
        grid = self._settings.grid
        cell = min(self._settings.cell, PICTURE_SIDE // max(grid.cols, grid.rows))
        picture = pygame.Surface((grid.cols * cell, grid.rows * cell))
        draw_game(picture, self._episode.game)
        if self.render_mode == "rgb_array":
            return pygame.surfarray.array3d(picture).swapaxes(0, 1).copy()
        self._show(picture)
        return None

    def close(self) -> None:
        """Close the window, if there is one."""
        if self._clock is not None:
            pygame.display.quit()
            self._clock = None

    def _report(self, episode: Episode) -> tuple[Observation, Info]:
        """What reset() and step() both end with."""
        if self.render_mode == "human":
            self.render()
        game = episode.game
        info = {"foods": episode.foods, "score": game.score, "won": game.won}
        return (as_grid if self._sees_grid else as_numbers)(episode), info

    def _show(self, picture: pygame.Surface) -> None:
        """Put a picture in the window. Closing the window ends the program."""
        if self._clock is None:
            if not has_display():
                raise RuntimeError('There is no screen. Use render_mode="rgb_array".')
            self._clock = pygame.time.Clock()
        window = pygame.display.get_surface()
        if window is None or window.get_size() != picture.get_size():
            window = pygame.display.set_mode(picture.get_size())
            pygame.display.set_caption("Snake-v0")
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            self.close()
            raise SystemExit
        window.blit(picture, (0, 0))
        pygame.display.flip()
        self._clock.tick(self.metadata["render_fps"])


def as_numbers(episode: Episode) -> Observation:
    """The six features, each as its place in the list of words that it can be."""
    places = [words.index(word) for words, word in zip(WORDS, features(episode.board))]
    return np.array(places, dtype=np.int64)


def as_grid(episode: Episode) -> Observation:
    """The whole board as [layer, row, column]. The body fades towards the tail."""
    board, food = episode.board, episode.game.food
    grid = np.zeros((len(LAYERS), board.rows, board.cols), dtype=np.float32)
    for i, (col, row) in enumerate(board.body):
        grid[BODY, row, col] = 1 - i / len(board.body)
    for layer, cell in (HEAD, board.head), (FOOD, food.cell), (BONUS, food.bonus):
        if cell is not None:
            grid[layer, cell[1], cell[0]] = 1
    return grid


def check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    """Raise ValueError unless the value is one of the choices."""
    if value not in choices:
        raise ValueError(f"{name} must be one of {choices}, not {value!r}.")


gymnasium.register("Snake-v0", entry_point=f"{__name__}:SnakeEnv")
