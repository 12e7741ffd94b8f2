"""Run by hatchling as it builds a wheel: adds what `snake-course new` lays out."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Material(BuildHookInterface):  # type: ignore[misc]
    """A list in pyproject.toml could not name a README for every language."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from snake_course.setup.layout import parts_in

        for name in parts_in(Path(self.root)):
            build_data["force_include"][name] = f"snake_course/material/{name}"
