"""What the benchmarks share: their command line, and printing their figures."""

import argparse
import json
from typing import Any

from snake_course.paths import command

Figures = dict[str, Any]


def parser_for(name: str, description: str | None) -> argparse.ArgumentParser:
    """A parser that knows --json."""
    parser = argparse.ArgumentParser(command(f"bench {name}"), description=description)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    return parser


def count(text: str) -> int:
    """An option that says how many."""
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"it must be 1 or more, not {text}")
    return int(text)


def report(figures: Figures, as_json: bool) -> int:
    """Print the figures, and return the exit status."""
    if as_json:
        print(json.dumps(figures, indent=2))
    else:
        _show(figures)
    return 0


def _show(figures: Figures, indent: str = "") -> None:
    for name, value in figures.items():
        if isinstance(value, dict | list):
            for part in value if isinstance(value, list) else [value]:
                print(indent + name)
                _show(part, indent + "  ")
        else:
            print(f"{indent + name:<24} {_as_text(value)}")


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3f}" if value < 10 else f"{value:.1f}"
    return "-" if value is None else str(value)
