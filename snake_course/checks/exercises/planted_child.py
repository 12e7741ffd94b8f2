"""Runs the test_rules.py of the working folder, as far as the first test that fails.

It is given the seconds that a test may take, and the tests to leave out. Each test is
logged as endless before it begins, and again when it ends, so a hang needs no answer.
"""

import faulthandler
import importlib
import json
import os
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

MODULE = "test_rules"
LOG = Path("outcomes.jsonl").absolute()


def log(*outcome: object) -> None:
    """Add a test's name, how it went, and perhaps a line and an error."""
    with LOG.open("a", encoding="utf-8") as file:
        print(json.dumps(outcome), file=file)


def run(name: str, test: Callable[[], object], seconds: float) -> None:
    """Run one test. Unless it passes, this process ends."""
    log(name, "endless")
    faulthandler.dump_traceback_later(seconds, exit=True)
    random.seed(name)
    try:
        test()
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f.lineno for f in frames if Path(f.filename).stem == MODULE]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        if isinstance(error, AssertionError):
            log(name, "failed", line)
        else:
            log(name, "crashed", line, f"{type(error).__name__}: {error}"[:300])
        sys.exit()
    log(name, "passed")


def repeatable(seed: int | None) -> random.Random:
    """With no seed, a test could fail by luck, and so seem to catch a bug."""
    return random.Random(random.random() if seed is None else seed)


def load() -> None:
    """Import the rules, and then the learner's file."""
    vars(importlib.import_module("pysnake.rules.food"))["Random"] = repeatable
    importlib.import_module(MODULE)


def main(seconds: str, *left_out: str) -> None:
    """Run the file, and then each of its tests."""
    sys.path.insert(0, os.getcwd())
    run("", load, float(seconds))
    for name, test in list(vars(sys.modules[MODULE]).items()):
        if name.startswith("test_") and callable(test) and name not in left_out:
            run(name, test, float(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
