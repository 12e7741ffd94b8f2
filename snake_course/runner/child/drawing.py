"""Puts the recorder behind pygame.draw and pygame.gfxdraw."""

from collections.abc import Callable, Sequence
from typing import Any

import pygame
import pygame.gfxdraw
from pygame import Rect
from pygame import Surface as Plain

from snake_course.runner.child import texts
from snake_course.runner.child.sheets import Box, Recorder

THINNEST = 4  # pixels: a line that is thinner is part of no snake

Outline = tuple[Sequence[Box], Any, bool]  # its boxes, its colour, and if it is filled


def _rect(color: Any, rect: Any, width: int = 0, *_: Any, **__: Any) -> Outline:
    left, top, across, down = Rect(rect)
    return [(left, top, across, down)], color, not width


def _circle(
    color: Any, center: Any, radius: float, width: int = 0, *_: Any, **__: Any
) -> Outline:
    x, y = center
    return [(x - radius, y - radius, 2 * radius, 2 * radius)], color, not width


def _polygon(color: Any, points: Any, width: int = 0) -> Outline:
    xs, ys = zip(*points)
    return [(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))], color, not width


def _lines(color: Any, closed: bool, points: Any, width: int = 1) -> Outline:
    """A thick line counts as a square on each of its points."""
    corners = points if width >= THINNEST else ()
    boxes = [(x - width / 2, y - width / 2, width, width) for x, y in corners]
    return boxes, color, True


def _line(color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Outline:
    return _lines(color, False, (start_pos, end_pos), width)


def _thin(color: Any, *_: Any, **__: Any) -> Outline:
    return [], color, False


DRAW: dict[str, Callable[..., Outline]] = {
    "rect": _rect,
    "ellipse": _rect,
    "circle": _circle,
    "aacircle": _circle,  # only in pygame-ce
    "polygon": _polygon,
    "line": _line,
    "lines": _lines,
    **dict.fromkeys(("aaline", "aalines", "arc"), _thin),
}
GFXDRAW: dict[str, Callable[..., Outline]] = {
    "box": lambda rect, color: _rect(color, rect),
    "filled_circle": lambda x, y, radius, color: _circle(color, (x, y), radius),
    "filled_ellipse": lambda x, y, a, b, color: _rect(
        color, (x - a, y - b, 2 * a, 2 * b)
    ),
    "filled_polygon": lambda points, color: _polygon(color, points),
}


def install(recorder: Recorder) -> None:
    """Note each shape that is drawn."""
    for module, shapes in (pygame.draw, DRAW), (pygame.gfxdraw, GFXDRAW):
        for name in shapes.keys() & vars(module).keys():
            noting = _noting(recorder, getattr(module, name), shapes[name])
            setattr(module, name, noting)


def look_of(colour: Any) -> tuple[int, bool]:
    """A colour as one number, and whether it is solid."""
    try:
        number = int(pygame.Color(colour))
    except (TypeError, ValueError):
        return 0, True
    return number >> 8, number & 255 > 200 or isinstance(colour, int)


def _noting(
    recorder: Recorder, draw: Callable[..., Any], outline_of: Callable[..., Outline]
) -> Callable[..., Any]:
    is_rect, is_line = draw.__name__ == "rect", draw.__name__ == "line"

    def noting(surface: Plain, *args: Any, **kwargs: Any) -> Any:
        area = draw(surface, *args, **kwargs)
        if is_line and len(args) == 3 and not kwargs and not recorder.thorough:
            return area  # a thin one: a grid has dozens
        if is_rect and not (args[2] if len(args) > 2 else kwargs.get("width")):
            texts.erase(surface, area)
            recorder.wipe(surface, area)
        if not recorder.on:
            return area
        try:
            boxes, colour, filled = outline_of(*args, **kwargs)
            pen, (look, solid) = recorder.places.here(), look_of(colour)
            for left, top, width, height in boxes:
                box = float(left), float(top), float(width), float(height)
                recorder.stroke(surface, pen, box, look, solid and filled)
            if recorder.thorough and (not boxes or draw.__name__.startswith("line")):
                recorder.trace(surface, pen, area, look)
        except (TypeError, ValueError):
            pass  # a form that only pygame knows
        return area

    return noting
