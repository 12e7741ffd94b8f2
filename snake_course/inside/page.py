"""The viewer's code, and a page that holds both it and a recording."""

import re
from collections.abc import Sequence
from pathlib import Path

from snake_course.content.templates import page_templates
from snake_course.inside.moments import Moment
from snake_course.inside.words import farewell, viewer_words
from snake_course.runner import Run

VIEWER = Path(__file__).parent / "viewer"
PARTS = ("elements", "history", "picture", "places", "variables", "source", "viewer")
# The history forgets its oldest frames when it has more than either of these.
LIMITS = {"frames": 3600, "megabytes": 60}


def viewer_script(user: Path) -> str:
    """The viewer and a module that uses it, as one: a page can import no files."""
    files = [*(VIEWER / f"{name}.js" for name in PARTS), user]
    code = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return re.sub(r"(?m)^import .*\n", "", code)


def viewer_style() -> str:
    """The viewer's style sheet."""
    return (VIEWER / "viewer.css").read_text(encoding="utf-8")


def inside_page(run: Run, moments: Sequence[Moment], title: str, message: str) -> str:
    """A page that needs no other file, and opens at the end of these moments."""
    recording = {
        "label": run.script.name,
        "words": viewer_words(),
        "limits": LIMITS,
        "moments": moments,
        "ending": run.ending and farewell(run),
    }
    template = page_templates("snake_course.inside").get_template("inside.html")
    return template.render(
        title=title,
        message=message,
        recording=recording,
        script=viewer_script(VIEWER / "recording.js"),
        style=viewer_style(),
    )
