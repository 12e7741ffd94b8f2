"""The best player: a search through time, under the traffic rules of streets.py.

Three ideas make it quick.

1. It knows when the tail will leave each cell, so it heads for gaps that are not
   open yet, and it can take a longer way in order to arrive as they open.
2. It may close a ring, if the tail will open that ring again before the next meal.
   The rule need only hold when the snake eats, as nothing unforeseen happens between.
3. It keeps beside its own body and out of the middle. That leaves the free cells in
   one wide piece, where the next food will be easy to reach.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from pysnake.autopilot.board import Board, direction_to, distance
from pysnake.autopilot.pilot import PlayerError
from pysnake.autopilot.streets import Post, Step, Streets, streets
from pysnake.rules import RIGHT, Cell, Direction
from pysnake.rules.grid import Grid

# A step costs 1. docs/autopilot.md says how the other numbers were chosen.
NEW_POST_COST = 1.0  # more for a step that is not beside the body or the wall
MIDDLE_COST = 0.5  # more for a step in the very middle; nothing in a corner
COST_TO_COME = 1.5  # our guess for each step that a route has still to take


class Hold(NamedTuple):
    """Where the snake let go of a post, and when its tail will have gone from there."""

    cell: Cell
    until: int


class Route(NamedTuple):
    """A way from the head to a cell. Time is counted in steps from now."""

    cell: Cell
    time: int
    cost: float
    safe_at: int  # when the last ring that it has closed will be open again
    holds: dict[Post, Hold]  # the posts that it has let go of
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
        self.streets: Streets = {}
        self.plan: list[Cell] = []

    def choose(self, board: Board) -> Direction:
        """Follow the plan, and make a new one when it runs out."""
        if not self.plan:
            self.streets = self.streets or streets_for(board)
            self.plan = Planner(board, self.streets).search().cells()
        return direction_to(board.head, self.plan.pop(0))


class Planner:
    """One search for the food, from one board."""

    def __init__(self, board: Board, streets: Streets) -> None:
        self.board = board
        self.streets = streets
        # A cell is busy for as many steps as the snake is long, and one more because
        # it is about to eat. It may also run over the bonus on the way.
        self.busy_for = len(board.body) + 1 + (board.bonus is not None)
        self.free_at = {cell: self.busy_for - i for i, cell in enumerate(board.body)}
        self.holds = {
            step.drops: Hold(cell, self.free_at[cell])
            for cell, step in steps_of_body(board, streets)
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
        limit = search_limit(len(self.streets))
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
            for step in self.streets[route.cell]:
                if longer := self.extend(route, step):
                    heappush(queue, (self.estimate(longer), next(order), longer))
        return longest

    def extend(self, route: Route, step: Step) -> Route | None:
        """The route with one more step, or None if that step is not allowed."""
        time = route.time + 1
        if time < self.free_at.get(step.to, 0):
            return None
        cost = route.cost + 1 + MIDDLE_COST * self.middleness(step.to)
        safe_at = route.safe_at
        if step.takes:
            hold = route.holds.get(step.takes) or self.holds.get(step.takes)
            if hold is None or hold.until <= time:
                cost += NEW_POST_COST
            elif hold.cell != step.beside:  # This step closes a ring.
                if step.takes in route.holds:
                    return None  # The route could run into itself.
                cost += NEW_POST_COST
                safe_at = max(safe_at, hold.until)
        if step.to == self.board.food and time < safe_at:
            return None
        holds = route.holds | {step.drops: Hold(route.cell, route.time + self.busy_for)}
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
    On the default board, 1,500 routes fit easily into one step of level 10.
    """
    return min(max(cells**2 // 70, 1_500), 20_000)


def steps_of_body(board: Board, streets: Streets) -> Iterator[tuple[Cell, Step]]:
    """Each cell of the body but the head, tail first, and the step that left it."""
    for cell, onward in pairwise(reversed(board.body)):
        for step in streets[cell]:
            if step.to == onward:
                yield cell, step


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
    return streets(Grid(board.cols, board.rows), row % 2)
