"""What keeps a runaway script in bounds. It stops accidents, not attacks."""

import faulthandler
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from time import monotonic, process_time, sleep  # the real ones
from typing import Any, NoReturn

from snake_course.runner.ending import NO_STARTING, NO_WRITING, Kind
from snake_course.runner.results import BLOCKED_SECONDS, HANG_SECONDS, MEMORY_MB
from snake_course.runner.scratch import scratch_root

STARTS = (
    "subprocess.Popen",
    "os.system",
    "os.exec",
    "os.fork",
    "os.forkpty",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.kill",
    "os.killpg",
    "_winapi.CreateProcess",
)
# Audit events that change a file, and how many of their arguments are paths.
CHANGES = {
    "os.remove": 1,
    "os.rmdir": 1,
    "os.mkdir": 1,
    "os.truncate": 1,
    "os.chmod": 1,
    "shutil.rmtree": 1,
    "os.rename": 2,
    "os.link": 2,
    "os.symlink": 2,
}


def watch(
    progress: Callable[[], object | None],
    stop: Callable[[Kind], None],
    budget: float | None,
    channel: int,
    orphaned: Callable[[], bool],
) -> None:
    """Call `stop` when a limit is passed. `progress` gives None while paused."""
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if hard == resource.RLIM_INFINITY or hard > MEMORY_MB << 20:
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_MB << 20, hard))
    if sys.platform != "win32":  # There it also reports exceptions that are handled.
        faulthandler.enable(channel)

    def patrol() -> None:
        last, cpu, wall = progress(), process_time(), monotonic()
        while True:
            # Fires only if one endless calculation keeps this thread from running.
            faulthandler.dump_traceback_later(BLOCKED_SECONDS, file=channel, exit=True)
            sleep(0.2)
            if orphaned():
                leave()
            if (latest := progress()) is None or latest != last:
                last, cpu, wall = latest, process_time(), monotonic()
            elif process_time() - cpu > HANG_SECONDS:
                stop("hang")
            elif monotonic() - wall > BLOCKED_SECONDS and process_time() - cpu < 0.1:
                stop("hang")
            if latest is not None and budget and process_time() > budget:
                stop("slow")
            if latest is not None and _over_memory():
                stop("memory")

    threading.Thread(target=patrol, daemon=True).start()


def orphan_test(owner: int) -> Callable[[], bool]:
    """A way to ask whether the process that made the Run has gone."""
    if sys.platform == "win32":
        import psutil

        return lambda: not psutil.pid_exists(owner)
    else:
        parent = os.getppid()
        return lambda: os.getppid() != parent


def leave() -> NoReturn:
    """Nobody is left to end this process and what it started, so it must do that."""
    if sys.platform != "win32":
        with suppress(OSError):  # refused if confined, but then it has started nothing
            os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def _over_memory() -> bool:
    if sys.platform == "linux":
        return False  # the system raises MemoryError for us
    else:
        import psutil

        return bool(psutil.Process().memory_info().rss > MEMORY_MB << 20)


def confine(folder: str) -> None:
    """Refuse to start programs, or to change files outside the folder or its copy."""
    for name in "HOME", "USERPROFILE", "APPDATA", "TMPDIR", "TEMP", "PYSNAKE_HOME":
        os.environ[name] = folder
    root = scratch_root(folder)

    def keep_inside(path: Any) -> None:
        if not isinstance(path, int) and path != os.devnull:
            place = os.path.realpath(os.fsdecode(path))
            if not (place + os.sep).startswith(root + os.sep):
                raise PermissionError(NO_WRITING)

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            keep_inside(arguments[0])
        elif event in CHANGES:
            for path in arguments[: CHANGES[event]]:
                keep_inside(path)
        elif event in STARTS and not _listing_fonts():
            raise PermissionError(NO_STARTING)

    sys.addaudithook(audit)


def _listing_fonts() -> bool:
    """pygame's SysFont asks another program which fonts there are."""
    frame = sys._getframe().f_back
    while frame and frame.f_globals.get("__name__") != "pygame.sysfont":
        frame = frame.f_back
    return frame is not None
