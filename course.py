"""Start here: `python course.py --help`. The first use makes a .venv folder.

With no terminal, run this file from IDLE or Thonny, or on Windows double-click it.
Even Python 2 can read this file, so that it can say what is wrong.
"""

import importlib
import os
import sys

ROOT = os.path.dirname(os.path.realpath(__file__))

problem = ""
if tuple(sys.version_info) < (3, 10):
    problem = (
        "This is Python " + sys.version.split()[0] + ", and the course needs 3.10 "
        "or later.\nTry `python3 course.py` (on Windows, `py -3 course.py`), or get "
        "a new Python from https://www.python.org/downloads/\n"
    )
elif not os.path.isdir(os.path.join(ROOT, "snake_course")):
    problem = (
        "course.py needs the rest of the course beside it. "
        "If it came in a zip file, extract all of it first.\n"
    )

if problem:
    sys.stderr.write(problem)
    # A double click gives the whole path and no more. Its window would close unread.
    is_clicked = os.name == "nt" and sys.argv == [os.path.abspath(__file__)]
    if is_clicked and os.isatty(0) and os.isatty(2):
        sys.stderr.write("\nPress Enter to close this window.\n")
        sys.stdin.readline()
    sys.exit(2)

# Take the tools from this folder and nothing else: a learner's random.py may be here.
sys.path.insert(0, ROOT)
importlib.import_module("snake_course")
while sys.path[0] == ROOT:
    del sys.path[0]

if __name__ == "__main__":
    from snake_course.commands import launch

    sys.exit(launch.main(sys.argv[1:]))
