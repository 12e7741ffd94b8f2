"""Drawing the maze, with Snake's themes and sprites."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import product

import pygame

from pysnake.extras import sprites, text
from pysnake.extras.canvas import HUD_HEIGHT, Canvas, Point
from pysnake.extras.gliding import Place
from pysnake.extras.themes import Colour, Theme, blend
from pysnake.extras.words import Phrase
from pysnake.maze.maze import Maze
from pysnake.maze.view import FOOTER_HEIGHT, View
from pysnake.rules.grid import Cell, Direction
from pysnake.ui.drawing import paint_field
from pysnake.ui.layout import Layout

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

    def draw(self, canvas: Canvas, view: View) -> None:
        """Enlarge the part that is in sight."""
        cols, rows = view.in_sight()
        part = self.picture.subsurface(cols[0], rows[0], len(cols), len(rows))
        size = (len(cols) * view.whole.cell, len(rows) * view.whole.cell)
        corner = view.whole.corner((cols[0], rows[0]))
        canvas.surface.blit(pygame.transform.scale(part, size), corner)


def wall_colour(theme: Theme) -> Colour:
    """Walls are dark on a light field, and light on a dark one."""
    if sum(theme.field) > sum(theme.hud):
        return blend(theme.hud, theme.field, 0.2)
    return blend(theme.hud, theme.accent, 0.55)


@contextmanager
def framed(canvas: Canvas, view: View, keys: Phrase) -> Iterator[None]:
    """Draw the floor and the footer. Drawing in the `with` block stays in the frame."""
    # The floor is Snake's field without its grid, which would not scroll.
    floor = paint_field(canvas.theme, view.frame, with_grid=False)
    canvas.surface.blit(floor, (0, 0))
    draw_footer(canvas, keys)
    canvas.surface.set_clip(view.frame.field)
    yield
    canvas.surface.set_clip(None)


def draw_way(canvas: Canvas, view: View, way: list[Cell]) -> None:
    """Put a dot on each tile of the way."""
    dot = sprites.food(canvas.theme, view.whole.cell // 2 + 1)
    for cell in set(product(*view.in_sight())).intersection(way):
        canvas.stamp(dot, view.whole.centre(cell))


def draw_ends(canvas: Canvas, layout: Layout, maze: Maze, age: float) -> None:
    """The start is an S. The goal is a star, which sends out a ring each second."""
    theme, size = canvas.theme, layout.cell
    ink = theme.outline or theme.text
    start, goal = layout.centre(maze.start), layout.centre(maze.goal)
    canvas.stamp(sprites.segment(theme, size, blend(theme.field, ink, 0.15)), start)
    canvas.stamp(text.render(canvas.font, "S", size * 2 // 3, ink), start)
    canvas.stamp(sprites.bonus(theme, size), goal)
    radius = size / 2 + canvas.px(16) * (age % 1)
    width = round(canvas.px(4) * (1 - age % 1))
    if width > 0:  # To pygame, a width of 0 means a filled circle.
        pygame.draw.circle(canvas.surface, theme.bonus, goal, radius, width)


def draw_player(
    canvas: Canvas, layout: Layout, place: Place, facing: Direction, size: int
) -> None:
    """The player is the snake's head."""
    angle = round(pygame.Vector2(facing).as_polar()[1])
    canvas.stamp(sprites.head(canvas.theme, size, angle), layout.centre(place))


def draw_overview(
    canvas: Canvas, view: View, maze: Maze, player: Place, way: list[Cell]
) -> None:
    """A small map without walls: where the player is, and where the goal is."""
    theme, px = canvas.theme, canvas.px
    scale = px(OVERVIEW) / max(maze.cols, maze.rows)
    panel = pygame.Rect(0, 0, maze.cols * scale + px(16), maze.rows * scale + px(16))
    panel.topright = (canvas.surface.get_width() - px(30), px(HUD_HEIGHT + 16))
    if panel.inflate(px(120), px(120)).collidepoint(view.whole.centre(player)):
        panel.left = px(30)  # Keep out of the player's way.

    def point(place: Place) -> Point:
        col, row = place
        return (panel.x + px(8) + int(col * scale), panel.y + px(8) + int(row * scale))

    dark = blend(theme.hud, (0, 0, 0), 0.3)
    pygame.draw.rect(canvas.surface, dark, panel, border_radius=px(6))
    pygame.draw.rect(canvas.surface, theme.muted, panel, width=1, border_radius=px(6))
    if way:
        places = [player, *way[:: len(way) // OVERVIEW_POINTS + 1], maze.goal]
        pygame.draw.aalines(canvas.surface, theme.muted, False, [*map(point, places)])
    canvas.stamp(sprites.bonus(theme, px(SMALLEST_MARK)), point(maze.goal))
    canvas.stamp(sprites.head(theme, px(SMALLEST_MARK)), point(player))


def draw_footer(canvas: Canvas, line: Phrase) -> None:
    """A strip at the bottom that names the keys."""
    strip = pygame.Rect(0, 0, canvas.surface.get_width(), canvas.px(FOOTER_HEIGHT))
    strip.bottom = canvas.surface.get_height()
    canvas.surface.fill(canvas.theme.hud, strip)
    canvas.write(line, 13, canvas.theme.muted, strip.center)
