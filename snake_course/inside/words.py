"""All that the viewer says. It fills in the fields itself."""

import os
from typing import Any

from snake_course.inside.moments import last_printed
from snake_course.messages import N_, _, joined
from snake_course.runner import Run

WORDS = {
    "play": N_("Play on"),
    "pause": N_("Pause"),
    "lastChange": N_("Back to the last change"),
    "lastFrame": N_("Back one frame"),
    "nextFrame": N_("Forward one frame"),
    "nextChange": N_("Forward to the next change"),
    "slider": N_("Time"),
    "when": N_("Frame {frame}, {seconds} s"),
    "variables": N_("The program's variables"),
    "empty": N_("The program's variables show here when it runs."),
    "call": N_("In {name}()"),
    "file": N_("In {name}"),
    "constants": N_("Constants"),
    "was": N_("was {value}"),
    "more": N_("and {count} more"),
    "same": N_("the same object as {name}"),
    "above": N_("the same object as above"),
    "cut": N_("{kind}, too much to show"),
    "choose": N_("Step through the changes of this variable alone"),
    "chosen": N_("The double arrows now stop only where {name} changes."),
    "explore": N_("Point at a cell in a list, or click a thing in the picture."),
    "recording": N_("This is a recording, so keys do nothing."),
    "keys": N_("Pressed before this frame: {keys}"),
    "gap": N_(
        "Frames were skipped, so the marks show the changes since frame {frame}."
    ),
    "noChange": N_("Nothing changed in {count} frames."),
    "noWindow": N_("The program has not opened a window."),
    "drawn": N_("Line {line} of {file} drew this."),
    "caller": N_("It was called by line {line} of {file}."),
    "stopped": N_("The program stopped at line {line} of {file}."),
    "undrawn": N_("No line is known to have drawn here."),
}


def viewer_words() -> dict[str, str]:
    """The words, in the reader's language."""
    return {name: _(message) for name, message in WORDS.items()}


def farewell(run: Run) -> dict[str, Any]:
    """How a run has ended: a `notice`, and for a failure its `details` and `place`."""
    ending = run.ending
    if ending is None or (ending.clean and run.size):
        return {"notice": _("The program has ended.")}
    if ending.clean:
        notice = _(
            "The program ended without opening a window. "
            "pygame.display.set_mode() opens one. If that is in main, "
            "does the last line call main(), with no spaces before it?"
        )
        return {"notice": notice}
    if ending.kind == "exit":
        notice = _("The program gave up, with exit status {status}.")
        notice = notice.format(status=ending.status)
        return {"notice": notice, "details": ending.message or last_printed(run)}
    file = ending.file and os.path.relpath(ending.file, run.script.parent)
    place = ending.line and f"{file}:{ending.line}"
    notice = str(ending)
    if ending.error in ("SyntaxError", "IndentationError", "TabError"):
        notice = joined([notice, _("Check the program, to have this explained.")])
    return {"notice": notice, "details": ending.traceback, "place": place}


def error_text(run: Run) -> str:
    """What went wrong, if anything did."""
    end = farewell(run)
    return f"{end['notice']}\n\n{end['details']}".strip() if "details" in end else ""
