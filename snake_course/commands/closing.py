"""Lets a command tidy up when its terminal is closed, as it does after Ctrl-C."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from snake_course.errors import CLOSING

NAMES = "SIGHUP", "SIGTERM"  # Windows has only the second.


class Closed(KeyboardInterrupt):
    """The terminal has gone, or the system has asked the command to end."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


@contextmanager
def tidy_closing() -> Iterator[None]:
    """Raise `Closed` at the first signal. A second must not cut the tidying short."""
    is_main = threading.current_thread() is threading.main_thread()
    known = [getattr(signal, name) for name in NAMES if hasattr(signal, name)]
    # A signal that is ignored, as under nohup, stays so.
    ours = [one for one in known if is_main and signal.getsignal(one) == signal.SIG_DFL]

    def close(number: int, _frame: object) -> None:
        for one in ours:
            signal.signal(one, lambda *_: None)
        CLOSING.set()
        raise Closed(number)

    for one in ours:
        signal.signal(one, close)
    try:
        yield
    finally:
        for one in ours:
            if signal.getsignal(one) is close:
                signal.signal(one, signal.SIG_DFL)
