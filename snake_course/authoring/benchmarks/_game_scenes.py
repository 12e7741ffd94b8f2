"""What `bench game` times: the real game on a fixed course, and two yardsticks."""

from collections.abc import Callable
from itertools import pairwise

import pygame

from pysnake.autopilot import direction_to
from pysnake.autopilot.cycle import hamiltonian_cycle
from pysnake.extras.themes import NIGHT
from pysnake.rules import Cell, Direction, Game, Settings
from pysnake.rules.settings import POINTS_PER_LEVEL
from pysnake.rules.snake import Snake
from pysnake.ui.play import SnakeScreen
from pysnake.ui.window import Window


def put_on_circuit(game: Game, length: int) -> dict[Cell, Direction]:
    """Lay a snake on a tour of every row but the last, and put the food on that.

    The result gives the way on from each cell of the tour.
    """
    tour = hamiltonian_cycle(game.grid.cols, game.grid.rows - 1)
    ways = {here: direction_to(here, on) for here, on in pairwise([*tour, tour[0]])}
    body = tour[:length][::-1]
    game.snake = Snake(body, ways[body[1]])
    game.food.cell = (0, game.grid.rows - 1)
    return ways


class CircuitScreen(SnakeScreen):
    """The game at a fixed length and level, with food and a bonus on show."""

    def __init__(self, window: Window, length: int, level: int) -> None:
        super().__init__(window, Settings(), seed=0)
        self.ways = put_on_circuit(self.game, length)
        self.game.score = (level - 1) * POINTS_PER_LEVEL
        self.menu.waiting = False

    def step(self) -> None:
        """Follow the circuit, and put the bonus back whenever it runs out."""
        game = self.game
        if game.food.bonus is None:
            game.food.bonus, game.food.bonus_steps = (9, 17), 8 * game.speed
        game.turn(self.ways[game.snake.head])
        super().step()
        assert not game.over


def plain_redraw(surface: pygame.Surface, length: int) -> Callable[[], None]:
    """A frame as a beginner would draw it, with nothing kept from the last."""
    font = pygame.font.Font(None, 28)
    cells = Settings().grid.cells()

    def draw() -> None:
        surface.fill(NIGHT.field)
        for col, row in cells:
            pygame.draw.rect(surface, NIGHT.grid, (col * 30, row * 30 + 60, 30, 30), 1)
        for col, row in cells[:length]:
            square = (col * 30 + 2, row * 30 + 62, 26, 26)
            pygame.draw.rect(surface, NIGHT.accent, square, border_radius=4)
        for i, words in enumerate(("Score 120", "Best 450", "Level 2", "R restarts")):
            surface.blit(font.render(words, True, NIGHT.text), (15 + 130 * i, 20))
        pygame.display.flip()

    return draw


def floor_redraw(surface: pygame.Surface) -> Callable[[], None]:
    """The least that a frame can do: one full-window blit, and a flip."""
    picture = surface.copy()

    def draw() -> None:
        surface.blit(picture, (0, 0))
        pygame.display.flip()

    return draw
