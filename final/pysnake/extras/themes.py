"""The looks of the game. To add one, copy a Theme and list it in THEMES."""

from dataclasses import dataclass
from pathlib import Path

Colour = tuple[int, int, int]

ART = Path(__file__).parent / "art"


# eq=False: themes are told apart by identity, which makes them quick keys for a cache.
@dataclass(frozen=True, eq=False)
class Theme:
    """Colours and shapes. Shape and brightness tell things apart, never hue alone."""

    name: str
    hud: Colour
    accent: Colour  # the line below the HUD, and a button that is pointed at
    text: Colour
    muted: Colour  # less important text
    field: Colour
    grid: Colour
    head: Colour
    body: tuple[Colour, Colour]  # at the neck and at the tail, or the two stripes
    food: Colour
    bonus: Colour
    roundness: float  # of a segment, from 0 for a square to 1 for a circle
    outline: Colour | None = None  # round all that is on the field
    checked: bool = False  # a checkerboard in place of grid lines
    striped: bool = False  # stripes in place of a fade
    food_centre: Colour | None = None  # makes the food a square of two colours
    background: Path | None = None
    head_picture: Path | None = None  # It should face right.


NIGHT = Theme(
    name="night",
    hud=(18, 28, 22),
    accent=(29, 158, 117),
    text=(220, 220, 220),
    muted=(140, 164, 152),
    field=(10, 15, 13),
    grid=(36, 62, 50),
    head=(93, 202, 165),
    body=((20, 180, 60), (20, 80, 60)),
    food=(226, 75, 74),
    bonus=(250, 199, 117),
    roundness=0.3,
)

GARDEN = Theme(
    name="garden",
    hud=(38, 72, 34),
    accent=(255, 176, 66),
    text=(255, 250, 235),
    muted=(190, 216, 164),
    field=(176, 218, 98),
    grid=(162, 207, 84),
    head=(255, 150, 40),
    body=((255, 166, 56), (232, 108, 22)),
    food=(200, 28, 40),
    bonus=(255, 222, 84),
    roundness=0.6,
    outline=(84, 40, 12),
    checked=True,
    striped=True,
    head_picture=ART / "garden_head.svg",
)

SKY = Theme(
    name="sky",
    hud=(22, 48, 92),
    accent=(255, 214, 64),
    text=(246, 250, 255),
    muted=(166, 194, 232),
    field=(190, 224, 250),
    grid=(132, 176, 220),
    head=(255, 218, 56),
    body=((66, 190, 96), (24, 132, 78)),
    food=(150, 36, 120),
    bonus=(255, 168, 0),
    roundness=1.0,
    outline=(16, 44, 72),
    food_centre=(255, 196, 226),
    background=ART / "sky.svg",
)

THEMES = {theme.name: theme for theme in (NIGHT, GARDEN, SKY)}


def blend(start: Colour, end: Colour, share: float) -> Colour:
    """The colour that lies a share of the way from one colour to another."""
    red, green, blue = [round(a + (b - a) * share) for a, b in zip(start, end)]
    return (red, green, blue)
