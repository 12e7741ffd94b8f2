"""Notes a run frame by frame, in the form that viewer/history.js reads."""

import base64
import io
import math
from contextlib import suppress
from importlib.util import decode_source
from itertools import zip_longest
from typing import Any, TypeVar

from PIL import Image

from snake_course.runner import Run
from snake_course.runner.results import Scope

Moment = dict[str, Any]
T = TypeVar("T")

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
        self._frame = 0
        self._files: dict[str, bytes] = {}  # the program, as it was first seen
        self._new_files: dict[str, str] = {}
        self._bands: list[bytes] = []
        self._scopes: list[Scope] = []
        self._layers: list[str] = []
        self._read(run.script.name)

    def note(self) -> Moment:
        """The last frame, with the variables as they are now."""
        run = self._run
        scopes, layers, (width, height), pixels = run.glimpse()
        if run.ending and not scopes:  # It has ended well, and left no variables.
            scopes = self._scopes
        for scope in scopes:
            if scope.kind == "file":
                self._read(scope.name)
        length = 4 * BAND * width
        bands = [pixels[at : at + length] for at in range(0, len(pixels), length)]
        moment = {
            "frame": run.frame_count,
            "time": round(run.now),
            "keys": self.keys,
            "caption": run.caption,
            "printed": last_printed(run),
            "size": run.size and (width, height),
            "band": BAND,
            "bands": [b and _as_png(b, width) for b in _news(bands, self._bands)],
            "scopes": _news(scopes, self._scopes),
            "layers": _news(layers, self._layers),
            "files": self._new_files,
        }
        self._bands, self._scopes, self._layers = bands, scopes, layers
        self.noted_at, self._frame, self._gist = run.now, run.frame_count, _gist(run)
        self.keys, self._new_files = [], {}
        return moment

    def has_news(self) -> bool:
        """Whether a frame, a print or the end has come since the last moment."""
        return self._run.frame_count != self._frame or self.looks_different()

    def looks_different(self) -> bool:
        """Whether a player could tell the run from its last moment."""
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


def last_printed(run: Run) -> str:
    """The end of what a script has printed."""
    return "\n".join(run.output[-LONGEST_PRINTED:].splitlines()[-PRINTED_LINES:])


def _news(parts: list[T], before: list[T]) -> list[T | None]:
    """The parts, with None for each that is as it was."""
    pairs = zip_longest(parts, before[: len(parts)])
    return [None if part == old else part for part, old in pairs]


def _gist(run: Run) -> object:
    return run.picture_count, run.size, run.caption, run.output, run.ending


def _as_png(band: bytes, width: int) -> str:
    """Packed for speed, and not for size."""
    png = io.BytesIO()
    size = width, len(band) // (4 * width)
    picture = Image.frombytes("RGB", size, band, "raw", "BGRX")
    picture.save(png, "png", compress_level=1)
    return base64.b64encode(png.getvalue()).decode("ascii")
