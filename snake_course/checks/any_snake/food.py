"""The checks on eating. Loaded dice decide where the next food falls."""

from collections import Counter
from collections.abc import Collection
from itertools import cycle

from snake_course.checks.any_snake.examiner import AnySnakeExaminer
from snake_course.checks.any_snake.opening import reopen
from snake_course.checks.any_snake.steering import (
    NO_ROOM,
    is_open,
    measure,
    path,
    routes,
    wander,
)
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.sight.board import Cell
from snake_course.sight.follower import MEMORY, Follower, Lost
from snake_course.sight.routes import WAYS
from snake_course.sight.view import View, alike

THROWS = 3  # loaded at a meal: a column, a row, and perhaps a kind of food
AIM = 0.37  # the throw whose landing place the snake will lie on
ELSEWHERE = (0.62, 0.5)
OTHER_DICE = (0.6, 0.3, 0.3, 0.7)
TRIES = 4
NO_AIM = "The checker could not make the food fall where it wanted."
NO_FOOD = "The checker could not find the food, or could not eat it."


def grows(examiner: AnySnakeExaminer) -> str:
    """The snake is longer after a meal, and only then."""
    game, crossed, fed = examiner.new_game(), [], 0
    length = measure(game)
    if length is None:
        raise Fault(
            "The snake gets longer at every step, food or no food. Remove its tail "
            "when it has not eaten, and paint the background again in each frame."
        )
    for _ in range(TRIES):
        food = _find_food(game, examiner.not_food)
        if food is None:
            break
        try:
            others = game.items
            _eat(game, food, ELSEWHERE[fed % 2])
            if _length(game) > length:
                return "The snake grows when it eats."
        except Lost:
            if game.run.ending and game.run.ending.kind != "exit":
                raise
            examiner.not_food.add(food)  # an obstacle, it may be
            game = examiner.new_game()
            length = _length(game)
            continue
        if food in game.items:
            examiner.not_food.add(food)
            crossed.append(food)
        elif game.items - others:
            fed += 1
    if fed >= 3:
        raise Fault(
            "The food is eaten, but the snake stays as long as it was. At a meal, "
            "add the new head and keep the tail."
        )
    if crossed and not fed and _falls_by_chance(examiner, crossed[0], game):
        raise Fault(
            "The snake passes over the food and does not eat it. Put the food on the "
            "same grid as the snake, and compare the head with it at each step."
        )
    raise Unknown(NO_FOOD)


def _falls_by_chance(examiner: AnySnakeExaminer, cell: Cell, game: Follower) -> bool:
    """Whether other dice put this thing elsewhere, as they would not a decoration."""
    assert examiner.opening
    if len(game.items) > 4:
        return False
    view = View(reopen(examiner, examiner.opening, OTHER_DICE), game.lattice)
    examiner.following = None
    return view.differs(game.first_view, cell)


def food_free(examiner: AnySnakeExaminer) -> str:
    """Food does not fall on the snake, even when the dice point there."""
    game = examiner.game()
    aim = _meal(examiner, game, AIM)
    for throw in cycle(ELSEWHERE):
        _meal(examiner, game, throw)
        if game.length >= 5 or game.steps > 300:
            break
    if not _obeys(game, aim, AIM):
        raise Unknown(NO_AIM)
    others = _eat_across(examiner, game, aim)
    covered = game.future[: max(1, game.length - 2)]  # the tail may move on first
    _length(game)
    if _await_food(game, examiner.not_food | others) in covered:
        raise Fault(
            "New food can appear on the snake's own body. Choose its place from the "
            "cells that are free, or choose again until it is on a free one."
        )
    return "New food keeps off the snake."


def _eat_across(examiner: AnySnakeExaminer, game: Follower, aim: Cell) -> set[Cell]:
    """Eat with the dice pointing at the snake. Gives what else was on the field.

    A slightly higher throw puts food beside `aim`, whether the program throws for a
    column and a row, or once for a cell. The snake then comes to it by way of `aim`.
    """
    cols, rows = len(game.field.cols), len(game.field.rows)
    for throw in AIM + 1.3 / max(cols, rows), AIM + 2.2 / (cols * rows):
        food = _meal(examiner, game, throw)
        if not _obeys(game, food, throw):
            raise Unknown(NO_AIM)
        others = game.items - {aim, food}
        if route := _route_over(game, aim, food):
            _arrive(game, route, AIM)
            return others
    _eat(game, food, throw)  # the same throw again points at the head
    return others


def grown_game(examiner: AnySnakeExaminer) -> Follower:
    """A game whose snake is long enough to bite itself."""
    game = examiner.game()
    _length(game)
    for throw in ELSEWHERE * 2:
        if game.length >= 3:
            return game
        _meal(examiner, game, throw)
    raise Unknown("The checker could not make the snake long enough to try this.")


def _length(game: Follower) -> int:
    length = measure(game)
    if length is None:
        raise Unknown("The checker could not find the end of the snake.")
    return length


def _meal(examiner: AnySnakeExaminer, game: Follower, throw: float) -> Cell:
    """Eat, and give the place of the next food."""
    food = _await_food(game, examiner.not_food)
    others = game.items - {food}
    _eat(game, food, throw)
    _length(game)
    return _await_food(game, examiner.not_food | others)


def _eat(game: Follower, food: Cell, throw: float) -> None:
    for cell, route in routes(game, onto={food}):
        if cell == food:
            return _arrive(game, route, throw)
    raise Unknown(NO_ROOM)


def _arrive(game: Follower, route: list[str], throw: float) -> None:
    game.go(*route[:-1])
    game.run.load_dice(*[throw] * THROWS)
    game.go(route[-1])


def _await_food(game: Follower, but: Collection[Cell]) -> Cell:
    for _ in range(2 * MEMORY):
        if food := _find_food(game, but):
            return food
        wander(game)
    raise Unknown(NO_FOOD)


def _find_food(game: Follower, but: Collection[Cell]) -> Cell | None:
    """The likeliest thing: one that is new, lasts, is alone of its kind and is bold."""
    kinds = Counter(game.view.looks.values())

    def promise(cell: Cell) -> tuple[object, ...]:
        step, look = game.sightings[cell][-1]
        new = not alike(look, game.first_view.looks[cell])
        lately = sum(step > game.steps - 3 for step, _ in game.sightings[cell])
        return (
            new and cell not in game.first_cells and lately > 0,
            kinds[look] <= 1,
            cell in game.field.inner,
            game.field.contrast(game.view, cell),
            cell,
        )

    return max(game.items.difference(but), key=promise, default=None)


def _obeys(game: Follower, cell: Cell, throw: float) -> bool:
    """Whether food fell about where the dice pointed, by column or by row."""
    return any(
        abs((at - line.start + 0.5) / len(line) - throw) < 0.1
        for at, line in zip(cell, (game.field.cols, game.field.rows))
    )


def _route_over(game: Follower, aim: Cell, food: Cell) -> list[str] | None:
    """Steps to the food that leave the middle of the snake lying on `aim`."""
    dx, dy = food[0] - aim[0], food[1] - aim[1]
    across = ["right" if dx > 0 else "left"] * abs(dx)
    down = ["down" if dy > 0 else "up"] * abs(dy)
    if not 0 < abs(dx) + abs(dy) <= game.length - 3:
        return None
    free = game.field.cells - (game.items - {food}) - game.view.written
    for cell, route in routes(game):
        for way in WAYS:
            for last in [way, *across, *down], [way, *down, *across]:
                cells = path(cell, last)
                if cells[0] == aim and free.issuperset(cells):
                    if is_open(game, [*route, *last]):
                        return [*route, *last]
    return None
