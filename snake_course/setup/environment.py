"""The course's .venv: made on first use, and mended when an install went wrong."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from pathlib import Path

from snake_course.errors import CourseError, is_disk_full
from snake_course.messages import _
from snake_course.saving import write_whole
from snake_course.setup import installer, long_paths, packages
from snake_course.setup.requirements import name_of
from snake_course.setup.targets import Target

STAMP_VERSION = 1
# The answer is in bytes, since two Pythons may decode one folder's name differently.
FIND_SITE = (
    "import os, sys, sysconfig; assert sys.version_info >= (3, 10); "
    "sys.stdout.buffer.write(os.fsencode(sysconfig.get_path('purelib')))"
)


class Venv:
    """The .venv beside a course.py."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        program = "Scripts/python.exe" if os.name == "nt" else "bin/python"
        self.python = self.folder / program
        self.stamp = self.folder / "course-installed.json"
        self.lock = self.folder / "course.lock"

    def is_running(self) -> bool:
        """Is this the Python that runs now?"""
        return self.folder.exists() and self.folder.samefile(sys.prefix)

    def site(self) -> Path | None:
        """Its site-packages folder; None if it has no Python that works."""
        try:
            answer = subprocess.run(
                [self.python, "-I", "-c", FIND_SITE], capture_output=True, check=True
            )
            site = Path(os.fsdecode(answer.stdout)).resolve()
        except (OSError, ValueError, subprocess.CalledProcessError):
            return None
        # Without its pyvenv.cfg, it would answer for the Python it was made from.
        return site if site.is_relative_to(self.folder.resolve()) else None

    def provide(self, requirements: list[str]) -> None:
        """Install these unless that was done. Asking again is quick."""
        if set(requirements) <= self._provided(self.site()):
            return
        has_jupyter = "jupyterlab" in map(name_of, requirements)
        if has_jupyter and (obstacle := long_paths.obstacle(self.root)):
            raise CourseError(obstacle)
        try:
            self.folder.mkdir(exist_ok=True)
            with _locked(self.lock):
                self._install(self.site() or self._create(), requirements)
        except OSError as error:
            if is_disk_full(error):
                raise
            raise CourseError(
                _(
                    "Cannot set up {folder}: {reason}. Copy the course to a folder of "
                    "your own on this computer's disk, and run it there."
                ).format(folder=self.folder, reason=error.strerror)
            ) from error

    def _provided(self, site: Path | None) -> set[str]:
        """The requirements that pip has met, if no package came or went since."""
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            stamp = json.loads(self.stamp.read_text(encoding="utf-8"))
            is_known = stamp["version"] == STAMP_VERSION
            if site and is_known and stamp["contents"] == packages.contents(site):
                return set(stamp["requirements"])
        return set()

    def _create(self) -> Path:
        message = _("Making {folder} for the course's packages.")
        installer.say(message.format(folder=self.folder))
        for path in self.folder.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path != self.lock:
                path.unlink()
        try:
            venv.create(self.folder, symlinks=os.name == "posix")
        except ValueError as error:
            message = _(
                "Python cannot make {folder}, because its path holds {sign!r}. "
                "Rename the folder that has that in its name."
            ).format(folder=self.folder, sign=os.pathsep)
            raise CourseError(message) from error
        if site := self.site():
            return site
        raise CourseError(
            _(
                "{python} will not start. This drive may forbid programs: copy the "
                "course to a folder of your own on this computer's disk."
            ).format(python=self.python)
        )

    def _install(self, site: Path, requirements: list[str]) -> None:
        provided = self._provided(site)
        missing = [line for line in requirements if line not in provided]
        if not missing:  # Another window did it while we waited for the lock.
            return
        site.mkdir(parents=True, exist_ok=True)
        packages.discard_damaged(site)
        if "pip" not in packages.installed(site):
            installer.add_pip(self.python, self.root)
        wanted = Target.here().fitted([line for line in missing if line != "pip"])
        if wanted := packages.without_rival_pygame(wanted, site):
            installer.install(self.python, self.root, wanted)
        self._link_course(site)
        stamp = {
            "version": STAMP_VERSION,
            "requirements": sorted(provided.union(missing)),
            "contents": packages.contents(site),
        }
        write_whole(self.stamp, json.dumps(stamp, indent=1))

    def _link_course(self, site: Path) -> None:
        """Let notebooks and child processes import snake_course and pysnake."""
        # A relative path is ASCII whatever the folder's name, and survives a move.
        up = "../" * (len(site.relative_to(self.folder.resolve()).parts) + 1)
        write_whole(site / "snake_course.pth", f"{up}\n{up}final\n")


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    """One install at a time. The system frees the lock however the process ends."""
    with path.open("ab") as file:
        if not _try_lock(file.fileno()):
            installer.say(_("Waiting for the install in another window to finish."))
            while not _try_lock(file.fileno()):
                time.sleep(0.2)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # Some network drives have no locks. Go on without one.
        pass
    return True
