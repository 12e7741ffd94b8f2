"""`doctor`: what works on this computer, and the cure for what does not."""

import argparse
import os
import platform
import sys
from importlib.util import find_spec
from pathlib import Path

from snake_course.paths import checkout, command, course_root, my_work
from snake_course.setup import findings, installer
from snake_course.setup.environment import Environment
from snake_course.setup.findings import NOTE, OK, PROBLEM, Finding, Patient

# A file with one of these names is imported in place of the module a game needs.
HIDEABLE = "pygame random math copy dataclasses enum inspect platform token typing"


def main(argv: list[str]) -> int:
    """Print the report. The exit status is 1 if it names a problem."""
    argparse.ArgumentParser(
        prog=command("doctor"),
        description="Examine Python, pygame, the display, sound, fonts and Jupyter. "
        "Nothing is installed or changed.",
    ).parse_args(argv)
    report = examine()
    for finding in report:
        print(f"{finding.state:<9}{finding.topic:<9}{finding.text}")
        for line in finding.cure.splitlines():
            print(f"{'':20}{line}")
    if any(finding.state == PROBLEM for finding in report):
        print(f"\nUnder each PROBLEM is its cure. Then, again: {command('doctor')}")
        return 1
    print(f"\nNo problem found. Next: {command('play')}")
    print(f"All the commands: {command('--help')}")
    return 0


def examine() -> list[Finding]:
    """Look at the Python that the commands use: the .venv, if there is one."""
    root = checkout()
    venv = Environment(root) if root else None
    has_venv = venv is not None and venv.site() is not None
    patient = Patient(venv.python if venv and has_venv else Path(sys.executable))
    report = [
        Finding(OK, "Python", f"{platform.python_version()} at {sys.executable}"),
        *([_venv(venv, has_venv)] if venv else []),
        findings.pygame(patient, is_managed=venv is not None),
        *findings.devices(patient),
        findings.jupyter(patient),
        *_hiding_files(),
        *_console(),
    ]
    if venv and has_venv and not venv.is_running():
        report += _editor(venv)
    return report


def _venv(venv: Environment, works: bool) -> Finding:
    if works:
        return Finding(OK, ".venv", f"The commands use {venv.python}")
    if not os.access(venv.root, os.W_OK):
        cure = f"Make a copy of your own: {command('new DIR')}"
        return Finding(PROBLEM, ".venv", f"{venv.root} is read-only.", cure)
    has_wheel = any((venv.root / installer.WHEELS).glob("pip-*.whl"))
    if not (has_wheel or find_spec("ensurepip") or find_spec("pip")):
        return Finding(PROBLEM, ".venv", "It cannot be made.", installer.NO_PIP)
    if venv.folder.exists():
        text = "It is unfinished, or from another computer. This makes it again:"
        return Finding(NOTE, ".venv", text, command("play"))
    return Finding(OK, ".venv", "Not made yet. The first command makes it.")


def _editor(venv: Environment) -> list[Finding]:
    """Installed, yet not found: an editor runs this Python, and not the .venv."""
    outside = findings.pygame(Patient(Path(sys.executable)), is_managed=False)
    if outside.state == OK:
        return []
    text = f"{sys.executable} has no pygame that works."
    cure = (
        f"To run your own files, choose this Python in your editor:\n{venv.python}\n"
        f"Or else:\n{outside.cure}"
    )
    return [Finding(NOTE, "Editor", text, cure)]


def _hiding_files() -> list[Finding]:
    # Nothing can hide a module that is built into Python.
    names = [name for name in HIDEABLE.split() if name not in sys.builtin_module_names]
    report = []
    for folder in dict.fromkeys([Path.cwd(), course_root(), my_work()]):
        for name in names:
            if os.path.isfile(file := folder / f"{name}.py"):
                text = f"{file} hides the real {name} from the programs beside it."
                report.append(
                    Finding(PROBLEM, "Files", text, f"Rename it my_{name}.py")
                )
    return report


def _console() -> list[Finding]:
    encoding = sys.stdout.encoding or "utf-8"
    if encoding.lower().startswith("utf"):
        return []
    text = f"It uses {encoding}. The course copes, but print() may fail on a symbol."
    return [Finding(NOTE, "Console", text, "Set the environment variable PYTHONUTF8=1")]
