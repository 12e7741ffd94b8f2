"""What the notebooks call to show code, pictures and games."""

import os
import warnings
from pathlib import Path

from IPython.core.getipython import get_ipython

from snake_course import messages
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

# A notebook in a language's folder speaks that language, however Jupyter was started.
if get_ipython() and Path.cwd().name in messages.languages():
    messages.ask_for(Path.cwd().name)
