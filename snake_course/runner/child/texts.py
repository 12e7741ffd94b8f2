"""Follows rendered text from surface to surface, until it reaches the screen."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import pygame
import pygame.freetype
from pygame import Rect
from pygame import Surface as Plain

MOST_LABELS = 400  # on one surface


class Label(NamedTuple):
    """A text and its place on some surface."""

    text: str
    rect: Rect


labels: WeakKeyDictionary[Plain, list[Label]] = WeakKeyDictionary()


class AnySurface(type):
    """Surfaces that pygame makes itself must still count as pygame.Surface."""

    def __instancecheck__(cls, instance: object) -> bool:
        return type.__instancecheck__(Plain if cls is Surface else cls, instance)


class Surface(Plain, metaclass=AnySurface):
    """A surface that knows which texts are on it."""

    def blit(self, source: Any, dest: Any = (0, 0), *args: Any, **kwargs: Any) -> Rect:
        area = super().blit(source, dest, *args, **kwargs)
        if self in labels and _opaque(source) and not (args or kwargs):
            erase(self, area)
        for text, rect in labels.get(source, [])[:]:
            write(self, text, rect.move(int(dest[0]), int(dest[1])).clip(area))
        return area

    def blits(self, blit_sequence: Iterable[Any], doreturn: Any = True) -> Any:
        areas = [self.blit(*arguments) for arguments in blit_sequence]
        return areas if doreturn else None

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        area = super().fill(color, rect, special_flags)
        if not special_flags:
            erase(self, area)
        return area


def write(surface: Plain, text: str, rect: Rect) -> None:
    """Note a text on a surface. A shadow or a second copy in one place counts once."""
    if rect and text.strip():
        others = [
            label
            for label in labels.get(surface, [])[-MOST_LABELS:]
            if not (label.text == text and label.rect.colliderect(rect))
        ]
        labels[surface] = [*others, Label(text, rect)]
        if parent := surface.get_parent():
            write(parent, text, rect.move(surface.get_offset()))


def erase(surface: Plain, area: Rect) -> None:
    """Forget the texts that have been painted over."""
    if old := labels.get(surface):
        labels[surface] = [x for x in old if not area.contains(_middle(x.rect))]


def install() -> None:
    """Make pygame's fonts label what they render, and its surfaces keep the labels."""

    class Font(pygame.font.Font):
        def render(self, text: Any, *args: Any, **kwargs: Any) -> Any:
            picture = _labelled_copy(super().render(text, *args, **kwargs))
            words = text.decode("latin-1") if isinstance(text, bytes) else text
            write(picture, words or "", picture.get_rect())
            return picture

    class FreeFont(pygame.freetype.Font):
        def render(self, text: Any, *args: Any, **kwargs: Any) -> Any:
            plain, rect = super().render(text, *args, **kwargs)
            picture = _labelled_copy(plain)
            write(picture, str(text or ""), picture.get_rect())
            return picture, rect

        def render_to(self, surf: Any, dest: Any, text: Any, *a: Any, **k: Any) -> Any:
            rect = super().render_to(surf, dest, text, *a, **k)
            write(surf, str(text or ""), Rect(dest[0], dest[1], *rect.size))
            return rect

    vars(pygame.freetype).update(Font=FreeFont)
    for name in "copy", "convert", "convert_alpha":
        setattr(Surface, name, _keeping_labels(getattr(Plain, name)))
    for name in "scale", "smoothscale", "scale_by", "rotozoom", "rotate", "scale2x":
        function = getattr(pygame.transform, name)
        setattr(pygame.transform, name, _keeping_labels(function))
    vars(pygame.draw).update(rect=_erasing(pygame.draw.rect))
    vars(pygame).update(Surface=Surface)
    for module in pygame, pygame.font, pygame.sysfont:
        if hasattr(module, "Font"):
            vars(module).update(Font=Font)


def _middle(rect: Rect) -> Rect:
    """A text's box without its blank margins."""
    return rect.inflate(-rect.width // 8, -rect.height // 3)


def _opaque(surface: Plain) -> bool:
    see_through = surface.get_masks()[3] or surface.get_colorkey()
    return not see_through and surface.get_alpha() in (None, 255)


def _labelled_copy(picture: Plain) -> Surface:
    copy = Surface(picture.get_size(), pygame.SRCALPHA)
    Plain.blit(copy, picture, (0, 0))
    return copy


def _keeping_labels(function: Callable[..., Plain]) -> Callable[..., Plain]:
    def transform(surface: Plain, *args: Any, **kwargs: Any) -> Plain:
        result = function(surface, *args, **kwargs)
        if old := labels.get(surface):
            across = result.get_width() / surface.get_width()
            down = result.get_height() / surface.get_height()
            labels[result] = [
                Label(text, Rect(r.x * across, r.y * down, r.w * across, r.h * down))
                for text, r in old
            ]
        return result

    return transform


def _erasing(draw_rect: Callable[..., Rect]) -> Callable[..., Rect]:
    def rect(surface: Plain, *args: Any, **kwargs: Any) -> Rect:
        area = draw_rect(surface, *args, **kwargs)
        if not (args[2] if len(args) > 2 else kwargs.get("width")):
            erase(surface, area)
        return area

    return rect
