"""Starts a child: as a fork of a warm Python where that is safe, or else afresh."""

import atexit
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

FORKS = sys.platform == "linux"
START = (
    "import sys; sys.path[0] = sys.argv[1]; "
    "from snake_course.runner.child.{module} import main; main()"
)
# Variables that are read as Python starts, which is too early for a fork to set them.
READ_AT_START = ("PYTHON", "PYGAME_", "LANG", "LC_", "LD_", "TZ")
MOST_WARM = 4  # one for each setting of those variables

_warm: dict[frozenset[tuple[str, str]], "WarmPython"] = {}
_choosing = threading.Lock()


class Spawned:
    """A new Python."""

    def __init__(self, env: Mapping[str, str]) -> None:
        self._popen = _python("main", env, subprocess.PIPE, subprocess.PIPE)
        assert self._popen.stdin and self._popen.stdout
        self.requests: IO[bytes] = self._popen.stdin
        self.replies: IO[bytes] = self._popen.stdout
        self.pid = self._popen.pid

    def end(self) -> None:
        """End it and whatever it started, and wait until it has gone."""
        if self._popen.returncode is not None:
            return
        with suppress(OSError):
            if sys.platform == "win32":
                _end_descendants(self.pid)
            else:
                os.killpg(self.pid, signal.SIGKILL)
        self._popen.kill()
        self._popen.wait()


class Forked:
    """A fork of a warm Python, which ends it as soon as we let go of its leash."""

    def __init__(self, orders: socket.socket) -> None:
        self._leash, far_end = socket.socketpair()
        self._leash.settimeout(None)
        (stdin, requests), (replies, stdout) = os.pipe(), os.pipe()
        self.requests: IO[bytes] = open(requests, "wb")
        self.replies: IO[bytes] = open(replies, "rb")
        with far_end, open(stdin, "rb", 0), open(stdout, "wb", 0):
            socket.send_fds(orders, [b"!"], [stdin, stdout, far_end.fileno()])
        if not (pid := self._leash.recv(32)):
            raise ConnectionError
        self.pid = int(pid)

    def end(self) -> None:
        """End it and whatever it started, and wait until it has gone."""
        with self._leash, suppress(OSError):
            self._leash.shutdown(socket.SHUT_WR)
            self._leash.recv(1)


class WarmPython:
    """A Python that has imported pygame. It lives for as long as `orders` is open."""

    def __init__(self, env: Mapping[str, str]) -> None:
        self.orders, far_end = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with far_end:
            self.popen = _python("warm", env, far_end, subprocess.DEVNULL)


def launch(env: Mapping[str, str]) -> Forked | Spawned:
    """A child that waits for its first request."""
    with suppress(ConnectionError):  # somebody has just killed the warm Python
        if FORKS and (warm := _warm_python(env)):
            return Forked(warm.orders)
    return Spawned(env)


def _end_descendants(pid: int) -> None:
    """On Windows the script is one of them: a .venv's python.exe only starts it."""
    import psutil

    with suppress(psutil.Error):
        descendants = psutil.Process(pid).children(recursive=True)
        for process in descendants:
            with suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(descendants, timeout=5)  # They hold their folder until then.


def _warm_python(env: Mapping[str, str]) -> WarmPython | None:
    key = frozenset(item for item in env.items() if item[0].startswith(READ_AT_START))
    with _choosing:
        if key in _warm and _warm[key].popen.poll() is not None:
            _warm.pop(key).orders.close()
        if key not in _warm and len(_warm) < MOST_WARM:
            _warm[key] = WarmPython(env)
        return _warm.get(key)


def _python(
    module: str, env: Mapping[str, str], stdin: Any, stdout: int
) -> subprocess.Popen[bytes]:
    root = Path(__file__).resolve().parents[2]
    return subprocess.Popen(
        [sys.executable, "-c", START.format(module=module), str(root)],
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        cwd=root.anchor,
        env=env,
        # The terminal's Ctrl-C is for us, and must not pass for the script's crash.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


@atexit.register
def _let_go() -> None:
    while _warm:
        _, warm = _warm.popitem()
        warm.orders.close()
        warm.popen.wait()


def _start_anew() -> None:
    """A fork of this process must not keep its parent's warm Pythons alive."""
    global _choosing
    _choosing = threading.Lock()
    for warm in _warm.values():
        warm.orders.close()
        warm.popen.returncode = 0  # not this process's child, so not to be waited for


if sys.platform == "linux":
    os.register_at_fork(after_in_child=_start_anew)
