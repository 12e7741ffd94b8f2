"""The best player: a search through time, under the traffic rules of streets.py.

Three ideas make it quick.

1. It knows when the tail will leave each cell, so it heads for gaps that are not
   open yet, and it can take a longer way in order to arrive as they open.
2. It may close a ring, if the tail will open that ring again before the next meal.
   The rule need only hold when the snake eats, as nothing unforeseen happens between.
3. It keeps beside its own body and out of the middle. That leaves the free cells in
   one wide piece, where the next food will be easy to reach.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from pysnake.autopilot.board import Board, direction_to, distance
from pysnake.autopilot.pilot import PlayerError
from pysnake.autopilot.streets import Post, Step, Streets
from pysnake.rules import RIGHT, Cell, Direction
from pysnake.rules.grid import Grid

# A step costs 1. The other numbers were found by trying a few values of each.
NEW_POST_COST = 1.0  # more for a step that is not beside the body or the wall
MIDDLE_COST = 0.5  # more for a step in the very middle; nothing in a corner
COST_TO_COME = 1.5  # our guess for each step that a route has still to take


class Hold(NamedTuple):
    """The last cell from which the snake held a post, and when that cell is free."""

    cell: Cell
    until: int


Holds = dict[Post, Hold]


class Route(NamedTuple):
    """A way from the head to a cell. Time is counted in steps from now."""

    cell: Cell
    time: int
    cost: float
    safe_at: int  # when the last ring that it has closed will be open again
    holds: Holds  # the posts that it held before this cell
    before: "Route | None"  # the same route, one step shorter

    def cells(self) -> list[Cell]:
        """The cells to visit, nearest first."""
        cells = []
        route = self
        while route.before:
            cells.append(route.cell)
            route = route.before
        return cells[::-1]


class Best:
    """Plan the way to each food, and keep to the plan."""

    def __init__(self) -> None:
        self.streets: Streets | None = None
        self.plan: list[Cell] = []

    def choose(self, board: Board) -> Direction:
        """Follow the plan, and make a new one when it runs out."""
        if not self.plan:
            self.streets = self.streets or streets_for(board)
            with no_garbage_collection():
                self.plan = Planner(board, self.streets).search().cells()
        return direction_to(board.head, self.plan.pop(0))


class Planner:
    """One search for the food, from one board."""

    def __init__(self, board: Board, streets: Streets) -> None:
        self.board = board
        self.streets = streets
        # A cell is busy for as many steps as the snake is long. We add one because it
        # is about to eat, and another if it could run over the bonus on the way.
        self.busy_for = len(board.body) + 1 + (board.bonus is not None)
        self.free_at = {cell: self.busy_for - i for i, cell in enumerate(board.body)}
        self.body_holds = {
            post: Hold(cell, self.free_at[cell])
            for cell in reversed(board.body)
            for post in streets.posts[cell]
        }

    def search(self) -> Route:
        """A cheap route to the food, by A* search.

        If that takes too long, give the longest route so far that ends safely. The
        tail moves on while we follow it, so the next search has less in its way.
        """
        longest = Route(self.board.head, 0, 0.0, 0, {}, None)
        order = count()  # Of two routes that look equally good, the older goes first.
        queue = [(0.0, next(order), longest)]
        seen: set[tuple[Cell, int, bool]] = set()
        limit = search_limit(self.board.cols * self.board.rows)
        while queue and (len(seen) < limit or longest.time == 0):
            _, _, route = heappop(queue)
            safe = route.safe_at <= route.time
            if (route.cell, route.time, safe) in seen:
                continue
            seen.add((route.cell, route.time, safe))
            if route.cell == self.board.food:
                return route
            if safe and route.time > longest.time:
                longest = route
            holds = self.holds_after(route)
            for step in self.streets.exits[route.cell]:
                if longer := self.extend(route, step, holds):
                    heappush(queue, (self.estimate(longer), next(order), longer))
        return longest

    def holds_after(self, route: Route) -> Holds:
        """The posts that a route has held, with those of its last cell."""
        hold = Hold(route.cell, route.time + self.busy_for)
        return route.holds | dict.fromkeys(self.streets.posts[route.cell], hold)

    def extend(self, route: Route, step: Step, holds: Holds) -> Route | None:
        """The route with one more step, or None if that step is not allowed."""
        time = route.time + 1
        if time < self.free_at.get(step.to, 0):
            return None
        cost = route.cost + 1 + MIDDLE_COST * self.middleness(step.to)
        safe_at = route.safe_at
        if step.takes:
            hold = holds.get(step.takes) or self.body_holds.get(step.takes)
            if hold is None or hold.until <= time:
                cost += NEW_POST_COST
            elif hold.cell != step.beside:  # This step closes a ring.
                if step.takes in holds:
                    return None  # The route could run into itself.
                cost += NEW_POST_COST
                safe_at = max(safe_at, hold.until)
        if step.to == self.board.food and time < safe_at:
            return None
        return Route(step.to, time, cost, safe_at, holds, route)

    def estimate(self, route: Route) -> float:
        """Guess what a route will have cost by the time that it eats."""
        steps = max(distance(route.cell, self.board.food), route.safe_at - route.time)
        return route.cost + COST_TO_COME * steps

    def middleness(self, cell: Cell) -> float:
        """From 0 in a corner of the board to nearly 1 in the middle."""
        col, row = cell
        cols, rows = self.board.cols, self.board.rows
        return min(col, cols - 1 - col) / cols + min(row, rows - 1 - row) / rows


def search_limit(cells: int) -> int:
    """How many routes one search may try.

    A search covers cells and times, so its work grows as the square of the board.
    On the default board, a thousand routes fit easily into one step of level 10.
    """
    return min(max(cells**2 // 100, 1_000), 20_000)


def streets_for(board: Board) -> Streets:
    """The streets that run the way that a new snake lies."""
    if board.cols % 2 == 1 or board.rows % 2 == 1:
        raise PlayerError(
            f"The best player cannot play on {board.cols}x{board.rows}: its one-way "
            "streets come in pairs. Make both the width and the height even."
        )
    col, row = board.head
    straight = tuple((col - i, row) for i in range(len(board.body)))
    if board.body != straight or board.direction != RIGHT:
        raise PlayerError(
            "The best player cannot take over a snake that has turned. "
            "Start it on a new game."
        )
    return Streets(Grid(board.cols, board.rows), rightward_row=row)


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """Keep Python from checking all of its memory, which takes longer than a search.

    Making thousands of routes would set that off. They are freed without it.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
