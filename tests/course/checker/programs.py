"""The programs of faults.toml and variants.toml."""

import os
from pathlib import Path

from snake_course.content.edits import tables_in
from snake_course.content.steps import find_step


def tables(path):
    with tables_in(path) as found:
        return found


HERE = Path(__file__).parent
FAULTS = tables(HERE / "faults.toml")
VARIANTS = tables(HERE / "variants.toml") | tables(HERE / "personal.toml")

# Without it, CI's time limit is kept by playing less of the longest lists.
THOROUGH = bool(os.environ.get("SNAKE_COURSE_THOROUGH"))


def sampled(cases, every=2):
    return list(cases)[:: 1 if THOROUGH else every]


def sampled_faults(faults):
    """The last of each check's faults, so that every check is still seen to fail."""
    lasts = {fault["check"]: name for name, fault in faults.items()}
    return list(faults if THOROUGH else lasts.values())


def write_program(folder, base, edits=(), name="game.py"):
    """Write a step with some edits, each of which must fit in exactly one place."""
    source = find_step(base).source()
    for old, new in edits:
        assert source.count(old) == 1, f"{old!r} is {source.count(old)} times in {base}"
        source = source.replace(old, new)
    path = folder / name
    path.write_text(source, encoding="utf-8")
    return path
