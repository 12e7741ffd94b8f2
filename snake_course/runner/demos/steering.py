"""Play the lessons' own snake, which is found by its exact colours."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import cycle, islice

from pysnake.rules import DOWN, LEFT, RIGHT, UP, Cell
from pysnake.rules.grid import Grid, next_cell
from snake_course.content.constants import constants_at
from snake_course.content.steps import LESSONS, lesson_steps
from snake_course.runner import Run
from snake_course.runner.recording import SHUTTER

ARROWS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
OURS = constants_at(lesson_steps(LESSONS[-1])[-1].name)
BOARD = Grid(OURS.cols, OURS.rows)
HEAD, FOOD = OURS.head_colour, OURS.food_colour
TINY = 4  # cells along a side, in step 4.5
TINY_TOUR = (
    "right down left left left up up up right right right down left left down right"
)
MOST_STEPS = 300  # A lesson that has been edited must not keep us playing for ever.


@dataclass
class Showing:
    """What one frame shows. Under a veil it shows no head."""

    head: Cell | None = None
    body: set[Cell] = field(default_factory=set)
    food: Cell | None = None
    bonus: Cell | None = None


def look(run: Run, side: int = 0) -> Showing:
    """Read the middle pixel of each cell. `side` is for a board of another size."""
    board = Grid(side, side) if side else BOARD
    size = (run.size or (OURS.width,))[0] // board.cols
    xs = range(size // 2, board.cols * size, size)
    ys = range(OURS.hud_height + size // 2, OURS.hud_height + board.rows * size, size)
    data = run.sample(xs, ys).tobytes()
    showing = Showing()
    for cell, colour in zip(board.cells(), zip(*[iter(data)] * 3)):
        red, green, _ = colour
        if colour == HEAD:
            showing.head = cell
        elif colour == FOOD:
            showing.food = cell
        elif colour == OURS.body_colour:
            showing.body.add(cell)
        elif red > green > 40:
            showing.bonus = cell
        elif green > 2 * red > 30:
            showing.body.add(cell)
    return showing


def take_step(run: Run, side: int = 0) -> Showing:
    """Let time pass until the head has moved, or for a second if it does not."""
    before = look(run, side)
    for _ in range(round(1000 / SHUTTER)):
        run.advance(SHUTTER)
        if (showing := look(run, side)).head != before.head:
            break
    return showing


def go(run: Run, route: str) -> Showing:
    """Follow a route such as "up 3 left 1": a key to press, a number of steps."""
    for word in route.split():
        if word in ARROWS:
            run.press(word)
        else:
            for _ in range(int(word)):
                take_step(run)
    return look(run)


def chase(
    run: Run, until: Callable[[Showing], object], *, bonus: bool = False
) -> Showing:
    """Steer for the food, or the bonus if asked, until something is seen."""
    showing, held = look(run), ""
    for _ in range(MOST_STEPS):
        goal = showing.bonus if bonus and showing.bonus else showing.food
        if until(showing) or showing.head is None or goal is None:
            break
        key = _towards(goal, showing.head, showing.body)
        if key != held:
            run.press(held := key)
        before, showing = showing, take_step(run)
        if showing.head == before.head:  # The snake is dead.
            break
    return showing


def eat(run: Run, meals: int = 1) -> Showing:
    """Steer onto the food, so many times."""
    food = look(run).food
    showing = chase(run, lambda showing: showing.head == food)
    return eat(run, meals - 1) if meals > 1 else showing


def tour_tiny_board(run: Run, after_step: Callable[[Showing], object]) -> None:
    """Visit the cells of the tiny board in turn, until the food is gone."""
    for key in islice(cycle(TINY_TOUR.split()), MOST_STEPS):
        run.press(key)
        showing = take_step(run, TINY)
        after_step(showing)
        if showing.food is None:
            break


def _towards(goal: Cell, head: Cell, body: set[Cell]) -> str:
    """The key that leads nearest to the goal, of those that leave room to move."""
    free = set(BOARD.cells()) - body - {head}

    def cost(key: str) -> tuple[int, int]:
        col, row = cell = next_cell(head, ARROWS[key])
        room = _room(cell, free, enough=2 * len(body))
        return -room, abs(col - goal[0]) + abs(row - goal[1])

    return min(ARROWS, key=cost)


def _room(start: Cell, free: set[Cell], enough: int) -> int:
    """How many free cells can be reached from here, counting up to enough."""
    reached: set[Cell] = set()
    edge = {start} & free
    while edge and len(reached) < enough:
        reached |= edge
        edge = {next_cell(cell, way) for cell in edge for way in ARROWS.values()}
        edge = edge & free - reached
    return min(len(reached), enough)
