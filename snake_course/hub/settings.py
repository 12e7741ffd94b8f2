"""JupyterHub's settings. They live here so that a newer course can bring newer ones."""

import sys
from pathlib import Path
from typing import Any

from snake_course import messages
from snake_course.hub.accounts import classes, has_blank_password
from snake_course.hub.folder import STATE
from snake_course.paths import originals

MOST_THREADS = 512  # for each learner, with their processes


def configure(c: Any, memory_mb: int, language: str = "") -> None:
    """Fill in JupyterHub's configuration. No learner's process may pass `memory_mb`.

    With no `language`, the learners get the system's.
    """
    folder = originals().parent
    c.JupyterHub.bind_url = "http://127.0.0.1:8000"
    c.JupyterHub.db_url = f"sqlite:///{folder / STATE / 'hub.sqlite'}"
    c.JupyterHub.cookie_secret_file = str(folder / STATE / "cookie_secret")
    c.ConfigurableHTTPProxy.pid_file = str(folder / STATE / "proxy.pid")
    c.JupyterHub.cookie_max_age_days = 0.5  # School computers are shared.

    c.JupyterHub.authenticator_class = "pam"
    c.Authenticator.allowed_users = {
        learner.pw_name for group in classes(folder).values() for learner in group
    }
    c.Authenticator.allow_existing_users = False  # Off the list is out.
    c.PAMAuthenticator.pam_normalize_username = True  # or Ann would get in as ann
    c.Authenticator.post_auth_hook = _refuse_blank_password

    limits = ["prlimit", f"--data={memory_mb << 20}", f"--nproc={MOST_THREADS}"]
    c.Spawner.cmd = [*limits, sys.executable, "-I", "-m", "snake_course.commands.seat"]
    c.Spawner.environment = {
        "PATH": f"{Path(sys.executable).parent}:/usr/local/bin:/usr/bin:/bin",
        "OPENBLAS_NUM_THREADS": "1",  # NumPy would set memory aside for every core.
        messages.VARIABLE: language,
    }
    c.Spawner.default_url = "/lab"
    c.Spawner.disable_user_config = True
    c.Spawner.http_timeout = 300  # A whole class logs in within the same minute.


def _refuse_blank_password(
    _authenticator: object, _handler: object, login: dict[str, Any]
) -> dict[str, Any] | None:
    return None if has_blank_password(login["name"]) else login
