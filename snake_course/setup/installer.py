"""Running pip, and saying in plain words why it failed."""

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import N_, _
from snake_course.paths import command
from snake_course.setup import pip_for_target
from snake_course.setup.requirements import PYGAMES, name_of
from snake_course.setup.targets import PLATFORMS, Target

WHEELS = "wheels"  # the folder, beside course.py, that `offline` fills
OPTIONS = ["--disable-pip-version-check", "--no-input", "--retries", "2"]
# Compiling every module is slow. Leave it to first use, if Python may keep the result.
COMPILE = "--compile" if sys.dont_write_bytecode else "--no-compile"
INSTALL = ["install", "--no-user", COMPILE]
# What pip may print, and its cause.
CAUSES = {
    r"No space left|Errno 28|Disk quota": N_("The disk is full. Make room."),
    r"CERTIFICATE_VERIFY_FAILED|SSLError": N_(
        "The network's certificate is not trusted. "
        "Ask its owner for the certificate file, and set PIP_CERT to its path."
    ),
    r"ConnectionError|ProxyError|timed out|[Cc]onnection broken": N_(
        "The package index cannot be reached. Check the network, or use a folder "
        "that `{offline}` made on another computer."
    ),
    # Windows words its errors in the user's language, but always gives their numbers.
    r"Permission denied|Access is denied|WinError (5|32)\b": N_(
        "A file is locked or read-only. Close the course's other windows."
    ),
    r"Long Path|WinError 206": N_(
        "A path is too long for Windows. Move the course to a short one: C:\\snake"
    ),
    r"No matching distribution|ResolutionImpossible": N_(
        "pip found no package for that Python. Check the network and pip's index, "
        "or use Python 3.13, for which every package is ready. On Windows, take "
        "its 64-bit installer, even on an ARM computer."
    ),
}


def say(text: str, end: str = "\n") -> None:
    """Report progress on stderr, so that the output of --json stays clean."""
    print(text, end=end, file=sys.stderr, flush=True)


def add_pip(python: Path, root: Path) -> None:
    """Give a new environment its pip. Debian's Python may lack the usual way."""
    ways: list[list[str | Path]] = [
        [python, "-I", wheel / "pip", *INSTALL, "--no-index", wheel]
        for wheel in (root / WHEELS).glob("pip-*.whl")
    ]
    ways.append([python, "-I", "-m", "ensurepip"])
    borrowed: list[str | Path] = [sys.executable, "-I", "-m", "pip", "--python", python]
    ways.append([*borrowed, *INSTALL, *OPTIONS, "pip"])
    for way in ways:
        if subprocess.run(way, capture_output=True).returncode == 0:
            return
    raise CourseError(how_to_get_pip())


def how_to_get_pip() -> str:
    """The cure for a Python that has no way to install packages."""
    return _(
        "This Python came without pip. On Debian or Ubuntu, run: sudo apt install "
        "python3-venv\n"
        "Without admin rights, use a folder that `{command}` made on another computer."
    ).format(command=command("offline DIR"))


def install(python: Path, root: Path, requirements: list[str]) -> None:
    """Install from the wheels/ folder if there is one, and else from the network."""
    wheels = root / WHEELS
    # Building pygame from its source fails on most computers, after a long wait.
    options = ["--prefer-binary", "--only-binary", ",".join(PYGAMES)]
    if wheels.is_dir():
        options += ["--no-index", "--find-links", wheels.as_uri()]
    heading = _("Installing {packages}. This happens once.")
    arguments = ["-m", "pip", *INSTALL, *options, *requirements]
    failure = _run_pip(heading.format(packages=_names(requirements)), python, arguments)
    if failure is not None:
        cause = cause_of(failure)
        if wheels.is_dir() and "No matching distribution" in failure:
            cause = _not_in_wheels(wheels)
        message = _("The install failed. {cause}\nThen run the same command again.")
        raise CourseError(f"{message.format(cause=cause)}\n{_last_words(failure)}")


def download_for(target: Target, requirements: list[str], wheels: Path) -> None:
    """Fetch the wheels that fit a kind of computer."""
    pip = ["-m", "pip", "download"]
    if target.platform in PLATFORMS:
        markers = json.dumps(target.markers())
        pip = [pip_for_target.__file__, markers, "download", *target.pip_options()]
    heading = _("Downloading for {platform}, Python {python}")
    download(
        heading.format(platform=target.platform, python=target.python),
        [*pip, "--only-binary=:all:", "--dest", wheels, *target.fitted(requirements)],
    )


def download(heading: str, arguments: Sequence[str | Path]) -> None:
    """Run this Python's pip, to fetch packages into a folder."""
    failure = _run_pip(heading, sys.executable, arguments)
    if failure is not None:
        message = _("The download failed. {cause}").format(cause=cause_of(failure))
        raise CourseError(f"{message}\n{_last_words(failure)}")


def _run_pip(
    heading: str, python: str | Path, arguments: Sequence[str | Path]
) -> str | None:
    """Show a dot for each package. If pip fails, return all that it printed."""
    say(heading, end="")
    lines = []
    with subprocess.Popen(
        [python, "-I", "-u", "-X", "utf8", *arguments, *OPTIONS],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            lines.append(line)
            if line.startswith(("Collecting", "Processing", "Installing")):
                say(".", end="")
    # Translators: it ends a line such as "Installing pygame. This happens once....".
    say(" " + (_("failed.") if pip.returncode else _("done.")))
    return "".join(lines) if pip.returncode else None


def cause_of(output: str) -> str:
    """The cause of pip's failure, and the cure."""
    for pattern, cause in CAUSES.items():
        if re.search(pattern, output):
            return _(cause).format(offline=command("offline DIR"))
    return _("Mend what pip names below.")


def _last_words(output: str) -> str:
    """pip's own account of its failure, in one line."""
    lines = output.strip().splitlines()
    if not lines:
        return _("(pip said: nothing; it was stopped)")
    errors = [line for line in lines if line.lower().startswith("error")]
    return _("(pip said: {line})").format(line=(errors or lines)[-1].strip())


def _names(requirements: list[str]) -> str:
    names = {name_of(line).removesuffix("-ce"): None for line in requirements}
    return ", ".join(names)


def _not_in_wheels(wheels: Path) -> str:
    here = Target.here()
    again = command(f"offline DIR --platform {here.platform} --python {here.python}")
    return _(
        "{wheels} lacks a package for this computer.\n"
        "To add it, on a computer with a network: {command}\n"
        "To use this computer's network instead, delete that folder."
    ).format(wheels=wheels, command=again)
