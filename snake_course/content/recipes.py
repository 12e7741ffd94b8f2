"""Reads the recipes and the twists: programs that are made by editing lesson 5."""

import atexit
import shutil
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from snake_course.content.edits import Edits, edited, read_edits, tables_in
from snake_course.content.steps import find_step
from snake_course.messages import _
from snake_course.paths import course_root
from snake_course.saving import write_whole

LESSON = 5


@dataclass(frozen=True)
class Recipe:
    """Some edits, and a way to play the result that shows them."""

    name: str  # such as "gliding"
    english_title: str
    source: Path
    after: tuple[str, ...]  # the recipes whose edits come first
    edits: Edits
    english_places: tuple[str, ...]
    english_shows: str
    keys: tuple[str | int, ...]
    seed: int

    @property
    def title(self) -> str:
        """Its name in words."""
        return _(self.english_title)

    @property
    def places(self) -> tuple[str, ...]:
        """Where each edit goes, in words. A twist has none."""
        return tuple(map(_, self.english_places))

    @property
    def shows(self) -> str:
        """The alt text of its picture."""
        return _(self.english_shows)

    def apply(self, code: str, count: int | None = None) -> str:
        """The code with this recipe's own edits, or with the first so many."""
        return edited(code, self.edits[:count], self.name, str(LESSON))

    def code(self) -> str:
        """The whole program."""
        code = find_step(str(LESSON)).code()
        recipes = all_recipes()
        for name in self.after:
            code = recipes[name].apply(code)
        return self.apply(code)

    def file(self) -> Path:
        """The program, in a file that lasts as long as this process."""
        path = _scratch() / "recipes" / f"{self.name}.py"
        write_whole(path, self.code())
        return path


def all_recipes() -> dict[str, Recipe]:
    """The recipes and then the twists, by name. A copy with no lesson 5 has none."""
    recipes = {}
    for path in sorted(course_root().glob("lessons/*/recipes/*.toml")):
        with tables_in(path) as tables:
            for name, table in tables.items():
                edits = table.get("edit", [])
                recipes[name] = Recipe(
                    name=name,
                    english_title=table["title"],
                    source=path,
                    after=tuple(table.get("after", ())),
                    edits=read_edits(edits),
                    english_places=tuple(e["where"] for e in edits if "where" in e),
                    english_shows=table.get("shows", ""),
                    keys=tuple(table.get("keys", ())),
                    seed=table.get("seed", 0),
                )
    return recipes


def find_recipe(name: str) -> Recipe | None:
    """The recipe or twist of this name. A step or a file has none."""
    return all_recipes().get(name) if name.isalpha() else None


@cache
def _scratch() -> Path:
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
