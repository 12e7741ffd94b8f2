"""Whether a mutant plays as its lesson does, decided without the checker.

A bot plays the lesson, and its keys are replayed on the mutant, frame by frame.
"""

import random
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from pysnake.rules import Cell
from snake_course.runner import Run
from snake_course.runner.demos.steering import ARROWS

Bot = Callable[[Run, "Sitting"], Iterator[list[str]]]  # the actions before each frame

CELL, BAND = 30, 60  # pixels
SNAKE_WIDTH, FOOD_WIDTH = 26, 24
SET_OFF = "right"  # A new snake waits for a key.


@dataclass(frozen=True)
class Sitting:
    """A bot's turn at a lesson, on a board of some size."""

    bot: Bot
    frames: int
    last_action: str
    cols: int = 18
    rows: int = 18
    seed: int = 0


def mash(run: Run, sitting: Sitting) -> Iterator[list[str]]:
    """Quick turns, reversals, pauses, stalls, deaths and restarts, at random."""
    dice = random.Random(sitting.seed)
    actions = [*ARROWS, *"wasd"] * 3 + ["p", "space", "r", "return", "stall", "x"]
    while True:
        yield dice.choices(actions, k=dice.randint(1, 4))
        yield from [[]] * dice.choice([0, 3, 7, 7, 7, 15, 70])


def chase(run: Run, sitting: Sitting) -> Iterator[list[str]]:
    """Take the safe step that ends nearest to the food, and restart after dying."""
    for snake, food in _steps(run):
        if "Game over" in run.texts:
            yield ["r"]
        elif snake and food:
            col, row = snake[0]
            choices = [
                (abs(col + dx - food[0][0]) + abs(row + dy - food[0][1]), key)
                for key, (dx, dy) in ARROWS.items()
                if (col + dx, row + dy) not in snake[:-1]
                and col + dx in range(sitting.cols)
                and row + dy in range(sitting.rows)
            ]
            yield [min(choices)[1]] if choices else []
        else:
            yield []


def sweep(run: Run, sitting: Sitting) -> Iterator[list[str]]:
    """Go round every cell of an 8 x 4 board, and restart after winning."""
    corners = {(0, 0): "right", (1, 2): "right", (7, 1): "left", (7, 3): "left"}
    corners |= {(7, 0): "down", (1, 1): "down", (7, 2): "down", (0, 3): "up"}
    for snake, _ in _steps(run):
        if "You win!" in run.texts:
            yield from [[]] * 30 + [["r", SET_OFF]]
        else:
            yield [corners[snake[0]]] if snake and snake[0] in corners else []


SITTINGS = (
    # Lesson 3 has no restart, so it needs many short games.
    *(Sitting(mash, 150, "escape", seed=seed) for seed in range(1, 9)),
    Sitting(mash, 1000, "escape"),
    Sitting(chase, 3000, "close"),
    Sitting(sweep, 2000, "escape", cols=8, rows=4),
)


def first_difference(original: str, mutant: str) -> str | None:
    """Where two programs first differ in their boxes, texts or endings, if they do."""
    for sitting in SITTINGS:
        with _started(mutant, sitting) as run:
            for frame, (actions, view) in enumerate(record(original, sitting)):
                if _frame(run, actions) != view:
                    return f"{sitting.bot.__name__}, seed {sitting.seed}, frame {frame}"
    return None


@cache
def record(source: str, sitting: Sitting) -> list[tuple[list[str], object]]:
    """For each frame of a sitting, what the bot did and what it then saw."""
    with _started(source, sitting) as run:
        bot = chain([[SET_OFF]], sitting.bot(run, sitting))
        script = (next(bot) for _ in range(sitting.frames))
        frames = [(actions, _frame(run, actions)) for actions in script]
        ending = [[sitting.last_action], []]
        return frames + [(actions, _frame(run, actions)) for actions in ending]


@contextmanager
def _started(source: str, sitting: Sitting) -> Iterator[Run]:
    board = f"COLS = {sitting.cols}\nROWS = {sitting.rows}"
    with TemporaryDirectory() as folder:
        path = Path(folder, "main.py")
        path.write_text(re.sub(r"COLS = \d+\nROWS = \d+", board, source), "utf-8")
        with Run(path, seed=sitting.seed, confined=True) as run:
            run.follow_shapes()
            yield run


def _frame(run: Run, actions: list[str]) -> object:
    for action in actions:
        if action == "stall":
            run.stall(700)
        elif action == "close":
            run.close_window()
        else:
            run.press(action)
    run.next_frame()
    return (
        [shape.box for shape in run.shapes],
        run.texts,
        run.ending and run.ending.kind,
    )


def _steps(run: Run) -> Iterator[tuple[list[Cell], list[Cell]]]:
    """For each frame, the snake if it has just moved, and the food."""
    before: list[Cell] = []
    while True:
        snake = _cells(run, SNAKE_WIDTH)
        yield snake if snake != before else [], _cells(run, FOOD_WIDTH)
        before = snake


def _cells(run: Run, width: int) -> list[Cell]:
    centres = (shape.centre for shape in run.shapes if shape.width == width)
    return [(int(x // CELL), int((y - BAND) // CELL)) for x, y in centres]
