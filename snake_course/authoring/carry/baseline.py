"""What each step said before the edits that have not been carried yet."""

import shutil
import subprocess
from functools import cache
from pathlib import Path

from snake_course.authoring.carry.step_files import StepFile, step_files
from snake_course.content.steps import Step
from snake_course.saving import write_whole
from snake_course.setup.layout import CARRIED, WITHOUT_GIT


class Baseline:
    """A step as it was when it was last carried, or else as it was committed.

    The copies that are kept in .carried/ count only until the steps are next
    committed. Where git does not know the steps, `new` has made the first copies.
    """

    def __init__(self, root: Path) -> None:
        self._root = root
        self._git = cache(self._ask_git)
        trees = self._git("rev-parse", "HEAD:./lessons", "HEAD:./final/steps")
        self._in_git = trees is not None
        name = "-".join(tree[:12] for tree in (trees or b"").decode().split())
        self._folder = root / CARRIED / (name or WITHOUT_GIT)

    def before(self, step: Step, next_two: list[Step]) -> list[StepFile] | None:
        """The step's files before their edits; None if they are not known."""
        committed = self._committed(step)
        if committed and all(map(self._is_as_committed, next_two or [step])):
            return committed  # Nothing was carried, or git has taken it back.
        if all(self._copy(path).exists() for path in step.files):
            return [StepFile.of(p, self._copy(p).read_bytes()) for p in step.files]
        return committed

    def keep(self, files: list[StepFile]) -> None:
        """From now on, count edits from these."""
        if self._in_git and not self._folder.exists():
            for outdated in self._folder.parent.glob("*-*"):
                shutil.rmtree(outdated)
        for file in files:
            write_whole(self._copy(file.path), file.text)

    def _copy(self, path: Path) -> Path:
        return self._folder / path.relative_to(self._root)

    def _is_as_committed(self, step: Step) -> bool:
        committed = [file.code for file in self._committed(step) or []]
        return committed == [file.code for file in step_files(step)]

    def _committed(self, step: Step) -> list[StepFile] | None:
        files = []
        for path in step.files:
            name = f"HEAD:./{path.relative_to(self._root).as_posix()}"
            contents = self._git("cat-file", "blob", name) if self._in_git else None
            if contents is None:
                return None
            files.append(StepFile.of(path, contents))
        return files

    def _ask_git(self, *arguments: str) -> bytes | None:
        """What git prints; None if it fails, or is not installed."""
        try:
            return subprocess.run(
                ["git", *arguments], cwd=self._root, capture_output=True, check=True
            ).stdout
        except (OSError, subprocess.CalledProcessError):
            return None
