"""Keep what an agent has learnt in a JSON file, and never spoil a file that exists."""

import json
import math
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from pysnake.autopilot.features import WORDS, Features
from pysnake.autopilot.pilot import PlayerError
from pysnake.autopilot.qlearning import ACTIONS, Agent
from pysnake.extras.storage import swap_in

FORMAT = "pysnake Q-table"
VERSION = 1  # The features and the order of the actions are part of the format.
MAX_FILE_MB = 20


def save(agent: Agent, path: Path) -> None:
    """Write a new file and swap it in, so that a crash leaves the old one whole."""
    text = as_text(agent)
    path = path.resolve()  # If the path is a link, keep the link.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        swap_in(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def as_text(agent: Agent) -> str:
    """JSON with one row of the table on each line, for people to read too."""
    if not all(isinstance(state, Features) for state in agent.table):
        raise ValueError("Only an agent that uses the usual features can be saved.")
    rows = ",\n".join(
        f'    "{" ".join(state)}": {json.dumps(values)}'
        for state, values in sorted(agent.table.items())
    )
    return (
        f'{{\n  "format": "{FORMAT}",\n  "version": {VERSION},\n'
        f'  "table": {{\n{rows}\n  }},\n  "foods": {json.dumps(agent.foods)}\n}}\n'
    )


def load(path: Path) -> Agent:
    """The agent in a file. Raises PlayerError if the file is no good."""
    saved = read_json(path)
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise PlayerError(f"{path} is not a table made by train. Name another file.")
    version = saved.get("version")
    if isinstance(version, int) and version > VERSION:
        raise PlayerError(
            f"{path} is a table of version {version}, and this game reads version "
            f"{VERSION}. Update the course, or move the file away and train again."
        )
    try:
        return agent_from(saved)
    except (ValueError, OverflowError) as error:
        raise damaged(path, str(error)) from None


def read_json(path: Path) -> Any:
    """What a file holds. json finds out for itself how the bytes are encoded."""
    try:
        if path.stat().st_size > MAX_FILE_MB * 1_000_000:
            raise PlayerError(f"{path} is over {MAX_FILE_MB} MB. Name a smaller table.")
        return json.loads(path.read_bytes())
    except OSError as error:
        raise PlayerError(
            f"Cannot read {path}: {error.strerror}. Check its name and folder."
        ) from None
    except json.JSONDecodeError as error:
        raise damaged(path, f"line {error.lineno} is not JSON") from None
    except (ValueError, RecursionError):
        raise damaged(path, "it is not JSON") from None


def agent_from(saved: dict[str, Any]) -> Agent:
    """Check every part of a saved table. Raises ValueError for the first bad one."""
    table, foods = saved.get("table"), saved.get("foods")
    if saved.get("version") != VERSION or not isinstance(table, dict):
        raise ValueError('its "version" or its "table" is wrong')
    if not isinstance(foods, list) or not all(map(is_number, foods)):
        raise ValueError('its "foods" are not a list of numbers')
    agent = Agent()
    agent.foods = foods
    for name, values in table.items():
        words = name.split()
        if not (is_state(words) and is_row(values)):
            raise ValueError(f"its row {name[:60]!r} is wrong")
        agent.table[Features(*words)] = values
    return agent


def is_state(words: list[str]) -> bool:
    """Is there one known word for each feature?"""
    are_known = [word in known for word, known in zip(words, WORDS)]
    return len(words) == len(WORDS) and all(are_known)


def is_row(values: Any) -> bool:
    """Is there one number for each action?"""
    is_list = isinstance(values, list)
    return is_list and len(values) == len(ACTIONS) and all(map(is_number, values))


def is_number(value: Any) -> bool:
    """Is this a number, and not true, false, NaN or infinity?"""
    return type(value) in (int, float) and math.isfinite(value)


def damaged(path: Path, reason: str) -> PlayerError:
    """The error for a file that cannot be understood."""
    return PlayerError(
        f"{path} is damaged: {reason}. Mend it, or move it away and train again."
    )
