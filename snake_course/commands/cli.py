"""The list of commands, and the one place where errors become messages.

Only the standard library is imported here: course.py reads the list before
anything is installed.
"""

import difflib
import importlib.util
import io
import os
import sys
from typing import NamedTuple

from snake_course.commands.closing import Closed, tidy_closing
from snake_course.commands.language import language_option, take_language
from snake_course.errors import CourseError, error_message
from snake_course.messages import N_, _
from snake_course.paths import command, course_root
from snake_course.setup.requirements import PYGAMES, name_of, requirements
from snake_course.setup.shell import typed
from snake_course.setup.targets import Target


class Command(NamedTuple):
    """A module of commands/, as --help shows it, and what must be installed for it.

    A need is a package or an extra of pyproject.toml, or "dependencies" for all
    the packages that are not in an extra.
    """

    usage: str
    summary: str
    needs: str = "dependencies"

    @property
    def name(self) -> str:
        """The word that the user types."""
        return self.usage.split()[0]


NOTEBOOKS = "dependencies notebooks learning"
HANDOUTS = f"{NOTEBOOKS} slides"
MARKING = "dependencies marking"
GROUPS = {
    N_("For learners:"): [
        Command("play", N_("play the finished game"), "pygame"),
        Command("lesson [3 | 3.4]", N_("list the lessons, or run one"), "pygame"),
        Command("notebooks", N_("open the textbook in JupyterLab"), NOTEBOOKS),
        Command("start 3b | 3.4", N_("copy an exercise or a step into my_work/")),
        Command("check [FILE]", N_("play your program and say what works")),
        Command("hint [3.4] [N]", N_("get a hint on your file, or on an exercise")),
        Command("solution 3b", N_("show the solution of an exercise")),
        Command("progress", N_("show what you have done so far")),
        Command("train", N_("let the computer learn Snake"), "dependencies learning"),
        Command("bundle [FILE]", N_("make one program to give away"), "pygame bundle"),
    ],
    N_("For teachers and maintainers:"): [
        Command("doctor", N_("examine this computer, and name the cure"), ""),
        Command("offline DIR", N_("prepare a folder that needs no network"), "pip"),
        Command("new DIR", N_("lay out a fresh copy of the course"), ""),
        Command("grade FOLDER", N_("mark the programs of a class"), MARKING),
        Command("handouts DIR", N_("make pages, sheets and slides"), HANDOUTS),
        Command("hub DIR", N_("serve a class that has only browsers"), ""),
        Command("test [--all]", N_("run the tests"), f"{HANDOUTS} marking bundle test"),
        Command("bench NAME", N_("run a benchmark"), f"{MARKING} learning"),
        Command("carry 1.3", N_("make a step's edit in all later steps")),
        Command(
            "refresh", N_("remake pictures and notebooks"), f"{NOTEBOOKS} test lint"
        ),
    ],
}
COMMANDS = {entry.name: entry for group in GROUPS.values() for entry in group}


def needs(argv: list[str]) -> list[str]:
    """What must be installed to run this command line."""
    if not argv or argv[0] not in COMMANDS:
        return []
    records = argv[0] == "lesson" and any(word.startswith("--r") for word in argv)
    return COMMANDS[argv[0]].needs.split() + (["Pillow"] if records else [])


def help_text() -> str:
    """Every command, on one screen of 24 lines."""
    lines = [
        _("usage: {command} COMMAND [--help] [{option}]").format(
            command=command(), option=language_option()
        )
    ]
    for title, group in GROUPS.items():
        lines.append(_(title))
        lines += [f"  {entry.usage:<18}" + _(entry.summary) for entry in group]
    return "\n".join(lines)


def main(argv: list[str] | None = None) -> int:
    """Run a command and return its exit status."""
    tolerate_any_console()
    try:
        with tidy_closing():
            status = _run(take_language(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except Closed as closed:
        return closed.status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader has left, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (CourseError, OSError) as error:
        print(error_message(error), file=sys.stderr)
        return 2


def tolerate_any_console() -> None:
    """Print an escape, and do not crash, where the console lacks a character."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _run(argv: list[str]) -> int:
    name, *arguments = argv or ["doctor"]
    # A learner's changes to final/ count, even where pysnake is also installed.
    sys.path.insert(0, str(course_root() / "final"))
    if name in ("-h", "--help", "help"):
        print(help_text())
        return 0
    if name == "--version":
        print("snake-course", importlib.import_module("pysnake").__version__)
        return 0
    if name not in COMMANDS:
        raise CourseError(_no_such_command(name))
    try:
        module = importlib.import_module(f"snake_course.commands.{name}")
        status: int = module.main(arguments)
    except ModuleNotFoundError as error:
        raise CourseError(_how_to_install(error.name or str(error), argv)) from error
    return status


def _no_such_command(name: str) -> str:
    if close := difflib.get_close_matches(name.lower(), COMMANDS, n=1):
        return _(
            "There is no command {name!r}. "
            "Did you mean {guess}? For the list: {command}"
        ).format(name=name, guess=close[0], command=command("--help"))
    return _("There is no command {name!r}. For the list: {command}").format(
        name=name, command=command("--help")
    )


def _how_to_install(module: str, argv: list[str]) -> str:
    """For a wheel without its extras, or `python -m snake_course` without a .venv."""
    if module.partition(".")[0] in ("snake_course", "pysnake"):
        return _(
            "{module} is missing from the course's own files. Copy them again."
        ).format(module=module)
    lines = Target.here().fitted(requirements(needs(argv)))
    # Asking for one pygame would install it over the other.
    if importlib.util.find_spec("pygame"):
        lines = [line for line in lines if name_of(line) not in PYGAMES]
    cure = typed(sys.executable, "-m", "pip", "install", *lines)
    return _("{name} needs {module}, which this Python lacks. Run: {cure}").format(
        name=argv[0], module=module, cure=cure
    )
