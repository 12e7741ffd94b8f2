"""`train`: let the computer learn Snake, keep its table and draw its progress."""

import argparse
import statistics
import time
from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, track

from pysnake.autopilot import PlayerError, qlearning, tables
from pysnake.autopilot.learned import your_table
from pysnake.autopilot.qlearning import EXAM, EXAM_SEEDS, PRACTICE, Agent
from snake_course.authoring.learning import RECENT, save_curve
from snake_course.errors import CourseError
from snake_course.paths import command, my_work

MAX_GAMES = 100_000
SAVE_EVERY = 500  # games; a power cut costs no more than this


def main(argv: list[str]) -> int:
    """Practise, save, and sit the exam. Ctrl-C stops early and keeps the table."""
    flags = read_flags(argv)
    path = flags.table or your_table()
    agent = open_table(path, must_exist=flags.games == 0)
    if flags.games and not train(agent, flags.games, flags.seed, path):
        print("Run the same command again to carry on.")
        return 130
    sit_exam(agent)
    player = f'"{path}"' if flags.table else "learned"
    print(f"Watch it: {command(f'play --autopilot {player}')}")
    return 0


def read_flags(argv: list[str]) -> argparse.Namespace:
    """The command line, checked."""
    parser = argparse.ArgumentParser(
        prog=command("train"),
        description="Let the computer learn Snake by Q-learning. If the table exists, "
        "training carries on from it. Ctrl-C stops, and keeps what was learnt.",
    )
    add = parser.add_argument
    games = qlearning.PRACTICE_GAMES
    add("--games", metavar="N", type=int, default=games, help=f"to practise ({games})")
    add("--seed", metavar="N", type=int, default=0, help="for all the chance (0)")
    add("--table", metavar="FILE", type=Path, help="a .json file in place of the usual")
    flags = parser.parse_args(argv)
    if not 0 <= flags.games <= MAX_GAMES:
        raise CourseError(f"--games must be from 0 to {MAX_GAMES}, not {flags.games}.")
    if flags.table and flags.table.suffix.lower() != ".json":
        raise CourseError(f"A table's name must end in .json, unlike {flags.table}.")
    return flags


def open_table(path: Path, must_exist: bool) -> Agent:
    """The agent in this file, or a new one if there is no file."""
    if not path.exists() and not must_exist:
        return Agent()
    try:
        return tables.load(path)
    except PlayerError as error:
        raise CourseError(str(error)) from None


def train(agent: Agent, games: int, seed: int, path: Path) -> bool:
    """Practise, then save the table and the curve. False if Ctrl-C cut it short."""
    if agent.foods:
        print(f"Carrying on from {len(agent.foods)} games.")
    began, finished = time.perf_counter(), True
    try:
        practise(agent, games, seed, path)
    except KeyboardInterrupt:
        finished = False
    keep(agent, path)
    seconds = time.perf_counter() - began
    print(f"{'Finished' if finished else 'Stopped'} after {seconds:.0f} s.")
    print(f"Table: {path} ({len(agent.table)} rows from {len(agent.foods)} games)")
    curve = my_work() / f"{path.stem}_curve.png"
    save_curve(agent.foods, curve)
    print(f"Learning curve: {curve}")
    return finished


def keep(agent: Agent, path: Path) -> None:
    """Save the table, or say why not."""
    try:
        tables.save(agent, path)
    except OSError as error:
        raise CourseError(
            f"Cannot save {path}: {error.strerror}. Choose another place with --table."
        ) from None


def practise(agent: Agent, games: int, seed: int, path: Path) -> None:
    """Train behind a progress bar."""
    title = f"Practice on {PRACTICE.cols}x{PRACTICE.rows}"
    print(f"{title}: {games} games. Ctrl-C stops, and keeps the table.", flush=True)
    columns = (BarColumn(), MofNCompleteColumn(), "{task.description}")
    with Progress(*columns) as bar:
        task = bar.add_task("games", total=games)
        for _ in qlearning.train(agent, games, seed):
            lately = statistics.fmean(agent.foods[-RECENT:])
            bar.update(task, advance=1, description=f"{lately:.1f} foods a game")
            if len(agent.foods) % SAVE_EVERY == 0:
                keep(agent, path)


def sit_exam(agent: Agent) -> None:
    """Play games that were not in the practice, and print the result."""
    seeds = track(EXAM_SEEDS, description="Exam", transient=True)
    foods = [qlearning.foods_eaten(agent.choose, seed) for seed in seeds]
    print(
        f"Exam on {EXAM.cols}x{EXAM.rows}, {len(foods)} new games: a mean of "
        f"{statistics.fmean(foods):.1f} foods (worst {min(foods)}, best {max(foods)})."
    )
