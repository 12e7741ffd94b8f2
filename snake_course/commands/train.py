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
from snake_course.messages import _
from snake_course.paths import command, my_work

MAX_GAMES = 100_000
SAVE_EVERY = 500  # games; a power cut costs no more than this


def main(argv: list[str]) -> int:
    """Practise, save, and sit the exam. Ctrl-C stops early and keeps the table."""
    flags = read_flags(argv)
    path = flags.table or your_table()
    agent = open_table(path, must_exist=flags.games == 0)
    if flags.games and not train(agent, flags.games, flags.seed, path):
        print(_("Run the same command again to carry on."))
        return 130
    sit_exam(agent)
    player = f'"{path}"' if flags.table else "learned"
    print(
        _("Watch it: {command}").format(command=command(f"play --autopilot {player}"))
    )
    return 0


def read_flags(argv: list[str]) -> argparse.Namespace:
    """The command line, checked."""
    parser = argparse.ArgumentParser(
        prog=command("train"),
        description=_(
            "Let the computer learn Snake by Q-learning. If the table exists, training "
            "carries on from it. Ctrl-C stops, and keeps what was learnt."
        ),
    )
    add = parser.add_argument
    games = qlearning.PRACTICE_GAMES
    add(
        "--games",
        metavar="N",
        type=int,
        default=games,
        help=_("to practise ({games})").format(games=games),
    )
    add("--seed", metavar="N", type=int, default=0, help=_("for all the chance (0)"))
    add(
        "--table",
        metavar="FILE",
        type=Path,
        help=_("a .json file in place of the usual"),
    )
    flags = parser.parse_args(argv)
    if not 0 <= flags.games <= MAX_GAMES:
        raise CourseError(
            _("--games must be from 0 to {most}, not {games}.").format(
                most=MAX_GAMES, games=flags.games
            )
        )
    if flags.table and flags.table.suffix.lower() != ".json":
        raise CourseError(
            _("A table's name must end in .json, unlike {table}.").format(
                table=flags.table
            )
        )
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
        print(_("Carrying on from {games} games.").format(games=len(agent.foods)))
    began, finished = time.perf_counter(), True
    try:
        practise(agent, games, seed, path)
    except KeyboardInterrupt:
        finished = False
    keep(agent, path)
    seconds = time.perf_counter() - began
    if finished:
        print(_("Finished after {seconds:.0f} s.").format(seconds=seconds))
    else:
        print(_("Stopped after {seconds:.0f} s.").format(seconds=seconds))
    print(
        _("Table: {path} ({rows} rows from {games} games)").format(
            path=path, rows=len(agent.table), games=len(agent.foods)
        )
    )
    curve = my_work() / f"{path.stem}_curve.png"
    save_curve(agent.foods, curve)
    print(_("Learning curve: {curve}").format(curve=curve))
    return finished


def keep(agent: Agent, path: Path) -> None:
    """Save the table, or say why not."""
    try:
        tables.save(agent, path)
    except OSError as error:
        raise CourseError(
            _(
                "Cannot save {path}: {reason}. Choose another place with --table."
            ).format(path=path, reason=error.strerror)
        ) from None


def practise(agent: Agent, games: int, seed: int, path: Path) -> None:
    """Train behind a progress bar."""
    print(
        _(
            "Practice on {cols}x{rows}: {games} games. "
            "Ctrl-C stops, and keeps the table."
        ).format(cols=PRACTICE.cols, rows=PRACTICE.rows, games=games),
        flush=True,
    )
    columns = (BarColumn(), MofNCompleteColumn(), "{task.description}")
    with Progress(*columns) as bar:
        task = bar.add_task("games", total=games)
        for _game in qlearning.train(agent, games, seed):
            lately = statistics.fmean(agent.foods[-RECENT:])
            bar.update(
                task,
                advance=1,
                description=_("{mean:.1f} foods a game").format(mean=lately),
            )
            if len(agent.foods) % SAVE_EVERY == 0:
                keep(agent, path)


def sit_exam(agent: Agent) -> None:
    """Play games that were not in the practice, and print the result."""
    seeds = track(EXAM_SEEDS, description=_("Exam"), transient=True)
    foods = [qlearning.foods_eaten(agent.choose, seed) for seed in seeds]
    print(
        _(
            "Exam on {cols}x{rows}, {games} new games: a mean of {mean:.1f} foods "
            "(worst {worst}, best {best})."
        ).format(
            cols=EXAM.cols,
            rows=EXAM.rows,
            games=len(foods),
            mean=statistics.fmean(foods),
            worst=min(foods),
            best=max(foods),
        )
    )
