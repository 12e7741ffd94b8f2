"""Copies of the learners' work, for marking.

Root opens nothing in a learner's folder. Each is packed by a process that runs as its
owner, so no link or trick in it can reach what the learner could not read anyway.
"""

import os
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.hub.accounts import Account, classes, ordinary_account
from snake_course.hub.folder import CLASSES, COLLECTED, COURSE, OWN_FOLDER
from snake_course.messages import _
from snake_course.setup.environment import Venv

LARGEST_ZIP = 200 << 20  # bytes
PATIENCE = 60  # seconds for each learner


def collect(folder: Path, marker: str) -> list[Path]:
    """Make a folder for each class, with a zip for each login. Only `marker` has it."""
    groups = classes(folder)
    everybody = {learner.pw_uid for group in groups.values() for learner in group}
    owner = ordinary_account(marker)
    if not owner or owner.pw_uid in everybody:
        raise CourseError(
            _(
                "{login!r} cannot mark. Name an account that is neither root nor "
                "in a class list. To make one: useradd --create-home marker"
            ).format(login=marker)
        )
    if not everybody:
        message = _("There are no learners. List their logins in {example}")
        raise CourseError(message.format(example=folder / CLASSES / "7a.txt"))
    out = folder / COLLECTED / datetime.now().strftime("%Y-%m-%d_%H%M%S")
    out.parent.mkdir(exist_ok=True)
    out.mkdir(mode=0o700)
    for name, group in groups.items():
        (out / name).mkdir()
        for learner in group:
            _pack(folder, learner, out / name / f"{learner.pw_name}.zip")
    for path in [*out.rglob("*"), out]:  # The door is the last to be opened.
        shutil.chown(path, owner.pw_uid, owner.pw_gid)
    return [out / name for name in groups]


def _pack(folder: Path, learner: Account, path: Path) -> None:
    work = Path(learner.pw_dir, OWN_FOLDER, "my_work")
    packer = [Venv(folder / COURSE).python, "-I", "-m", "snake_course.hub.packer", work]
    with path.open("xb") as file:
        status = subprocess.call(
            ["timeout", "-sKILL", str(PATIENCE), "prlimit", f"--fsize={LARGEST_ZIP}"]
            + [str(word) for word in packer],
            user=learner.pw_uid,
            group=learner.pw_gid,
            extra_groups=[],
            env={"PATH": os.defpath},
            cwd="/",
            start_new_session=True,  # It must not be able to type on root's terminal.
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=subprocess.DEVNULL,
        )
    if status:
        path.unlink()
        message = _(
            "Nothing was copied for {login}: {work} is missing, unreadable or too "
            "large. They may never have logged in."
        )
        print(message.format(login=learner.pw_name, work=work), file=sys.stderr)
