"""The checker's steering must never be what kills the snake."""

import random

import pytest

from snake_course.checks.playing.driver import Driver
from snake_course.sight.grid import OPPOSITE, Grid, ahead


class PaperGame(Driver):
    """The rules alone, with no program behind them."""

    grid, heading, body, items = Grid(), "right", [(9, 9), (8, 9), (7, 9)], set()

    def __init__(self):
        pass

    def obstacles(self, tries=0, but=None):
        return self.items - {but}

    def go(self, *ways):
        for way in ways:
            head = ahead(self.head, way)
            assert self.grid.holds(head) and head not in self.body
            assert way != OPPOSITE[self.heading]
            self.body = [head, *(self.body if head in self.items else self.body[:-1])]
            self.items, self.heading = self.items - {head}, way


@pytest.mark.parametrize("cells", [range(18), range(4, 14)], ids=["anywhere", "middle"])
def test_forty_meals_end_in_no_dead_end(cells):
    for seed in range(10):
        game, chance = PaperGame(), random.Random(seed)
        for meal in range(40):
            free = [(c, r) for c in cells for r in cells if (c, r) not in game.body]
            game.items = {food := chance.choice(free)}
            game.wander(meal % 3)
            game.go(*game.route(food))
        assert len(game.body) == 43
