"""Remembers what has been drawn on each surface, and by which line of the script."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from pygame import Rect
from pygame import Surface as Plain

from snake_course.runner.child.places import Places
from snake_course.runner.results import PICTURE

MOST_STROKES = 3000  # on one surface; the newest are kept
SPRITE = 100  # pixels: a picture no larger than this is one thing, whatever is on it
SHAKE = 40  # pixels by which a canvas may be out of its usual place

Box = tuple[float, float, float, float]  # left, top, width, height


class Stroke(NamedTuple):
    """One draw, fill or blit. The box is not cut off at the surface's edge."""

    pen: int  # the place in the script
    box: Box
    look: int  # a colour, or the place that made the picture
    solid: bool
    lap: int  # of the script's loop
    inner: "Sequence[Stroke]" = ()  # those on the picture, if it is a canvas
    view: Box = (0, 0, 1, 1)  # how far they are moved, and how much enlarged


class Sheet:
    """The strokes on one surface. A settled list is never changed, so it is shared."""

    def __init__(self, origin: int, settled: Sequence[Stroke] = ()) -> None:
        self.origin = origin
        self.settled = settled
        self.fresh: list[Stroke] = []

    def settle(self) -> Sequence[Stroke]:
        """All that shows: the fresh strokes, and older ones not painted over since."""
        if self.fresh:
            kept = _uncovered(self.settled, self.fresh) if self.settled else []
            self.settled, self.fresh = (kept + self.fresh)[-MOST_STROKES:], []
        return self.settled


class Recorder:
    """Does nothing until `on` is set, so that other runs pay nothing for it."""

    def __init__(self, places: Places, calls: Counter[str]) -> None:
        self.on = False
        self.thorough = False  # texts and thin lines are strokes too
        self.ignored: frozenset[str] = frozenset()
        self.places = places
        self._calls = calls
        self._sheets: WeakKeyDictionary[Plain, Sheet] = WeakKeyDictionary()
        self._homes: dict[object, Counter[tuple[float, float]]] = defaultdict(Counter)

    def made(self, surface: Plain, pen: int, source: Plain | None = None) -> None:
        """Note a new surface, which may be a copy of another at any size."""
        if source is None or source not in self._sheets:
            makers = self.places.names[pen].split("|")[:2]  # whoever called those
            self.name(surface, ascii(makers).encode())
            return
        old, (width, height) = self._sheets[source], surface.get_size()
        strokes = old.settle()
        if strokes and (width, height) != source.get_size() and source.get_rect():
            view = 0, 0, width / source.get_width(), height / source.get_height()
            strokes = [Stroke(pen, (0, 0, width, height), 0, False, 0, strokes, view)]
        self._sheets[surface] = Sheet(old.origin, strokes)

    def name(self, surface: Plain, origin: bytes) -> None:
        """Note a new surface. Those of one origin have one look."""
        self._sheets[surface] = Sheet(PICTURE + zlib.crc32(origin))

    def stroke(
        self, surface: Plain, pen: int, box: Box, look: int, solid: bool, *inner: Any
    ) -> None:
        """Note a stroke. One on a subsurface belongs to the whole."""
        if surface.get_parent():
            x, y = surface.get_abs_offset()
            surface, box = surface.get_abs_parent(), (box[0] + x, box[1] + y, *box[2:])
            if inner:
                inner = inner[0], (inner[1][0] + x, inner[1][1] + y, 1, 1)
        sheet = self._sheets.get(surface) or self._sheets.setdefault(surface, Sheet(0))
        if len(sheet.fresh) > 2 * MOST_STROKES:
            del sheet.fresh[:MOST_STROKES]
        lap = self._calls["events"] + self._calls["wait"]
        sheet.fresh.append(Stroke(pen, box, look, solid, lap, *inner))

    def trace(self, surface: Plain, pen: int, area: Rect, look: int) -> None:
        """Note a text or a thin line, which lies somewhere in this area."""
        self.stroke(surface, pen, (area.x, area.y, area.w, area.h), look, False)

    def wipe(self, surface: Plain, area: Rect) -> None:
        """Forget every stroke, if this area is the whole surface."""
        if area.size == surface.get_size() and (sheet := self._sheets.get(surface)):
            sheet.settled, sheet.fresh = (), []

    def blit(
        self, surface: Plain, pen: int, source: Plain, box: Box, corner: Sequence[int]
    ) -> None:
        """Note a picture. `corner` is the pixel of it that lands at the box's own."""
        sheet = self._sheets.get(source)
        look, solid = sheet.origin if sheet else 0, _is_solid(source)
        if not sheet or max(source.get_size()) <= SPRITE:
            return self.stroke(surface, pen, box, look, solid)
        x, y = box[0] - corner[0], box[1] - corner[1]
        if source.get_size() == surface.get_size() and max(abs(x), abs(y)) < SHAKE:
            x, y = 0, 0
        elif 2 * box[2] * box[3] > surface.get_width() * surface.get_height():
            x, y = self._steadied((source.get_size(), look), x, y)
        self.stroke(surface, pen, box, look, solid, sheet.settle(), (x, y, 1, 1))

    def shown(self, screen: Plain) -> Sequence[Stroke]:
        """The strokes of a frame that is being presented."""
        sheet = self._sheets.get(screen)
        return sheet.settle() if sheet else ()

    def shapes(self, strokes: Sequence[Stroke]) -> list[tuple[Any, ...]]:
        """Strokes as the parent is told of them: see `results.Shape`."""
        names = self.places.names
        wanted = [name not in self.ignored for name in names]
        flat = list(flattened(strokes, wanted, (0, 0, 1, 1)))
        newest = {stroke.pen: stroke.lap for stroke, _ in flat}
        return [
            (s.pen, *box, s.look, s.solid, s.lap < newest[s.pen]) for s, box in flat
        ]

    def _steadied(self, canvas: object, x: float, y: float) -> tuple[float, float]:
        """A canvas that is shaken counts as lying in its usual place."""
        homes = self._homes[canvas]
        if len(homes) < 1000:
            homes[x, y] += 1
        home = max(homes, key=homes.__getitem__)
        return home if max(abs(x - home[0]), abs(y - home[1])) < SHAKE else (x, y)


