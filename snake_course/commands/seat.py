"""What the hub starts for each learner, as that learner: their own workbench."""

import os
import sys
from pathlib import Path

from snake_course.commands.notebooks import (
    lab_command,
    lab_environment,
    prepare_workbench,
)
from snake_course.hub.folder import OWN_FOLDER
from snake_course.paths import course_root

# With these beside my_work, the notebooks' links and commands work as on a laptop.
LINKED = ("course.py", "docs", "final", "lessons", "notebooks")
UNATTENDED = 20 * 60  # seconds


def main() -> None:
    """Make ~/snake, which nobody else can open, and become JupyterLab there."""
    os.umask(0o077)
    own = Path.home() / OWN_FOLDER
    own.mkdir(exist_ok=True)
    own.chmod(0o700)
    readmes = [path.name for path in course_root().glob("README*.md")]
    for name in *LINKED, *readmes:
        if (own / name).is_symlink():
            (own / name).unlink()  # The hub's folder may have been another.
        if not (own / name).exists():
            (own / name).symlink_to(course_root() / name)
    os.environ["SNAKE_COURSE_WORK"] = str(own / "my_work")
    os.environ["JUPYTER_RUNTIME_DIR"] = str(own / ".run")  # A socket's path is short.
    arguments = [
        *lab_command(prepare_workbench(), "jupyterhub.singleuser"),
        # Any learner could listen to a kernel on a port. These sockets are private.
        "--KernelManager.transport=ipc",
        # Give the memory back for the next class.
        f"--MappingKernelManager.cull_idle_timeout={UNATTENDED}",
        f"--ServerApp.shutdown_no_activity_timeout={UNATTENDED}",
        *sys.argv[1:],
    ]
    os.chdir(course_root())  # A learner's random.py must not stop their JupyterLab.
    sys.stdout.flush()
    os.execve(sys.executable, arguments, lab_environment())


if __name__ == "__main__":
    main()
