"""`bench maze`: does the time to make and solve a maze grow in step with its tiles?"""

import argparse
import json
import time

from pysnake.maze.maze import MAX_SIDE, Maze
from snake_course.paths import command

SIDES = (21, 51, 100, 201, MAX_SIDE)
TILES_PER_ROUND = 200_000  # Small mazes are repeated, so that each size runs as long.


def seconds_per_tile(side: int) -> float:
    """CPU time to carve a square maze, place its ends, solve it and write it out."""
    count = max(1, TILES_PER_ROUND // side**2)
    began = time.process_time()
    for seed in range(count):
        maze = Maze(side, side, seed)
        maze.route_from(maze.start)
        str(maze)
    return (time.process_time() - began) / (count * side**2)


def measure(rounds: int) -> dict[int, float]:
    """The best time per tile at each side. Sizes take turns, so they share any load."""
    timings = [[seconds_per_tile(side) for side in SIDES] for _ in range(rounds)]
    return {side: min(times) for side, times in zip(SIDES, zip(*timings))}


def main(argv: list[str]) -> int:
    """Print the time per tile at each size, and its ratio to that of the smallest."""
    parser = argparse.ArgumentParser(prog=command("bench maze"), description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    as_json = parser.parse_args(argv).json
    times = measure(rounds=5)
    growth = {side: times[side] / times[SIDES[0]] for side in SIDES}
    if as_json:
        figures = {
            "microseconds_per_tile": {f"{s}x{s}": times[s] * 1e6 for s in SIDES},
            "tile_growth": max(growth.values()),
        }
        print(json.dumps(figures, indent=2))
        return 0
    print("   size    tiles  ms a maze  time a tile, against the smallest")
    for side in SIDES:
        size, tiles = f"{side}x{side}", side**2
        milliseconds = times[side] * tiles * 1000
        print(f"{size:>7} {tiles:>8} {milliseconds:>10.1f}  {growth[side]:.2f}")
    return 0
