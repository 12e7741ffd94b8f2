"""`bench maze`: does the time to make and solve a maze grow in step with its tiles?"""

import time

from pysnake.maze.maze import MAX_SIDE, Maze
from snake_course.authoring.benchmarks._figures import parser_for, report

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
    """Print the time per tile at each size, and the most over that of the smallest."""
    as_json = parser_for("maze", __doc__).parse_args(argv).json
    times = measure(rounds=5)
    figures = {
        "microseconds_per_tile": {f"{s}x{s}": times[s] * 1e6 for s in SIDES},
        "tile_growth": max(times.values()) / times[SIDES[0]],
    }
    return report(figures, as_json)
