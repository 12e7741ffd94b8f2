"""Eats food and bonus, chooses where they fall, and keeps the score that is due."""

import re
from dataclasses import dataclass, replace

from snake_course.checks.playing.aiming import Aim, Outcomes, rare
from snake_course.checks.playing.driver import Driver
from snake_course.content.constants import USUAL, Constants
from snake_course.judging.verdicts import Fault
from snake_course.messages import _
from snake_course.runner import Run
from snake_course.runner.results import Throw
from snake_course.sight.grid import Cell, ahead, apart
from snake_course.sight.motion import Brush
from snake_course.sight.routes import has_exits, reachable

NO_BONUS = 0.5  # a roll that loses, whether low numbers win or high ones
MOST_EARLY_MEALS = 4  # in a row. Food may run away, and a snake may grow late.
APPEARS_WITHIN = 1500  # ms: food may fade in, and a score may count up


class NotEaten(Fault):
    """The head has passed over a thing, and it has stayed."""


class NoFood(Fault):
    """After a meal, no food has appeared."""


class OffBoard(Fault):
    """Food has been put where the snake cannot get it."""


@dataclass(frozen=True)
class Diet:
    """What a program puts on its board, and by which throws of the dice."""

    food: frozenset[Brush]
    food_look: int = 0
    by_chance: bool = False  # with other dice, the first food lies elsewhere
    food_aim: Aim | None = None
    exact: bool = False  # the food falls on the very cell that is aimed at
    by_pixels: bool = False  # the food or the bonus is drawn in some unknown way
    rolls: frozenset[str] = frozenset()  # the names of the other throws of a meal
    bonus: frozenset[Brush] = frozenset()
    bonus_aim: Aim | None = None
    lucky: float | None = None  # a roll that brings a bonus


def numbers(run: Run) -> list[int]:
    """Every whole number in the frame's texts. "1,200" is read both ways."""
    found = []
    for text in run.texts:
        found += re.findall(r"\d{1,9}", text)
        grouped = re.findall(r"\b\d{1,3}(?:[,. ']\d{3}){1,2}\b", text)
        found += [re.sub(r"\D", "", number) for number in grouped]
    return [int(number) for number in found]


def those_known(*cells: Cell | None) -> list[Cell]:
    """The cells that are not None."""
    return [cell for cell in cells if cell]


