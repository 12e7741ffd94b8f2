"""Notebook 06's exercise: a learner's tests, tried on rules with a bug planted in."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from snake_course.errors import CourseError
from snake_course.messages import N_, _
from snake_course.paths import course_root

TESTS = "test_rules.py"  # the learner's file
CHILD = Path(__file__).with_name("planted_child.py")
PATIENCE = 3  # seconds for one test
FILE = ""  # stands for a test's name, while the file itself is being run
DOCSTRING = N_("Tests of the rules: the functions whose names begin with test_.")
STARTER = f'''"""{DOCSTRING}"""

from pysnake.rules import DOWN, LEFT, RIGHT, UP, Game, Settings


def test_two_quick_keys_make_a_u_turn():
    game = Game(seed=1)
    game.turn(UP)
    game.turn(LEFT)
    game.step()
    game.step()
    assert game.snake.head == (8, 8)
'''


class Bug(NamedTuple):
    """The rule that it breaks, and the edit of a file of pysnake.rules that does so."""

    rule: str
    file: str
    old: str
    new: str


BUGS = [
    Bug(
        N_("Two quick keys both count."),
        "snake.py",
        "self.turns[-1] if self.turns else self.direction",
        "self.direction",
    ),
    Bug(
        N_("No more than two turns can wait."),
        "snake.py",
        "len(self.turns) < MAX_TURNS",
        "len(self.turns) <= MAX_TURNS",
    ),
    Bug(
        N_("Each of the four walls ends the game, with the head still on the board."),
        "grid.py",
        "0 <= row < self.rows",
        "0 <= row <= self.rows",
    ),
    Bug(
        N_("A dead snake stays as it was, whatever is pressed."),
        "game.py",
        "if self.over:",
        "if self.won:",
    ),
    Bug(
        N_("The cell that the tail is leaving is safe."),
        "snake.py",
        "cell in self.cells and cell != self.tail",
        "cell in self.cells",
    ),
    Bug(
        N_("Food is worth 10 times the level."),
        "game.py",
        "FOOD_POINTS * self.level",
        "FOOD_POINTS",
    ),
    Bug(
        N_("The bonus makes the snake one cell longer."),
        "game.py",
        "self.snake.grow(head)\n        self.score += BONUS_POINTS",
        "self.snake.move(head)\n        self.score += BONUS_POINTS",
    ),
    Bug(
        N_("Food never lands on the snake."),
        "food.py",
        "snake.cells | {self.cell, self.bonus}",
        "{snake.head, self.cell, self.bonus}",
    ),
]


class Outcome(NamedTuple):
    """How one test went."""

    test: str
    kind: str  # passed, failed (a claim was false), crashed, or endless
    line: int | None = None
    error: str = ""


class Catch(NamedTuple):
    """What a file of tests is worth."""

    sound: list[str]  # the tests that pass on the sound rules
    unsound: list[Outcome]  # the others, which can catch nothing
    catchers: dict[Bug, Outcome | None]  # the first sound test that each bug upsets


def try_tests(path: Path) -> Catch:
    """Run a file's tests on the sound rules, and those that pass on each bug."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        shutil.copyfile(path, folder / TESTS)
        sound, unsound = _sort_out(folder)
        if not sound:
            return Catch(sound, unsound, dict.fromkeys(BUGS))
        left_out = [outcome.test for outcome in unsound]
        catchers = {bug: _run(folder, bug, left_out)[1] for bug in BUGS}
    return Catch(sound, unsound, catchers)


def _sort_out(folder: Path) -> tuple[list[str], list[Outcome]]:
    """Leave out one test after another, until all the rest pass on the sound rules."""
    unsound: list[Outcome] = []
    while True:
        passed, upset = _run(folder, None, [outcome.test for outcome in unsound])
        if not upset:
            return passed, unsound
        unsound.append(upset)
        if upset.test == FILE:
            return [], unsound


def _run(
    folder: Path, bug: Bug | None, left_out: list[str]
) -> tuple[list[str], Outcome | None]:
    """The tests that pass in a process of their own, up to the first that does not."""
    _lay_out_rules(folder / "pysnake" / "rules", bug)
    log = folder / "outcomes.jsonl"
    log.unlink(missing_ok=True)
    nothing = subprocess.DEVNULL
    command = [sys.executable, "-I", "-B", str(CHILD), str(PATIENCE), *left_out]
    subprocess.run(command, cwd=folder, stdin=nothing, stdout=nothing, stderr=nothing)
    entries = map(json.loads, log.read_text(encoding="utf-8").splitlines())
    outcomes = list({entry[0]: Outcome(*entry) for entry in entries}.values())
    passed = [one.test for one in outcomes if one.kind == "passed" and one.test != FILE]
    return passed, None if outcomes[-1].kind == "passed" else outcomes[-1]


def _lay_out_rules(folder: Path, bug: Bug | None) -> None:
    rules = course_root() / "final" / "pysnake" / "rules"
    folder.mkdir(parents=True, exist_ok=True)
    (folder.parent / "__init__.py").touch()
    for path in rules.glob("*.py"):
        code = path.read_text(encoding="utf-8-sig")
        if bug and bug.file == path.name:
            if code.count(bug.old) != 1:
                message = _(
                    "The bugs are planted in a copy of {path}, which has been changed. "
                    "Put the course's own back."
                )
                raise CourseError(message.format(path=path))
            code = code.replace(bug.old, bug.new)
        (folder / path.name).write_text(code, encoding="utf-8")
