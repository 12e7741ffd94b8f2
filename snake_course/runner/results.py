"""What a run reports, and the limits that it is held to."""

from typing import NamedTuple

HANG_SECONDS = 2  # of processor time, with no frame, wait or look at the events
BLOCKED_SECONDS = 15  # the same on the real clock, for a script that uses no processor
MEMORY_MB = 512
OUTPUT_CHARACTERS = 64_000  # the newest are kept
MOST_VALUES = 1000  # that are read from a script's variables at one time
MOST_ITEMS = 100  # of one list, dict or object
DEEPEST_VALUE = 6  # levels of one value inside another
LONGEST_VALUE = 200  # characters of a text

PICTURE = 1 << 32  # the least look of a picture, and the look of a text


class Text(NamedTuple):
    """A piece of text in a frame, and the pixels that it covers."""

    text: str
    left: int
    top: int
    width: int
    height: int


class Shape(NamedTuple):
    """One draw, fill or blit of a frame. It may be covered, or out of the window."""

    pen: str  # "file:line|file:line": the calls that led to it, innermost first
    left: float
    top: float
    width: float
    height: float
    look: int  # a colour as 0xRRGGBB; or more, and alike for pictures from one line
    solid: bool  # it is neither see-through nor an outline
    stale: bool  # it is left over from before its pen last drew

    @property
    def centre(self) -> tuple[float, float]:
        """Its middle, in pixels."""
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def size(self) -> float:
        """Its longer side."""
        return max(self.width, self.height)

    @property
    def thickness(self) -> float:
        """Its shorter side."""
        return min(self.width, self.height)

    @property
    def extent(self) -> tuple[float, float]:
        """Its width and height."""
        return self.width, self.height

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Its left, top, right and bottom, in whole pixels."""
        right, bottom = self.left + self.width, self.top + self.height
        return round(self.left), round(self.top), round(right), round(bottom)

    @property
    def line(self) -> tuple[str, int]:
        """The file and the line that drew it."""
        file, line = self.pen.partition("|")[0].rsplit(":", 1)
        return file, int(line)


class Scope(NamedTuple):
    """The variables of one call or one file, or all the constants.

    `nodes` is a list in JSON. Each node has a `name` and a `text`, and may have:
    `parts`, which are nodes too, and their true `count`; `listed`, if their names are
    only indexes; a `place`, which is two numbers, or a Rect's four; `same`, the name
    under which this object is shown; `closed`, if there is no looking into it; and
    `cut`, if it is past the limits.
    """

    kind: str  # "call", "file" or "constants"
    name: str
    nodes: str


class Glimpse(NamedTuple):
    """All that there is to see of a run at one moment.

    Each layer is JSON, with `pens`, and `rows` of a pen's index, the left, top, width
    and height, `look` and `solid`, as in a Shape.
    """

    scopes: list[Scope]
    layers: list[str]  # what is drawn, back to front
    size: tuple[int, int]  # of the last frame
    pixels: bytes  # four for each: blue, green, red and a spare one


class Throw(NamedTuple):
    """One use of `random`."""

    name: str  # its place, as in the pen of a Shape, and "#1" for the first from there
    value: float  # a whole number below `sides`; or with no sides, a fraction
    sides: int


class Visits(NamedTuple):
    """How often a line has run, and when it first and last did."""

    times: int
    first: float
    last: float
