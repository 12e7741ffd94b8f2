"""The map: a grid of tiles, each a wall or a path."""

from pysnake.rules.grid import DOWN, LEFT, RIGHT, UP, Cell, next_cell

WALL = "#"
PATH = "."
DIRECTIONS = (UP, DOWN, LEFT, RIGHT)

Tiles = list[list[str]]  # a list of rows, so a tile is tiles[row][col]


def solid(cols: int, rows: int) -> Tiles:
    """A map that is all wall."""
    return [[WALL] * cols for _ in range(rows)]


def is_path(tiles: Tiles, cell: Cell) -> bool:
    """Can you stand on this cell? Beyond the edge of the map, you cannot."""
    col, row = cell
    on_map = 0 <= row < len(tiles) and 0 <= col < len(tiles[row])
    return on_map and tiles[row][col] == PATH


def exits(tiles: Tiles, cell: Cell) -> list[Cell]:
    """The path tiles that are one move from this cell."""
    around = [next_cell(cell, direction) for direction in DIRECTIONS]
    return [other for other in around if is_path(tiles, other)]
