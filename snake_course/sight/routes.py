"""Finds the snake a safe way across the board."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, islice, pairwise

from snake_course.sight.grid import OPPOSITE, WAYS, Cell, Grid, ahead

MOST_TRIES = 3000
MARGIN = 2  # steps for which a cell that the tail has left is still avoided


def after(body: Sequence[Cell], ways: Sequence[str]) -> list[Cell]:
    """The snake, head first, after these steps with no meal."""
    cells = list(body)
    for way in ways:
        cells = [ahead(cells[0], way), *cells[:-1]]
    return cells


def path(start: Cell, ways: Sequence[str]) -> list[Cell]:
    """The cells that these steps enter."""
    return list(accumulate(ways, ahead, initial=start))[1:]


def is_safe(
    grid: Grid,
    body: Sequence[Cell],
    heading: str,
    ways: Sequence[str],
    avoid: Collection[Cell],
) -> bool:
    """Whether these steps keep the snake on the board, and clear of itself."""
    cells = deque(body, maxlen=len(body))
    for last, way in pairwise([heading, *ways]):
        head = ahead(cells[0], way)
        is_free = grid.holds(head) and head not in cells and head not in avoid
        if way == OPPOSITE[last] or not is_free:
            return False
        cells.appendleft(head)
    return True


def reachable(
    grid: Grid, body: Sequence[Cell], heading: str, avoid: Collection[Cell]
) -> Iterator[tuple[Cell, list[str]]]:
    """Cells and their shortest routes, nearest first, going straight by choice."""
    free_after = _free_after(body)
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


def exits(
    grid: Grid, body: Sequence[Cell], heading: str, avoid: Collection[Cell]
) -> Iterator[str]:
    """The ways in which the snake can go on until its tail has passed this place."""
    for way in dict.fromkeys((heading, *WAYS)):
        if way != OPPOSITE[heading] and _survives(grid, body, way, avoid):
            yield way


def has_exits(
    grid: Grid,
    body: Sequence[Cell],
    route: Sequence[str],
    avoid: Collection[Cell],
    wanted: int,
) -> bool:
    """Whether the snake, one cell longer, has this many exits at the route's end."""
    longer = after([*body, body[-1]], route)
    return any(islice(exits(grid, longer, route[-1], avoid), wanted - 1, None))


def _survives(
    grid: Grid, body: Sequence[Cell], way: str, avoid: Collection[Cell]
) -> bool:
    """Hunt, depth first, for a path that is longer than the snake."""
    free_after = _free_after(body)
    paths = [([ahead(body[0], way)], way)]
    for _ in range(MOST_TRIES):
        if not paths:
            break
        path, last = paths.pop()
        cell = path[-1]
        blocked = cell in avoid or len(path) <= free_after.get(cell, 0)
        if blocked or not grid.holds(cell) or cell in path[:-1]:
            continue
        if len(path) > len(body) + MARGIN:
            return True
        turns = [way for way in WAYS if way not in (last, OPPOSITE[last])]
        paths += [([*path, ahead(cell, way)], way) for way in (*turns, last)]
    return False


def _free_after(body: Sequence[Cell]) -> dict[Cell, int]:
    """After how many steps each of the snake's cells may be entered."""
    return {cell: len(body) - i + MARGIN - 1 for i, cell in enumerate(body)}
