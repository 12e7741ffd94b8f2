"""The lessons as pages, for an offline folder that has no Jupyter."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.setup import installer
from snake_course.setup.layout import files_in
from snake_course.setup.requirements import requirements
from snake_course.setup.update import PAGES, update_pages

WRITER = "snake_course.authoring.handouts.class_pages"


def add_pages(folder: Path) -> Path:
    """Make the pages of the folder's own lessons, and return the one to open."""
    with tempfile.TemporaryDirectory() as scratch:
        pages, tools = Path(scratch, "pages"), Path(scratch, "tools")
        failure = _write(folder, pages, tools)
        if failure and failure.startswith(("ModuleNotFoundError", "ImportError")):
            _fetch(tools)
            failure = _write(folder, pages, tools)
        if failure is not None:
            raise CourseError(
                _(
                    "The pages could not be made. If a lesson in {folder} is damaged, "
                    "--update puts ours back.\n({reason})"
                ).format(folder=folder, reason=failure)
            )
        update_pages(folder, files_in(pages, ["."]))
    return folder / PAGES / "index.html"


def _write(folder: Path, pages: Path, tools: Path) -> str | None:
    """Run the folder's own tools. If they fail, return their last line."""
    imports = os.pathsep.join(map(str, [folder, folder / "final", tools]))
    templates = str(tools / "share" / "jupyter")  # those of nbconvert
    done = subprocess.run(
        [sys.executable, "-B", "-X", "utf8", "-m", WRITER, pages],
        cwd=pages.parent,
        env=os.environ | {"PYTHONPATH": imports, "JUPYTER_PATH": templates},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    return done.stderr.strip().rpartition("\n")[2] if done.returncode else None


def _fetch(tools: Path) -> None:
    """The tools are for this once: the running Python may not be ours to change."""
    lines = requirements(["dependencies", "notebooks"])
    wanted = [line for line in lines if not line.startswith("jupyterlab")]
    options = ["--only-binary=:all:", "--no-compile", "--no-user", "--target"]
    heading = _("Downloading the tools that make the pages")
    installer.download(heading, ["-m", "pip", "install", *options, tools, *wanted])
