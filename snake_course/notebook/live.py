"""A script in the runner, kept in time with the real clock. No Jupyter here."""

import io
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from snake_course.runner import Ending, Run

Message = dict[str, Any]

FPS = 30  # pictures sent each second; the script draws as many frames as it likes
LONGEST_FRAME = 0.25  # seconds; a slow computer slows the game and skips no more
SILENCE = 3  # seconds without word from the page, after which the game holds
PRINTED_LINES = 6


class LiveGame:
    """Runs a script on a thread, and sends its pictures while a page is watching.

    The page says {"kind": "watch"} every second while the game has the keyboard,
    and "hold" when it has not. The other kinds are keys and clicks.
    """

    def __init__(
        self, script: Path, args: Sequence[str], send: Callable[[Message, bytes], None]
    ) -> None:
        self._send = send
        self._inbox: SimpleQueue[Message] = SimpleQueue()
        self._watched_until = 0.0
        self._due = 0.0  # when the next picture should be made
        self._run = Run(script, seed=None, args=args)
        self._thread = threading.Thread(target=self._play, daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        """Has the script neither ended nor been stopped?"""
        return self._thread.is_alive() and not self._run.ending

    def tell(self, message: Message) -> None:
        """Pass on a message from the page."""
        self._inbox.put(message)

    def stop(self) -> None:
        """End the script and its process, and wait until they are gone."""
        self.tell({"kind": "stop"})
        self._thread.join()

    def _play(self) -> None:
        with self._run as run:
            shown_at = 0.0
            while not run.ending and self._listen():
                now = time.monotonic()
                passed = min(now - shown_at, LONGEST_FRAME) if self._due else 1 / FPS
                shown_at = now
                self._due = max((self._due or now) + 1 / FPS, now)
                run.advance(1000 * passed)
                self._send(status(run), as_png(run))
            self._send({**status(run), "ended": True}, b"")

    def _listen(self) -> bool:
        """Obey messages until the next picture is due. False means stop."""
        while True:
            now = time.monotonic()
            watched = now < self._watched_until
            if not watched:
                self._due = 0.0
            try:
                wait = max(self._due - now, 0) if watched else None
                message = self._inbox.get(timeout=wait)
            except Empty:
                return True
            if message["kind"] == "stop":
                return False
            self._obey(message)

    def _obey(self, message: Message) -> None:
        kind = message["kind"]
        if kind == "watch":
            self._watched_until = time.monotonic() + SILENCE
        elif kind == "hold":
            self._watched_until = 0.0
        elif kind == "click":
            self._run.click(message["point"])
        elif kind == "close":
            self._run.close_window()
        elif kind in ("down", "up"):
            act = self._run.hold if kind == "down" else self._run.release
            with suppress(ValueError):  # a key that pygame has no name for
                act(message["key"], message["position"])


def status(run: Run) -> Message:
    """The words that go with a picture."""
    return {
        "caption": run.caption,
        "printed": "\n".join(run.output.splitlines()[-PRINTED_LINES:]),
        "error": error_text(run.ending),
    }


def error_text(ending: Ending | None) -> str:
    """What went wrong, if anything did."""
    if ending is None or ending.clean:
        return ""
    return f"{ending}\n\n{ending.traceback}".strip()


def as_png(run: Run) -> bytes:
    """The last frame, packed for speed and not for size."""
    if run.size is None:
        return b""
    png = io.BytesIO()
    run.image().save(png, "png", compress_level=1)
    return png.getvalue()
