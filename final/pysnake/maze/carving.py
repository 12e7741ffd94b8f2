"""Carving a maze by randomised depth-first search.

Rooms lie on every second row and column, with a wall between neighbours. A digger
tunnels to a random room that it has not seen, and walks back when there is none.
It enters each room once, so there is exactly one route between any two tiles.
"""

from collections.abc import Iterator
from random import Random

from pysnake.maze.tiles import DIRECTIONS
from pysnake.rules.grid import Cell, next_cell

Tunnel = list[Cell]  # the wall between two rooms, and then the second room


def carve(cols: int, rows: int, random: Random) -> list[Cell]:
    """Every path tile of a new maze, in the order in which it was dug."""
    across, down = room_lines(cols), room_lines(rows)
    rooms = {(col, row) for col in across for row in down}
    first = (random.choice(across), random.choice(down))
    order = [first]
    dug = {first}  # The same cells again: a set is quick to search.
    trail = [first]  # The way back. Recursion would overflow in a large maze.
    while trail:
        closed = [way for way in tunnels(trail[-1], rooms) if dug.isdisjoint(way[:-1])]
        onward = [way for way in closed if way[-1] not in dug]
        if onward:
            cells = random.choice(onward)
            trail.append(cells[-1])
        else:
            # Dig half way into any wall that is two tiles thick, then go back.
            cells = [way[0] for way in closed if len(way) == 3]
            trail.pop()
        order.extend(cells)
        dug.update(cells)
    return order


def room_lines(length: int) -> list[int]:
    """The columns (or rows) that hold rooms: 1, 3, 5, 7 for a length of 9.

    An even length has one tile to spare. It goes in the middle, so that the border
    stays one tile thick: 1, 3, 6, 8 for a length of 10.
    """
    lines = list(range(1, length - 1, 2))
    if length % 2 == 0:
        for index in range(len(lines) // 2, len(lines)):
            lines[index] += 1
    return lines


def tunnels(room: Cell, rooms: set[Cell]) -> Iterator[Tunnel]:
    """The tunnels that could join a room to each of its neighbours."""
    for direction in DIRECTIONS:
        first = next_cell(room, direction)
        second = next_cell(first, direction)
        if second in rooms:
            yield [first, second]
        elif (third := next_cell(second, direction)) in rooms:
            yield [first, second, third]
