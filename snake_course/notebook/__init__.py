"""What the notebooks call to show code, pictures and games."""

import os
import warnings

from snake_course.notebook.charts import board, figure, plot, tally, timeline
from snake_course.notebook.diagrams import diagram
from snake_course.notebook.listings import diff, excerpt
from snake_course.notebook.pictures import play, record, see, see_bug, show
from snake_course.notebook.tasks import advise, catch_bugs, check, exercises, progress
from snake_course.notebook.your_turn import help_with, your_turn

__all__ = [
    "advise",
    "board",
    "catch_bugs",
    "check",
    "diagram",
    "diff",
    "excerpt",
    "exercises",
    "figure",
    "help_with",
    "play",
    "plot",
    "progress",
    "record",
    "see",
    "see_bug",
    "show",
    "tally",
    "timeline",
    "your_turn",
]

# pygame greets each importer, in words that differ from one machine to the next.
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
warnings.filterwarnings("ignore", "pkg_resources is deprecated")
