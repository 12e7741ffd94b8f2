"""Import paths that released notebooks and scripts use, and where they now lead."""

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "snake_course.benchmarks": "snake_course.authoring.benchmarks",
    "snake_course.benchmarks.players": "snake_course.authoring.benchmarks.players",
    "snake_course.cli": "snake_course.commands.cli",
    "snake_course.learning": "snake_course.authoring.learning",
}


class OldPaths:
    """Answers an import of an old path with the module that has taken its place."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Let Python make an empty module, for `exec_module` to replace."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(MOVED[module.__name__])
