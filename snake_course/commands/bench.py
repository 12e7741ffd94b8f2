"""`bench NAME`: run a module of benchmarks/."""

import argparse
import importlib
import pkgutil

from snake_course.authoring import benchmarks
from snake_course.paths import command


def main(argv: list[str]) -> int:
    """Pass everything after the name on to that benchmark."""
    modules = pkgutil.iter_modules(benchmarks.__path__)
    names = [module.name for module in modules if not module.name.startswith("_")]
    parser = argparse.ArgumentParser(
        prog=command("bench"),
        description="Run a benchmark. NAME --help lists its options.",
    )
    parser.add_argument("name", choices=names)
    name = parser.parse_args(argv[:1]).name
    benchmark = importlib.import_module(f"{benchmarks.__name__}.{name}")
    status: int = benchmark.main(argv[1:])
    return status
