"""The strokes of a frame, packed for the viewer: see `results.Glimpse`."""

import json
from collections.abc import Sequence

from snake_course.runner.child.places import Places
from snake_course.runner.child.sheets import Stroke, flattened

FARTHEST = 1e9  # pixels. JSON has no endless numbers, and no NaN.


class Layers:
    """A background that was painted once is a layer of its own, and is packed once."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self._packed: dict[int, tuple[Stroke, str]] = {}  # by the id of their `inner`

    def of(self, strokes: Sequence[Stroke]) -> list[str]:
        """The layers, back to front."""
        known, self._packed = self._packed, {}
        layers: list[str] = []
        loose: list[Stroke] = []
        for stroke in strokes:
            if not stroke.inner:
                loose.append(stroke)
                continue
            canvas, old = stroke._replace(lap=0), known.get(id(stroke.inner))
            layer = old[1] if old and old[0] == canvas else self._pack([canvas])
            self._packed[id(stroke.inner)] = canvas, layer
            layers += self._pack(loose), layer
            loose = []
        return [*layers, self._pack(loose)]

    def _pack(self, strokes: Sequence[Stroke]) -> str:
        names = self._places.names
        pens: dict[str, int] = {}
        rows = [
            (
                pens.setdefault(names[s.pen], len(pens)),
                *map(round, box),
                s.look,
                s.solid,
            )
            for s, box in flattened(strokes, [True] * len(names), (0, 0, 1, 1))
            if sum(map(abs, box)) < FARTHEST
        ]
        return json.dumps({"pens": list(pens), "rows": rows}, separators=(",", ":"))
