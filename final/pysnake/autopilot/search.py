"""The searching player takes the shortest path, if it can reach its tail afterwards.

A snake that can reach its tail has a way out, because the tail moves on. But this
player leaves gaps, so on a crowded board it may die, or chase its tail for ever.
"""

from collections import deque
from dataclasses import replace

from pysnake.autopilot.board import Board, direction_to, distance
from pysnake.rules import Cell, Direction


class Search:
    """Go for the food when that is safe, and play for time when it is not."""

    def __init__(self) -> None:
        self.plan: list[Cell] = []

    def choose(self, board: Board) -> Direction:
        """Follow the plan, and make a new one when it runs out."""
        if not self.plan:
            path = shortest_path(board, board.food)
            if not path or not can_reach_tail(after(board, path)):
                return play_for_time(board)
            self.plan = path
        return direction_to(board.head, self.plan.pop(0))


def shortest_path(board: Board, goal: Cell) -> list[Cell]:
    """The cells from the head to the goal, by breadth-first search; [] if none."""
    queue = deque(board.ahead(direction) for direction in board.safe_directions())
    came_from = dict.fromkeys(queue, board.head)
    while queue and goal not in came_from:
        cell = queue.popleft()
        for other in board.neighbours(cell):
            if other not in came_from and (other == goal or other not in board.cells):
                came_from[other] = cell
                queue.append(other)
    if goal not in came_from:
        return []
    path = [goal]
    while came_from[path[-1]] != board.head:
        path.append(came_from[path[-1]])
    return path[::-1]


def after(board: Board, path: list[Cell]) -> Board:
    """Imagine the board once the snake has gone along this path."""
    trail = (*reversed(path), *board.body)
    length = len(board.body) + (board.food in path) + (board.bonus in path)
    direction = direction_to(trail[1], trail[0])
    return replace(board, body=trail[:length], direction=direction)


def can_reach_tail(board: Board) -> bool:
    """Is there a way to the tail over free cells? A full board needs none."""
    full = len(board.body) == board.cols * board.rows
    return full or bool(shortest_path(board, board.tail))


def play_for_time(board: Board) -> Direction:
    """Keep the tail in reach, and move away from the food to leave it room."""

    def merit(direction: Direction) -> tuple[bool, int]:
        cell = board.ahead(direction)
        return can_reach_tail(after(board, [cell])), distance(cell, board.food)

    return max(board.safe_directions(), key=merit, default=board.direction)
