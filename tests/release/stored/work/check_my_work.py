"""Run this file to check the program that you saved last."""

import os
import subprocess
import sys
from pathlib import Path

here = Path(__file__).resolve().parent
course = here.parent / "course.py"
start = [str(course)] if course.exists() else ["-m", "snake_course"]
settings = {"SNAKE_COURSE_WORK": str(here), "PYTHONIOENCODING": "utf-8"}

# Some editors show only what this program prints itself, so pass each line on.
with subprocess.Popen(
    [sys.executable, *start, "check"],
    stdout=subprocess.PIPE,
    stderr=subprocess.STDOUT,
    env=os.environ | settings,
    encoding="utf-8",
    errors="replace",
) as checker:
    console = sys.stdout.encoding or "utf-8"
    for line in checker.stdout:
        print(line.encode(console, "replace").decode(console), end="")
sys.exit(checker.returncode)
