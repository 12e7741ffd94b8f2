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


class Worker:
    """A thread other than the main one, and what it is waiting for."""

    def __init__(self, thread: threading.Thread) -> None:
        self.thread = thread
        self.until, self.ready = 0.0, never
        self.gate = _shut_gate()


class Threads:
    """`current` is the thread whose turn it is, or None for the main one."""

    def __init__(self) -> None:
        self.current: Worker | None = None
        self.workers: list[Worker] = []
        self._main_gate = _shut_gate()
        self._real_join = threading.Thread.join

    def give_turns(self, now: float) -> float:
        """Run each thread that can go on. Gives the time at which the next one can."""
        while worker := self._first_due(now):
            self.current = worker
            worker.gate.release()
            self._main_gate.acquire()
            self.current = None
            if worker not in self.workers:
                self._real_join(worker.thread)
        return min([math.inf, *(worker.until for worker in self.workers)])

    def _first_due(self, now: float) -> Worker | None:
        due = (each for each in self.workers if each.until <= now or each.ready())
        return next(due, None)

    def end_turn(self, worker: Worker, until: float, ready: Ready) -> None:
        """Stand still until a moment, or until ready."""
        worker.until, worker.ready = until, ready
        self._main_gate.release()
        worker.gate.acquire()

    def install(self, wait: Wait) -> None:
        """Make every thread take turns, and every wait for one a virtual wait."""
        real_start = threading.Thread.start

        def start(thread: Any) -> None:
            worker, bootstrap = Worker(thread), thread._bootstrap

            def in_turn() -> None:
                worker.gate.acquire()
                try:
                    bootstrap()
                finally:
                    self.workers.remove(worker)
                    self._main_gate.release()

            thread._bootstrap = in_turn
            self.workers.append(worker)
            try:
                real_start(thread)
            except RuntimeError:
                self.workers.remove(worker)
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
