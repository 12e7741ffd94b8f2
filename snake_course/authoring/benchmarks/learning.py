"""`bench learning`: train from nothing several times, and examine each table."""

import statistics
import time

from pysnake.autopilot.qlearning import EXAM_SEEDS, foods_eaten
from snake_course.authoring.benchmarks._figures import parser_for, report
from snake_course.authoring.learning import trained_agent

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
    """Print the figures of each training. No table is read or saved."""
    as_json = parser_for("learning", __doc__).parse_args(argv).json
    return report({"runs": [measure(seed) for seed in TRAINING_SEEDS]}, as_json)
