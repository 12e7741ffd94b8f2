"""The course's drawn explanations. The maps are drawn from the real imports."""

import ast
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from snake_course.content.steps import find_step
from snake_course.errors import CourseError
from snake_course.messages import N_, _
from snake_course.notebook.charts import BODY, FIELD, GOLD, HEAD, TEXT, figure
from snake_course.notebook.output import plain_errors
from snake_course.paths import course_root
from snake_course.runner.lettering import chart_words

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Places = dict[str, tuple[float, float]]  # from (0, 0) at the bottom left to (1, 1)

LOOP = {
    N_("1. Wait\nclock.tick"): (0.27, 0.78),
    N_("2. Read the events\npygame.event.get"): (0.73, 0.78),
    N_("3. Update\nchange the state"): (0.73, 0.22),
    N_("4. Draw\ndraw, then flip"): (0.27, 0.22),
}
FILES = {
    "main": (0.4, 0.9),
    "drawing": (0.7, 0.55),
    "rules": (0.12, 0.55),
    "settings": (0.25, 0.08),
    "pygame": (0.88, 0.9),
}
PACKAGE = {
    "app": (0.5, 0.9),
    "maze": (0.08, 0.72),
    "autopilot": (0.9, 0.72),
    "ui": (0.5, 0.56),
    "extras": (0.22, 0.08),
    "rules": (0.78, 0.08),
}


@plain_errors()
def diagram(name: str) -> None:
    """Show the diagram called "loop", "window", "files" or "package"."""
    if name == "loop":
        places = {chart_words(_(job)): place for job, place in LOOP.items()}
        jobs = list(places)
        alt = _("A circle of four jobs: wait, read the events, update, draw.")
        _boxes(alt, places, zip(jobs, jobs[1:] + jobs[:1]), height=220)
    elif name == "window":
        _window()
    elif name == "files":
        _map(FILES, find_step("6.4").path.parent)
    elif name == "package":
        _map(PACKAGE, course_root() / "final" / "pysnake")
    else:
        raise CourseError(
            _('There is no diagram {name!r}. Try "loop".').format(name=name)
        )


def _map(places: Places, folder: Path) -> None:
    imports = {part: _imported(folder, part) for part in places}
    arrows = [(a, b) for a in places for b in places if a != b and b in imports[a]]
    facts = [_("{part} imports {other}.").format(part=a, other=b) for a, b in arrows]
    alt = " ".join([_("A map of imports."), *facts])
    _boxes(alt, places, arrows, height=290)


def _imported(folder: Path, part: str) -> set[str]:
    """The first name of everything that a module or a package imports."""
    names = []
    for path in [*folder.glob(f"{part}.py"), *folder.glob(f"{part}/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                source = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                names += [source + alias.name for alias in node.names]
    return {name.removeprefix("pysnake.").partition(".")[0] for name in names}


def _boxes(
    alt: str, places: Places, arrows: Iterable[tuple[str, str]], height: int
) -> None:
    with figure(alt, 540, height) as card:
        axes = card.add_subplot()
        axes.set_axis_off()
        edge = {"boxstyle": "round,pad=0.6", "fc": FIELD, "ec": BODY, "lw": 1.5}
        boxes = {
            name: axes.text(x, y, name, ha="center", va="center", bbox=edge, size=11)
            for name, (x, y) in places.items()
        }
        card.draw_without_rendering()  # An arrow needs the sizes of its boxes.
        for start, end in arrows:
            ends = {"patchA": boxes[start], "patchB": boxes[end]}
            patches = {key: box.get_bbox_patch() for key, box in ends.items()}
            _arrow(axes, places[start], places[end], **patches)


def _window() -> None:
    alt = _(
        "A window, 540 by 600 pixels. (0, 0) is the top left corner. x grows to the "
        "right and y grows downwards. A rectangle is placed by its top left corner."
    )
    with figure(alt, 460, 400) as card:
        axes = card.add_subplot(xlim=(-130, 680), ylim=(650, -70))
        axes.set_axis_off()
        axes.fill_between([0, 540], 0, 600, facecolor=FIELD, edgecolor=BODY)
        axes.fill_between([180, 420], 240, 360, color=HEAD)
        for x, y, side in [(0, 0, -1), (540, 0, 1), (0, 600, -1), (540, 600, 1)]:
            axes.plot(x, y, "o", color=TEXT, markersize=4)
            axes.text(x + 14 * side, y, f"({x}, {y})", ha="left" if x else "right")
        axes.plot(180, 240, "o", color=TEXT, markersize=4)
        axes.text(180, 220, "(180, 240)", ha="center")
        size = chart_words(_("240 wide\n120 high"))
        axes.text(300, 300, size, color=FIELD, ha="center", va="center")
        _arrow(axes, (30, 30), (300, 30))
        _arrow(axes, (30, 30), (30, 420))
        axes.text(310, 30, chart_words(_("x grows")), color=GOLD, va="center")
        axes.text(16, 460, chart_words(_("y grows")), color=GOLD)


def _arrow(
    axes: "Axes", start: tuple[float, float], end: tuple[float, float], **ends: object
) -> None:
    look = {"arrowstyle": "-|>", "color": GOLD, "lw": 1.5, "mutation_scale": 16}
    axes.annotate("", end, start, arrowprops={**look, **ends})
