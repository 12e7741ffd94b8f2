"""The panel that shows how far the learner's programs have got."""

from snake_course.checks.progress import STATES, find_progress
from snake_course.messages import _
from snake_course.notebook.panels.panel import Panel, render


def progress_panel() -> Panel:
    """One button, which checks every program of the course in my_work/."""

    def show() -> None:
        busy = _("Playing your programs")
        panel.say(busy, 0)
        found = find_progress(lambda done, most: panel.say(busy, done, most))
        panel.status = ""
        panel.result = render("progress", progress=found, states=STATES)

    panel = Panel({"show": show})
    panel.buttons = render("progress_button")
    return panel
