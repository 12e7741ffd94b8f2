"""Tells food from bonus, eats them, and keeps the score that the rules give."""

import re

from snake_course.checks.lessons.driver import SPEED, Driver
from snake_course.judging.verdicts import Fault
from snake_course.runner import Run
from snake_course.sight.board import Cell, Look, distance

# Loaded dice for a meal: the food's cell, the roll for a bonus, the bonus's cell.
# A cell takes one throw or two, so the second and the third must both suit the roll.
NO_BONUS = (0.42, 0.42, 0.58, 0.58, 0.58)
BONUS_IF_LOW = (0.3, 0.3, 0.2, 0.2, 0.2)
BONUS_IF_HIGH = (0.7, 0.7, 0.8, 0.8, 0.8)


def numbers(run: Run) -> list[int]:
    """Every whole number in the frame's texts. "1,200" is read both ways."""
    found = []
    for text in run.texts:
        found += re.findall(r"\d{1,9}", text)
        grouped = re.findall(r"\b\d{1,3}(?:[,. ']\d{3}){1,2}\b", text)
        found += [re.sub(r"\D", "", number) for number in grouped]
    return [int(number) for number in found]


def level_at(score: int) -> int:
    """The level that a score earns."""
    return min(score // 100 + 1, 10)


def speed_at(level: int) -> int:
    """Steps a second."""
    return SPEED + 2 * (level - 1)


def diagonal(n: int) -> float:
    """The loaded throw that picks the cell (n, n), by column and row or from a list."""
    return (19 * n + 0.5) / 18**2


class Meals:
    """A new game's food, bonus and score. `levels` makes points grow with the level."""

    def __init__(self, game: Driver, levels: bool = False) -> None:
        if not game.items:
            raise Fault("There is no food on the board when the game begins.")
        self.game = game
        self.food: Cell | None = min(game.items)
        self.score = 0
        self._levels = levels
        self._bonus: Cell | None = None
        self.food_look: Look = game.board.look(min(game.items))

    @property
    def bonus(self) -> Cell | None:
        """The bonus, while it is showing."""
        return self._bonus if self._bonus in self.game.items else None

    @property
    def level(self) -> int:
        """The level that the game should be at."""
        return level_at(self.score) if self._levels else 1

    def approach(self, cell: Cell) -> str:
        """Go next to a cell, and give the direction of the last step."""
        *route, last = self.game.route(cell)
        self.game.go(*route)
        return last

    def eat(self, dice: tuple[float, ...] = NO_BONUS, last: str | None = None) -> None:
        """Eat the food, and see what appears. `last` is a result of `approach`."""
        game, food = self.game, self.food or self.find_food()
        last = last or self.approach(food)
        known = set(game.items)
        game.run.load_dice(*dice)
        game.go(last)
        self._add(10)
        if game.items <= known:  # some programs notice a meal only in the next step
            game.wander()
        game.run.load_dice()
        new = sorted(game.items - known | game.items & {food}, key=self._unlike_food)
        self.food = new[0] if new else None
        self._bonus = new[1] if len(new) > 1 else self.bonus

    def eat_bonus(self) -> None:
        """Go straight to the bonus."""
        assert self.bonus
        self.game.go(*self.game.route(self.bonus))
        self._add(50)

    def find_food(self) -> Cell:
        """Move off food that is out of sight. A Fault if there is none to find."""
        for _ in range(len(self.game.body) + 2):
            if found := self.game.items - {self._bonus}:
                self.food = min(found, key=self._unlike_food)
                return self.food
            self.game.wander()
        raise Fault(
            "After a meal there is no food anywhere on the board. Columns and rows go "
            "from 0 to 17, and random.randint(a, b) can give b itself."
        )

    def shows(self, number: int, times: int = 1) -> bool:
        """Whether the frame shows a number, now or after one more step."""
        if numbers(self.game.run).count(number) < times:
            self.game.wander()
        return numbers(self.game.run).count(number) >= times

    def texts(self) -> str:
        """The frame's texts, for a message."""
        texts = [repr(text[:40]) for text in self.game.run.texts[:6]]
        return ", ".join(texts) or "no text"

    def _add(self, points: int) -> None:
        self.score += points * self.level
        self.game.hurry(speed_at(level_at(self.score)))

    def _unlike_food(self, cell: Cell) -> tuple[float, Cell]:
        return distance(self.game.board.look(cell), self.food_look), cell
