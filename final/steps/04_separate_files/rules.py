"""The rules of Snake. This file does not import pygame, so it needs no window."""

import random
from collections import deque

from settings import (
    BONUS_CHANCE,
    BONUS_POINTS,
    BONUS_SECONDS,
    COLS,
    FOOD_POINTS,
    MAX_LEVEL,
    MAX_STEPS_DUE,
    MAX_TURNS,
    POINTS_PER_LEVEL,
    ROWS,
    SPEED,
    SPEED_PER_LEVEL,
    START_LENGTH,
)

Cell = tuple[int, int]  # (column, row)
Direction = tuple[int, int]  # (dx, dy)

RIGHT = (1, 0)
LEFT = (-1, 0)
DOWN = (0, 1)  # y grows downwards
UP = (0, -1)


def next_cell(cell: Cell, direction: Direction) -> Cell:
    """The neighbour of a cell in the given direction."""
    col, row = cell
    dx, dy = direction
    return (col + dx, row + dy)


def opposite(direction: Direction) -> Direction:
    """The direction that points the other way."""
    dx, dy = direction
    return (-dx, -dy)


def on_board(cell: Cell) -> bool:
    """Is this cell inside the walls?"""
    col, row = cell
    return 0 <= col < COLS and 0 <= row < ROWS


class Snake:
    """A body of cells, head first. No method gets slower as the body gets longer."""

    def __init__(self, body: list[Cell], direction: Direction = RIGHT) -> None:
        self.body = deque(body)  # A deque is quick to change at both ends.
        self.cells = set(body)  # The same cells again: a set is quick to search.
        self.direction = direction
        self.turns: list[Direction] = []

    @property
    def head(self) -> Cell:
        """The first cell of the body."""
        return self.body[0]

    @property
    def tail(self) -> Cell:
        """The last cell of the body."""
        return self.body[-1]

    def turn(self, direction: Direction) -> None:
        """Queue a turn, unless it repeats or reverses the one before it."""
        last = self.turns[-1] if self.turns else self.direction
        if direction not in (last, opposite(last)) and len(self.turns) < MAX_TURNS:
            self.turns.append(direction)

    def take_turn(self) -> None:
        """Face the way of the oldest queued turn, if there is one."""
        if self.turns:
            self.direction = self.turns.pop(0)

    def next_head(self) -> Cell:
        """The cell in front of the head."""
        return next_cell(self.head, self.direction)

    def bites(self, cell: Cell) -> bool:
        """Would a head on this cell bite the body? The tail moves away in time."""
        return cell in self.cells and cell != self.tail

    def grow(self, head: Cell) -> None:
        """Add a head and keep the tail."""
        self.body.appendleft(head)
        self.cells.add(head)

    def move(self, head: Cell) -> None:
        """Drop the tail and add a head: in that order, as they may share a cell."""
        self.cells.remove(self.body.pop())
        self.grow(head)


class Food:
    """Where the food and the bonus are. All chance in the game is in this class."""

    def __init__(self) -> None:
        self.cell: Cell | None = None  # None once the snake fills the board
        self.bonus: Cell | None = None
        self.bonus_steps = 0  # how many more steps the bonus lasts

    def free_cells(self, snake: Snake) -> list[Cell]:
        """The cells with nothing on them, row by row."""
        taken = snake.cells | {self.cell, self.bonus}
        free = []
        for row in range(ROWS):
            for col in range(COLS):
                if (col, row) not in taken:
                    free.append((col, row))
        return free

    def place(self, snake: Snake) -> None:
        """Move the food to a free cell; failing that, to the bonus's, if any."""
        free = self.free_cells(snake)
        if free:
            self.cell = random.choice(free)
        else:
            self.cell = self.bonus
            self.bonus = None

    def roll_bonus(self, snake: Snake, steps: int) -> None:
        """Perhaps put out a bonus that lasts for so many steps."""
        free = self.free_cells(snake)
        if self.bonus is None and free and random.random() < BONUS_CHANCE:
            self.bonus = random.choice(free)
            self.bonus_steps = steps

    def age_bonus(self) -> None:
        """Count the bonus down by one step, and remove it when its time is up."""
        if self.bonus_steps > 1:
            self.bonus_steps -= 1
        else:
            self.bonus = None


class Game:
    """One game of Snake: everything that changes, and the rules that change it."""

    def __init__(self, best: int) -> None:
        self.snake = Snake([(COLS // 2 - i, ROWS // 2) for i in range(START_LENGTH)])
        self.food = Food()
        self.food.place(self.snake)
        self.score = 0
        self.best = best
        self.steps_due = 0.0
        self.started = False
        self.over = False
        self.paused = False

    @property
    def level(self) -> int:
        """The level that the score has earned."""
        return min(self.score // POINTS_PER_LEVEL + 1, MAX_LEVEL)

    @property
    def speed(self) -> int:
        """How many steps a second the snake takes."""
        return SPEED + SPEED_PER_LEVEL * (self.level - 1)

    @property
    def won(self) -> bool:
        """Does the snake fill the board?"""
        return len(self.snake.body) == COLS * ROWS

    def eat_food(self, head: Cell) -> None:
        """Grow, score, and put out new food and perhaps a bonus."""
        self.snake.grow(head)
        self.score += FOOD_POINTS * self.level
        self.food.place(self.snake)
        self.food.roll_bonus(self.snake, BONUS_SECONDS * self.speed)
        if self.won:
            self.over = True

    def eat_bonus(self, head: Cell) -> None:
        """Grow, score, and take the bonus off the board."""
        self.snake.grow(head)
        self.score += BONUS_POINTS * self.level
        self.food.bonus = None

    def turn(self, direction: Direction) -> None:
        """Ask the snake to turn. It takes one turn in each step."""
        self.started = True
        self.snake.turn(direction)

    def step(self) -> None:
        """Move the snake one cell, unless that would kill it."""
        self.snake.take_turn()
        head = self.snake.next_head()
        if not on_board(head) or self.snake.bites(head):
            self.over = True
            return
        if head != self.food.bonus:
            self.food.age_bonus()
        if head == self.food.cell:
            self.eat_food(head)
        elif head == self.food.bonus:
            self.eat_bonus(head)
        else:
            self.snake.move(head)

    def update(self, seconds: float) -> None:
        """Let some time pass, and take the steps that are due."""
        if self.paused or not self.started:
            return
        self.steps_due += seconds * self.speed
        self.steps_due = min(self.steps_due, MAX_STEPS_DUE)
        while self.steps_due >= 1 and not self.over:
            self.steps_due -= 1
            self.step()
            self.best = max(self.best, self.score)
