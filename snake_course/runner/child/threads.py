"""The script's threads take turns, in the same order in every run.

One runs at a time, until it sleeps, waits for a lock or ends. The main thread
gives the others their turns whenever it waits itself.
"""

import _thread
import math
import queue
import threading
from collections.abc import Callable
from typing import Any

STACK_BYTES = 2 << 20  # each thread's stack counts towards the limit on memory

Ready = Callable[[], bool]
Wait = Callable[[float, Ready], object]  # for so many milliseconds, or until ready


def never() -> bool:
    """For a wait that only time can end."""
    return False


class Side:
    """A thread other than the main one, and what it is waiting for."""

    def __init__(self, thread: threading.Thread) -> None:
        self.thread = thread
        self.until, self.ready = 0.0, never
        self.gate = _shut_gate()


class Threads:
    """`current` is the thread whose turn it is, or None for the main one."""

    def __init__(self) -> None:
        self.current: Side | None = None
        self.sides: list[Side] = []
        self._main_gate = _shut_gate()
        self._real_join = threading.Thread.join

    def give_turns(self, now: float) -> float:
        """Run each thread that can go on. Gives the time at which the next one can."""
        while side := next(
            (s for s in self.sides if s.until <= now or s.ready()), None
        ):
            self.current = side
            side.gate.release()
            self._main_gate.acquire()
            self.current = None
            if side not in self.sides:
                self._real_join(side.thread)
        return min([math.inf, *(side.until for side in self.sides)])

    def end_turn(self, side: Side, until: float, ready: Ready) -> None:
        """Stand still until a moment, or until ready."""
        side.until, side.ready = until, ready
        self._main_gate.release()
        side.gate.acquire()

    def install(self, wait: Wait) -> None:
        """Make every thread take turns, and every wait for one a virtual wait."""
        real_start = threading.Thread.start

        def start(thread: Any) -> None:
            side, bootstrap = Side(thread), thread._bootstrap

            def in_turn() -> None:
                side.gate.acquire()
                try:
                    bootstrap()
                finally:
                    self.sides.remove(side)
                    self._main_gate.release()

            thread._bootstrap = in_turn
            self.sides.append(side)
            try:
                real_start(thread)
            except RuntimeError:
                self.sides.remove(side)
                raise

        def join(thread: threading.Thread, timeout: float | None = None) -> None:
            self._real_join(thread, 0)  # for its errors
            ms = math.inf if timeout is None else 1000 * timeout
            wait(ms, lambda: not thread.is_alive())

        def start_new_thread(function: Any, args: Any, kwargs: Any = None) -> object:
            thread = threading.Thread(None, function, None, args, kwargs, daemon=True)
            thread.start()
            return thread.ident

        threading.stack_size(STACK_BYTES)
        for function in start, join:
            setattr(threading.Thread, function.__name__, function)
        vars(_thread).update(start_new_thread=start_new_thread)
        # Events, conditions, timers and queues are all made of these locks.
        lock = _lock_class(wait)
        vars(threading).update(Lock=lock, _allocate_lock=lock, _CRLock=None)
        vars(queue).update(SimpleQueue=vars(queue)["_PySimpleQueue"])


def _shut_gate() -> _thread.LockType:
    gate = _thread.allocate_lock()
    gate.acquire()
    return gate


def _lock_class(wait: Wait) -> type:
    class Lock:
        """threading.Lock on virtual time."""

        def __init__(self) -> None:
            self._real = _thread.allocate_lock()

        def __getattr__(self, name: str) -> Any:
            return getattr(object.__getattribute__(self, "_real"), name)

        def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
            if blocking and self._real.locked():
                ms = math.inf if timeout < 0 else 1000 * timeout
                wait(ms, lambda: not self._real.locked())
            return self._real.acquire(blocking=False)

        __enter__ = acquire

        def __exit__(self, *exception: object) -> None:
            self._real.release()

    return Lock
