"""Start here: `python course.py --help`. The first use makes a .venv folder.

Even Python 2 can read this file, so that it can say what is wrong.
"""

import importlib
import os
import sys

ROOT = os.path.dirname(os.path.realpath(__file__))

if tuple(sys.version_info) < (3, 10):
    sys.stderr.write(
        "This is Python " + sys.version.split()[0] + ", and the course needs 3.10 "
        "or later.\nTry `python3 course.py` (on Windows, `py -3 course.py`), or get "
        "a new Python from https://www.python.org/downloads/\n"
    )
    sys.exit(2)

if not os.path.isdir(os.path.join(ROOT, "snake_course")):
    sys.stderr.write(
        "course.py needs the rest of the course beside it. "
        "If it came in a zip file, extract all of it first.\n"
    )
    sys.exit(2)

# Take the tools from this folder and nothing else: a learner's random.py may be here.
sys.path.insert(0, ROOT)
importlib.import_module("snake_course")
while sys.path[0] == ROOT:
    del sys.path[0]

if __name__ == "__main__":
    from snake_course.commands import launch

    sys.exit(launch.main(sys.argv[1:]))
