"""`bench checker`: how many one-line mutants of lessons 3 to 5 the checker catches."""

import random
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from snake_course.authoring.benchmarks._figures import (
    Figures,
    count,
    parser_for,
    report,
)
from snake_course.authoring.benchmarks._mutants import Mutant, mutants
from snake_course.authoring.benchmarks._same_play import first_difference
from snake_course.checks.lessons import lesson_plan
from snake_course.content.steps import find_step
from snake_course.judging.judge import run_plan

LESSONS = ("3", "4", "5")


def sample(size: int, seed: int) -> list[tuple[str, Mutant]]:
    """Some mutants, with their lessons. A greater size only adds to them."""
    pool = [(n, mutant) for n in LESSONS for mutant in mutants(find_step(n).source())]
    random.Random(seed).shuffle(pool)
    return pool[:size]


def try_mutant(lesson: str, mutant: Mutant) -> Figures:
    """Check a mutant. One that fails is taken to change play; any other is replayed."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "main.py")
        path.write_text(mutant.source, encoding="utf-8")
        verdicts = run_plan(path, lesson_plan(lesson), workers=1, stop_early=True)
    fault = verdicts.first_fault
    if fault and fault.status == "fail":
        outcome, evidence = "caught", fault.id
    elif difference := first_difference(find_step(lesson).source(), mutant.source):
        outcome = "unknown" if fault else "survived"
        evidence = f"{fault.id}: {fault.message}" if fault else difference
    else:
        outcome, evidence = "same_play", fault.id if fault else ""
    return {
        "lesson": int(lesson),
        "line": mutant.line,
        "before": mutant.before,
        "after": mutant.after,
        "outcome": outcome,
        "evidence": evidence,
    }


def summary(rows: list[Figures]) -> Figures:
    """The count of each outcome, and the share caught of those that change play."""
    counts = Counter(row["outcome"] for row in rows)
    changing = len(rows) - counts["same_play"]
    return {
        **{key: counts[key] for key in ("caught", "survived", "unknown", "same_play")},
        "change_play": changing,
        "share_caught": counts["caught"] / changing if changing else None,
    }


def main(argv: list[str]) -> int:
    """Try the mutants one at a time. Without --json, list only those not caught."""
    parser = parser_for("checker", __doc__)
    parser.add_argument("--count", type=count, default=150, help="mutants to try")
    parser.add_argument("--seed", type=int, default=0, help="chooses the mutants")
    options = parser.parse_args(argv)
    chosen = sample(options.count, options.seed)
    rows = []
    for number, (lesson, mutant) in enumerate(chosen, 1):
        rows.append(try_mutant(lesson, mutant))
        progress = "lesson {lesson}, line {line}: {outcome}: {after}".format(**rows[-1])
        print(f"{number}/{len(chosen)} {progress}", file=sys.stderr)
    listed = [row for row in rows if options.json or row["outcome"] != "caught"]
    return report({"mutants": listed} | summary(rows), options.json)
