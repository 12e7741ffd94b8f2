"""Follows rendered text from surface to surface, until it reaches the screen."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from pygame import Rect, Surface

MOST_LABELS = 400  # on one surface


class Label(NamedTuple):
    """A text and its place on some surface."""

    text: str
    rect: Rect


labels: WeakKeyDictionary[Surface, list[Label]] = WeakKeyDictionary()


def write(surface: Surface, text: str, rect: Rect) -> None:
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


def erase(surface: Surface, area: Rect) -> None:
    """Forget the texts that have been painted over."""
    for _, rect in (old := labels.get(surface, ())):
        if area.colliderect(rect):
            labels[surface] = [x for x in old if not area.contains(_middle(x.rect))]
            return


def carry(source: Surface, target: Surface, by: tuple[int, int], area: Rect) -> None:
    """Note the texts that a blit has brought into an area."""
    for text, rect in labels.get(source, []):
        write(target, text, rect.move(by).clip(area))


def scale(source: Surface, result: Surface) -> None:
    """Give a surface the texts of the one that it was made from."""
    if old := labels.get(source):
        across = result.get_width() / source.get_width()
        down = result.get_height() / source.get_height()
        labels[result] = [
            Label(text, Rect(r.x * across, r.y * down, r.w * across, r.h * down))
            for text, r in old
        ]


def _middle(rect: Rect) -> Rect:
    """A text's box without its blank margins."""
    return rect.inflate(-rect.width // 8, -rect.height // 3)
