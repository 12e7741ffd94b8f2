"""A script: `python pip_for_target.py MARKERS ARGUMENTS...` runs pip for a target.

`pip download --platform win_amd64` picks Windows wheels, but it still decides
"only on Windows" and "only before Python 3.14" by the computer that it runs on.
It has no option for this, so the target's facts are put where it looks for them.
"""

import importlib
import json
import runpy
import sys

if __name__ == "__main__":
    markers = importlib.import_module("pip._vendor.packaging.markers")
    facts = {**markers.default_environment(), **json.loads(sys.argv.pop(1))}
    vars(markers)["default_environment"] = facts.copy
    runpy.run_module("pip", run_name="__main__")
