"""What course.py does: install what the command needs, then run it in .venv."""

import os
import signal
import subprocess
import sys
import traceback
from contextlib import suppress

from snake_course.commands import cli
from snake_course.commands.closing import tidy_closing
from snake_course.commands.language import take_language
from snake_course.errors import CourseError, error_message
from snake_course.messages import _
from snake_course.paths import originals
from snake_course.setup import console
from snake_course.setup.environment import Venv
from snake_course.setup.relay import relay
from snake_course.setup.requirements import requirements
from snake_course.setup.update import PAGES

SCRIPT = originals() / "course.py"


def main(argv: list[str]) -> int:
    """Run a command line and return its exit status."""
    cli.tolerate_any_console()
    if argv:
        return _run(argv)
    if console.is_editor():
        return _open_workbench()
    if sys.platform == "win32" and console.is_windowless() and sys.stdout is None:
        # Nothing could be read here, so begin again as a double click does.
        visible = subprocess.CREATE_NEW_CONSOLE
        return subprocess.call([console.python(), SCRIPT], creationflags=visible)
    if not console.is_double_click():
        return _run(["doctor"])
    if status := _open_workbench():
        with suppress(EOFError, KeyboardInterrupt):
            input("\n" + _("Press Enter to close this window."))
    return status


def _open_workbench() -> int:
    print(_("Opening the course in your browser. The first time takes a few minutes."))
    try:
        status = _run(["notebooks"])
    except Exception:  # Python would print it too, but as the window closes.
        traceback.print_exc()
        status = 1
    if status and (page := originals() / PAGES / "index.html").exists():
        print(_("To read the lessons with no Jupyter, open {page}").format(page=page))
    return status


def _run(argv: list[str]) -> int:
    if console.is_editor() or console.is_windowless():
        return relay(SCRIPT, argv)
    venv = Venv(originals())
    try:
        if needs := cli.needs(take_language(argv)):
            with tidy_closing():
                venv.provide(requirements(needs))
    except KeyboardInterrupt:
        print(
            "\n" + _("Stopped. Run the same command again to finish."), file=sys.stderr
        )
        return 130
    except (CourseError, OSError) as error:
        print(error_message(error), file=sys.stderr)
        return 2
    if not needs or venv.is_running():
        return cli.main(argv)
    return _hand_over([str(venv.python), str(SCRIPT), *argv])


def _hand_over(arguments: list[str]) -> int:
    if os.name == "posix":
        os.execv(arguments[0], arguments)
    # Windows cannot replace a process. Wait, and leave Ctrl-C to the child.
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.call(arguments)
    finally:
        signal.signal(signal.SIGINT, before)
