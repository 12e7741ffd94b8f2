"""The hub's folder: a read-only course, the class lists and the configuration."""

import subprocess
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _, language
from snake_course.paths import command
from snake_course.saving import write_new
from snake_course.setup import layout
from snake_course.setup.environment import Venv
from snake_course.setup.shell import typed
from snake_course.setup.update import update_course

COURSE, CLASSES, STATE, COLLECTED = "course", "classes", "state", "collected"
CONFIG, SERVICE = "jupyterhub_config.py", "snake-hub.service"
OWN_FOLDER = "snake"  # in each learner's home; my_work is in it
IMPORTED = (
    "jupyterhub.singleuser, jupyterlab.labapp, nbconvert, jupyter_lsp, notebook_shim, "
    "ipykernel.kernelapp, ipykernel.debugger, anywidget, pygame, gymnasium, "
    "matplotlib.pyplot, snake_course.commands.check, snake_course.commands.grade, "
    "snake_course.notebook.lab.server, snake_course.notebook.panels.desk"
)
CONFIG_TEXT = """\
# JupyterHub's configuration. This file is yours: an update leaves it as it is.
from snake_course.hub.settings import configure

c = get_config()
configure(c, memory_mb=1024, language="{language}")

# Your own settings go below. See course/docs/hub.md.
"""
SERVICE_TEXT = """\
[Unit]
Description=JupyterHub for the Snake course
After=network.target

[Service]
ExecStart="{python}" -I -m jupyterhub -f "{config}"
Restart=on-failure
# Leave room for the system, and carry on if one learner's program is killed.
MemoryMax=90%
OOMPolicy=continue

[Install]
WantedBy=multi-user.target
"""


def lay_out(folder: Path, requirements: list[str], update: bool) -> None:
    """Make what the folder lacks. The technician's own files are never replaced."""
    if not update and any(folder.glob("*")) and not (folder / CLASSES).is_dir():
        message = _("{folder} already holds other files. Give a new folder.")
        raise CourseError(message.format(folder=folder))
    if update:
        require_hub(folder)
    (folder / CLASSES).mkdir(parents=True, exist_ok=True)
    (folder / STATE).mkdir(mode=0o700, exist_ok=True)
    if update:
        update_course(folder / COURSE)
    else:
        updater = command(typed("hub", folder, "--update"))
        print(layout.lay_out(folder / COURSE, updater), flush=True)
    venv = Venv(folder / COURSE)
    venv.provide(requirements)
    _compile(venv)
    write_new(folder / CONFIG, CONFIG_TEXT.format(language=language()))
    service = SERVICE_TEXT.format(python=venv.python, config=folder / CONFIG)
    write_new(folder / SERVICE, service)


def _compile(venv: Venv) -> None:
    """Learners cannot save bytecode here, so they would compile it at every start.

    Importing the packages takes a fraction of the time that compiling them all does.
    """
    ours = [venv.root / "snake_course", venv.root / "final" / "pysnake"]
    for job in ["-m", "compileall", *ours], ["-c", f"import {IMPORTED}"]:
        subprocess.run([venv.python, "-I", *map(str, job)], capture_output=True)


def require_hub(folder: Path) -> None:
    """Refuse a folder that `lay_out` did not make."""
    if not (folder / CLASSES).is_dir():
        message = _("There is no hub in {folder}. To make one: {command}")
        raise CourseError(message.format(folder=folder, command=command("hub DIR")))
