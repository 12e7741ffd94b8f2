"""`notebooks`: open the learner's own copies of the notebooks in JupyterLab."""

import argparse
import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from snake_course.commands.closing import Closed
from snake_course.content.notebook_copies import copy_notebooks
from snake_course.content.workspace import OWN_GAME, make_own_game
from snake_course.messages import ENGLISH, _, language, locale_name
from snake_course.paths import PACKAGE, command, course_root, my_work, shows_course
from snake_course.saving import write_whole

LAB = PACKAGE / "notebook" / "lab"
NOTES = ".tabs"  # beside the notebooks: JupyterLab's open tabs, and our settings
SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
    "@jupyterlab/docmanager-extension:plugin": {
        "defaultViewers": {"markdown": "Markdown Preview"}
    },
    "@jupyterlab/fileeditor-extension:plugin": {
        "editorConfig": {
            "lineNumbers": True,
            "lineWrap": True,
            "highlightActiveLine": True,
        }
    },
}


def main(argv: list[str]) -> int:
    """Run JupyterLab until it is shut down. Options that are not ours are its."""
    parser = argparse.ArgumentParser(
        prog=command("notebooks"),
        description=_(
            "Open the textbook in JupyterLab, with your own snake.py beside it."
        ),
        epilog=_(
            "Other options, such as --no-browser or --port=8890, go to JupyterLab."
        ),
    )
    options = parser.parse_known_args(argv)[1]
    if words := [option for option in options[:1] if not option.startswith("-")]:
        parser.error(
            _("leave out {word!r}, and choose a notebook in JupyterLab").format(
                word=words[0]
            )
        )
    if not find_spec("jupyterlab"):
        raise ModuleNotFoundError(name="jupyterlab")
    first = prepare_workbench()
    print(_("Your notebooks are in {folder}").format(folder=first.parent))
    print(
        _(
            "Leave this window open while you read. To stop, choose File, Shut Down "
            "in the browser, or press Ctrl-C twice here."
        ),
        flush=True,
    )
    with subprocess.Popen(lab_command(first) + options, env=lab_environment()) as lab:
        while lab.returncode is None:
            try:
                lab.wait()
            except Closed:
                lab.terminate()
            except KeyboardInterrupt:
                pass  # JupyterLab gets it too, and decides.
    return lab.returncode


def prepare_workbench() -> Path:
    """Put all that JupyterLab needs into my_work/. Return the first notebook."""
    first = copy_notebooks()[0]
    make_own_game()
    locale = ENGLISH if language() == ENGLISH else locale_name()  # English has no pack.
    menus = {"@jupyterlab/translation-extension:plugin": {"locale": locale}}
    write_whole(first.parent / NOTES / "overrides.json", json.dumps(SETTINGS | menus))
    return first


def lab_command(first: Path, program: str = "jupyterlab") -> list[str]:
    """JupyterLab, showing the whole course if the learner's folder is inside it."""
    work = my_work()
    root = work.parent if shows_course(work.parent) else work
    # A login shell, which JupyterLab may choose, would reset the PATH that we give it.
    shell = os.environ.get("SHELL", "sh")
    terminal = {} if os.name == "nt" else {"shell_command": [shell]}
    folder = "" if root == work else work.name
    lesson = first.relative_to(work).as_posix()
    names = {"folder": folder, "lesson": lesson, "game": OWN_GAME}
    page = {"page_config_data": {"snakeCourse": names}}  # for workbench.js
    server = "snake_course.notebook.lab.server"
    return [
        *(sys.executable, "-m", program),
        f"--ServerApp.root_dir={root}",
        f"--ServerApp.tornado_settings={page!r}",
        f"--ServerApp.contents_manager_class={server}.Files",
        f"--ContentsManager.preferred_dir={folder}",
        f"--TerminalsExtensionApp.terminal_manager_class={server}.Terminals",
        f"--ServerApp.terminado_settings={terminal!r}",
        f"--LabApp.extra_labextensions_path={LAB / 'extensions'}",
        f"--LabApp.app_settings_dir={first.parent / NOTES}",
        # The open tabs are remembered apart from those of any other JupyterLab.
        f"--LabApp.workspaces_dir={first.parent / NOTES}",
        # Nothing here needs the network, and a lab may have none.
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]


def lab_environment() -> dict[str, str]:
    """Make cells and terminals use this Python, and this course's own final/."""
    env = {
        **os.environ,
        "JUPYTER_PREFER_ENV_PATH": "1",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    env.pop("PROMPT", None)  # `typed` would take JupyterLab's PowerShell for cmd.
    first = {"PATH": Path(sys.executable).parent, "PYTHONPATH": course_root() / "final"}
    for name, folder in first.items():
        env[name] = os.pathsep.join(filter(None, [str(folder), env.get(name)]))
    return env
