"""Film a run: every picture in the docs and the notebooks is made here."""

import io
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import accumulate, chain, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageDraw

from snake_course.messages import _
from snake_course.runner import Run
from snake_course.runner.lettering import lettered
from snake_course.saving import write_whole

SHUTTER = 1000 / 24  # ms between pictures: three for each step of the snake
NOTE_TIME = 500  # ms for which a key stays in the title bar
COLOURS = 255  # of a GIF's 256: the last one means "as in the frame before"
BAR_HEIGHT = 30
CONSOLE_LINES = 3
LINE_HEIGHT = 20


@dataclass(frozen=True)
class Film:
    """Pictures of one size, the ms that each is shown, and the one that tells most."""

    frames: list[Image.Image]
    durations: list[float]
    poster: Image.Image

    def png(self) -> bytes:
        """The poster."""
        file = io.BytesIO()
        _reduce([self.poster])[0].save(file, "PNG", optimize=True)
        return file.getvalue()

    def gif(self) -> bytes:
        """The animation, looping."""
        # A GIF counts in hundredths of a second. Rounding the moments avoids drift.
        moments = [round(ms, -1) for ms in accumulate(self.durations, initial=0.0)]
        durations = [max(20, int(end - start)) for start, end in pairwise(moments)]
        first, *rest = _reduce(self.frames)
        file = io.BytesIO()
        first.save(
            file,
            "GIF",
            save_all=True,
            append_images=rest,
            duration=durations if rest else durations[0],
            loop=0,
            palette=bytes(first.getpalette() or []),  # once, and not for each frame
            optimize=True,
        )
        return file.getvalue()

    def save(self, path: Path) -> None:
        """Write the animation or the poster, as the name's ending asks."""
        write_whole(path, self.gif() if path.suffix.lower() == ".gif" else self.png())


@dataclass(frozen=True)
class _Shot:
    picture: Image.Image | None  # None once the script has ended
    caption: str
    note: str
    console: tuple[str, ...]


class Camera(Run):
    """A run that is filmed during `advance`, for as long as `rolling` is true."""

    def __init__(self, script: Path | str, **options: Any) -> None:
        super().__init__(script, **options)
        self.rolling = True
        self._shots: list[_Shot] = []
        self._durations: list[float] = []
        self._poster: _Shot | None = None
        self._note = ""
        self._note_ends = 0.0

    def advance(self, ms: float) -> None:
        """Let time pass, and take pictures of it."""
        if not self.rolling:
            return super().advance(ms)
        count = max(1, round(ms / SHUTTER))
        for _shot in range(count):
            super().advance(ms / count)
            self.linger(ms / count)

    def linger(self, ms: float) -> None:
        """Show the present picture for longer, while the script stands still."""
        shot = self._shoot()
        if self._shots and shot == self._shots[-1]:
            self._durations[-1] += ms
        else:
            self._shots.append(shot)
            self._durations.append(ms)

    def press(self, *keys: str, position: str | None = None) -> None:
        """Tap keys, and name them in the title bar."""
        super().press(*keys, position=position)
        self.note(", ".join(key.title() for key in keys))

    def note(self, text: str, ms: float = NOTE_TIME) -> None:
        """Tell the viewer what the player does."""
        self._note, self._note_ends = text, self.now + ms

    def cut(self) -> None:
        """Throw away what has been filmed, and stop filming."""
        self._shots, self._durations, self.rolling = [], [], False

    def mark_poster(self) -> None:
        """Make this moment the still picture. Without a mark it is the last one."""
        self._poster = self._shoot()

    def film(self, *, title_bar: bool = True) -> Film:
        """What has been filmed. A title bar brings a console, if anything printed."""
        shots = [*self._shots, self._poster or self._shots[-1]]
        size = self.size or (540, 600)
        pictures = [shot.picture or _ended(size) for shot in shots]
        if title_bar:
            console = any(shot.console for shot in shots)
            pictures = [_dress(*pair, console) for pair in zip(pictures, shots)]
        return Film(pictures[:-1], list(self._durations), pictures[-1])

    def _shoot(self) -> _Shot:
        lines = self.output.splitlines()[-CONSOLE_LINES:]
        wrapped = [part for line in lines for part in textwrap.wrap(line, 70)]
        note = self._note if self.now < self._note_ends else ""
        shot = _Shot(None, "", "", tuple(wrapped[-CONSOLE_LINES:]))
        if self.ending:
            return shot
        return replace(shot, picture=self.image(), caption=self.caption, note=note)


@contextmanager
def fresh_camera(script: Path, args: Sequence[str], seed: int = 0) -> Iterator[Camera]:
    """A camera that sees none of this user's saved scores, choices and language."""
    with TemporaryDirectory() as home:
        env = {"PYSNAKE_HOME": home, "LC_ALL": "C"}
        with Camera(script, args=args, seed=seed, env=env) as camera:
            yield camera


def _ended(size: tuple[int, int]) -> Image.Image:
    picture = Image.new("RGB", size, "#5b6168")
    middle = (size[0] / 2, size[1] / 2)
    words, font = lettered(_("The window has closed."))
    ImageDraw.Draw(picture).text(middle, words, "white", font, "mm")
    return picture


def _dress(picture: Image.Image, shot: _Shot, console: bool) -> Image.Image:
    """Put a title bar above the picture, and perhaps the console below it."""
    width, bottom = picture.width, BAR_HEIGHT + picture.height
    below = (CONSOLE_LINES + 1) * LINE_HEIGHT + 12 if console else 0
    whole = Image.new("RGB", (width, bottom + below), "#d9dde1")
    whole.paste(picture, (0, BAR_HEIGHT))
    pen = ImageDraw.Draw(whole)
    words, font = lettered(shot.caption)
    pen.text((10, BAR_HEIGHT / 2), words, "#1c2126", font, "lm")
    if shot.note:
        words, font = lettered(shot.note)
        left = width - 26 - font.getlength(words)
        pen.rounded_rectangle((left, 3, width - 6, BAR_HEIGHT - 4), 5, "#1c2126")
        pen.text((width - 16, BAR_HEIGHT / 2), words, "white", font, "rm")
    # Translators: above what a program has printed, in a picture of it.
    lines = (_("Console"), *shot.console) if console else ()
    for row, (words, font) in enumerate(map(lettered, lines)):
        colour = "#1c2126" if row else "#5b6168"
        pen.text((10, bottom + 6 + row * LINE_HEIGHT), words, colour, font)
    return whole


def _reduce(frames: list[Image.Image]) -> list[Image.Image]:
    """The frames in one shared palette, so that a GIF stores only what changes."""
    samples = frames[:: max(1, len(frames) // 5)] + frames[-1:]
    width, height = frames[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for row, frame in enumerate(samples):
        sheet.paste(frame, (0, row * height))
    palette = sheet.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
    # A plain picture's palette repeats its colours, and Pillow is very slow to save
    # such a GIF. So each colour stands once, and unused greys fill the other places.
    values = palette.getpalette() or []
    used = dict.fromkeys(zip(values[0::3], values[1::3], values[2::3]))
    filled = used | dict.fromkeys((grey, grey, grey) for grey in range(COLOURS))
    palette.putpalette(bytes(chain(*used)))
    reduced = [
        frame.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)
        for frame in frames
    ]
    for frame in reduced:
        frame.putpalette(bytes(chain(*filled))[: 3 * COLOURS])
    return reduced