class Meals:
    """A new game's food, bonus and score. With `levels`, points and speed grow."""

    def __init__(
        self,
        game: Driver,
        diet: Diet,
        levels: bool = False,
        constants: Constants = USUAL,
    ) -> None:
        self.game, self.diet, self.constants = game, diet, constants
        self._levels = levels
        self._speed = 1000 / game.start.gait.period
        if diet.by_pixels:
            game.snake.eye.also_pixels_of = game.grid
        self.things = game.snake.things
        self.things.expect(diet.food | diet.bonus)
        ate_at_once = game.snake.has_eaten and game.snake.steps == 1
        self.score = constants.food_points if ate_at_once else 0
        self.throws: list[Throw] = []  # of the last meal
        self.taken: list[Cell] = []  # the snake, when the last food appeared
        self.late = False  # that food did not appear in the step of the meal
        self.covered: list[Cell] = []  # the cells of it that the food had to avoid
        self.bonus_came_at, self.bonus_came_in = 0.0, 0  # a time, and a step
        self.first_numbers = [0, *numbers(game.run)]

    @property
    def food(self) -> Cell | None:
        """The food, if it shows."""

        def unlikeness(cell: Cell) -> tuple[bool, float]:
            look = self.things[cell].shape.look
            return look != self.diet.food_look, apart(cell, self.game.head)

        return min(self.things.drawn_by(self.diet.food), key=unlikeness, default=None)

    @property
    def bonus(self) -> Cell | None:
        """The bonus, while it shows."""
        cells = self.things.drawn_by(self.diet.bonus)
        shared = not self.diet.bonus.isdisjoint(self.diet.food)
        return next((c for c in cells if not (shared and c == self.food)), None)

    @property
    def level(self) -> int:
        """The level that the game should be at."""
        earned = self.score // self.constants.points_per_level + 1
        return min(earned, self.constants.max_level) if self._levels else 1

    @property
    def is_crowded(self) -> bool:
        """Whether the snake is so long that steering it is no longer safe."""
        return len(self.game.body) >= max(5, self.game.grid.area // 4)

    def approach(self) -> str:
        """Go next to the food, and give the way of the last step."""
        game, span, early_meals = self.game, self.game.grid.span, 0
        for _try in range(20):
            food, length = self.await_food(), len(game.body)
            self.must_be_on_board(food)
            ways = game.route(food)
            # A snake that is wider than its step eats as soon as it touches the food.
            *route, last = ways[: max(1, len(ways) + 1 - span)]
            game.go(*route)
            if self.food == food:
                break
            if span == 1 and food not in self.things and len(game.body) > length:
                early_meals += 1
            if early_meals == MOST_EARLY_MEALS:
                raise Fault(
                    _(
                        "The food is eaten before the head gets to it. It should be "
                        "eaten only when the head is on its cell."
                    )
                )
        return last

    def must_be_on_board(self, food: Cell) -> None:
        """The food should lie on what looks like the field."""
        field, pixel = self.game.field, self.things[food].shape.centre
        col, row = field.place(pixel)
        slack = 0.4 + 0.3 * field.span
        if max(-col, -row, col - field.cols + 1, row - field.rows + 1) > slack:
            raise OffBoard(
                _(
                    "Food was put on {cell}, which is not on the board. Columns go "
                    "from 0 to {last_col}, and rows from 0 to {last_row}."
                ).format(
                    cell=field.at(pixel),
                    last_col=field.cols - 1,
                    last_row=field.rows - 1,
                )
            )

    def fed(self, last: str) -> list[Cell]:
        """The snake after a step that eats."""
        return [ahead(self.game.head, last), *self.game.body]

    def eat(
        self,
        last: str | None = None,
        *,
        at: Cell | None = None,
        dice: Outcomes | None = None,
        roll: float | None = NO_BONUS,
        bonus_at: Cell | None = None,
        fair: bool = False,
        again: bool = False,
    ) -> Cell:
        """Eat the food, and give the next. `last` is a result of `approach`.

        The next is aimed `at` a cell, by default one nearby, unless it is left to
        `dice` or to `fair` ones. With `again`, it may fall on the same cell.
        """
        last = last or self.approach()
        game, old, before = self.game, self.food, set(self.things)
        at = None if dice or fair else at or self.nearby(last)
        if bonus_at and self.diet.bonus_aim:
            taken = [*those_known(at), *self.fed(last)]
            dice = self.diet.bonus_aim.at(bonus_at, taken, game.grid)
        had_bonus = self.bonus is not None
        self.bite(last, at, dice, roll)
        if not had_bonus:
            self.bonus_came_at, self.bonus_came_in = game.run.now, game.snake.steps
        game.shunned = set(those_known(at, bonus_at))
        self.late, end = False, game.run.now + APPEARS_WITHIN
        patience = game.snake.steps + len(game.body) + 2
        while (food := self._new_food(old, before, at)) is None:
            if game.run.now > end and game.snake.steps > patience:
                if again and old and self.food == old:
                    self.covered = [old]
                    return old
                raise _not_eaten() if self.food else _no_food()
            self.late = True
            game.shunned.update(those_known(old))
            game.wander()
        self.throws, self.taken = rare(game.run.throws), game.snake.body
        # If the food came late, the head may have got to its cell since.
        self.covered = self.taken[1:] if self.late else self.taken
        game.run.aim_dice(None)
        game.shunned = set()
        return food

    def bite(
        self, way: str, at: Cell | None, dice: Outcomes | None, roll: float | None
    ) -> None:
        """Load the dice, and take the step that eats."""
        outcomes = {} if roll is None else dict.fromkeys(self.diet.rolls, roll)
        if at and self.diet.food_aim:
            taken = [*those_known(self.bonus), *self.fed(way)]
            outcomes |= self.diet.food_aim.at(at, taken, self.game.grid)
        self.game.run.aim_dice(outcomes | (dice or {}))
        self._step_for(self.constants.food_points, way)

    def eat_bonus(self, last: str) -> None:
        """Take the step onto the bonus."""
        self._step_for(self.constants.bonus_points, last)

    def nearby(self, last: str, least: int = 2) -> Cell | None:
        """A cell in the open that is some steps on from the next meal."""
        game, body = self.game, self.fed(last)
        grid, avoid = game.grid, game.obstacles(but=self.food)
        margin = grid.shorter_side // 7
        inner = grid._replace(cols=grid.cols - 2 * margin, rows=grid.rows - 2 * margin)
        least = (least + 2 * len(game.pending)) * grid.span * grid.span
        for (col, row), route in reachable(grid, body, last, avoid):
            if (col, row) in body:
                continue
            if len(route) >= least and inner.holds((col - margin, row - margin)):
                if has_exits(grid, body, route, avoid, 2 if margin else 1):
                    return col, row
        return None

    def await_food(self) -> Cell:
        """Wander until the food shows."""
        end = self.game.run.now + APPEARS_WITHIN
        while not (food := self.food):
            if self.game.run.now > end:
                raise _no_food()
            self.game.wander()
        return food

    def shows(self, number: int, times: int = 1) -> bool:
        """Whether the frame shows a number, now or soon."""
        game = self.game
        end = game.run.now + 2 * APPEARS_WITHIN
        if numbers(game.run).count(number) < times:
            game.unhurry()  # It may count up by one in each frame.
        while numbers(game.run).count(number) < times and game.run.now < end:
            game.wander()
        game.hurry()
        return numbers(game.run).count(number) >= times

    def _new_food(
        self, old: Cell | None, before: set[Cell], aimed: Cell | None
    ) -> Cell | None:
        """Another fruit may be drawn by another line."""
        fresh = [cell for cell in self.things if cell not in before]
        strangers = [cell for cell in fresh if cell != self.bonus]
        if not self.food and strangers:
            brushes = self.things[aimed if aimed in strangers else strangers[0]].shapes
            self.diet = replace(self.diet, food=self.diet.food.union(brushes))
            self.things.expect(brushes)
        cells = self.things.drawn_by(self.diet.food)
        if old in cells:
            return None
        new = [cell for cell in cells if cell in fresh]
        return self.food if self.food in new or not new else new[0]

    def _step_for(self, points: int, way: str) -> None:
        self.game.go(way)
        self.score += points * self.level
        if self._levels:
            speed = self._speed + self.constants.speed_per_level * (self.level - 1)
            self.game.hurry(min(1000 / speed, self.game.period))


def _not_eaten() -> NotEaten:
    return NotEaten(
        _(
            "The head passes over the food, and the food stays. It should be eaten, "
            "and new food should appear."
        )
    )


def _no_food() -> NoFood:
    return NoFood(
        _(
            "After a meal there is no food anywhere on the board. New food should "
            "appear at each meal."
        )
    )
