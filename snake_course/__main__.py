"""`python -m snake_course COMMAND` uses this Python as it is, with no .venv."""

import sys

from snake_course.commands.cli import main

if __name__ == "__main__":
    sys.exit(main())
