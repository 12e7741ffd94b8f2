"""A Python that does once what every child would do, and then forks on request.

An order carries three descriptors: the child's input, its output, and a leash. The
child's pid goes back along the leash. When the leash closes, the child is ended.
This process starts no thread and never initialises SDL, so that forking is safe.
"""

import gc
import importlib
import os
import selectors
import signal
import socket
import sys
from contextlib import suppress

from snake_course.runner.child import main as child

OFTEN_IMPORTED = ("dataclasses", "pathlib")


def main() -> None:
    """Serve the parent until it goes. Only a child gets past `_serve`."""
    with suppress(Exception):  # each child will meet the same error, and report it
        _warm_up()
    gc.freeze()  # or a child's first collection would copy every page
    _serve()
    child.main()


def _warm_up() -> None:
    child.import_pygame()
    importlib.import_module("snake_course.runner.child.session")
    before = set(sys.modules)
    for name in OFTEN_IMPORTED:
        importlib.import_module(name)
    pygame = sys.modules["pygame"]
    pygame.pkgdata.getResource("freesansbold.ttf").close()  # it imports much
    child.imported_early.update(sys.modules.keys() - before)
    pygame.sysfont.initsysfonts()


def _serve() -> None:
    assert sys.platform == "linux"
    orders = socket.socket(fileno=os.dup(0))
    orders.setblocking(True)
    pids: dict[int, int] = {}  # by leash
    watched = selectors.PollSelector()
    watched.register(orders, selectors.EVENT_READ)
    while True:
        ready = watched.select()[0][0].fd
        if ready in pids:
            watched.unregister(ready)
            _end(pids.pop(ready), ready)
            continue
        _, descriptors, _, _ = socket.recv_fds(orders, 1, 3)
        if not descriptors:
            break
        stdin, stdout, leash = descriptors
        if not (pid := os.fork()):
            os.setsid()
            os.dup2(stdin, 0)
            os.dup2(stdout, 1)
            for descriptor in orders.detach(), *descriptors, *pids:
                os.close(descriptor)
            return
        os.close(stdin)
        os.close(stdout)
        pids[leash] = pid
        watched.register(leash, selectors.EVENT_READ)
        with suppress(OSError):
            os.write(leash, b"%d" % pid)
    for leash, pid in pids.items():
        _end(pid, leash)
    os._exit(0)


def _end(pid: int, leash: int) -> None:
    """A child is waited for only here, so its pid cannot be another's by now."""
    assert sys.platform == "linux"
    os.kill(pid, signal.SIGKILL)
    with suppress(OSError):  # it was ended before it had a group of its own
        os.killpg(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    os.close(leash)
