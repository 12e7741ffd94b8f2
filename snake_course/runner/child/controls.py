"""Keyboard, mouse and timers. Their events go through pygame's own queue."""

import operator
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import pygame
from pygame.event import Event
from pygame.time import set_timer as real_set_timer

from snake_course.runner.child.clock import Time
from snake_course.runner.child.patching import stand_in

FREE_LOOKS = 20  # after this many in one instant, a look at the events takes 1 ms
LETTERS = {"space": " ", "return": "\r", "escape": "\x1b", "tab": "\t"}
REPEAT = -1  # among the timers, the one that repeats a held key
ALIASES = {"enter": "return", "esc": "escape"}


class Refusal(Exception):
    """A request that makes no sense: the caller's mistake, not the script's."""


class Pressed(tuple[bool, ...]):
    """What pygame.key.get_pressed() returns: indexed by key code."""

    keys: frozenset[int]

    def __getitem__(self, key: Any) -> Any:
        return operator.index(key) in self.keys

    def __iter__(self) -> Iterator[bool]:
        """pygame allows this, and pygame-ce does not."""
        return iter(pygame.key.ScancodeWrapper(super().__iter__()))


Pressed.__name__ = Pressed.__qualname__ = "ScancodeWrapper"  # as error messages give it


class Timer:
    """One pygame.time.set_timer(). With negative `loops` it never runs out."""

    def __init__(self, event: Event, due: float, period: int, loops: int) -> None:
        self.event = event
        self.due = due
        self.period = period
        self.loops = loops


