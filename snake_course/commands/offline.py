"""`offline DIR`: the course and its packages, for computers with no network."""

import argparse
import importlib.util
import re

from snake_course.commands.new import add_folder_arguments
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command
from snake_course.setup import given, installer
from snake_course.setup.layout import lay_out
from snake_course.setup.offline_pages import add_pages
from snake_course.setup.requirements import requirements
from snake_course.setup.targets import PLATFORMS, Target, targets_of
from snake_course.setup.update import PAGES, update_course

CORE = ["pip", "dependencies", "marking"]
EXTRAS = ["notebooks", "learning", "slides", "bundle"]
NAMES = ", ".join(PLATFORMS)


def main(argv: list[str]) -> int:
    """Copy the course, then download for each kind of computer."""
    options = _parser().parse_args(argv)
    if importlib.util.find_spec("pip") is None:
        raise CourseError(
            _(
                "This Python has no pip. Run `{command}`, then `python course.py "
                "offline` from that folder."
            ).format(command=command("new DIR"))
        )
    folder = options.folder.expanduser().resolve()
    wheels = folder / installer.WHEELS
    if options.update:
        update_course(folder)
    else:
        print(lay_out(folder), flush=True)
    served = targets_of(wheels) if options.update else []
    small = options.small or (served and not any(wheels.glob("jupyterlab-*")))
    wanted = requirements(CORE if small else CORE + EXTRAS)
    for target in _targets(options, served):
        installer.download_for(target, wanted, wheels)
    if small or given.read_record(folder / PAGES):
        page = add_pages(folder)
        print(_("To read the lessons with no Jupyter, open {page}").format(page=page))
    size = sum(file.stat().st_size for file in wheels.glob("*"))
    print(_("Ready, with {size:.0f} MB of packages.").format(size=size / 1e6))
    print(_("Copy the folder to each computer, and in it run: python course.py play"))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=command("offline"),
        description=_(
            "Prepare a folder from which the course sets itself up with no network and "
            "no admin rights. Run it again to add a kind of computer."
        ),
    )
    add_folder_arguments(parser)
    parser.add_argument(
        "--platform",
        nargs="+",
        action="extend",
        type=_platform,
        metavar="NAME",
        help=_("any of {platforms} (default: this computer)").format(platforms=NAMES),
    )
    parser.add_argument(
        "--python",
        nargs="+",
        action="extend",
        type=_python,
        metavar="VERSION",
        help=_("such as 3.12 3.13 (default: this Python)"),
    )
    parser.add_argument(
        "--small",
        action="store_true",
        help=_(
            "leave out what notebooks, handouts, train and bundle need, "
            "and add the lessons as pages to read"
        ),
    )
    return parser


def _targets(options: argparse.Namespace, served: list[Target]) -> list[Target]:
    """The computers that the folder must go on serving, and those that are named."""
    named = [
        Target(platform, python)
        for platform in options.platform or [Target.here().platform]
        for python in options.python or [Target.here().python]
    ]
    if served and not (options.platform or options.python):
        named = []
    return list(dict.fromkeys(served + named))


def _platform(text: str) -> str:
    for name, machine in PLATFORMS.items():
        if text.lower() in (name, *machine.tags):
            return name
    message = _("{text!r} is not one of {platforms}")
    raise argparse.ArgumentTypeError(message.format(text=text, platforms=NAMES))


def _python(text: str) -> str:
    if match := re.fullmatch(r"(3\.[1-9][0-9])(\.[0-9]+)?", text):
        return match[1]
    message = _("{text!r} is not a version from 3.10 on")
    raise argparse.ArgumentTypeError(message.format(text=text))
