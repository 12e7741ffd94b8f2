"""Q-learning in a terminal: practice behind a progress bar, and then the exam."""

import time
from pathlib import Path
from statistics import fmean

from rich.progress import BarColumn, MofNCompleteColumn, Progress, track

from pysnake.autopilot import PlayerError, qlearning, tables
from pysnake.autopilot.qlearning import EXAM, EXAM_SEEDS, PRACTICE, Agent
from snake_course.authoring.learning import RECENT, save_curve
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import my_work

SAVE_EVERY = 500  # games; a power cut costs no more than this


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
        _practise(agent, games, seed, path)
    except KeyboardInterrupt:
        finished = False
    _keep(agent, path)
    seconds = time.perf_counter() - began
    if finished:
        print(_("Finished after {seconds:.0f} s.").format(seconds=seconds))
    else:
        print(_("Stopped after {seconds:.0f} s.").format(seconds=seconds))
    message = _("Table: {path} ({rows} rows from {games} games)")
    print(message.format(path=path, rows=len(agent.table), games=len(agent.foods)))
    curve = my_work() / f"{path.stem}_curve.png"
    save_curve(agent.foods, curve)
    print(_("Learning curve: {curve}").format(curve=curve))
    return finished


def sit_exam(agent: Agent) -> None:
    """Play games that were not in the practice, and print the result."""
    # Translators: beside a progress bar, while the trained computer player is tested.
    seeds = track(EXAM_SEEDS, description=_("Exam"), transient=True)
    foods = [qlearning.foods_eaten(agent.choose, seed) for seed in seeds]
    message = _(
        "Exam on {cols}x{rows}, {games} new games: a mean of {mean:.1f} foods "
        "(worst {worst}, best {best})."
    )
    results = {"mean": fmean(foods), "worst": min(foods), "best": max(foods)}
    print(message.format(cols=EXAM.cols, rows=EXAM.rows, games=len(foods), **results))


def _practise(agent: Agent, games: int, seed: int, path: Path) -> None:
    message = _(
        "Practice on {cols}x{rows}: {games} games. Ctrl-C stops, and keeps the table."
    ).format(cols=PRACTICE.cols, rows=PRACTICE.rows, games=games)
    print(message, flush=True)
    with Progress(BarColumn(), MofNCompleteColumn(), "{task.description}") as bar:
        task = bar.add_task("", total=games)
        for _foods in qlearning.train(agent, games, seed):
            mean = fmean(agent.foods[-RECENT:])
            lately = _("{mean:.1f} foods a game").format(mean=mean)
            bar.update(task, advance=1, description=lately)
            if len(agent.foods) % SAVE_EVERY == 0:
                _keep(agent, path)


def _keep(agent: Agent, path: Path) -> None:
    try:
        tables.save(agent, path)
    except OSError as error:
        message = _("Cannot save {path}: {reason}. Choose another place with --table.")
        raise CourseError(message.format(path=path, reason=error.strerror)) from None
