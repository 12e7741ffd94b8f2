"""Answers the parent's requests. The script runs only between one and the next."""

import json
import math
import os
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from types import FrameType
from typing import Any, BinaryIO, NoReturn

import pygame

from snake_course.runner.child import (
    console,
    stdlib_time,
    surfaces,
    unsupported,
    window_object,
)
from snake_course.runner.child.clock import Time
from snake_course.runner.child.controls import Controls, Refusal
from snake_course.runner.child.dice import Dice
from snake_course.runner.child.endings import ending_of, own_places
from snake_course.runner.child.layers import Layers
from snake_course.runner.child.limits import leave
from snake_course.runner.child.patching import take_names
from snake_course.runner.child.places import Places
from snake_course.runner.child.sheets import Recorder
from snake_course.runner.child.sound import Speaker
from snake_course.runner.child.tracing import LineCounter
from snake_course.runner.child.variables import read_variables
from snake_course.runner.child.window import Window
from snake_course.runner.ending import Cause, Ending, Kind
from snake_course.runner.results import Scope

Spec = Sequence[int]  # the start, stop and step of a range


class Session:
    """Everything that stands in for the real machine."""

    def __init__(self, requests: BinaryIO, replies: BinaryIO, folder: str) -> None:
        self.output = console.Output()
        self._calls: Counter[str] = Counter()
        self._recorder = Recorder(Places(folder), self._calls)
        self.dice = Dice(self._recorder.places)
        self._layers = Layers(self._recorder.places)
        self._requests, self._replies = requests, replies
        self._folder = folder
        self._time = Time(self._calls, self.pause)
        self._controls = Controls(self._time, self._calls)
        self._window = Window(self._time, self._calls, self._recorder, self._presented)
        self._speaker = Speaker(self._time, self._calls)
        self._lines = LineCounter(lambda: self._time.now)
        self._wanted: Callable[[], bool] | None = None  # is this the frame to stop at?
        self._paused = True
        self._reported: dict[str, object] = {}
        self._last_variables: list[Scope] = []  # as they were when the script ended
        self._replying = threading.Lock()

    def install(self) -> None:
        """Take the place of pygame's clock, controls, window and fonts."""
        for part in self._time, self._controls, self._window, self._speaker:
            part.install()
        surfaces.install(self._recorder)
        stdlib_time.install(self._time)
        console.install(self.output, self._read_console)
        window_object.install(self._window, self._refuse)
        unsupported.install(self._refuse)
        real_quit = pygame.quit

        def counted_quit() -> None:
            self._calls["quit"] += 1
            self._controls.reset()
            real_quit()

        vars(pygame).update(quit=counted_quit)
        for name, module in list(sys.modules.items()):
            if name.partition(".")[0] in ("pygame", "time"):
                take_names(module)

    def progress(self) -> int | None:
        """A number that changes while the script is alive. None while it is paused."""
        return None if self._paused else self._time.moves

    def pause(self, answer: object = False) -> None:
        """Answer the request that let the script run, and wait for the next."""
        self._paused = True
        self._wanted = None
        self._time.deadline = self._time.now
        self._reply({"answer": answer})
        self.serve()

    def serve(self) -> None:
        """Answer requests until one lets the script run."""
        while line := self._requests.readline():
            request = json.loads(line)
            verb, arguments = request["verb"], request["arguments"]
            if verb in ("advance", "next_frame", "next_change"):
                getattr(self, f"_{verb}")(*arguments)
                self._paused = False
                return
            if "quiet" in request:
                self._act(verb, arguments)
            else:
                self._answer(verb, arguments)
        leave()  # the parent has gone

    def ended_by(self, error: BaseException) -> Ending:
        """The ending that an exception out of the script stands for."""
        ending = ending_of(error, self._folder)
        if self._recorder.thorough and ending.kind == "crash":
            calls = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
            self._last_variables = read_variables(calls[::-1], self._folder)
        return ending

    def end(self, ending: Ending) -> NoReturn:
        """Report the ending, with the last frame, and leave."""
        size, pixels = self._pixels(None, None)
        drawn = self._window.strokes if self._recorder.thorough else ()
        glimpse = self._last_variables, self._layers.of(drawn)
        self._reply({"ending": ending, "answer": size, "glimpse": glimpse}, pixels)
        os._exit(0)

    def stop(self, kind: Kind, error: str = "") -> NoReturn:
        """End the script where it is."""
        threads = self._time.threads
        sleepers = any(worker.until < math.inf for worker in threads.workers)
        if kind == "hang" and (threads.current or sleepers):
            self._refuse("thread")  # it might go on, if its threads ran side by side
        file, line = next(iter(self._places()), ("", None))
        if self._recorder.thorough and kind != "memory":
            self._last_variables = self._variables()
        self.end(Ending(kind, error, file=file, line=line))

    def outlast_threads(self) -> None:
        """Wait, as Python does, for all but daemon threads, until pygame has quit."""
        workers = self._time.threads.workers
        for function in reversed(vars(threading)["_threading_atexits"]):
            threading.Thread(target=function).start()  # it sends a pool's threads home
        self._time.pass_until(
            math.inf,
            lambda: (
                all(worker.thread.daemon for worker in workers)
                or (self._calls["quit"] > 0 and not pygame.display.get_init())
            ),
        )

    def _refuse(self, cause: Cause) -> NoReturn:
        self.stop("unsupported", cause)

    def _read_console(self) -> NoReturn:
        if self._time.threads.current:
            self._time.pass_until(math.inf)  # the game goes on without this thread
        self.stop("input")

    def _answer(self, verb: str, arguments: list[Any]) -> None:
        if verb == "pixels":
            size, pixels = self._pixels(*arguments)
            self._reply({"answer": size}, pixels, state=False)
            return
        if verb == "glimpse":
            size, pixels = self._pixels(None, None)
            glimpse = self._variables(), self._layers.of(self._window.strokes), size
            self._reply({"answer": glimpse}, pixels, state=False)
            return
        try:
            self._act(verb, arguments)
        except Refusal as refusal:
            self._reply({"refusal": str(refusal)})
        else:
            self._reply({"answer": None})

    def _act(self, verb: str, arguments: list[Any]) -> None:
        actions: dict[str, Callable[..., None]] = {
            "load_dice": self.dice.load,
            "aim_dice": self.dice.aim,
            "follow_lines": self._lines.start,
            "follow_shapes": self._follow_shapes,
            "look_inside": self._look_inside,
            "renumber": self._renumber,
            "resize": self._resize,
            "set_frame_time": self._set_frame_time,
            "smudge": self._smudge,
            "stall": self._stall,
        }
        action = actions.get(verb) or getattr(self._controls, verb)  # keys and mouse
        action(*arguments)

    def _advance(self, ms: float) -> None:
        self._time.deadline = self._time.now + ms

    def _next_frame(self, within: float) -> None:
        self._advance(within)
        self._wanted = lambda: True

    def _next_change(self, xs: Spec, ys: Spec, within: float) -> None:
        def look() -> object:
            return self._pixels(xs, ys), [label.text for label in self._window.labels]

        before = look()
        self._advance(within)
        self._wanted = lambda: look() != before

    def _stall(self, ms: float) -> None:
        self._time.now += ms

    def _set_frame_time(self, ms: float, exactly: bool) -> None:
        self._window.frame_time = ms
        self._time.longest_tick = ms if ms and exactly else math.inf

    def _follow_shapes(self, ignoring: Sequence[str]) -> None:
        self._recorder.on, self._recorder.ignored = True, frozenset(ignoring)

    def _look_inside(self) -> None:
        self._recorder.on = self._recorder.thorough = True

    def _renumber(self, names: dict[str, str]) -> None:
        self._recorder.places.former = names

    def _smudge(self, point: Spec, colour: Spec) -> None:
        if self._window.screen:
            self._window.screen.set_at(point, colour)

    def _resize(self, size: Spec) -> None:
        width, height = size
        if self._window.screen and self._window.screen.flags & pygame.RESIZABLE:
            self._window.reshape((width, height))
            send = self._controls.send
            send(pygame.WINDOWSIZECHANGED, x=width, y=height)
            send(pygame.VIDEORESIZE, size=(width, height), w=width, h=height)
            send(pygame.WINDOWRESIZED, x=width, y=height)

    def _presented(self) -> None:
        if self._wanted and self._wanted():
            self.pause(True)

    def _pixels(self, xs: Spec | None, ys: Spec | None) -> tuple[Spec, bytes]:
        frame = self._window.frame
        if xs is None or ys is None:
            return frame.get_size(), frame.get_buffer().raw
        columns, rows = range(*xs), range(*ys)
        return (len(columns), len(rows)), self._window.pixels(columns, rows)

    def _frame(self) -> FrameType | None:
        worker = self._time.threads.current
        thread = worker.thread if worker else threading.main_thread()
        return sys._current_frames().get(thread.ident or 0)

    def _places(self) -> list[tuple[str, int]]:
        return own_places(self._frame(), self._folder)

    def _variables(self) -> list[Scope]:
        calls = [frame for frame, _ in traceback.walk_stack(self._frame())]
        return read_variables(calls, self._folder)

    def _state(self) -> dict[str, object]:
        """The attributes of a Run, by name."""
        window, places = self._window, self._places()
        strokes = () if self._recorder.thorough else window.strokes
        return {
            "now": self._time.now,
            "frame_count": window.count,
            "frame_at": window.frame_at,
            "picture_count": window.count_pictures() if self._recorder.thorough else 0,
            "size": window.screen and window.screen.get_size(),
            "caption": window.caption[:1000],
            "placed_texts": [(text[:1000], *rect) for text, rect in window.labels],
            "_pens": self._recorder.places.names,
            "_shapes": self._recorder.shapes(strokes),
            "_throws": list(self.dice.throws),
            "_lines": self._lines.report(),
            "calls": dict(self._calls),
            "music": self._speaker.music,
            "line": places[0][1] if places else None,
            "depth": len(places),
        }

    def _changes(self) -> dict[str, object]:
        old, new = self._reported, self._state()
        self._reported = new
        changes = {name: new[name] for name in new if new[name] != old.get(name)}
        if output := self.output.take():
            changes["output"] = output
        return changes

    def _reply(
        self, reply: dict[str, object], pixels: bytes = b"", state: bool = True
    ) -> None:
        if state:
            reply["state"] = self._changes()
        header = json.dumps({**reply, "bytes": len(pixels)}).encode("ascii")
        try:
            with self._replying:
                self._replies.write(header + b"\n")
                self._replies.write(pixels)
                self._replies.flush()
        except OSError:
            leave()  # the parent has gone
