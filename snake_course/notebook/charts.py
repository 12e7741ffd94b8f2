"""Charts and boards for the reader's own numbers.

Each is drawn on a dark card of its own, so it reads the same in any theme.
"""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PIL import Image, PngImagePlugin

from snake_course.messages import _
from snake_course.notebook.output import publish_picture
from snake_course.runner.lettering import chart_fonts, chart_words

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Cell = tuple[int, int]

CARD, FIELD, LINE, TEXT = "#121c16", "#0a0f0d", "#33463c", "#dcdcdc"
HEAD, BODY, FOOD, GOLD = "#5dcaa5", "#1d9e75", "#e24b4a", "#fac775"
SHARPNESS = 1.5  # stored pixels for each pixel of the page
STYLE = {
    "figure.facecolor": CARD,
    "axes.facecolor": FIELD,
    "axes.edgecolor": LINE,
    "axes.labelcolor": TEXT,
    "axes.titlesize": "medium",
    "axes.prop_cycle": f"cycler(color={[HEAD, GOLD, FOOD, '#85b7eb', TEXT]})",
    "grid.color": LINE,
    "text.color": TEXT,
    "xtick.color": TEXT,
    "ytick.color": TEXT,
}


@contextmanager
def figure(alt: str, width: int = 640, height: int = 300) -> Iterator["Figure"]:
    """A matplotlib figure, sized in pixels, that is shown when the block ends."""
    # Slow to import, so not before it is needed.
    from matplotlib import __version__, style
    from matplotlib.figure import Figure

    png = io.BytesIO()
    with style.context(["default", STYLE, {"font.family": chart_fonts()}]):
        card = Figure(figsize=(width / 100, height / 100), layout="constrained")
        yield card
        card.savefig(png, format="png", dpi=100 * SHARPNESS)
    small = io.BytesIO()
    picture = Image.open(png).convert("RGB")
    notes = PngImagePlugin.PngInfo()  # for tests: versions differ in their layout
    notes.add_text("matplotlib", __version__)
    picture = picture.quantize(128, Image.Quantize.MAXCOVERAGE)
    picture.save(small, "png", optimize=True, pnginfo=notes)
    publish_picture(small.getvalue(), _(alt), width)


def plot(xs: Sequence[float], ys: Sequence[float], x: str, y: str) -> None:
    """Draw a line through some points. x and y are the names of the axes."""
    alt = _("A chart of {y}, from {lowest:g} to {highest:g}, against {x}.").format(
        y=_(y), lowest=min(ys), highest=max(ys), x=_(x)
    )
    with figure(alt, height=260) as card:
        axes = card.add_subplot(xlabel=chart_words(_(x)), ylabel=chart_words(_(y)))
        axes.plot(xs, ys, linewidth=2)
        axes.grid()


def board(
    snakes: Mapping[str, Sequence[Cell]],
    food: Cell | None = None,
    cols: int = 7,
    rows: int = 4,
) -> None:
    """Draw a small board for each title and snake, side by side. The head is H."""
    alt = " ".join(
        _("{title}: a snake on {cells}.").format(title=_(title), cells=list(s))
        for title, s in snakes.items()
    )
    if food:
        alt += " " + _("Food on {food}.").format(food=food)
    side = min(30, (760 // len(snakes) - 36) // cols)
    with figure(alt, len(snakes) * (cols * side + 36), rows * side + 68) as card:
        for i, (title, snake) in enumerate(snakes.items(), 1):
            axes = card.add_subplot(1, len(snakes), i, title=chart_words(_(title)))
            draw_cells(axes, cols, rows)
            if food:
                axes.plot(*food, "o", color=FOOD, markersize=side * 0.55, zorder=0)
            draw_snake(axes, snake)


def tally(cells: Sequence[Cell], cols: int, rows: int) -> None:
    """Write on each cell of a board how often it is in a list."""
    counts = [[cells.count((col, row)) for col in range(cols)] for row in range(rows)]
    most = max(map(max, counts)) or 1
    alt = _("How often each cell was chosen, row by row: {counts}.").format(
        counts=counts
    )
    with figure(alt, cols * 48 + 36, rows * 48 + 36) as card:
        axes = card.add_subplot()
        draw_cells(axes, cols, rows)
        for row, numbers in enumerate(counts):
            for col, count in enumerate(numbers):
                fill_cell(axes, (col, row), FOOD, alpha=0.6 * count / most)
                axes.text(col, row, str(count), ha="center", va="center")


def timeline(steps: Sequence[float], keys: Mapping[float, str]) -> None:
    """Mark the steps and the key presses on a line of milliseconds."""
    alt = _("A timeline in milliseconds. Steps at {steps}. Keys at {keys}.").format(
        steps=list(steps), keys=dict(keys)
    )
    with figure(alt, height=150) as card:
        axes = card.add_subplot(yticks=[], ylim=(0, 3))
        axes.set_xlabel(chart_words(_("milliseconds")))
        for time in steps:
            axes.plot([time, time], [0, 2.1], color=HEAD, linewidth=3)
            # Translators: one move of the snake, marked on a timeline.
            axes.text(time, 2.3, chart_words(_("step")), color=HEAD, ha="center")
        for time, name in keys.items():
            axes.plot([time, time], [0, 1], "-o", color=GOLD, markevery=[1])
            axes.text(time, 1.3, chart_words(_(name)), color=GOLD, ha="center")


def draw_cells(axes: "Axes", cols: int, rows: int) -> None:
    """Make the axes an empty board, with row 0 at the top."""
    axes.set(xlim=(-0.5, cols - 0.5), ylim=(rows - 0.5, -0.5), aspect="equal")
    axes.set(xticks=range(cols), yticks=range(rows))
    axes.tick_params(length=0, labeltop=True, labelbottom=False, labelsize=8)
    axes.vlines([col + 0.5 for col in range(cols)], -1, rows, LINE, linewidth=0.6)
    axes.hlines([row + 0.5 for row in range(rows)], -1, cols, LINE, linewidth=0.6)


def draw_snake(axes: "Axes", snake: Sequence[Cell]) -> None:
    """Squares joined by a line, so that a coiled snake can be followed."""
    for cell in snake:
        fill_cell(axes, cell, HEAD if cell == snake[0] else BODY)
    if snake:
        axes.plot(*zip(*snake), color=HEAD, linewidth=2)
        col, row = snake[0]
        axes.text(col, row, "H", color=FIELD, ha="center", va="center", clip_on=True)


def fill_cell(axes: "Axes", cell: Cell, colour: str, alpha: float = 1) -> None:
    """Colour one cell, leaving a thin edge."""
    col, row = cell
    xs = [col - 0.44, col + 0.44]
    axes.fill_between(xs, row - 0.44, row + 0.44, color=colour, alpha=alpha, lw=0)
