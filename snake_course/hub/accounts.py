"""Who may come in: the system's accounts that a class list names."""

import pwd
import subprocess
import sys
from pathlib import Path

from snake_course.hub.folder import CLASSES
from snake_course.messages import _

Account = pwd.struct_passwd


def ordinary_account(login: str) -> Account | None:
    """The account of this name, unless there is none or it has root's powers."""
    try:
        account = pwd.getpwnam(login)
    except (KeyError, ValueError):
        return None
    return account if account.pw_uid else None


def classes(folder: Path) -> dict[str, list[Account]]:
    """The learners of each list. A line that names nobody is reported, and left out."""
    found: dict[str, list[Account]] = {}
    for path in sorted((folder / CLASSES).glob("*.txt")):
        learners = found[path.stem] = []
        lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
        for login in dict.fromkeys(filter(None, map(str.strip, lines))):
            if account := ordinary_account(login):
                learners.append(account)
            else:
                message = _(
                    "{path}: {login!r} is no ordinary account, and is left out. "
                    "Make the account, or mend the line."
                )
                print(message.format(path=path, login=login), file=sys.stderr)
    return found


def has_blank_password(login: str) -> bool:
    """PAM lets anybody into such an account, whatever they type. Only root can tell."""
    entry = subprocess.run(["getent", "shadow", login], capture_output=True).stdout
    return entry.split(b":")[1:2] == [b""]
