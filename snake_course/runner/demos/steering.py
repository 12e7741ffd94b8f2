"""Play the lessons' own snake, which is found by its exact colours."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import cycle, islice

from pysnake.rules import DOWN, LEFT, RIGHT, UP, Cell
from pysnake.rules.grid import Grid, next_cell
from snake_course.runner import Run
from snake_course.runner.recording import SHUTTER

KEYS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
FIELD, HUD_HEIGHT = 540, 60  # pixels
HEAD, FOOD = (93, 202, 165), (226, 75, 74)
TINY = 4  # cells along a side, in step 4.5
TINY_TOUR = (
    "right down left left left up up up right right right down left left down right"
)
MOST_STEPS = 300  # A lesson that has been edited must not keep us playing for ever.


@dataclass
class Sight:
    """What one frame shows. Under a veil it shows no head."""

    head: Cell | None = None
    body: set[Cell] = field(default_factory=set)
    food: Cell | None = None
    bonus: Cell | None = None


def look(run: Run, side: int = 18) -> Sight:
    """Read the middle pixel of each cell."""
    size = FIELD // side
    xs = range(size // 2, FIELD, size)
    ys = range(HUD_HEIGHT + size // 2, HUD_HEIGHT + FIELD, size)
    data = run.sample(xs, ys).tobytes()
    sight = Sight()
    for cell, colour in zip(Grid(side, side).cells(), zip(*[iter(data)] * 3)):
        red, green, _ = colour
        if colour == HEAD:
            sight.head = cell
        elif colour == FOOD:
            sight.food = cell
        elif red > green > 40:
            sight.bonus = cell
        elif green > 2 * red > 30:
            sight.body.add(cell)
    return sight


def take_step(run: Run, side: int = 18) -> Sight:
    """Let time pass until the head has moved, or for a second if it does not."""
    before = look(run, side)
    for _ in range(round(1000 / SHUTTER)):
        run.advance(SHUTTER)
        if (sight := look(run, side)).head != before.head:
            break
    return sight


def go(run: Run, route: str) -> Sight:
    """Follow a route such as "up 3 left 1": a key to press, a number of steps."""
    for word in route.split():
        if word in KEYS:
            run.press(word)
        else:
            for _ in range(int(word)):
                take_step(run)
    return look(run)


def chase(run: Run, until: Callable[[Sight], object], *, bonus: bool = False) -> Sight:
    """Steer for the food, or the bonus if asked, until something is seen."""
    sight, held = look(run), ""
    for _ in range(MOST_STEPS):
        goal = sight.bonus if bonus and sight.bonus else sight.food
        if until(sight) or sight.head is None or goal is None:
            break
        key = _towards(goal, sight.head, sight.body)
        if key != held:
            run.press(held := key)
        before, sight = sight, take_step(run)
        if sight.head == before.head:  # The snake is dead.
            break
    return sight


def eat(run: Run, meals: int = 1) -> Sight:
    """Steer onto the food, so many times."""
    food = look(run).food
    sight = chase(run, lambda sight: sight.head == food)
    return eat(run, meals - 1) if meals > 1 else sight


def tour_tiny_board(run: Run, after_step: Callable[[Sight], object]) -> None:
    """Visit the cells of the tiny board in turn, until the food is gone."""
    for key in islice(cycle(TINY_TOUR.split()), MOST_STEPS):
        run.press(key)
        sight = take_step(run, TINY)
        after_step(sight)
        if sight.food is None:
            break


def _towards(goal: Cell, head: Cell, body: set[Cell]) -> str:
    """The key that leads nearest to the goal, of those that leave room to move."""
    free = set(Grid(18, 18).cells()) - body - {head}

    def cost(key: str) -> tuple[int, int]:
        col, row = cell = next_cell(head, KEYS[key])
        room = _room(cell, free, enough=2 * len(body))
        return -room, abs(col - goal[0]) + abs(row - goal[1])

    return min(KEYS, key=cost)


def _room(start: Cell, free: set[Cell], enough: int) -> int:
    """How many free cells can be reached from here, counting up to enough."""
    reached: set[Cell] = set()
    edge = {start} & free
    while edge and len(reached) < enough:
        reached |= edge
        edge = {next_cell(cell, way) for cell in edge for way in KEYS.values()}
        edge = edge & free - reached
    return min(len(reached), enough)
