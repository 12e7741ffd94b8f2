"""One run of one script, driven from outside."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from snake_course.runner.ending import Ending
from snake_course.runner.process import Process
from snake_course.runner.results import (
    OUTPUT_CHARACTERS,
    Glimpse,
    Scope,
    Shape,
    Text,
    Throw,
    Visits,
)

if TYPE_CHECKING:  # the child imports this package too, and has no use for Pillow
    from PIL.Image import Image

Point = tuple[int, int]
AnyRun = TypeVar("AnyRun", bound="Run")

KEY_VERBS = ("press", "hold", "release")
# These change nothing that a Run shows, so they need not wait for a reply.
QUIET_VERBS = (
    *("move_mouse", "click", "close_window", "focus"),
    *("set_frame_time", "load_dice", "aim_dice", "follow_shapes", "follow_lines"),
    *("look_inside", "renumber", "smudge"),
)
_known_keys: set[object] = set()  # only a child can tell whether a name is a key's


class Run:
    """A script that runs only while it is told to. Times are virtual milliseconds.

    `confined` refuses to let it start programs or write outside its own folder.
    `budget` is the most seconds of processor time that the whole run may take.
    Once the script has ended, keys do nothing and the last frame can still be read.
    """

    def __init__(
        self,
        script: Path | str,
        *,
        seed: int | None = 0,
        args: Sequence[str] = (),
        cwd: Path | str | None = None,
        env: Mapping[str, str] | None = None,
        confined: bool = False,
        budget: float | None = None,
    ) -> None:
        self.script = Path(script).resolve()
        self.now = 0.0
        self.frame_count = 0
        self.picture_count = 0  # after `look_inside`, it rises when the pixels change
        self.frame_at = 0.0  # when the last frame was presented
        self.size: Point | None = None  # None until a window is opened
        self.caption = ""
        self.placed_texts: list[Text] = []
        self.calls: dict[str, int] = {}  # such as set_mode, events, wait and quit
        self.music: int | None = None  # the `loops` of the music that is playing
        self.line: int | None = None  # where the script is waiting
        self.depth = 0  # how many of its own calls deep it is there
        self.output = ""
        self.ending: Ending | None = None
        self._pens: list[str] = []
        self._shapes: list[list[Any]] = []
        self._read_shapes: tuple[object, list[Shape]] = None, []
        self._throws: list[list[Any]] = []
        self._lines: list[list[Any]] = []
        self._last_frame: Image | None = None
        self._last_glimpse: list[Any] = [[], []]  # its scopes and its layers
        self._process = Process(
            self.script, Path(cwd or self.script.parent), env or {}, budget
        )
        self.pid = self._process.pid
        arguments = (str(self.script), list(args), seed, confined, budget)
        self._process.send({"verb": "start", "arguments": arguments})

    def __enter__(self: AnyRun) -> AnyRun:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """End the script and its process."""
        self._process.close()

    def advance(self, ms: float) -> None:
        """Let this much time pass."""
        self._ask("advance", ms)

    def next_frame(self, within: float = 1000) -> bool:
        """Run until a frame is presented. False if none came in time."""
        return bool(self._ask("next_frame", within)[0])

    def frames(self, ms: float) -> Iterator[float]:
        """Let time pass, stopping at each frame to give the time."""
        end = self.now + ms
        while self.now < end and self.next_frame(end - self.now):
            yield self.now

    def next_change(self, xs: range, ys: range, within: float = 1000) -> bool:
        """Run until a frame differs in `sample(xs, ys)` or in its texts."""
        return bool(self._ask("next_change", _spec(xs), _spec(ys), within)[0])

    def stall(self, ms: float) -> None:
        """Move the clock on while the script stands still, as in a dragged window."""
        self._ask("stall", ms)

    def set_frame_time(self, ms: float, exactly: bool = False) -> None:
        """Be a slow machine, on which a frame takes at least this long. 0 undoes it.

        With `exactly`, a Clock does not wait any longer either.
        """
        self._ask("set_frame_time", ms, exactly)

    def load_dice(self, *fractions: float) -> None:
        """Make `random`'s next throws land this far (0 to below 1) along their ranges.

        It replaces any earlier loading, and needs a seed.
        """
        self._ask("load_dice", fractions)

    def aim_dice(self, outcomes: Mapping[str, float] | None) -> None:
        """Load some throws, by their names, and start the list of `throws` afresh.

        A whole number names a side of the die. None ends both loading and listing.
        """
        self._ask("aim_dice", outcomes)

    @property
    def throws(self) -> list[Throw]:
        """The throws since `aim_dice`, once time has passed."""
        return [Throw(*throw) for throw in self._throws]

    def follow_shapes(self, ignoring: Sequence[str] = ()) -> None:
        """Keep track of what is drawn from now on, but for the shapes of some pens."""
        self._ask("follow_shapes", ignoring)

    @property
    def shapes(self) -> list[Shape]:
        """What is in the last frame, back to front. Texts are in `placed_texts`."""
        if self._read_shapes[0] is not self._shapes:
            shapes = [Shape(self._pens[pen], *rest) for pen, *rest in self._shapes]
            self._read_shapes = self._shapes, shapes
        return self._read_shapes[1]

    def follow_lines(self) -> None:
        """Count the script's lines as they run. Ask before any time has passed."""
        self._ask("follow_lines", str(self.script))

    @property
    def lines(self) -> dict[int, Visits]:
        """The lines that have run since `follow_lines`, by number."""
        return {line: Visits(*visits) for line, *visits in self._lines}

    def look_inside(self) -> None:
        """Follow all that is drawn from now on, for `glimpse` and not for `shapes`."""
        self._ask("look_inside")

    def glimpse(self) -> Glimpse:
        """The last frame, and the variables where the script waits or broke down."""
        answer, pixels = self._ask("glimpse")
        if self.ending:
            last = self.image()
            answer = *self._last_glimpse, last.size
            pixels = last.tobytes("raw", "BGRX")
        scopes, layers, (width, height) = answer
        return Glimpse([Scope(*s) for s in scopes], layers, (width, height), pixels)

    def renumber(self, former: Mapping[int, int]) -> None:
        """In pens and throws, call the script's lines by the numbers that they had."""
        name = self.script.name
        self._ask("renumber", {f"{name}:{a}": f"{name}:{b}" for a, b in former.items()})

    def smudge(self, point: Point, colour: tuple[int, int, int]) -> None:
        """Put a dot on the script's screen, to see whether it is painted over."""
        self._ask("smudge", point, colour)

    def press(self, *keys: str, position: str | None = None) -> None:
        """Tap keys, in order, all before the next frame: "up", "w", "space" ...

        `position` names the key in that place on a US keyboard, if it differs.
        """
        for key in keys:
            self._ask("press", key, position or key)

    def hold(self, key: str, position: str | None = None) -> None:
        """Put a key down until it is released."""
        self._ask("hold", key, position or key)

    def release(self, key: str, position: str | None = None) -> None:
        """Let a held key go."""
        self._ask("release", key, position or key)

    def move_mouse(self, point: Point) -> None:
        """Move the pointer to a pixel."""
        self._ask("move_mouse", point)

    def click(self, point: Point, button: int = 1) -> None:
        """Move the pointer to a pixel and click there."""
        self._ask("click", point, button)

    def close_window(self) -> None:
        """Click the window's close button. The script decides what follows."""
        self._ask("close_window")

    def focus(self, focused: bool) -> None:
        """Give the window the keyboard, or take it away."""
        self._ask("focus", focused)

    def resize(self, size: Point) -> None:
        """Drag the window to a new size, if it is resizable."""
        self._ask("resize", size)

    @property
    def texts(self) -> list[str]:
        """The texts in the last frame, in the order in which they were drawn."""
        return [placed.text for placed in self.placed_texts]

    def image(self) -> Image:
        """The last frame, in RGB. Before the first frame a window is black."""
        return self._picture(None, None)

    def sample(self, xs: range, ys: range) -> Image:
        """Only the pixels at these columns and rows: far cheaper than `image`."""
        return self._picture(xs, ys)

    def pixel(self, x: int, y: int) -> tuple[int, int, int]:
        """The colour of one pixel of the last frame."""
        red, green, blue = self.sample(range(x, x + 1), range(y, y + 1)).tobytes()
        return red, green, blue

    def _picture(self, xs: range | None, ys: range | None) -> Image:
        from PIL import Image

        size, pixels = self._ask("pixels", xs and _spec(xs), ys and _spec(ys))
        if size:
            return _decode(size, pixels)
        whole = self._last_frame or Image.new("RGB", self.size or (1, 1))
        if xs is None or ys is None:
            return whole.copy()
        left, top = xs.start + 0.5 - xs.step / 2, ys.start + 0.5 - ys.step / 2
        lattice = (xs.step, 0, left, 0, ys.step, top)
        return whole.transform((len(xs), len(ys)), Image.Transform.AFFINE, lattice)

    def _ask(self, verb: str, *arguments: object) -> tuple[Any, bytes]:
        if self.ending:
            return None, b""
        request = {"verb": verb, "arguments": arguments}
        if verb in QUIET_VERBS or (verb in KEY_VERBS and arguments[0] in _known_keys):
            self._process.tell({**request, "quiet": True})
            return None, b""
        reply, pixels = self._process.ask(request)
        self._update(reply.get("state", {}))
        if "refusal" in reply:
            raise ValueError(reply["refusal"])
        if "ending" in reply:
            ending = Ending(*reply["ending"])
            self.ending = ending._replace(similar=tuple(ending.similar))
            self._last_frame = _decode(reply["answer"], pixels) if pixels else None
            self._last_glimpse = reply.get("glimpse", self._last_glimpse)
            self.close()
            return None, b""
        if verb in KEY_VERBS:
            _known_keys.add(arguments[0])
        return reply["answer"], pixels

    def _update(self, changes: Mapping[str, Any]) -> None:
        for name, value in changes.items():
            if name == "size":
                value = value and tuple(value)
            elif name == "placed_texts":
                value = [Text(*placed) for placed in value]
            elif name == "output":
                value = (self.output + value)[-OUTPUT_CHARACTERS:]
            setattr(self, name, value)


def _spec(numbers: range) -> tuple[int, int, int]:
    return numbers.start, numbers.stop, numbers.step


def _decode(size: Sequence[int], pixels: bytes) -> Image:
    from PIL import Image

    return Image.frombytes("RGB", (size[0], size[1]), pixels, "raw", "BGRX")