def flattened(
    strokes: Sequence[Stroke], wanted: list[bool], view: Box
) -> Iterator[tuple[Stroke, Box]]:
    """The strokes of the wanted pens, those on canvases too, and where each lands."""
    x, y, across, down = view
    moved = view != (0, 0, 1, 1)
    for stroke in strokes:
        if wanted[stroke.pen]:
            left, top, width, height = box = stroke.box
            if moved:
                box = x + left * across, y + top * down, width * across, height * down
            yield stroke, box
        if stroke.inner:
            dx, dy, wider, taller = stroke.view
            inside = x + dx * across, y + dy * down, wider * across, taller * down
            yield from flattened(stroke.inner, wanted, inside)


def _uncovered(old: Sequence[Stroke], fresh: Sequence[Stroke]) -> list[Stroke]:
    """A large veil fades out the older strokes of the pens that have drawn again."""
    covers = [Rect(stroke.box) for stroke in fresh if stroke.solid]
    veiled = any(min(s.box[2:]) > 2 * SPRITE and not s.solid for s in fresh)
    faded = {stroke.pen for stroke in fresh} if veiled else set()
    kept = []
    for stroke in old:
        left, top, width, height = stroke.box
        over = Rect(left + width / 2, top + height / 2, 1, 1).collidelistall(covers)
        if stroke.pen not in faded and not any(
            covers[i].w >= 0.7 * width and covers[i].h >= 0.7 * height for i in over
        ):
            kept.append(stroke)
    return kept


def _is_solid(picture: Plain) -> bool:
    """Whether nothing shows through it. Of a sprite, only the middle counts."""
    width, height = picture.get_size()
    if not width or not height or picture.get_alpha() not in (None, 255):
        return False
    points = [(width // 2, height // 2)]
    if max(width, height) > 2 * SPRITE:
        points += (0, 0), (width - 1, height - 1)
    clear = picture.get_colorkey()
    return all(c.a > 200 and tuple(c) != clear for c in map(picture.get_at, points))
