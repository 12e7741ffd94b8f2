"""`doctor`: what works on this computer, and the cure for what does not."""

import argparse
import os
import platform
import sys
from importlib.util import find_spec
from pathlib import Path

from snake_course.content.fingerprints import changed_steps
from snake_course.messages import N_, _, ngettext
from snake_course.paths import checkout, command, course_root, my_work
from snake_course.setup import findings, installer
from snake_course.setup.environment import Venv
from snake_course.setup.findings import NOTE, OK, PROBLEM, Finding, ProbedPython

# A file with one of these names is imported in place of the module a game needs.
HIDEABLE = "pygame random math copy dataclasses enum inspect platform token typing"


def main(argv: list[str]) -> int:
    """Print the report. The exit status is 1 if it names a problem."""
    argparse.ArgumentParser(
        prog=command("doctor"),
        description=_(
            "Examine Python, pygame, the display, sound, fonts, Jupyter and the steps. "
            "Nothing is installed or changed."
        ),
    ).parse_args(argv)
    report = examine()
    for finding in report:
        state, topic = _(finding.state), _(finding.topic)
        print(f"{state:<9}{topic:<9}{finding.text}")
        for line in finding.cure.splitlines():
            print(f"{'':20}{line}")
    if any(finding.state == PROBLEM for finding in report):
        print(
            "\n"
            + _("Under each PROBLEM is its cure. Then, again: {command}").format(
                command=command("doctor")
            )
        )
        return 1
    print("\n" + _("No problem found. Next: {command}").format(command=command("play")))
    print(_("All the commands: {command}").format(command=command("--help")))
    return 0


def examine() -> list[Finding]:
    """Look at the Python that the commands use: the .venv, if there is one."""
    root = checkout()
    venv = Venv(root) if root else None
    has_venv = venv is not None and venv.site() is not None
    python = ProbedPython(venv.python if venv and has_venv else Path(sys.executable))
    version = _("{version} at {path}").format(
        version=platform.python_version(), path=sys.executable
    )
    report = [
        Finding(OK, "Python", version),
        *([_venv(venv, has_venv)] if venv else []),
        findings.pygame(python, is_managed=venv is not None),
        *findings.devices(python),
        findings.jupyter(python),
        *_hiding_files(),
        *_damaged_steps(),
        *_console(),
    ]
    if venv and has_venv and not venv.is_running():
        report += _editor(venv)
    return report


def _venv(venv: Venv, works: bool) -> Finding:
    if works:
        return Finding(
            OK,
            ".venv",
            _("The commands use {venv_python}").format(venv_python=venv.python),
        )
    if not os.access(venv.root, os.W_OK):
        cure = _("Make a copy of your own: {command}").format(
            command=command("new DIR")
        )
        return Finding(
            PROBLEM, ".venv", _("{root} is read-only.").format(root=venv.root), cure
        )
    has_wheel = any((venv.root / installer.WHEELS).glob("pip-*.whl"))
    if not (has_wheel or find_spec("ensurepip") or find_spec("pip")):
        return Finding(
            PROBLEM, ".venv", _("It cannot be made."), installer.how_to_get_pip()
        )
    if venv.folder.exists():
        text = _("It is unfinished, or from another computer. This makes it again:")
        return Finding(NOTE, ".venv", text, command("play"))
    return Finding(OK, ".venv", _("Not made yet. The first command makes it."))


def _editor(venv: Venv) -> list[Finding]:
    """Installed, yet not found: an editor runs this Python, and not the .venv."""
    outside = findings.pygame(ProbedPython(Path(sys.executable)), is_managed=False)
    if outside.state == OK:
        return []
    text = _("{python} has no pygame that works.").format(python=sys.executable)
    cure = _(
        "To run your own files, choose this Python in your editor:\n{venv_python}\n"
        "Or else:\n{cure}"
    ).format(venv_python=venv.python, cure=outside.cure)
    return [Finding(NOTE, N_("Editor"), text, cure)]


def _hiding_files() -> list[Finding]:
    # Nothing can hide a module that is built into Python.
    names = [name for name in HIDEABLE.split() if name not in sys.builtin_module_names]
    report = []
    for folder in dict.fromkeys([Path.cwd(), course_root(), my_work()]):
        for name in names:
            if os.path.isfile(file := folder / f"{name}.py"):
                text = _(
                    "{file} hides the real {name} from the programs beside it."
                ).format(file=file, name=name)
                report.append(
                    Finding(
                        PROBLEM,
                        N_("Files"),
                        text,
                        _("Rename it my_{name}.py").format(name=name),
                    )
                )
    return report


def _damaged_steps() -> list[Finding]:
    names = [path.relative_to(course_root()).as_posix() for path in changed_steps()]
    if not names:
        return []
    text = ngettext(
        "{first} has been changed or removed, and the course needs it.",
        "{count} steps have been changed or removed. The first is {first}.",
        len(names),
    ).format(count=len(names), first=names[0])
    cure = _("Copy it from the course again.")
    if (course_root() / ".git").exists():
        cure = _("Put it back: {command}").format(command=f"git restore {names[0]}")
    cure = _(
        "Keep any work of yours in my_work. {cure}\n"
        "If you changed the course on purpose: {command}"
    ).format(cure=cure, command=command("refresh"))
    return [Finding(PROBLEM, N_("Steps"), text, cure)]


def _console() -> list[Finding]:
    encoding = sys.stdout.encoding or "utf-8"
    if encoding.lower().startswith("utf"):
        return []
    text = _(
        "It uses {encoding}. The course copes, but print() may fail on a symbol."
    ).format(encoding=encoding)
    return [
        Finding(
            NOTE, N_("Console"), text, _("Set the environment variable PYTHONUTF8=1")
        )
    ]
