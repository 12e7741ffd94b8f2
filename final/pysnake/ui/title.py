"""The title screen: choose a game, a theme, a language and the sound."""

from functools import partial

import pygame

from pysnake.extras import words
from pysnake.extras.buttons import NOWHERE, Button, Choice, Chooser, column
from pysnake.extras.mascot import MASCOT_GRID, Mascot
from pysnake.ui.controls import FOCUS_STEPS, key_down
from pysnake.ui.drawing import draw_snake, paint_field
from pysnake.ui.layout import fit
from pysnake.ui.panels import draw_notice
from pysnake.ui.window import Opener, Window


class TitleScreen:
    """The first screen, and the one that every game comes back to."""

    caption = words.SNAKE
    paused = False
    moving = True

    def __init__(self, window: Window, games: dict[words.Phrase, Opener]) -> None:
        self.window = window
        # partial(f, x) is a function that will call f(x) when the button is pushed.
        self.games: list[Choice] = [
            (name, "", partial(self.start, opener)) for name, opener in games.items()
        ]
        self.mascot = Mascot()
        self.chooser = Chooser(window.canvas, window.sound)
        self.chooser.move_focus(0, self.buttons())

    def buttons(self) -> list[Button]:
        """One button for each game, and one for each preference."""
        canvas, sound = self.window.canvas, self.window.sound
        theme = words.THEMES.get(canvas.theme.name, canvas.theme.name)
        choices: list[Choice] = [
            *self.games,
            (words.THEME.format(theme), "", canvas.next_theme),
            (words.LANGUAGE, "", canvas.next_language),
            (words.SOUND_OFF if sound.muted else words.SOUND_ON, "M", sound.toggle),
        ]
        return column(canvas, choices, top=40 - 25 * len(choices))

    def start(self, opener: Opener) -> None:
        """Open a game on top of this screen."""
        self.chooser.mouse = NOWHERE  # It will have moved by the time we come back.
        self.window.screens.append(opener(self.window))

    def handle(self, event: pygame.event.Event) -> None:
        """Answer one event."""
        key = key_down(event)
        if key in FOCUS_STEPS:
            self.chooser.move_focus(FOCUS_STEPS[key], self.buttons())
        elif key == pygame.K_SPACE:
            self.chooser.push_focused(self.buttons())
        else:
            self.chooser.handle(event, self.buttons())

    def update(self, seconds: float) -> None:
        """Let some time pass."""
        self.mascot.update(seconds)

    def draw(self) -> None:
        """Draw the whole window, from the back to the front."""
        canvas, theme = self.window.canvas, self.window.canvas.theme
        layout = fit(canvas.surface.get_size(), MASCOT_GRID)
        canvas.surface.blit(paint_field(theme, layout), (0, 0))
        draw_snake(canvas.surface, theme, layout, self.mascot.snake, self.mascot.glide)
        ink = theme.outline or theme.head
        canvas.write(words.SNAKE, 72, ink, canvas.middle(0, -150))
        self.chooser.draw(self.buttons())
        draw_notice(canvas, canvas.notice or words.TITLE_HINT, size=13)
