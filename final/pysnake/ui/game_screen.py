"""What every game has round its board: pause, restart, the HUD and the veil."""

import pygame

from pysnake.ui import controls, panels, words
from pysnake.ui.buttons import Button, Choice, column, corner
from pysnake.ui.effects import Effects
from pysnake.ui.screen import Screen
from pysnake.ui.window import Window
from pysnake.ui.words import Phrase

SETTLE_SECONDS = 1.5  # By this time every effect has ended and the veil is down.
ENDING_SECONDS = 0.7  # The veil waits so long, to let the player see what happened.


class GameScreen(Screen):
    """A game on the screen. A child class fills in the methods at the end."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.show_details = False
        self.repaint_all = True  # False lets draw_board repaint only what moved.
        self.restart()

    def restart(self) -> None:
        """Begin again, and wait for the first key."""
        self.waiting = True
        self.effects = Effects(self.window)
        self.set_paused(False)
        self.new_game()

    def set_paused(self, paused: bool) -> None:
        """Stop the game, or let it go on."""
        self.paused = paused
        self.stopped_for = 0.0  # seconds
        self.menu.focus = None

    def toggle_pause(self) -> None:
        """Pause or resume, unless the game is over."""
        if not self.ending():
            self.set_paused(not self.paused)

    @property
    def running(self) -> bool:
        """Is time passing in the game?"""
        return not (self.waiting or self.paused or self.ending())

    @property
    def moving(self) -> bool:
        """Can the picture change without an event?"""
        return self.running or self.stopped_for < SETTLE_SECONDS

    @property
    def veiled(self) -> bool:
        """Is the board behind the veil?"""
        if self.stopped_for >= ENDING_SECONDS and self.ending():
            return True
        return self.paused

    def handle(self, event: pygame.event.Event) -> None:
        """Answer one event. Leaving for another window pauses the game."""
        if event.type == pygame.WINDOWFOCUSLOST and self.running:
            self.set_paused(True)
        self.repaint_all = True  # The event may have changed anything.
        super().handle(event)

    def press(self, key: int) -> None:
        """Answer one key."""
        if key in controls.PAUSE_KEYS:
            self.toggle_pause()
        elif key in controls.RESTART_KEYS:
            self.restart()
        elif key in controls.MENU_KEYS:
            self.window.go_back()
        elif key in controls.DETAILS_KEYS:
            self.show_details = not self.show_details
        elif key in controls.FOCUS_STEPS and self.veiled:
            self.menu.move_focus(controls.FOCUS_STEPS[key])
        else:
            super().press(key)

    def buttons(self) -> list[Button]:
        """The buttons on the veil if it is down, and those in the HUD if not."""
        if self.veiled:
            return column(self.window, self.choices(), top=20)
        pause = (words.PAUSE, "P", self.toggle_pause)
        return corner(self.window, [pause, (words.RESTART, "R", self.restart)])

    def choices(self) -> list[Choice]:
        """What the veil offers."""
        resume = (words.RESUME, "P", self.toggle_pause)
        restart = (words.RESTART, "R", self.restart)
        menu = (words.MENU, "Backspace", self.window.go_back)
        return [resume, restart, menu] if self.paused else [restart, menu]

    def update(self, seconds: float) -> None:
        """Let some time pass."""
        self.effects.update(seconds)
        if self.running:
            self.stopped_for = 0.0
            self.advance(seconds)
        else:
            self.stopped_for += seconds

    def draw(self) -> None:
        """Draw the whole window, from the back to the front."""
        self.draw_board()
        self.effects.draw()
        panels.draw_hud(self.window, self.stats())
        if self.veiled:
            age = self.stopped_for - (0 if self.paused else ENDING_SECONDS)
            title = self.ending() or words.PAUSED
            panels.draw_veil(self.window, title, self.summary(), age)
        elif self.waiting:
            panels.draw_notice(self.window, words.PRESS_TO_START)
        if self.show_details:
            rate = words.FRAME_RATE.format(round(self.window.clock.get_fps()))
            panels.draw_details(self.window, [*self.details(), rate])
        self.menu.draw()
        covered = self.show_details or bool(self.effects.showing) or not self.running
        self.repaint_all = covered  # The next frame must rub out what was on top.

    def new_game(self) -> None:
        """Set up a fresh game."""
        raise NotImplementedError

    def advance(self, seconds: float) -> None:
        """Play the game for some time."""
        raise NotImplementedError

    def ending(self) -> Phrase | None:
        """The title for the veil if the game is over, and None until then."""
        raise NotImplementedError

    def draw_board(self) -> None:
        """Draw everything below the HUD."""
        raise NotImplementedError

    def stats(self) -> list[tuple[Phrase, str]]:
        """Up to three names, each with its value, for the HUD."""
        raise NotImplementedError

    def summary(self) -> Phrase:
        """The line below the veil's title."""
        raise NotImplementedError

    def details(self) -> list[Phrase]:
        """The lines that F3 shows above the frame rate."""
        return []
