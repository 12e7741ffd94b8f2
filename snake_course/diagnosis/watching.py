"""Plays the failing run again, on the program or on an edited copy of it."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from snake_course.judging.report import Witness
from snake_course.runner import Ending, scratch_copy
from snake_course.runner.results import Scope, Shape, Visits
from snake_course.runner.trial import Trial

GLANCES = 8  # pictures in a run by which it is compared with another
SHORTEST = 400  # ms for which a run is watched
LATTICE = 6  # pixels between those that are compared


class Glance(NamedTuple):
    """A moment of a run."""

    picture: int  # a checksum
    rest: object  # the shapes, texts, caption, calls and ending


class Snapshot(NamedTuple):
    """What was drawn at a moment, and the program's variables."""

    shapes: list[Shape]
    size: tuple[int, int]
    scopes: list[Scope]


class Playback(NamedTuple):
    """How a run went."""

    glances: tuple[Glance, ...]
    ending: Ending | None
    frames: int
    last_key_at: float
    lines: dict[int, Visits]  # These two are empty unless it was watched closely.
    snapshots: list[Snapshot]

    @property
    def is_still(self) -> bool:
        """Whether the picture never changed."""
        return len({glance.picture for glance in self.glances}) == 1


@contextmanager
def edited_copy(script: Path, text: str) -> Iterator[Path]:
    """A scratch copy of the program with other text. The learner's file stays."""
    with scratch_copy(script) as copy:
        copy.write_text(text, encoding="utf-8")
        yield copy


@contextmanager
def lean_copy(script: Path, text: str) -> Iterator[Path]:
    """A copy without the learner's other programs, to be copied for every run."""
    with scratch_copy(script) as copy:
        files = [path for path in copy.parent.rglob("*") if path != copy]
        programs = [path for path in files if path.suffix in (".py", ".ipynb")]
        imports = "".join(re.findall(r"(?m)^\s*(?:from|import) .*\n", text))
        named = set(re.findall(r"\w+", imports))
        if not any(path.stem in named for path in files):
            for path in filter(Path.is_file, programs):
                path.unlink()
        yield copy


def watch(script: Path, text: str, witness: Witness, closely: bool = False) -> Playback:
    """Do to a program what was done in the failing run."""
    with edited_copy(script, text) as copy, Trial(copy, witness.seed) as run:
        run.may_end = True
        if closely:
            run.follow_lines()
        end = max(witness.time, SHORTEST) + 50
        moments = [end * (n + 1) / GLANCES for n in range(GLANCES)]
        glances, snapshots = [], []
        for action in [*witness.actions, None]:
            while moments and (not action or moments[0] < action.time - 1):
                run.advance(max(0, moments.pop(0) - run.now))
                glances.append(_glance(run))
                if closely and run.size and not run.ending:
                    snapshots.append(
                        Snapshot(run.shapes, run.size, run.glimpse().scopes)
                    )
            if action:
                run.retrace([action], action.frame, action.time)
        keys = [one.time for one in witness.actions if one.verb in ("press", "hold")]
        return Playback(
            tuple(glances),
            run.ending,
            run.frame_count,
            max(keys, default=math.inf),
            run.lines,
            snapshots,
        )


def _glance(run: Trial) -> Glance:
    """All that a check might see at this moment."""
    width, height = run.size or (1, 1)
    pixels = run.sample(range(0, width, LATTICE), range(0, height, LATTICE)).tobytes()
    shapes = [shape.box for shape in run.shapes]
    ending = run.ending and (run.ending.kind, run.ending.error)
    return Glance(crc32(pixels), (shapes, run.texts, run.caption, run.calls, ending))
