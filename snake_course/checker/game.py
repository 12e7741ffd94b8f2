"""Follows the snake from frame to frame, and steers it."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL.Image import Image

from snake_course.checker.board import ALIKE, VISIBLE, Board, Cell, Grid, Look, distance
from snake_course.checker.checks import Fault, Unknown
from snake_course.checker.play import Play
from snake_course.checker.routes import WAYS, after, ahead, is_safe, reachable
from snake_course.checker.survey import COUNTDOWN, NEW_SCREEN

SPEED = 8  # steps a second, at level 1
PATIENCE = 600  # ms without a move, after which the snake has stopped
TAP = 35  # ms between two quick keys, at most
LETTERS = {"up": "w", "left": "a", "down": "s", "right": "d"}


class Start(NamedTuple):
    """What every new game of a program looks like."""

    grid: Grid
    field: Image  # empty, as Board.pixels
    body: list[Cell]
    head_look: Look


class Game:
    """`body` (head first), `items` and `board` are as they were at the last move."""

    def __init__(self, run: Play, start: Start, keeps_time: bool = False) -> None:
        self.run, self.start, self.grid = run, start, start.grid
        self.board = Board(run, self.grid)
        self.body: list[Cell] = []
        self.items: set[Cell] = set()  # food, and whatever else is not the snake
        self.heading = "right"
        self.steps = 0  # since this game began
        self.stopped = False
        self._head_look = start.head_look
        self.keeps_time = keeps_time

    @property
    def head(self) -> Cell:
        """The head's cell."""
        return self.body[0]

    def hurry(self, speed: float = SPEED) -> None:
        """Save work: let the program draw only about two frames for each step."""
        if self.keeps_time:
            self.run.set_frame_time(1000 / speed / 2.2)

    def unhurry(self) -> None:
        """Go back to the program's own frame rate, as quick keys and timing need."""
        self.run.set_frame_time(0)

    def await_start(self, within: float = COUNTDOWN) -> bool:
        """Wait until the snake is in its starting place. False if it never is."""
        first, length = self.start.body[0], len(self.start.body)
        for board in self.watch(within):
            taken = board.unlike(self.start.field)
            for head in first, ahead(first, "right"):
                like = distance(board.look(head), self.start.head_look) < ALIKE
                if like and head in taken and len(taken - board.written) < 120:
                    cells = [ahead(head, "left", i) for i in range(length)]
                    self.body = [cell for cell in cells if cell in taken]
                    self.items = taken - board.written - set(self.body)
                    self.board, self._head_look = board, self.start.head_look
                    self.heading, self.steps, self.stopped = "right", 0, False
                    self.hurry()
                    return True
        return False

    def watch(self, ms: float) -> Iterator[Board]:
        """The board as it is, and at each change in the time that follows."""
        end = self.run.now + ms
        if self.run.frame_at != self.board.time or not self.body:
            yield Board(self.run, self.grid)
        while self.run.next_change(*self.grid.lattice, max(0, end - self.run.now)):
            yield Board(self.run, self.grid)

    def step(self, within: float | None = None) -> bool:
        """Wait for the head to move. False if it stops, or is lost from sight."""
        for board in self.watch(within or (PATIENCE if self.steps else COUNTDOWN)):
            if self._follow(board):
                self.stopped = False
                return True
        self.stopped = within is None
        return False

    def turn(self, way: str, key: str | None = None) -> bool:
        """Hold a key until the next move, and say whether the head went that way."""
        target = ahead(self.head, way)
        self.run.hold(key or way)
        moved = self.step()
        self.run.release(key or way)
        return moved and self.head == target

    def tap(self, *keys: str) -> None:
        """Press keys one frame apart: far quicker than the snake's steps."""
        for key in keys:
            self.run.press(key)
            self.run.next_frame(TAP)

    def go(self, *ways: str) -> None:
        """Take a step in each of these directions. Anything else is a Fault."""
        for way in ways:
            expected, old = after(self.body, [way]), self.head
            self.step() if way == self.heading else self.turn(way)
            if self.stopped or self.head != expected[0]:
                did = "stopped" if self.stopped else f"went to {self.head}"
                raise Fault(
                    f"The head should have moved {way} from {old} to {expected[0]}, "
                    f"where nothing was in its way. Instead it {did}.",
                    expected,
                )

    def route(self, target: Cell, avoid: frozenset[Cell] = frozenset()) -> list[str]:
        """A safe way to a cell past all other items. It wanders until there is one."""
        for _ in range(40):
            blocked = (self.items | avoid) - {target}
            routes = reachable(self.grid, self.body, self.heading, blocked)
            route = next((ways for cell, ways in routes if cell == target), None)
            if route and is_safe(self.grid, self.body, route, self.items - {target}):
                return route
            self.wander()
        raise Unknown(f"The checker found no safe way to the cell {target}.")

    def wander(self, steps: int = 1) -> None:
        """Stay alive and eat nothing."""
        for _ in range(steps):
            for way in self.heading, *WAYS:
                cell = ahead(self.head, way)
                free = cell not in self.items and cell not in self.body
                back = cell == ahead(self.head, self.heading, -1)
                if self.grid.holds(cell) and free and not back:
                    if is_safe(self.grid, self.body, [way], self.items):
                        self.go(way)
                        break
            else:
                raise Unknown("The checker steered the snake into a dead end.")

    def line_up(self) -> None:
        """Lie straight, heading right, near the middle and away from any item."""
        middle, length = self.grid.size // 2, len(self.body)
        rows = sorted(range(4, self.grid.size - 4), key=lambda row: abs(row - middle))
        row = min(rows, key=lambda r: sum(abs(y - r) <= 3 for _, y in self.items))
        if self.heading == "right" and self.head[0] <= middle + 1:
            if {y for _, y in self.body} == {row}:
                return
        runway = [(col, row) for col in range(max(1, middle - length), middle + 1)]
        self.go(*self.route(runway[0], frozenset(runway)))
        self.go(*["right"] * (len(runway) - 1))

    def _follow(self, board: Board) -> bool:
        """Take a new board as the present one, if the head has moved in it."""
        taken = board.unlike(self.start.field)
        if len(taken - board.written) > len(self.body) + len(self.items) + NEW_SCREEN:
            return False  # a veil, or another screen
        head = self._find_head(board, taken)
        if head is None:
            return False
        path = [head]
        for way in WAYS:
            for far in 1, 2, 3, 4, 5, 6, 7, 8:
                if ahead(self.head, way, far) == head:
                    path = [ahead(head, way, -i) for i in range(far)]
                    self.heading = way
        body = list(dict.fromkeys(path + self.body))
        while len(body) > 1 and not self._is_tail(body[-1], board, taken, head):
            body.pop()
        hidden = board.written - self.items
        self.items = taken - set(body) - hidden
        self.body, self.board, self._head_look = body, board, board.look(head)
        self.steps += len(path)
        return True

    def _find_head(self, board: Board, taken: set[Cell]) -> Cell | None:
        """The cell that has come to look like the head."""
        found = []
        veiled = len(board.words) > len(self.board.words)
        for cell in board.unlike(self.board.pixels, VISIBLE // 2) & taken - {self.head}:
            far = abs(cell[0] - self.head[0]) + abs(cell[1] - self.head[1])
            if cell in self.body and (veiled or far > 1):
                continue
            now = distance(board.look(cell), self._head_look)
            before = distance(self.board.look(cell), self._head_look)
            doubtful = far > 1 or cell in board.written or cell in self.body[:-1]
            if now < before / 2 and (now < ALIKE or not doubtful):
                found.append((now // VISIBLE, cell in self.body, -far, cell))
        return min(found)[-1] if found else None

    def _is_tail(self, cell: Cell, board: Board, taken: set[Cell], head: Cell) -> bool:
        """Whether the snake is still on a cell, rather than food or a word."""
        if cell not in taken:
            return False
        if cell in board.written and cell == self.body[-1]:
            return head in self.items
        look = board.look(cell)
        change = distance(look, self.board.look(cell))
        return not any(
            distance(look, self.board.look(item)) < min(change, ALIKE)
            for item in self.items
        )
