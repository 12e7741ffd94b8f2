"""The panel that F3 shows: what goes on inside a game."""

import pygame

from pysnake.extras import words
from pysnake.extras.canvas import HUD_HEIGHT, Canvas
from pysnake.rules import Game


class Details:
    """Some lines and the frame rate, at the top left of the board."""

    def __init__(self, canvas: Canvas, clock: pygame.time.Clock) -> None:
        self.canvas = canvas
        self.clock = clock
        self.showing = False

    def toggle(self) -> None:
        """Show the panel, or hide it."""
        self.showing = not self.showing

    def draw(self, lines: list[words.Phrase]) -> None:
        """Draw the panel."""
        canvas, px = self.canvas, self.canvas.px
        lines = [*lines, words.FRAME_RATE.format(round(self.clock.get_fps()))]
        height = 12 + 19 * len(lines)
        panel = pygame.Rect(px(8), px(HUD_HEIGHT + 8), px(210), px(height))
        pygame.draw.rect(canvas.surface, canvas.theme.hud, panel, border_radius=px(6))
        for i, line in enumerate(lines):
            start = (panel.left + px(10), panel.top + px(16 + 19 * i))
            canvas.write_from(line, 13, canvas.theme.text, start)


def snake_lines(game: Game) -> list[words.Phrase]:
    """What the panel says of a game of Snake."""
    return [
        words.HEAD.format(game.snake.head),
        words.HEADING.format(game.snake.direction),
        words.QUEUE.format(game.snake.turns),
        words.SPEED.format(game.speed),
    ]
