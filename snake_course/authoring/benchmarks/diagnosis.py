"""`bench diagnosis`: how often the line of a slip is found, and how long that takes."""

import sys
import tempfile
import time
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path
from statistics import median
from typing import NamedTuple

from snake_course.authoring.benchmarks._figures import count, parser_for, report
from snake_course.checks import check_file
from snake_course.content.steps import find_step
from snake_course.diagnosis import diagnose
from snake_course.errors import CourseError
from snake_course.paths import course_root

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

SLIPS = Path("tests", "course", "diagnosis", "slips.toml")


class Sample(NamedTuple):
    """A correct program, and the same with one slip."""

    what: str
    lesson: str
    right: str
    wrong: str
    says: str
    check: str

    @property
    def lines(self) -> set[int]:
        """The lines that differ. For a gap, the nearest lines of code round it."""
        before, after = self.right.split("\n"), self.wrong.split("\n")
        code = [number for number, line in enumerate(after, 1) if line.strip()]
        found: set[int] = set()
        matcher = SequenceMatcher(None, before, after, autojunk=False)
        for tag, _i1, _i2, start, stop in matcher.get_opcodes():
            if tag == "delete":
                found.update([n for n in code if n <= start][-1:])
                found.update([n for n in code if n > start][:1])
            elif tag != "equal":
                found.update(range(start + 1, stop + 1))
        return found


def read_samples(path: Path) -> list[Sample]:
    """The slips of a file like the tests' own."""
    samples = []
    for slip in tomllib.loads(path.read_text(encoding="utf-8"))["slip"]:
        base = slip["base"]
        is_step = base[0].isdigit()
        file = find_step(base).path if is_step else path.parent / f"programs/{base}.py"
        right = file.read_text(encoding="utf-8")
        if right.count(slip["old"]) != 1:
            raise CourseError(f"{slip['old']!r} must be in {file} exactly once.")
        lesson = base if is_step else base[len("lesson")]
        wrong = right.replace(slip["old"], slip["new"])
        says, check = slip.get("says", ""), slip.get("check", "")
        samples.append(Sample(slip["what"], lesson, right, wrong, says, check))
    return samples


def measure(sample: Sample) -> tuple[str, float, float]:
    """How a diagnosis turned out, the seconds of the check, and its own."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "snake.py")
        path.write_text(sample.wrong, encoding="utf-8")
        began = time.perf_counter()
        verdicts = check_file(path, sample.lesson)
        checked = time.perf_counter()
        cause = diagnose(verdicts)
        seconds = checked - began, time.perf_counter() - checked
    if not cause:
        return "no line", *seconds
    place = "right line" if cause.line in sample.lines else "another line"
    return f"{place}, {'proved' if cause.proved else 'suspected'}", *seconds


def main(argv: list[str]) -> int:
    """Print the count of each outcome, and the times."""
    parser = parser_for("diagnosis", __doc__)
    parser.add_argument("slips", nargs="?", type=Path, default=course_root() / SLIPS)
    parser.add_argument("--every", type=count, default=1, help="take every Nth slip")
    options = parser.parse_args(argv)
    rows = []
    for sample in read_samples(options.slips)[:: options.every]:
        rows.append(row := measure(sample))
        print(f"{row[2]:5.1f} s  {row[0]:24} {sample.what}", file=sys.stderr)
    outcomes, checks, searches = zip(*rows)
    figures = {
        **Counter(outcomes),
        "median_seconds": median(searches),
        "most_seconds": max(searches),
        "median_times_the_check": median(s / c for c, s in zip(checks, searches)),
    }
    return report(figures, options.json)
