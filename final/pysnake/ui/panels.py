"""What is drawn over and round the board: the HUD, the veil and the notices."""

from functools import lru_cache

import pygame

from pysnake.ui import text
from pysnake.ui.layout import HUD_HEIGHT, Size
from pysnake.ui.themes import Theme, blend
from pysnake.ui.window import Window
from pysnake.ui.words import Phrase

VEIL_ALPHA = 190
VEIL_SECONDS = 0.2


def draw_hud(window: Window, stats: list[tuple[Phrase, str]]) -> None:
    """Draw the strip at the top."""
    size = (window.surface.get_width(), window.px(HUD_HEIGHT))
    said = tuple((window.say(name), value) for name, value in stats)
    window.surface.blit(paint_hud(window.theme, window.font, said, size), (0, 0))


@lru_cache(maxsize=1)
def paint_hud(
    theme: Theme, font: text.FontFile, stats: tuple[tuple[str, str], ...], size: Size
) -> pygame.Surface:
    """A name above each value, and a rule below. Only a change paints it anew."""
    width, height = size
    scale = height / HUD_HEIGHT
    strip = pygame.Surface(size)
    strip.fill(theme.accent)
    strip.fill(theme.hud, (0, 0, width, round(58 * scale)))
    for i, (name, value) in enumerate(stats):
        left = (16 + 104 * i) * scale
        above = text.render(font, name, int(12 * scale), theme.muted)
        below = text.render(font, value, int(22 * scale), theme.text)
        strip.blit(above, above.get_rect(midleft=(left, 16 * scale)))
        strip.blit(below, below.get_rect(midleft=(left, 39 * scale)))
    return strip


def draw_veil(window: Window, title: Phrase, line: Phrase, age: float) -> None:
    """Dim the board, which takes a moment, and write on it."""
    theme = window.theme
    veil = pygame.Surface(window.surface.get_size())
    veil.fill(blend(theme.hud, (0, 0, 0), 0.65))
    veil.set_alpha(round(VEIL_ALPHA * min(age / VEIL_SECONDS, 1)))
    window.surface.blit(veil, (0, window.px(HUD_HEIGHT)))
    window.write(title, 54, theme.text, window.middle(0, -84))
    window.write(line, 20, theme.accent, window.middle(0, -22))


def draw_notice(window: Window, notice: Phrase | str, size: int = 16) -> None:
    """Show one line on a label near the bottom of the window."""
    picture = window.render(notice, size, window.theme.text)
    x, _ = window.middle(0, 0)
    rect = picture.get_rect(center=(x, window.surface.get_height() - window.px(45)))
    label = pygame.Rect(0, 0, rect.width + window.px(32), window.px(size + 20))
    label.center = rect.center
    pygame.draw.rect(window.surface, window.theme.hud, label, 0, window.px(9))
    window.surface.blit(picture, rect)


def draw_details(window: Window, lines: list[Phrase]) -> None:
    """List what goes on inside the game, at the top left of the board."""
    px = window.px
    panel = pygame.Rect(px(8), px(HUD_HEIGHT + 8), px(210), px(12 + 19 * len(lines)))
    pygame.draw.rect(window.surface, window.theme.hud, panel, border_radius=px(6))
    for i, line in enumerate(lines):
        picture = window.render(line, 13, window.theme.text)
        place = (panel.left + px(10), panel.top + px(16 + 19 * i))
        window.surface.blit(picture, picture.get_rect(midleft=place))
