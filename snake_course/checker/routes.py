"""Finds the snake a safe way across the board."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from snake_course.checker.board import Cell, Grid

WAYS = {"right": (1, 0), "up": (0, -1), "left": (-1, 0), "down": (0, 1)}
OPPOSITE = {"right": "left", "left": "right", "up": "down", "down": "up"}
MARGIN = 2  # steps for which a cell that the tail has left is still avoided


def ahead(cell: Cell, way: str, steps: int = 1) -> Cell:
    """The cell that lies some steps away."""
    dx, dy = WAYS[way]
    return cell[0] + dx * steps, cell[1] + dy * steps


def after(body: Sequence[Cell], ways: Sequence[str]) -> list[Cell]:
    """The snake, head first, after these steps with no meal."""
    cells = list(body)
    for way in ways:
        cells = [ahead(cells[0], way), *cells[:-1]]
    return cells


def reachable(
    grid: Grid, body: Sequence[Cell], heading: str, avoid: Collection[Cell]
) -> Iterator[tuple[Cell, list[str]]]:
    """Cells and their shortest routes, nearest first, going straight by choice."""
    free_after = {cell: len(body) - i + MARGIN - 1 for i, cell in enumerate(body)}
    routes: dict[Cell, list[str]] = {body[0]: []}
    queue = deque([(body[0], heading)])
    while queue:
        cell, last = queue.popleft()
        for way in last, *WAYS:
            target = ahead(cell, way)
            if target in routes or target in avoid or way == OPPOSITE[last]:
                continue
            if grid.holds(target) and len(routes[cell]) >= free_after.get(target, 0):
                routes[target] = [*routes[cell], way]
                queue.append((target, way))
                yield target, routes[target]


def is_safe(
    grid: Grid, body: Sequence[Cell], route: Sequence[str], avoid: Collection[Cell]
) -> bool:
    """Whether the snake, one cell longer, has room to go on at the route's end."""
    longer = after([*body, body[-1]], route)
    room = reachable(grid, longer, route[-1], avoid)
    return any(islice(room, 2 * len(longer) + 10, None))
