"""A first look at a program: how to get past its title, and what sets off."""

from dataclasses import dataclass

from snake_course.runner import Run
from snake_course.sight.board import GRID, Board, Cell

FOOD_ASIDE = (0.15, 0.15)  # loaded dice that put the first food out of the way
WAKE_KEYS = ("right", "return", "space", "right")
STILL = 1200  # ms without a change, after which a screen is waiting for a key
COUNTDOWN = 4500  # the longest that a busy screen is given before the next key
NEW_SCREEN = 40  # cells that change at once


@dataclass(frozen=True)
class FirstMoves:
    """How a game begins."""

    wake: list[tuple[float, str]]  # the keys that start it, and when
    first: Board  # the last frame before the first move
    second: Board  # the frame of the first move
    last: Board  # and of the third
    head: Cell  # in `first`
    step_ms: float  # roughly

    def start(self, run: Run) -> None:
        """Take a new run past its title screen."""
        for time, key in self.wake:
            run.advance(time - run.now)
            run.press(key)


def watch_first_moves(run: Run) -> FirstMoves | None:
    """Press the usual start keys, one by one, until something moves to the right."""
    wake: list[tuple[float, str]] = []
    run.next_frame(COUNTDOWN)
    for key in (*WAKE_KEYS, None):
        if first_moves := _watch(run, wake):
            return first_moves
        if key:
            wake.append((run.now, key))
            run.press(key)
    return None


def _watch(run: Run, wake: list[tuple[float, str]]) -> FirstMoves | None:
    end = run.now + COUNTDOWN
    boards = [Board(run)]
    reached: dict[Cell, int] = {}  # the board in which each cell first changed
    while run.now < end and run.next_change(*GRID.lattice, STILL):
        board = Board(run)
        touched = board.touched(boards[-1])
        if len(touched) > NEW_SCREEN or len(board.words) != len(boards[-1].words):
            boards, reached = [board], {}
            continue
        for cell in touched - board.written:
            reached.setdefault(cell, len(boards))
        boards.append(board)
        if march := _march(reached):
            (col, row), stride = march
            one, last = reached[col, row], boards[-1]
            step_ms = (last.time - boards[one].time) / 2 / stride
            head = (col - stride, row)
            return FirstMoves(
                list(wake), boards[one - 1], boards[one], last, head, step_ms
            )
    return None


def _march(reached: dict[Cell, int]) -> tuple[Cell, int] | None:
    """The foremost cell from which changes went on to the right, and by what stride."""
    for stride in 1, 2, 3:
        for col, row in sorted(reached, reverse=True):
            one, two, three = (
                reached.get((col + i * stride, row), 0) for i in range(3)
            )
            if col >= stride and one < two < three:
                return (col, row), stride
    return None
