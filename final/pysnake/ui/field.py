"""The part of the picture that does not move.

It is painted once. Even copying all of it takes most of a frame's time, so a frame
usually copies only the patches that the frame before drew on.
"""

from functools import lru_cache

import pygame

from pysnake.rules import Cell
from pysnake.ui import pictures
from pysnake.ui.layout import Layout, Point
from pysnake.ui.themes import Theme, blend

PICTURE_ALPHA = 190  # The grid shows through a background picture.
SMALLEST_GRID = 6  # pixels; a finer grid would only be noise


class Field:
    """A picture of the board, with the tiles that lie still on it."""

    def __init__(self, theme: Theme, layout: Layout) -> None:
        self.theme = theme
        self.layout = layout
        self.empty = paint_field(theme, layout)
        self.picture = self.empty.copy()
        self.cells: list[Cell] = []
        self.tiles: list[pygame.Surface] = []
        self.laid: set[tuple[Cell, pygame.Surface]] = set()  # the same, in pairs
        self.stale: list[pygame.Rect] = []  # where the window and the picture differ

    def draw(
        self,
        surface: pygame.Surface,
        cells: list[Cell],
        tiles: list[pygame.Surface],
        whole: bool = True,
    ) -> None:
        """Draw the board, with a tile on each of these cells.

        If nothing but stamp() has drawn on the surface since last time, `whole` may
        be False. Then only the stale parts are copied, which is far quicker.
        """
        if (cells, tiles) != (self.cells, self.tiles):
            self.lay(cells, tiles)
        if whole:
            surface.blit(self.picture, (0, 0))
        else:
            for rect in self.stale:
                surface.blit(self.picture, rect, rect)
        self.stale = []

    def stamp(self, surface: pygame.Surface, tile: pygame.Surface, at: Point) -> None:
        """Draw something for one frame. The next draw() rubs it out."""
        self.stale.append(surface.blit(tile, at))

    def lay(self, cells: list[Cell], tiles: list[pygame.Surface]) -> None:
        """Repaint those cells of the picture whose tile has changed."""
        wanted = set(zip(cells, tiles))
        for cell, _ in self.laid - wanted:
            rect = self.layout.rect(cell)
            self.stale.append(self.picture.blit(self.empty, rect, rect))
        for cell, tile in wanted - self.laid:
            self.stale.append(self.picture.blit(tile, self.layout.corner(cell)))
        self.cells, self.tiles, self.laid = cells, tiles, wanted


@lru_cache(maxsize=2)
def field_for(theme: Theme, layout: Layout) -> Field:
    """The same Field every time, until the theme or the window's size changes."""
    return Field(theme, layout)


def paint_field(theme: Theme, layout: Layout) -> pygame.Surface:
    """A picture of the empty board, with the margins round it."""
    surface = pygame.Surface(layout.size)
    surface.fill(blend(theme.hud, (0, 0, 0), 0.25))
    pygame.draw.rect(surface, theme.accent, layout.field.inflate(4, 4))
    pygame.draw.rect(surface, theme.field, layout.field)
    if layout.cell >= SMALLEST_GRID:
        paint_grid(surface, theme, layout)
    if theme.background:
        picture = pictures.cover(theme.background, layout.field.size)
        picture.set_alpha(PICTURE_ALPHA)
        surface.blit(picture, layout.field)
    return surface


def paint_grid(surface: pygame.Surface, theme: Theme, layout: Layout) -> None:
    """Mark out the cells, with lines or as a checkerboard."""
    for col, row in layout.grid.cells():
        if not theme.checked:
            pygame.draw.rect(surface, theme.grid, layout.rect((col, row)), width=1)
        elif (col + row) % 2:
            pygame.draw.rect(surface, theme.grid, layout.rect((col, row)))