class Controls:
    """As in a real window, nothing arrives until the script looks at its events."""

    def __init__(self, time: Time, calls: Counter[str]) -> None:
        self._time = time
        self._calls = calls
        self._waiting: list[Event] = []
        self._releases: list[Event] = []  # of taps, which last for one look
        self._timers: dict[int, Timer] = {}
        self._keys: dict[int, int] = {}  # key code to scancode
        self._buttons: set[int] = set()
        self._just: list[Event] = []  # what the last look delivered
        self._typing = True  # whether keys also send TEXTINPUT
        self._pointer = (0, 0)
        self._focused = True
        self._looked_at = -1.0
        self._looks = 0

    def send(self, kind: int, **details: object) -> None:
        """Queue any event."""
        self._waiting.append(Event(kind, details))

    def hold(self, key: str, position: str) -> None:
        """Put a key down."""
        self._waiting.append(_key_event(pygame.KEYDOWN, key, position))

    def release(self, key: str, position: str) -> None:
        """Let a key go."""
        self._waiting.append(_key_event(pygame.KEYUP, key, position))

    def press(self, key: str, position: str) -> None:
        """Put a key down for one frame."""
        self.hold(key, position)
        self._waiting[-1].tap = _key_event(pygame.KEYUP, key, position)

    def move_mouse(self, point: Sequence[int]) -> None:
        """Move the pointer."""
        self.send(pygame.MOUSEMOTION, pos=tuple(point), rel=(0, 0), buttons=(0, 0, 0))

    def click(self, point: Sequence[int], button: int) -> None:
        """Put a mouse button down for one frame."""
        self.move_mouse(point)
        release = Event(pygame.MOUSEBUTTONUP, pos=tuple(point), button=button)
        self.send(pygame.MOUSEBUTTONDOWN, pos=tuple(point), button=button, tap=release)

    def close_window(self) -> None:
        """Click the close button."""
        self.send(pygame.WINDOWCLOSE)
        self.send(pygame.QUIT)

    def focus(self, focused: bool) -> None:
        """Gain or lose the keyboard."""
        self._focused = focused
        self.send(pygame.ACTIVEEVENT, gain=int(focused), state=pygame.APPINPUTFOCUS)
        self.send(pygame.WINDOWFOCUSGAINED if focused else pygame.WINDOWFOCUSLOST)

    def reset(self) -> None:
        """Forget what pygame.quit() forgets."""
        self._timers.clear()
        self._typing = True

    def install(self) -> None:
        """Put these controls behind pygame's event, key and mouse modules."""
        poll = pygame.event.poll
        for name in "get", "poll", "peek", "pump", "clear":
            setattr(pygame.event, name, self._looking(getattr(pygame.event, name)))

        def wait(timeout: int = 0) -> Event:
            end = self._time.now + timeout
            while True:
                self._look()
                event = poll()
                if event.type != pygame.NOEVENT or (timeout and self._time.now >= end):
                    return event
                self._time.wait(1)

        vars(pygame.event).update(wait=wait)
        set_timer = stand_in(pygame.time.set_timer, self._set_timer)
        vars(pygame.time).update(set_timer=set_timer)
        vars(pygame.key).update(
            get_pressed=lambda: _pressed(self._keys),
            get_focused=lambda: self._focused,
            start_text_input=lambda: setattr(self, "_typing", True),
            stop_text_input=lambda: self._stop_typing(),
        )
        vars(pygame.mouse).update(
            get_pos=lambda: self._pointer,
            get_focused=lambda: self._focused,
            get_pressed=lambda num_buttons=3: tuple(
                button + 1 in self._buttons for button in range(num_buttons)
            ),
        )
        if hasattr(pygame.key, "get_just_pressed"):
            vars(pygame.key).update(
                get_just_pressed=lambda: self._just_keys(pygame.KEYDOWN),
                get_just_released=lambda: self._just_keys(pygame.KEYUP),
            )
            vars(pygame.mouse).update(
                get_just_pressed=lambda: self._just_buttons(pygame.MOUSEBUTTONDOWN),
                get_just_released=lambda: self._just_buttons(pygame.MOUSEBUTTONUP),
            )

    def _stop_typing(self) -> None:
        self._calls["stop_text_input"] += 1
        self._typing = False

    def _just_keys(self, kind: int) -> Pressed:
        return _pressed({e.key: e.scancode for e in self._just if e.type == kind})

    def _just_buttons(self, kind: int) -> tuple[bool, ...]:
        buttons = [event.button for event in self._just if event.type == kind]
        return tuple(button + 1 in buttons for button in range(5))

    def _looking(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def look_first(*args: Any, **kwargs: Any) -> Any:
            if kwargs.get("pump", True):
                self._look()
            return function(*args, **kwargs)

        return look_first

    def _look(self) -> None:
        if not pygame.display.get_init():
            return  # pygame is about to raise its own error
        self._calls["events"] += 1
        self._looks = self._looks + 1 if self._time.now == self._looked_at else 0
        if self._looks > FREE_LOOKS:
            self._time.pass_until(self._time.now + 1)
        if self._time.now > self._looked_at:
            self._waiting[:0], self._releases = self._releases, []
        self._looked_at = self._time.now
        self._just, self._waiting = self._waiting, []
        for event in self._just:
            self._deliver(event)
        self._ring_timers()

    def _deliver(self, event: Event) -> None:
        if release := event.dict.pop("tap", None):
            self._releases.append(release)
        if event.type == pygame.KEYDOWN:
            self._keys[event.key] = event.scancode
            delay, interval = pygame.key.get_repeat()
            if delay:
                due = self._time.now + delay
                self._timers[REPEAT] = Timer(event, due, interval or delay, -1)
        elif event.type == pygame.KEYUP:
            self._keys.pop(event.key, None)
            if REPEAT in self._timers and self._timers[REPEAT].event.key == event.key:
                del self._timers[REPEAT]
        elif event.type == pygame.MOUSEMOTION:
            self._pointer = event.pos
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._buttons.add(event.button)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._buttons.discard(event.button)
        pygame.event.post(event)
        if event.type == pygame.KEYDOWN and self._typing and event.unicode >= " ":
            pygame.event.post(Event(pygame.TEXTINPUT, text=event.unicode, window=None))

    def _set_timer(self, event: int | Event, millis: int, loops: int = 0) -> None:
        real_set_timer(event, 0)  # for its errors
        event = Event(event) if isinstance(event, int) else event
        self._timers.pop(event.type, None)
        if range(millis):  # like pygame, range() refuses a float
            due = self._time.now + millis
            self._timers[event.type] = Timer(event, due, millis, loops or -1)

    def _ring_timers(self) -> None:
        for timer in self._timers.values():
            while timer.loops and timer.due <= self._time.now + 1e-6:
                pygame.event.post(timer.event)
                timer.due += timer.period
                timer.loops -= 1


def _pressed(keys: dict[int, int]) -> Pressed:
    if not pygame.display.get_init():
        raise pygame.error("video system not initialized")
    states = [False] * 512
    for scancode in keys.values():
        states[scancode] = True
    pressed = Pressed(states)
    pressed.keys = frozenset(keys)
    return pressed


def _key_event(kind: int, key: str, position: str) -> Event:
    key, position = (ALIASES.get(name, name) for name in (key, position))
    names = vars(pygame)
    code = names.get(f"K_{key}") or names.get(f"K_{key.upper()}")
    if code is None and len(key) == 1:
        code = ord(key)
    if code is None:
        raise Refusal(f"There is no key called {key!r}.")
    scancode = getattr(pygame, f"KSCAN_{position.upper()}", 0)
    letter = key if len(key) == 1 else LETTERS.get(key, "")
    return Event(kind, key=code, scancode=scancode, mod=0, unicode=letter, window=None)
