"""What a hub refuses: anything that would lock learners out, or hand them root."""

import os
import shutil
import stat
import sys
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.hub.folder import SERVICE
from snake_course.messages import _
from snake_course.paths import command, originals

PROXY = "configurable-http-proxy"


def require_proxy() -> None:
    """It is no Python package, so we cannot install it."""
    if not shutil.which(PROXY):
        message = _(
            "JupyterHub needs its proxy. On Debian or Ubuntu, run: "
            "apt install node-{proxy}\nElsewhere: npm install -g {proxy}"
        )
        raise CourseError(message.format(proxy=PROXY))


def refuse_root_on_hub() -> None:
    """Marking runs the learners' code, and on a hub root could do any harm."""
    is_root = sys.platform == "linux" and os.geteuid() == 0
    if is_root and (originals().parent / SERVICE).exists():
        raise CourseError(
            _(
                "Marking runs the learners' code, so root must not do it. "
                "This prints the command for another account: {command}"
            ).format(command=command("hub DIR --collect LOGIN"))
        )


def require_shared_python() -> None:
    """Every learner will run this Python, so it must not lie in a private folder."""
    if closed := _closed_to_others(Path(sys.base_prefix).resolve()):
        raise CourseError(
            _(
                "Learners could not run this Python, because {closed} is closed to "
                "them. Run the command again with the system's own: /usr/bin/python3"
            ).format(closed=closed)
        )


def require_safe_place(folder: Path) -> None:
    """All must be able to read the folder. Only root, who runs it, may change it."""
    if closed := _closed_to_others(folder):
        message = _(
            "Learners could not read {folder}, because {closed} is closed to them. "
            "Give a folder such as /srv/snake."
        )
        raise CourseError(message.format(folder=folder, closed=closed))
    for path in filter(Path.exists, [folder, *folder.parents]):
        about = path.stat()
        is_like_tmp = about.st_mode & stat.S_ISVTX and path != folder
        if about.st_uid or (about.st_mode & 0o022 and not is_like_tmp):
            message = _(
                "The hub runs as root, but others can change {path}. "
                "Give a folder such as /srv/snake."
            )
            raise CourseError(message.format(path=path))


def _closed_to_others(folder: Path) -> Path | None:
    paths = filter(Path.exists, [*reversed(folder.parents), folder])
    return next((p for p in paths if not p.stat().st_mode & stat.S_IXOTH), None)
