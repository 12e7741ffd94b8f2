"""The records of the release, and today's command line."""

import os
import subprocess
import sys
from pathlib import Path

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
STORED = HERE / "stored"
SURFACE = tomllib.loads((HERE / "surface.toml").read_text(encoding="utf-8"))
IMPORT_PATH = os.pathsep.join([str(ROOT), str(ROOT / "final")])


def python(*arguments, **variables):
    usual = {"PYTHONPATH": IMPORT_PATH, "PYTHONIOENCODING": "utf-8"}
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=os.environ | usual | variables,
        capture_output=True,
        encoding="utf-8",
    )


def course(*arguments, status=0):
    """What a command prints. It must end with this exit status."""
    result = python("-m", "snake_course", *arguments)
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout
