"""What course.py does: install what the command needs, then run it in .venv."""

import os
import signal
import subprocess
import sys

from snake_course.commands import cli
from snake_course.commands.closing import tidy_closing
from snake_course.errors import CourseError, error_message
from snake_course.messages import _
from snake_course.paths import originals
from snake_course.setup.environment import Venv
from snake_course.setup.requirements import requirements


def main(argv: list[str]) -> int:
    """Run a command line and return its exit status."""
    needs = cli.needs(argv)
    if not needs:
        return cli.main(argv)
    cli.tolerate_any_console()
    venv = Venv(originals())
    try:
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
    if venv.is_running():
        return cli.main(argv)
    return _hand_over([str(venv.python), str(originals() / "course.py"), *argv])


def _hand_over(arguments: list[str]) -> int:
    if os.name == "posix":
        os.execv(arguments[0], arguments)
    # Windows cannot replace a process. Wait, and leave Ctrl-C to the child.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(arguments)
