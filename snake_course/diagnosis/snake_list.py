"""Finds the variable that holds the snake, and compares it with the picture."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from snake_course.diagnosis.watching import Snapshot
from snake_course.runner import Shape
from snake_course.sight.grid import Point, apart

SHORTEST = 3  # cells. Two pairs might as well be a queue of turns.


class SnakeList(NamedTuple):
    """The list of the snake's cells."""

    name: str
    is_whole: bool  # each cell was always next to the one before
    is_shown: bool  # the picture always had a shape for each cell


def find_snake_list(snapshots: Sequence[Snapshot]) -> SnakeList | None:
    """The list of places that most often lie in a chain."""
    seen = [
        dict(
            pair
            for scope in snapshot.scopes
            for pair in _lists(json.loads(scope.nodes))
        )
        for snapshot in snapshots
    ]
    chains = Counter(
        name for lists in seen for name, cells in lists.items() if _is_chain(cells)
    )
    if not chains:
        return None
    name = chains.most_common(1)[0][0]
    snakes = [
        (lists.get(name, []), snapshot) for lists, snapshot in zip(seen, snapshots)
    ]
    return SnakeList(
        name,
        all(_is_chain(cells) for cells, _snapshot in snakes),
        all(_is_drawn(cells, snapshot.shapes) for cells, snapshot in snakes if cells),
    )


def _lists(nodes: list[dict[str, Any]]) -> Iterator[tuple[str, list[Point]]]:
    for node in nodes:
        parts = node.get("parts", [])
        if node.get("listed") and all(part.get("place") for part in parts):
            yield node["name"].strip("'"), [tuple(p["place"][:2]) for p in parts]
        elif not node.get("listed"):
            yield from _lists(parts)


def _is_chain(cells: list[Point]) -> bool:
    steps = {abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(cells)}
    return len(cells) >= SHORTEST and len(steps) == 1 and len(set(cells)) == len(cells)


def _is_drawn(cells: list[Point], shapes: Sequence[Shape]) -> bool:
    """Whether some shapes lie as the cells do, at the scale of their own spacing."""
    centres = [shape.centre for shape in shapes]
    x, y = cells[0]
    step = apart(cells[0], cells[1]) if len(cells) > 1 else 0
    for head in centres:
        for scale in {apart(head, other) / (step or 1) for other in centres} - {0}:
            wanted = (
                (head[0] + scale * (col - x), head[1] + scale * (row - y))
                for col, row in cells
            )
            if all(any(apart(one, c) < 3 for c in centres) for one in wanted):
                return True
    return False
