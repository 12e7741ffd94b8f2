"""Drawing the maze, with Snake's themes and sprites."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import product

import pygame

from pysnake.maze.maze import Maze
from pysnake.maze.view import FOOTER_HEIGHT, Place, View
from pysnake.rules.grid import Cell, Direction
from pysnake.ui import sprites, text
from pysnake.ui.field import paint_field
from pysnake.ui.layout import HUD_HEIGHT, Layout, Point
from pysnake.ui.themes import Colour, Theme, blend
from pysnake.ui.window import Window
from pysnake.ui.words import Phrase

SMALLEST_MARK = 14  # pixels; the digger and the marks on the overview
OVERVIEW = 110  # pixels along its longer side
OVERVIEW_POINTS = 300  # The overview is too small to show more of the way than this.


class Walls:
    """A picture of the walls, one pixel to a tile. Paths are holes in it."""

    def __init__(self, maze: Maze, theme: Theme) -> None:
        self.picture = pygame.Surface((maze.cols, maze.rows), pygame.SRCALPHA)
        self.picture.fill(wall_colour(theme))

    def dig(self, cells: Iterable[Cell]) -> None:
        """Make these tiles clear."""
        for cell in cells:
            self.picture.set_at(cell, (0, 0, 0, 0))

    def draw(self, window: Window, view: View) -> None:
        """Enlarge the part that is in sight."""
        cols, rows = view.in_sight()
        part = self.picture.subsurface(cols[0], rows[0], len(cols), len(rows))
        size = (len(cols) * view.whole.cell, len(rows) * view.whole.cell)
        corner = view.whole.corner((cols[0], rows[0]))
        window.surface.blit(pygame.transform.scale(part, size), corner)


def wall_colour(theme: Theme) -> Colour:
    """Walls are dark on a light field, and light on a dark one."""
    if sum(theme.field) > sum(theme.hud):
        return blend(theme.hud, theme.field, 0.2)
    return blend(theme.hud, theme.accent, 0.55)


@lru_cache(maxsize=2)
def floor(theme: Theme, frame: Layout) -> pygame.Surface:
    """Snake's field without its grid, which would not scroll with the walls."""
    return paint_field(replace(theme, grid=theme.field), frame)


@contextmanager
def framed(window: Window, view: View, keys: Phrase) -> Iterator[None]:
    """Draw the floor and the footer. Drawing in the `with` block stays in the frame."""
    window.surface.blit(floor(window.theme, view.frame), (0, 0))
    draw_footer(window, keys)
    window.surface.set_clip(view.frame.field)
    yield
    window.surface.set_clip(None)


def draw_way(window: Window, view: View, way: list[Cell]) -> None:
    """Put a dot on each tile of the way."""
    dot = sprites.food(window.theme, view.whole.cell // 2 + 1)
    for cell in set(product(*view.in_sight())).intersection(way):
        stamp(window, dot, view.whole.centre(cell))


def draw_ends(window: Window, layout: Layout, maze: Maze, age: float) -> None:
    """The start is an S. The goal is a star, which sends out a ring each second."""
    theme, size = window.theme, layout.cell
    ink = theme.outline or theme.text
    start, goal = layout.centre(maze.start), layout.centre(maze.goal)
    stamp(window, sprites.segment(theme, size, blend(theme.field, ink, 0.15)), start)
    stamp(window, text.render(window.font, "S", size * 2 // 3, ink), start)
    stamp(window, sprites.bonus(theme, size), goal)
    radius = size / 2 + window.px(16) * (age % 1)
    width = round(window.px(4) * (1 - age % 1))
    if width > 0:  # To pygame, a width of 0 means a filled circle.
        pygame.draw.circle(window.surface, theme.bonus, goal, radius, width)


def draw_player(
    window: Window, layout: Layout, place: Place, facing: Direction, size: int
) -> None:
    """The player is the snake's head."""
    angle = round(pygame.Vector2(facing).as_polar()[1])
    stamp(window, sprites.head(window.theme, size, angle), layout.centre(place))


def draw_overview(
    window: Window, view: View, maze: Maze, player: Place, way: list[Cell]
) -> None:
    """A small map without walls: where the player is, and where the goal is."""
    theme, px = window.theme, window.px
    scale = px(OVERVIEW) / max(maze.cols, maze.rows)
    panel = pygame.Rect(0, 0, maze.cols * scale + px(16), maze.rows * scale + px(16))
    panel.topright = (window.surface.get_width() - px(30), px(HUD_HEIGHT + 16))
    if panel.inflate(px(120), px(120)).collidepoint(view.whole.centre(player)):
        panel.left = px(30)  # Keep out of the player's way.

    def point(place: Place) -> Point:
        col, row = place
        return (panel.x + px(8) + int(col * scale), panel.y + px(8) + int(row * scale))

    pygame.draw.rect(window.surface, blend(theme.hud, (0, 0, 0), 0.3), panel, 0, px(6))
    pygame.draw.rect(window.surface, theme.muted, panel, 1, px(6))
    if way:
        places = [player, *way[:: len(way) // OVERVIEW_POINTS + 1], maze.goal]
        pygame.draw.aalines(window.surface, theme.muted, False, [*map(point, places)])
    stamp(window, sprites.bonus(theme, px(SMALLEST_MARK)), point(maze.goal))
    stamp(window, sprites.head(theme, px(SMALLEST_MARK)), point(player))


def draw_footer(window: Window, line: Phrase) -> None:
    """A strip at the bottom that names the keys."""
    strip = pygame.Rect(0, 0, window.surface.get_width(), window.px(FOOTER_HEIGHT))
    strip.bottom = window.surface.get_height()
    window.surface.fill(window.theme.hud, strip)
    window.write(line, 13, window.theme.muted, strip.center)


def stamp(window: Window, picture: pygame.Surface, middle: Point) -> None:
    """Draw a picture with its middle at a point."""
    window.surface.blit(picture, picture.get_rect(center=middle))
