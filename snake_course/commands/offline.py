"""`offline DIR`: the course and its packages, for computers with no network."""

import argparse
import importlib.util
import json
import re
import sys
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import PACKAGE, command
from snake_course.setup import installer
from snake_course.setup.layout import lay_out
from snake_course.setup.requirements import requirements
from snake_course.setup.targets import PLATFORMS, Target

CORE = ["pip", "dependencies", "marking"]
EXTRAS = ["notebooks", "learning", "slides", "marking", "bundle"]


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
    print(lay_out(folder), flush=True)
    wanted = requirements(CORE if options.small else CORE + EXTRAS)
    for platform in options.platform or [Target.here().platform]:
        for python in options.python or [Target.here().python]:
            _download(wanted, Target(platform, python), folder / installer.WHEELS)
    size = sum(file.stat().st_size for file in folder.glob(f"{installer.WHEELS}/*"))
    print(
        _("Ready, with {megabytes:.0f} MB of packages.").format(
            megabytes=size / 1000000.0
        )
    )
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
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument(
        "--platform",
        nargs="+",
        action="extend",
        type=_platform,
        metavar="NAME",
        help=_("any of {platforms} (default: this computer)").format(
            platforms=", ".join(PLATFORMS)
        ),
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
        help=_("leave out what notebooks, handouts, grade, train and bundle need"),
    )
    return parser


def _platform(text: str) -> str:
    for name, machine in PLATFORMS.items():
        if text.lower() in (name, *machine.tags):
            return name
    raise argparse.ArgumentTypeError(
        _("{text!r} is not one of {platforms}").format(
            text=text, platforms=", ".join(PLATFORMS)
        )
    )


def _python(text: str) -> str:
    if match := re.fullmatch(r"(3\.[1-9][0-9])(\.[0-9]+)?", text):
        return match[1]
    raise argparse.ArgumentTypeError(
        _("{text!r} is not a version from 3.10 on").format(text=text)
    )


def _download(wanted: list[str], target: Target, wheels: Path) -> None:
    pip = ["-m", "pip", "download"]
    if target.platform in PLATFORMS:
        script = str(PACKAGE / "setup" / "pip_for_target.py")
        pip = [script, json.dumps(target.markers()), "download", *target.pip_options()]
    installer.say(
        _("Downloading for {platform}, Python {python}").format(
            platform=target.platform, python=target.python
        ),
        end="",
    )
    failure = installer.run_pip(
        sys.executable, [*pip, "--only-binary=:all:", "--dest", wheels, *wanted]
    )
    if failure is not None:
        raise CourseError(
            _("The download failed. {cause}\n{pip_said}").format(
                cause=installer.cause_of(failure),
                pip_said=installer.last_words(failure),
            )
        )
