"""What is drawn over the board: the HUD, the veil and a notice.

Lengths are those of lesson 5's window. canvas.px() scales one to the real window.
"""

import pygame

from pysnake.extras.canvas import HUD_HEIGHT, Canvas
from pysnake.extras.themes import blend
from pysnake.extras.words import Phrase

VEIL_ALPHA = 190
VEIL_SECONDS = 0.2


def draw_hud(canvas: Canvas, stats: list[tuple[Phrase, str]]) -> None:
    """Draw the band at the top, with a name above each value and a line below."""
    surface, theme, px = canvas.surface, canvas.theme, canvas.px
    band = pygame.Rect(0, 0, surface.get_width(), px(HUD_HEIGHT))
    line = max(px(2), 1)
    surface.fill(theme.hud, band)
    surface.fill(theme.accent, (0, band.bottom - line, band.width, line))
    for i, (name, value) in enumerate(stats):
        left = px(16 + 104 * i)
        canvas.write_from(name, 12, theme.muted, (left, px(16)))
        canvas.write_from(value, 22, theme.text, (left, px(39)))


def draw_veil(canvas: Canvas, title: Phrase, line: Phrase, age: float) -> None:
    """Dim the board, which takes a moment, and write on it."""
    theme = canvas.theme
    veil = pygame.Surface(canvas.surface.get_size())
    veil.fill(blend(theme.hud, (0, 0, 0), 0.65))
    veil.set_alpha(round(VEIL_ALPHA * min(age / VEIL_SECONDS, 1)))
    canvas.surface.blit(veil, (0, canvas.px(HUD_HEIGHT)))
    canvas.write(title, 54, theme.text, canvas.middle(0, -84))
    canvas.write(line, 20, theme.accent, canvas.middle(0, -22))


def draw_notice(canvas: Canvas, notice: Phrase | str, size: int = 16) -> None:
    """Show one line on a label near the bottom of the window."""
    surface, theme, px = canvas.surface, canvas.theme, canvas.px
    picture = canvas.render(notice, size, theme.text)
    label = pygame.Rect(0, 0, picture.get_width() + px(32), px(size + 20))
    label.center = (surface.get_width() // 2, surface.get_height() - px(45))
    pygame.draw.rect(surface, theme.hud, label, border_radius=px(9))
    canvas.stamp(picture, label.center)
