"""Puts the virtual clock behind the standard library's ways to tell the time."""

import datetime
import math
import queue
import subprocess
import threading
import time
from functools import partial
from types import SimpleNamespace
from typing import Any

from snake_course.runner.child.clock import Time
from snake_course.runner.child.patching import Function, on_import, stand_in

EPOCH = 1_700_000_000  # what time.time() says at the start of every run


def install(virtual: Time) -> None:
    """Serve time, datetime, asyncio, and the timeouts of threading and queue."""

    def sleep(seconds: float, /) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        virtual.wait(seconds * 1000)

    def nanoseconds(start: int) -> int:
        return start * 10**9 + int(virtual.read() * 1_000_000)

    # SysFont waits for another program, which runs on the real clock.
    vars(subprocess).update(time=SimpleNamespace(**vars(time)))
    vars(time).update(sleep=stand_in(time.sleep, sleep))
    for name, start in ("time", EPOCH), ("monotonic", 1000), ("perf_counter", 1000):
        setattr(time, name, lambda s=start: s + virtual.read() / 1000)
        setattr(time, f"{name}_ns", partial(nanoseconds, start))
    for name in "localtime", "gmtime", "ctime":
        setattr(time, name, partial(_by_default_now, getattr(time, name)))
    strftime, asctime = time.strftime, time.asctime
    vars(time).update(
        strftime=lambda form, t=None: strftime(form, t or time.localtime()),
        asctime=lambda t=None: asctime(t or time.localtime()),
    )
    vars(threading).update(_time=time.monotonic)
    vars(queue).update(time=time.monotonic)
    _install_datetime()
    on_import("asyncio.base_events", partial(_install_asyncio, virtual))


def _by_default_now(function: Function, seconds: float | None = None) -> Any:
    return function(time.time() if seconds is None else seconds)


def _install_datetime() -> None:
    class AnyDate(type):
        def __instancecheck__(cls, instance: object) -> bool:
            real = cls.__mro__[1] if cls.__module__ == "datetime" else cls
            return type.__instancecheck__(real, instance)

    def now(cls: Any, tz: Any = None) -> Any:
        return cls.fromtimestamp(time.time(), tz)

    def today(cls: Any) -> Any:
        return cls.fromtimestamp(time.time())

    def utcnow(cls: Any) -> Any:
        return now(cls, datetime.timezone.utc).replace(tzinfo=None)

    changes: dict[str, list[Any]] = {"date": [today], "datetime": [today, now, utcnow]}
    for name, methods in changes.items():
        body: dict[str, Any] = {m.__name__: classmethod(m) for m in methods}
        body.update(__module__="datetime", __qualname__=name, __slots__=())
        real = getattr(datetime, name)
        setattr(datetime, name, AnyDate(f"datetime.{name}", (real,), body))


def _install_asyncio(virtual: Time, base_events: Any) -> None:
    real_run = base_events.BaseEventLoop.run_forever

    def select(selector: Any, timeout: float | None) -> list[Any]:
        found: list[Any] = []

        def ready() -> bool:
            found[:] = found or type(selector).select(selector, 0)
            return bool(found)

        if not ready() and timeout != 0:
            virtual.wait(math.inf if timeout is None else 1000 * timeout, ready)
        return found

    def run_forever(loop: Any) -> None:
        loop._selector.select = partial(select, loop._selector)
        real_run(loop)

    base_events.BaseEventLoop.run_forever = run_forever
