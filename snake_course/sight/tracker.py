"""Follows the snake from frame to frame, by how its head looks."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL.Image import Image

from snake_course.runner.trial import Trial
from snake_course.sight.board import ALIKE, VISIBLE, Board, Cell, Grid, Look, distance
from snake_course.sight.first_moves import COUNTDOWN, NEW_SCREEN
from snake_course.sight.routes import WAYS, ahead

PATIENCE = 600  # ms without a move, after which the snake has stopped


class Start(NamedTuple):
    """What every new game of a program looks like."""

    grid: Grid
    field: Image  # empty, as Board.pixels
    body: list[Cell]
    head_look: Look


class Tracker:
    """`body` (head first), `items` and `board` are as they were at the last move."""

    def __init__(self, run: Trial, start: Start) -> None:
        self.run, self.start, self.grid = run, start, start.grid
        self.board = Board(run, self.grid)
        self.body: list[Cell] = []
        self.items: set[Cell] = set()  # food, and whatever else is not the snake
        self.heading = "right"
        self.steps = 0  # since this game began
        self.stopped = False
        self._head_look = start.head_look
        self._item_looks: list[Look] = []

    @property
    def head(self) -> Cell:
        """The head's cell."""
        return self.body[0]

    def await_start(self, within: float = COUNTDOWN) -> bool:
        """Wait until the snake is in its starting place. False if it never is."""
        first, length = self.start.body[0], len(self.start.body)
        for board in self.watch(within):
            taken = board.unlike(self.start.field)
            veiled = len(taken - board.written) > self.grid.size**2 / 2
            for head in () if veiled else (first, ahead(first, "right")):
                like = distance(board.look(head), self.start.head_look) < ALIKE
                if like and head in taken:
                    cells = [ahead(head, "left", i) for i in range(length)]
                    self.items, self._head_look = set(), self.start.head_look
                    self._accept(board, [c for c in cells if c in taken], taken)
                    self.heading, self.steps, self.stopped = "right", 0, False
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

    def _follow(self, board: Board) -> bool:
        """Take a new board as the present one, if the head has moved in it."""
        taken = board.unlike(self.start.field)
        if len(taken - board.written) > len(self.body) + len(self.items) + NEW_SCREEN:
            return False  # a veil, or another screen
        if head := self._find_head(board, taken):
            self._head_look = board.look(head)
        elif not (head := self._find_covered_head(board)):
            return False
        path = self._path_to(head)
        body = list(dict.fromkeys(path + self.body))
        while len(body) > 1 and not self._is_tail(body, board, taken):
            body.pop()
        self._accept(board, body, taken)
        self.steps += len(path)
        return True

    def _accept(self, board: Board, body: list[Cell], taken: set[Cell]) -> None:
        items = taken - set(body) - (board.written - self.items)
        for look in map(board.look, items - self.items):
            if all(distance(look, known) > VISIBLE for known in self._item_looks):
                self._item_looks.append(look)
        self.board, self.body, self.items = board, body, items

    def _path_to(self, head: Cell) -> list[Cell]:
        """The cells that the head has entered, last first. Sets the heading."""
        far = abs(head[0] - self.head[0]) + abs(head[1] - self.head[1])
        for way in WAYS:
            if ahead(self.head, way, far) == head and far < self.grid.size - 1:
                self.heading = way
                return [ahead(head, way, -i) for i in range(far)]
        return [head]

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

    def _find_covered_head(self, board: Board) -> Cell | None:
        """The food next to a head that has become a neck: the head is under it."""
        beside = [c for way in WAYS if (c := ahead(self.head, way)) in self.items]
        if not beside or len(self.body) < 2 or board.words != self.board.words:
            return None
        look, neck = board.look(self.head), self.board.look(self.body[1])
        moved = distance(look, neck) < ALIKE < distance(look, self._head_look)
        return beside[0] if moved else None

    def _is_tail(self, body: list[Cell], board: Board, taken: set[Cell]) -> bool:
        """Whether the last of these cells is still snake, and not food or a word."""
        if body[-1] not in taken:
            return False
        if body[-1] in board.written and body[-1] == self.body[-1]:
            return body[0] in self.items
        look = board.look(body[-1])
        like = min((distance(look, item) for item in self._item_looks), default=ALIKE)
        return like >= min(ALIKE, distance(look, board.look(body[-2])))
