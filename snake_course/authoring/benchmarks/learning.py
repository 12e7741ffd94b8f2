"""`bench learning`: train from nothing several times, and examine each table."""

import argparse
import json
import statistics
import time

from pysnake.autopilot.qlearning import EXAM_SEEDS, foods_eaten
from snake_course.authoring.learning import trained_agent
from snake_course.paths import command

TRAINING_SEEDS = range(5)


def measure(seed: int) -> dict[str, float]:
    """The time that one training takes, and how its table does in the exam."""
    began = time.process_time()
    agent = trained_agent(seed)
    seconds = time.process_time() - began
    foods = [foods_eaten(agent.choose, game) for game in EXAM_SEEDS]
    return {
        "seed": seed,
        "training_seconds": seconds,
        "games": len(foods),
        "mean_foods": statistics.fmean(foods),
        "standard_error": statistics.stdev(foods) / len(foods) ** 0.5,
    }


def main(argv: list[str]) -> int:
    """Print a line for each training. No table is read or saved."""
    parser = argparse.ArgumentParser(command("bench learning"), description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    if parser.parse_args(argv).json:
        print(json.dumps({"runs": [measure(s) for s in TRAINING_SEEDS]}, indent=2))
        return 0
    for seed in TRAINING_SEEDS:
        line = (
            "seed {seed}: {training_seconds:.1f} s of training, then {mean_foods:.1f} "
            "+/- {standard_error:.1f} foods in {games} games on 20x20"
        )
        print(line.format(**measure(seed)), flush=True)
    return 0
