"""The child process, and the private line to it.

A request is one line of JSON. A reply is one line of JSON, then `bytes` bytes of
pixels. It holds only the part of the state that has changed. What the script
prints travels inside that JSON, as data.
"""

import json
import os
import re
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from snake_course.runner.ending import NO_WARNING, Ending
from snake_course.runner.launch import launch
from snake_course.runner.results import BLOCKED_SECONDS

Message = dict[str, Any]

LONGEST_LINE = 4_000_000
ENVIRONMENT = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONDONTWRITEBYTECODE": "",  # for the runner itself, which starts very often
    "OPENBLAS_NUM_THREADS": "1",  # numpy reserves memory for each of its threads
}


class Process:
    """A Python that runs one script and answers requests about it."""

    def __init__(
        self, script: Path, cwd: Path, env: Mapping[str, str], budget: float | None
    ) -> None:
        self._folder = str(script.parent)
        os.scandir(cwd).close()  # a missing folder is the caller's error
        env = {**os.environ, "PYTHONSAFEPATH": "", **ENVIRONMENT, **env}
        self._child = launch(env)
        self._requests, self._replies = self._child.requests, self._child.replies
        self.pid = self._child.pid
        self.tell({"cwd": os.path.abspath(cwd), "env": env, "owner": os.getpid()})
        # The child holds itself to its budget. This is for one that no longer can.
        self._overdue = False
        self._last_resort = threading.Timer(
            BLOCKED_SECONDS + 10 * (budget or 0), self._give_up
        )
        self._last_resort.daemon = True
        if budget:
            self._last_resort.start()

    def tell(self, request: Message) -> None:
        """Queue a request that has no reply. It goes with the next that is sent."""
        with suppress(OSError, ValueError):
            self._requests.write(json.dumps(request).encode("ascii") + b"\n")

    def send(self, request: Message) -> None:
        """Send a request now."""
        self.tell(request)
        with suppress(OSError, ValueError):
            self._requests.flush()

    def ask(self, request: Message) -> tuple[Message, bytes]:
        """Send a request and wait for its reply. A dead child's is its ending."""
        self.send(request)
        line = b""
        with suppress(OSError, ValueError, TypeError, KeyError):
            line = self._replies.readline(LONGEST_LINE)
            reply = json.loads(line)
            pixels = self._replies.read(reply["bytes"])
            if len(pixels) == reply["bytes"]:
                return reply, pixels
        return {"ending": self._sudden_ending(line)}, b""

    def close(self) -> None:
        """End the child and whatever it started."""
        self._last_resort.cancel()
        self._child.end()
        for pipe in self._requests, self._replies:
            with suppress(OSError):
                pipe.close()

    def _give_up(self) -> None:
        self._overdue = True
        self._child.end()

    def _sudden_ending(self, first_line: bytes) -> Ending:
        """Make sense of a dead child from what faulthandler wrote, if anything."""
        if self._overdue:
            return Ending("slow")
        dump = first_line
        if dump.startswith((b"Timeout", b"Fatal")):
            dump += self._replies.read(LONGEST_LINE)
        places = re.findall(r'File "(.*)", line (\d+)', dump.decode("ascii", "replace"))
        own = (place for place in places if place[0].startswith(self._folder))
        file, line = next(own, ("", 0))
        if dump.startswith(b"Timeout"):
            return Ending("hang", file=file, line=int(line) or None)
        return Ending("crash", "SystemError", NO_WARNING, file, int(line) or None)
