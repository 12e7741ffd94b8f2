"""`hub DIR`: one Linux server on which a class needs only a browser."""

import argparse
import os
import sys
from pathlib import Path

from snake_course.commands.cli import NOTEBOOKS
from snake_course.errors import CourseError
from snake_course.hub import folder as hub
from snake_course.hub import guards
from snake_course.messages import _
from snake_course.paths import command, translated
from snake_course.setup.environment import Venv
from snake_course.setup.requirements import requirements
from snake_course.setup.shell import typed

NEEDS = f"{NOTEBOOKS} marking hub"  # for the hub's own copy of the course


def main(argv: list[str]) -> int:
    """Lay out a hub, bring it up to date, or copy its learners' work out."""
    options = _parser().parse_args(argv)
    if sys.platform != "linux" or os.geteuid():
        message = _("A hub needs Linux, and root. On the server, run: sudo {command}")
        raise CourseError(message.format(command=command(typed("hub", *argv))))
    os.umask(0o022)
    folder = options.folder.expanduser().resolve()
    guards.require_safe_place(folder)
    if options.collect is None:
        _lay_out(folder, options.update)
    else:
        _collect(folder, options.collect)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=command("hub"),
        description=_(
            "Lay out a JupyterHub, which gives each learner a login and the workbench "
            "in a browser. It makes no account and starts nothing. See docs/hub.md."
        ),
    )
    parser.add_argument("folder", type=Path, metavar="DIR")
    job = parser.add_mutually_exclusive_group()
    job.add_argument(
        "--update",
        action="store_true",
        help=_("bring the hub's course up to date; your settings are kept"),
    )
    job.add_argument(
        "--collect",
        metavar="LOGIN",
        help=_("copy every learner's work out, for this account to mark"),
    )
    return parser


def _lay_out(folder: Path, update: bool) -> None:
    guards.require_shared_python()
    guards.require_proxy()
    hub.lay_out(folder, requirements(NEEDS.split()), update)
    python = Venv(folder / hub.COURSE).python
    print(
        _(
            "The hub is ready. List the learners' logins in {example}, and start it:\n"
            "  {start}\nFor accounts, HTTPS and a service, read {manual}"
        ).format(
            example=folder / hub.CLASSES / "7a.txt",
            start=typed(python, "-I", "-m", "jupyterhub", "-f", folder / hub.CONFIG),
            manual=translated(folder / hub.COURSE / "docs" / "hub.md"),
        )
    )


def _collect(folder: Path, marker: str) -> None:
    from snake_course.hub.collecting import collect  # Windows cannot import it.

    hub.require_hub(folder)
    groups = collect(folder, marker)
    print(_("The work is copied. To mark a class, put its lesson in place of N:"))
    course = folder / hub.COURSE
    grade = (Venv(course).python, course / "course.py", "grade")
    for group in groups:
        options = ["--lesson", "N", "--out", f"{group}_marks"]
        print(" ", typed("runuser", "-Pu", marker, "--", *grade, group, *options))
