"""Notes what the script plays, and makes it last for its length in virtual time.

The dummy audio driver keeps real time. So it is told to repeat everything for ever,
and is stopped when the virtual clock says so.
"""

import io
import math
from collections import Counter
from functools import cache
from typing import Any

import pygame
from pygame.mixer import Channel as PlainChannel
from pygame.mixer import Sound as PlainSound

from snake_course.runner.child.clock import Time
from snake_course.runner.child.patching import Function, stand_in

UNKNOWN_LENGTH = 60_000  # milliseconds, for music that cannot be measured


class Speaker:
    """`music` is the `loops` of the music that is playing, or None."""

    def __init__(self, time: Time, calls: Counter[str]) -> None:
        self.music: int | None = None
        self._time = time
        self._calls = calls
        self._ends: dict[PlainChannel, float] = {}  # of the sounds that are playing
        self._tune: Any = None  # the file that is loaded
        self._tune_began = 0.0
        self._tune_fades_at = math.inf
        self._real_music = dict(vars(pygame.mixer.music))

    def install(self) -> None:
        """Listen to pygame.mixer."""
        self._install_sounds()
        self._install_music()
        self._time.listeners.append(self._stop_what_is_over)

    def _install_sounds(self) -> None:
        speaker, find_channel = self, pygame.mixer.find_channel

        class Channel:
            """A wrapper, since pygame's own class cannot be a base class."""

            def __init__(self, id: Any) -> None:
                self._real = id if isinstance(id, PlainChannel) else PlainChannel(id)

            def __getattr__(self, name: str) -> Any:
                return getattr(self._real, name)

            def get_busy(self) -> Any:
                return speaker._polled(self._real.get_busy)()

            def play(self, Sound: Any, *args: Any, **kwargs: Any) -> None:
                self._real.stop()
                speaker._play(Sound, self._real, *args, **kwargs)

        def play_sound(sound: PlainSound, *args: Any, **kwargs: Any) -> Any:
            self._calls["sound"] += 1
            channel = self._play(sound, None, *args, **kwargs)
            return channel and Channel(channel)

        class Sound(PlainSound):
            play = stand_in(PlainSound.play, play_sound)

        vars(pygame.mixer).update(
            Sound=Sound,
            Channel=Channel,
            find_channel=lambda *a, **k: (c := find_channel(*a, **k)) and Channel(c),
            get_busy=self._polled(pygame.mixer.get_busy),
        )

    def _install_music(self) -> None:
        real = self._real_music

        def load(filename: Any, *args: Any, **kwargs: Any) -> None:
            real["load"](filename, *args, **kwargs)
            self._tune = filename

        def play(loops: int = 0, *args: Any, **kwargs: Any) -> None:
            real["play"](-1, *args, **kwargs)
            self._calls["music"] += 1
            self.music = loops
            self._tune_began, self._tune_fades_at = self._time.now, math.inf

        def stop() -> None:
            real["stop"]()
            self.music = None

        def fadeout(ms: int, /) -> None:
            self._tune_fades_at = self._time.now + ms

        def get_busy() -> Any:
            self._stop_finished_music()
            return real["get_busy"]()

        for ours in load, play, stop, fadeout:
            name = ours.__name__
            setattr(pygame.mixer.music, name, stand_in(real[name], ours))
        vars(pygame.mixer.music).update(get_busy=self._polled(get_busy))

    def _polled(self, get_busy: Function) -> Function:
        """A loop that only asks whether a sound is over is watching the clock."""
        return lambda: (self._time.read(), get_busy())[1]

    def _play(
        self,
        sound: Any,
        channel: Any,
        loops: int = 0,
        maxtime: int = 0,
        fade_ms: int = 0,
    ) -> Any:
        self._ends = {c: end for c, end in self._ends.items() if c.get_busy()}
        if channel:
            channel.play(sound, -1, 0, fade_ms)
        elif not (channel := PlainSound.play(sound, -1, 0, fade_ms)):
            return None
        ms = math.inf if loops < 0 else 1000 * sound.get_length() * (loops + 1)
        self._ends[channel] = self._time.now + (min(ms, maxtime) if maxtime > 0 else ms)
        return channel

    def _stop_what_is_over(self) -> None:
        for channel in [c for c, end in self._ends.items() if end <= self._time.now]:
            del self._ends[channel]
            if pygame.mixer.get_init():
                channel.stop()
        if self.music is not None and pygame.mixer.music.get_endevent():
            self._stop_finished_music()

    def _stop_finished_music(self) -> None:
        if self.music is None or not pygame.mixer.get_init():
            return
        times = max(self.music, 1)  # unlike a sound's, music's `loops` counts plays
        ms = math.inf if self.music < 0 else _length(self._tune) * times
        over = self._time.now >= min(self._tune_began + ms, self._tune_fades_at)
        if over and self._real_music["get_busy"]():
            self._real_music["stop"]()


@cache
def _length(tune: Any) -> float:
    """Measuring decodes the whole tune, so it waits until the script needs it."""
    try:
        if hasattr(tune, "read"):
            tune = io.BytesIO(tune.getvalue())
        return 1000 * PlainSound(tune).get_length()
    except (pygame.error, OSError, AttributeError):
        return UNKNOWN_LENGTH
