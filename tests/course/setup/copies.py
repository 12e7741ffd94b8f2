"""Running real copies of the course, as a user would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from snake_course.paths import checkout
from snake_course.setup import packages
from snake_course.setup.environment import Venv

AWKWARD = (
    "我的 课程"  # every copy lives in a folder with a space and Chinese in its name
)
NO_INDEX = {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "PIP_FIND_LINKS": ""}
PYTHON = Path(sys._base_executable)  # the one that a user starts, outside any .venv
WINDOWLESS = PYTHON.with_name("pythonw.exe") if os.name == "nt" else PYTHON
# As IDLE does, it runs a file with a pane for stdout. It marks what the pane was given.
EDITOR = """
import io, runpy, sys
del sys.argv[0]
sys.stdout = sys.stderr = pane = io.StringIO()
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
finally:
    for line in pane.getvalue().splitlines():
        print("pane:", line, file=sys.__stdout__, flush=True)
"""


def tools_only(folder):
    """A quick copy of as much as course.py needs before it installs anything."""
    tools = [f"snake_course/{part}*.py" for part in ("", "commands/", "setup/")]
    for pattern in "course.py", "pyproject.toml", *tools:
        for file in checkout().glob(pattern):
            copy = folder / file.relative_to(checkout())
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    return folder


def environment(**changes):
    """This process's variables, less those that a learner would not have."""
    names = "PYTHONPATH SNAKE_COURSE_WORK VIRTUAL_ENV PYTHONDONTWRITEBYTECODE"
    leaks = dict.fromkeys(names.split())
    merged = {**os.environ, **leaks, "PYTHONIOENCODING": "utf-8", **changes}
    return {name: value for name, value in merged.items() if value is not None}


def run(*arguments, cwd=None, status=0, **changes):
    """Run a program, and require this exit status and no traceback."""
    variables = environment(**changes)
    done = subprocess.run(
        [str(argument) for argument in arguments],
        cwd=cwd,
        env=variables,
        capture_output=True,
        encoding=variables["PYTHONIOENCODING"],
        errors="replace",
        timeout=600,
    )
    done.said = done.stdout + done.stderr
    is_cut_off = "cannot be reached" in done.said or "Failed to fetch" in done.said
    if status == 0 and is_cut_off and not os.environ.get("CI"):
        pytest.skip("this test needs the package index")
    assert status in (done.returncode, None), done.said
    assert "Traceback" not in done.said, done.said
    return done


def course(folder, *arguments, python=sys.executable, **options):
    """Run a copy's course.py from outside it, with the index switched off."""
    options = {"cwd": folder.parent, **NO_INDEX, **options}
    return run(python, folder / "course.py", *arguments, **options)


def site(folder):
    return Venv(folder).site()


def installed(folder):
    return packages.installed(site(folder)) - {"pip", "setuptools"}


def fake_package(site_packages, name, version="1.0"):
    """Leave the record that pip leaves, for a package of one file."""
    record = site_packages / f"{name}-{version}.dist-info"
    record.mkdir(parents=True)
    (site_packages / f"{name}.txt").touch()
    (record / "RECORD").write_text(f"{name}.txt,,\n", encoding="utf-8")
    (record / "INSTALLER").write_text("pip\n", encoding="utf-8")
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    (record / "METADATA").write_text(metadata, encoding="utf-8")
    return record
