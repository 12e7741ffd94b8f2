"""Windows refuses a path of 260 characters, and Jupyter's own take up most of that."""

import sys
from contextlib import suppress
from pathlib import Path

from snake_course.messages import _

LONGEST_FOLDER = 97  # JupyterLab 4.7 adds 162 characters to the course's folder.
SETTINGS = r"SYSTEM\CurrentControlSet\Control\FileSystem"


def obstacle(root: Path) -> str:
    """Why Jupyter cannot be installed in this folder, if it cannot, with the cure."""
    is_there = (root / ".venv/Scripts/jupyter-lab.exe").exists()
    if len(str(root)) <= LONGEST_FOLDER or is_there or not _are_limited():
        return ""
    return _(
        "Windows has no room for Jupyter's files here: the folder's path has {length} "
        "characters, and {most} is the most.\n"
        "Move the course to a shorter one, such as C:\\snake"
    ).format(length=len(str(root)), most=LONGEST_FOLDER)


def _are_limited() -> bool:
    """An administrator can lift the limit."""
    if sys.platform == "win32":
        import winreg

        machine = winreg.HKEY_LOCAL_MACHINE
        with suppress(OSError), winreg.OpenKey(machine, SETTINGS) as key:
            return not winreg.QueryValueEx(key, "LongPathsEnabled")[0]
    return sys.platform == "win32"
