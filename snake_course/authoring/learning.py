"""The files that training leads to: a learning curve, and the table that we ship."""

import io
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pysnake.autopilot import qlearning, tables
from pysnake.autopilot.learned import OUR_TABLE
from snake_course.messages import _
from snake_course.runner.lettering import chart_fonts, chart_words
from snake_course.saving import write_whole

if TYPE_CHECKING:
    from matplotlib.axes import Axes

RECENT = 100  # games in the running mean


def running_mean(foods: Sequence[int]) -> list[float]:
    """For each game, the mean of it and the games shortly before it."""
    ends = range(1, len(foods) + 1)
    return [statistics.fmean(foods[max(0, end - RECENT) : end]) for end in ends]


def draw_curve(axes: "Axes", foods: Sequence[int]) -> None:
    """A dot for each game, and a line through their running mean."""
    games = range(1, len(foods) + 1)
    axes.plot(
        games, foods, ".", markersize=2, alpha=0.5, label=chart_words(_("one game"))
    )
    axes.plot(
        games,
        running_mean(foods),
        label=chart_words(_("mean of the last {count}").format(count=RECENT)),
    )
    axes.set_xlabel(chart_words(_("practice games")))
    axes.set_ylabel(chart_words(_("foods eaten")))
    axes.legend(loc="upper left", markerscale=3)
    axes.grid(alpha=0.4)


def save_curve(foods: Sequence[int], path: Path) -> None:
    """Draw the learning curve into a picture file."""
    # Slow to import, so not before it is needed.
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    png = io.BytesIO()
    with rc_context({"font.family": chart_fonts()}):
        figure = Figure(figsize=(8, 4), layout="constrained")
        draw_curve(figure.add_subplot(title=chart_words(_("Learning curve"))), foods)
        figure.savefig(png, format="png", dpi=110)
    write_whole(path, png.getvalue())


def trained_agent(seed: int = 0) -> qlearning.Agent:
    """A new agent after the usual practice."""
    agent = qlearning.Agent()
    list(qlearning.train(agent, qlearning.PRACTICE_GAMES, seed))
    return agent


def refresh_table() -> list[Path]:
    """Train the table that the learned player uses until the learner has one."""
    tables.save(trained_agent(), OUR_TABLE)
    return [OUR_TABLE]
