"""What stops a game and starts it again. Each game's screen owns a PauseMenu."""

import pygame

from pysnake.extras import words
from pysnake.extras.buttons import Action, Button, Choice, Chooser, column, corner
from pysnake.ui import controls, panels
from pysnake.ui.window import Window

ENDING_SECONDS = 0.7  # The veil waits so long, to let the player see what happened.
SETTLE_SECONDS = 1.5  # By this time every effect has ended and the veil is down.


class PauseMenu:
    """Whether a game is waiting, paused or over, and the buttons that go with that."""

    def __init__(self, window: Window, restart: Action) -> None:
        self.window = window
        self.restart = restart  # the function to call when the player presses R
        self.chooser = Chooser(window.canvas, window.sound)
        self.begin(waiting=False)

    def begin(self, waiting: bool) -> None:
        """Note that a game has begun. It may be waiting for its first key."""
        self.waiting = waiting
        self.ending: words.Phrase | None = None
        self.onward: list[Choice] = []
        self.set_paused(False)

    def end(self, title: words.Phrase, onward: Choice | None = None) -> None:
        """Note that the game is over. It may offer one more button, to go on with."""
        self.ending = title
        if onward:
            self.onward = [onward]
            _, _, self.chooser.focus = onward

    def set_paused(self, paused: bool) -> None:
        """Stop the game, or let it go on."""
        self.paused = paused
        self.stopped_for = 0.0  # seconds
        self.chooser.focus = None

    def toggle_pause(self) -> None:
        """Pause or resume, unless the game is over."""
        if not self.ending:
            self.set_paused(not self.paused)

    @property
    def running(self) -> bool:
        """Is time passing in the game?"""
        return not (self.waiting or self.paused or self.ending)

    @property
    def moving(self) -> bool:
        """Is the game running, or are its last effects still showing?"""
        return self.running or self.stopped_for < SETTLE_SECONDS

    @property
    def veiled(self) -> bool:
        """Is the board behind the veil?"""
        return self.stopped_for >= ENDING_SECONDS if self.ending else self.paused

    def buttons(self) -> list[Button]:
        """The buttons on the veil if it is down, and those in the HUD if not."""
        restart = (words.RESTART, "R", self.restart)
        if not self.veiled:
            pause = (words.PAUSE, "P", self.toggle_pause)
            return corner(self.window.canvas, [pause, restart])
        first = [(words.RESUME, "P", self.toggle_pause)] if self.paused else self.onward
        leave = (words.MENU, "Backspace", self.window.go_back)
        return column(self.window.canvas, [*first, restart, leave], top=20)

    def handle(self, event: pygame.event.Event) -> None:
        """Answer one event. The buttons get the first look at it."""
        if self.chooser.handle(event, self.buttons()):
            return
        key = controls.key_down(event)
        if key in controls.PAUSE_KEYS:
            self.toggle_pause()
        elif key in controls.RESTART_KEYS:
            self.restart()
        elif key in controls.MENU_KEYS:
            self.window.go_back()
        elif key in controls.FOCUS_STEPS and self.veiled:
            self.chooser.move_focus(controls.FOCUS_STEPS[key], self.buttons())
        elif event.type == pygame.WINDOWFOCUSLOST and self.running:
            self.set_paused(True)  # The player has gone to another window.

    def update(self, seconds: float) -> None:
        """Count how long the game has been stopped."""
        self.stopped_for = 0.0 if self.running else self.stopped_for + seconds

    def draw(self, summary: words.Phrase) -> None:
        """Draw the veil with a line of summary, if it is down, and then the buttons."""
        canvas = self.window.canvas
        if self.veiled:
            age = self.stopped_for - (ENDING_SECONDS if self.ending else 0)
            panels.draw_veil(canvas, self.ending or words.PAUSED, summary, age)
        elif self.waiting:
            panels.draw_notice(canvas, words.PRESS_TO_START)
        self.chooser.draw(self.buttons())
