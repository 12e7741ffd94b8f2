"""Play Snake: python final/main.py. Add --help to see the options."""

import sys
from importlib.util import find_spec

if __name__ == "__main__":
    if find_spec("pygame") is None:
        sys.exit("This Python has no pygame. Run: python course.py play")

    from pysnake.app import main

    sys.exit(main())
