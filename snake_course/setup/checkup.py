"""What `doctor` looks at on this computer. findings.py judges each Python there."""

import os
import platform
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from snake_course.messages import N_, _, ngettext
from snake_course.paths import checkout, command, course_root, my_work
from snake_course.setup import findings, installer
from snake_course.setup.environment import Venv
from snake_course.setup.findings import NOTE, OK, PROBLEM, Finding, ProbedPython

# A file with one of these names is imported in place of the module a game needs.
HIDEABLE = "pygame random math copy dataclasses enum inspect platform token typing"


def check_up(changed_steps: list[Path]) -> Iterator[Finding]:
    """Look at the Python that the commands use: the .venv, if there is one."""
    root = checkout()
    venv = Venv(root) if root else None
    has_venv = venv is not None and venv.site() is not None
    python = ProbedPython(venv.python if venv and has_venv else Path(sys.executable))
    text, version = _("{version} at {path}"), platform.python_version()
    yield Finding(OK, "Python", text.format(version=version, path=sys.executable))
    if venv:
        yield _venv(venv, has_venv)
    yield findings.pygame(python, is_managed=venv is not None)
    yield from findings.devices(python)
    yield findings.jupyter(python)
    yield from _hiding_files()
    if changed_steps:
        yield _damaged(changed_steps)
    yield from _console()
    if venv and has_venv and not venv.is_running():
        yield from _editor(venv)


def _venv(venv: Venv, works: bool) -> Finding:
    if works:
        text = _("The commands use {python}").format(python=venv.python)
        return Finding(OK, ".venv", text)
    if not os.access(venv.root, os.W_OK):
        text = _("{folder} is read-only.").format(folder=venv.root)
        cure = _("Make a copy of your own: {command}")
        return Finding(PROBLEM, ".venv", text, cure.format(command=command("new DIR")))
    has_wheel = any((venv.root / installer.WHEELS).glob("pip-*.whl"))
    if not (has_wheel or find_spec("ensurepip") or find_spec("pip")):
        text = _("It cannot be made.")
        return Finding(PROBLEM, ".venv", text, installer.how_to_get_pip())
    if venv.folder.exists():
        text = _("It is unfinished, or from another computer. This makes it again:")
        return Finding(NOTE, ".venv", text, command("play"))
    return Finding(OK, ".venv", _("Not made yet. The first command makes it."))


def _editor(venv: Venv) -> Iterator[Finding]:
    """Installed, yet not found: an editor runs this Python, and not the .venv."""
    outside = findings.pygame(ProbedPython(Path(sys.executable)), is_managed=False)
    if outside.state != OK:
        text = _("{python} has no pygame that works.").format(python=sys.executable)
        cure = _(
            "To run your own files, choose this Python in your editor:\n{python}\n"
            "Or else:\n{cure}"
        ).format(python=venv.python, cure=outside.cure)
        yield Finding(NOTE, N_("Editor"), text, cure)


def _hiding_files() -> Iterator[Finding]:
    # Nothing can hide a module that is built into Python.
    names = [name for name in HIDEABLE.split() if name not in sys.builtin_module_names]
    text = _("{file} hides the real {name} from the programs beside it.")
    for folder in dict.fromkeys([Path.cwd(), course_root(), my_work()]):
        for name in names:
            if os.path.isfile(file := folder / f"{name}.py"):
                cause = text.format(file=file, name=name)
                cure = _("Rename it my_{name}.py").format(name=name)
                yield Finding(PROBLEM, N_("Files"), cause, cure)


def _damaged(steps: list[Path]) -> Finding:
    first = steps[0].relative_to(course_root()).as_posix()
    text = ngettext(
        "{first} has been changed or removed, and the course needs it.",
        "{count} steps have been changed or removed. The first is {first}.",
        len(steps),
    ).format(count=len(steps), first=first)
    cure = _("Copy it from the course again.")
    if (course_root() / ".git").exists():
        cure = _("Put it back: {command}").format(command=f"git restore {first}")
    cure = _(
        "Keep any work of yours in my_work. {cure}\n"
        "If you changed the course on purpose: {command}"
    ).format(cure=cure, command=command("refresh"))
    return Finding(PROBLEM, N_("Steps"), text, cure)


def _console() -> Iterator[Finding]:
    encoding = sys.stdout.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = _(
            "It uses {encoding}. The course copes, but print() may fail on a symbol."
        ).format(encoding=encoding)
        cure = _("Set the environment variable PYTHONUTF8=1")
        yield Finding(NOTE, N_("Console"), text, cure)
