"""PyInstaller, told what a game needs, makes one program of it."""

import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import course_root
from snake_course.setup.program_needs import named_files, needs_only_pygame

# pygame and the autopilot can use these. Most games do not, and they are large.
OPTIONAL = ["numpy", "gymnasium", "pkg_resources", "setuptools"]
# This runs first, so that load("apple.png") finds the file that was packed.
GO_TO_PACKED_FILES = "import os, sys\nos.chdir(sys._MEIPASS)\n"


def build(script: Path, is_final: bool) -> Path:
    """Build the program into dist/, in the working folder, and return its path."""
    name = "snake" if is_final else script.stem
    with tempfile.TemporaryDirectory() as scratch:
        options = _options(script, Path(scratch), is_final)
        message = _("Building {name}. This takes a minute or so.")
        print(message.format(name=name), flush=True)
        _run_pyinstaller([*options, f"--name={name}", str(script)], scratch)
    return Path("dist", f"{name}.exe" if sys.platform == "win32" else name)


def _options(script: Path, scratch: Path, is_final: bool) -> list[str]:
    options = ["--onefile", "--noconfirm", f"--distpath={Path.cwd() / 'dist'}"]
    if sys.platform == "win32":
        options.append("--windowed")
    if is_final or needs_only_pygame(script):
        options += [f"--exclude-module={name}" for name in OPTIONAL]
    if not is_final:
        options += _own_files(script, scratch)
    home = script.parent
    if not (home / "pysnake").is_dir():
        home = course_root() / "final"
    data = [file for file in home.glob("pysnake/**/*.*") if ".py" not in file.suffix]
    return [*options, f"--paths={home}", *(_add(file, home) for file in data)]


def _own_files(script: Path, scratch: Path) -> list[str]:
    files = named_files(script)
    if not files:
        return []
    names = ", ".join(str(file.relative_to(script.parent)) for file in files)
    print(_("Packing: {files}").format(files=names))
    print(_("The program unpacks these afresh each time: what it saves is not kept."))
    hook = scratch / "go_to_packed_files.py"
    hook.write_text(GO_TO_PACKED_FILES, encoding="utf-8")
    return [f"--runtime-hook={hook}", *(_add(file, script.parent) for file in files)]


def _add(file: Path, home: Path) -> str:
    return f"--add-data={file}:{file.parent.relative_to(home)}"


def _run_pyinstaller(arguments: list[str], scratch: str) -> None:
    if find_spec("PyInstaller") is None:
        raise ModuleNotFoundError(name="PyInstaller")
    result = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "PyInstaller", *arguments],
        cwd=scratch,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode != 0:
        last_line = result.stderr.strip().rpartition("\n")[2]
        message = _("PyInstaller could not build the program:\n{last_line}")
        raise CourseError(message.format(last_line=last_line))
