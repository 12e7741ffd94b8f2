"""Notes a run frame by frame, in the form that viewer/history.js reads."""

import base64
import io
import json
import math
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import decode_source
from itertools import zip_longest
from typing import Any

from PIL import Image

from snake_course.runner import Run, Shape
from snake_course.runner.results import Scope

Moment = dict[str, Any]

BAND = 30  # rows of pixels. Most bands of a picture are as they were a frame ago.
PRINTED_LINES = 6
LONGEST_PRINTED = 2000  # characters
LONGEST_FILE = 500_000  # bytes


class Diary:
    """Each moment holds only what differs from the one before, so none may be lost.

    Make it before the run begins.
    """

    def __init__(self, run: Run) -> None:
        run.look_inside()
        self.keys: list[str] = []  # those pressed since the last moment
        self.noted_at = -math.inf
        self._run = run
        self._gist: object = None
        self._files: dict[str, bytes] = {}  # the program, as it was first seen
        self._new_files: dict[str, str] = {}
        self._bands: list[bytes] = []
        self._scopes: list[Scope] = []
        self._shapes: list[Shape] = []
        self._read(run.script.name)

    def note(self) -> Moment:
        """The last frame, with the variables as they are now."""
        run = self._run
        self.noted_at, self._gist = run.now, _gist(run)
        # A script that has ended well has no variables left, so its last ones stay.
        scopes = run.variables() or (self._scopes if run.ending else [])
        for scope in scopes:
            if scope.kind == "file":
                self._read(scope.name)
        picture = run.image() if run.size else None
        moment = {
            "frame": run.frame_count,
            "time": round(run.now),
            "keys": self.keys,
            "caption": run.caption,
            "printed": last_printed(run),
            "size": picture and picture.size,
            "band": BAND,
            "bands": self._new_bands(picture) if picture else [],
            "scopes": [
                None if scope == old else scope
                for scope, old in zip_longest(scopes, self._scopes[: len(scopes)])
            ],
            "shapes": None if run.shapes == self._shapes else _packed(run.shapes),
            "files": self._new_files,
        }
        self._scopes, self._shapes = scopes, run.shapes
        self.keys, self._new_files = [], {}
        return moment

    def has_news(self) -> bool:
        """Whether a frame, a print or the end has come since the last moment."""
        return _gist(self._run) != self._gist

    def is_outdated(self) -> bool:
        """Whether one of the program's files has been changed since it was read."""
        return any(self._contents(name) != old for name, old in self._files.items())

    def _read(self, name: str) -> None:
        if name not in self._files:
            self._files[name] = self._contents(name)
            with suppress(SyntaxError, UnicodeError):
                self._new_files[name] = decode_source(self._files[name])

    def _contents(self, name: str) -> bytes:
        with suppress(OSError), open(self._run.script.parent / name, "rb") as file:
            return file.read(LONGEST_FILE)
        return b""

    def _new_bands(self, picture: Image.Image) -> list[str | None]:
        pixels, length = picture.tobytes(), 3 * BAND * picture.width
        bands = [pixels[at : at + length] for at in range(0, len(pixels), length)]
        before, self._bands = self._bands[: len(bands)], bands
        return [
            None if band == old else _as_png(band, picture.width)
            for band, old in zip_longest(bands, before)
        ]


def last_printed(run: Run) -> str:
    """The end of what a script has printed."""
    return "\n".join(run.output[-LONGEST_PRINTED:].splitlines()[-PRINTED_LINES:])


def _gist(run: Run) -> object:
    return run.frame_count, run.size, run.caption, run.output, run.ending


def _as_png(band: bytes, width: int) -> str:
    """Packed for speed, and not for size."""
    png = io.BytesIO()
    picture = Image.frombytes("RGB", (width, len(band) // (3 * width)), band)
    picture.save(png, "png", compress_level=1)
    return base64.b64encode(png.getvalue()).decode("ascii")


def _packed(shapes: Sequence[Shape]) -> str:
    """JSON, in which the name of each pen stands once."""
    pens: dict[str, int] = {}
    rows = [
        (pens.setdefault(s.pen, len(pens)), *s.box, s.look, int(s.solid))
        for s in shapes
        if abs(s.left) + abs(s.top) + s.size < 1e9  # so neither endless nor NaN
    ]
    return json.dumps({"pens": list(pens), "rows": rows}, separators=(",", ":"))
