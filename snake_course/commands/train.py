"""`train`: let the computer learn Snake, keep its table and draw its progress."""

import argparse
from pathlib import Path

from pysnake.autopilot.learned import your_table
from pysnake.autopilot.qlearning import PRACTICE_GAMES
from snake_course.authoring.training import open_table, sit_exam, train
from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command

MAX_GAMES = 100_000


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
    watch = command(f"play --autopilot {player}")
    print(_("Watch it: {command}").format(command=watch))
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
    parser.add_argument(
        "--games",
        metavar="N",
        type=int,
        default=PRACTICE_GAMES,
        help=_("how many to practise (default: {games})").format(games=PRACTICE_GAMES),
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, default=0, help=_("decides all chance")
    )
    parser.add_argument(
        "--table", metavar="FILE", type=Path, help=_("the .json file for the table")
    )
    flags = parser.parse_args(argv)
    if not 0 <= flags.games <= MAX_GAMES:
        message = _("--games must be from 0 to {most}, not {games}.")
        raise CourseError(message.format(most=MAX_GAMES, games=flags.games))
    if flags.table and flags.table.suffix.lower() != ".json":
        message = _("A table's name must end in .json, unlike {table}.")
        raise CourseError(message.format(table=flags.table))
    return flags
