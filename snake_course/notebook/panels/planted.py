"""The panel that tries a learner's tests on the planted bugs."""

from snake_course.checks.exercises.planted import PATIENCE, STARTER, TESTS, try_tests
from snake_course.content.comments import translate_comments
from snake_course.content.workspace import hand_out
from snake_course.messages import _
from snake_course.notebook.panels.panel import Panel, render
from snake_course.paths import my_work


def planted_panel() -> Panel:
    """Buttons that open the file of tests, which they make if need be, and run it."""
    path, starter = my_work() / TESTS, translate_comments(STARTER)

    def start() -> None:
        hand_out(path, starter)
        panel.open_in_editor(TESTS)

    def check() -> None:
        hand_out(path, starter)
        panel.result = ""
        panel.say(_("Running your tests"), 0)
        catch = try_tests(path)
        panel.status = ""
        panel.result = render("planted", catch=catch, file=TESTS, seconds=PATIENCE)

    panel = Panel({"start": start, "check": check})
    panel.buttons = render("planted_buttons", file=TESTS)
    return panel
