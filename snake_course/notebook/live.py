"""A script in the runner, kept in time with the real clock. No Jupyter here."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from snake_course.inside.moments import Diary, Moment
from snake_course.inside.words import farewell
from snake_course.messages import _
from snake_course.runner import Run

Message = dict[str, Any]

FPS = 30  # pictures a second, at most; the script draws as many frames as it likes
LONGEST_FRAME = 0.25  # seconds; a slow computer slows the game and skips no more
SILENCE = 3  # seconds without word from the page, after which the game holds
GLANCE = 0.5  # seconds between two looks at the files of a game that is held
NOTED = 50  # ms at the end of a long delay, whose frames alone can be noted
CLOSEST = 10  # ms between two frames that are both noted, during play
LONGEST_GAP = 1000  # ms for which a script that shows nothing new goes unnoted
STILLNESS = 10_000  # ms with no key and nothing new, after which the game rests


class LiveGame:
    """Runs a script on a thread, and sends its moments while a page is watching.

    The page says {"kind": "watch"} every second while the game has the keyboard,
    "hold" when it has not, and "step" for one frame. The other kinds are keys and
    clicks. It is sent `moments`, and at last an `ending`. In play, a frame that looks
    like the one before is not sent. A game that is `resting` waits for a key.
    """

    def __init__(
        self,
        script: Path,
        args: Sequence[str],
        send: Callable[[Message], None],
        seed: int | None = None,
    ) -> None:
        self._send = send
        self._inbox: SimpleQueue[Message] = SimpleQueue()
        self._watched_until = 0.0
        self._due = 0.0  # when the next picture should be made; 0 while held
        self._shown_at = 0.0
        self._goal = 0.0  # the script's time, in ms, that real time has come to
        self._cost = 0.0  # seconds that it took to note a moment
        self._stirred_at = 0.0  # the script's time at the last key or change
        self._ending: Message | None = None
        self._run = Run(script, seed=seed, args=args)
        self._diary = Diary(self._run)
        self._moments: list[Moment] = []  # those not yet sent
        self._thread = threading.Thread(target=self._play, daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        """Has the script neither ended nor been stopped?"""
        return self._thread.is_alive() and not self._run.ending and not self._ending

    def tell(self, message: Message) -> None:
        """Pass on a message from the page."""
        self._inbox.put(message)

    def stop(self) -> None:
        """End the script and its process, and wait until they are gone."""
        self.tell({"kind": "stop"})
        self._thread.join()

    @property
    def _is_resting(self) -> bool:
        return self._run.now - self._stirred_at >= STILLNESS

    @property
    def _is_playing(self) -> bool:
        return time.monotonic() < self._watched_until and not self._is_resting

    def _play(self) -> None:
        with self._run as run:
            while not run.ending and not self._ending:
                message = self._next_message()
                if not self._due and self._diary.is_outdated():
                    notice = _("You have saved a change to the program.")
                    self._ending = {"notice": notice, "outdated": True}
                elif message:
                    self._obey(message)
                elif self._is_playing:
                    self._next_picture()
            self._send({"moments": [], "ending": self._ending or farewell(run)})

    def _next_message(self) -> Message | None:
        """None when it is time for a picture, or for a look at the files."""
        wait = max(self._due - time.monotonic(), 0)
        if not self._is_playing:
            self._due, wait = 0.0, GLANCE
        with suppress(Empty):
            return self._inbox.get(timeout=wait)
        return None

    def _next_picture(self) -> None:
        """Catch up with the real clock, noting each change that there is time for."""
        run, now = self._run, time.monotonic()
        if self._due:
            self._goal += 1000 * min(now - self._shown_at, LONGEST_FRAME)
        else:
            self._goal = run.now + 1000 / FPS
        self._shown_at, self._due = now, max((self._due or now) + 1 / FPS, now)
        if self._goal - run.now > 2 * NOTED:
            run.advance(self._goal - run.now - NOTED)
        before = run.frame_at
        while run.now < self._goal and run.next_frame(self._goal - run.now):
            if run.now + (run.now - before) > self._goal:
                break  # The next frame will be too late for this picture.
            before = run.now
            # Leave room for this note, a frame and its note, and a busy browser.
            has_time = time.monotonic() + 4 * self._cost < self._due
            is_apart = run.now - self._diary.noted_at >= CLOSEST
            if has_time and is_apart and self._has_changed():
                self._note()
        if self._has_changed() or run.now - self._diary.noted_at >= LONGEST_GAP:
            self._note()
        if self._moments or self._is_resting:
            self._report()

    def _has_changed(self) -> bool:
        """The frame after a key counts, since it shows what the key has done."""
        diary = self._diary
        return diary.looks_different() or bool(diary.keys and diary.has_news())

    def _obey(self, message: Message) -> None:
        kind, run = message["kind"], self._run
        if kind != "watch":
            self._stirred_at = run.now
        if kind == "watch":
            self._watched_until = time.monotonic() + SILENCE
            if self._is_resting:
                self._report()  # a sign of life
        elif kind == "hold":
            self._watched_until = 0.0
            if self._diary.has_news():  # Show the frame that a step would go on from.
                self._note()
                self._report()
        elif kind == "step":
            run.next_frame(LONGEST_GAP)
            self._note()
            self._report(stepped=True)
        elif kind == "stop":
            self._ending = farewell(run)
        elif kind == "click":
            run.click(message["point"])
        elif kind == "close":
            run.close_window()
        elif kind in ("down", "up", "tap"):
            with suppress(ValueError):  # a key that pygame has no name for
                self._key(kind, message["key"], message["position"])

    def _key(self, kind: str, key: str, position: str) -> None:
        if kind == "up":
            return self._run.release(key, position)
        if kind == "down":
            self._run.hold(key, position)
        else:
            self._run.press(key, position=position)
        self._diary.keys.append(key.title())

    def _note(self) -> None:
        began = time.monotonic()
        if self._diary.looks_different():
            self._stirred_at = self._run.now
        self._moments.append(self._diary.note())
        self._cost = time.monotonic() - began

    def _report(self, stepped: bool = False) -> None:
        moments, self._moments = self._moments, []
        resting = self._is_resting
        self._send({"moments": moments, "stepped": stepped, "resting": resting})
