"""What to install, from the one list in pyproject.toml."""

import ast
import re

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import originals

PYGAMES = ("pygame", "pygame-ce")  # two packages that fill the same folder

# Python 3.10 cannot read TOML, but TOML writes a list of strings as Python does.
LIST = re.compile(r'^([\w-]+) = (\[(?:"[^"\n]*"|#.*\n|[\s,])*\])', re.MULTILINE)


def requirements(needs: list[str]) -> list[str]:
    """The lines for pip that meet a command's needs: see `cli.Command`."""
    lists = declared()
    lines = []
    for need in needs:
        if need == "pip":
            lines.append(need)
        elif need in lists:
            lines += lists[need]
        else:
            names = PYGAMES if need == "pygame" else (name_of(need),)
            lines += [line for line in lists["dependencies"] if name_of(line) in names]
    return list(dict.fromkeys(lines))


def declared() -> dict[str, list[str]]:
    """The list called "dependencies", and the list of each extra."""
    path = originals() / "pyproject.toml"
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    start = text.find("\ndependencies = ")
    if start < 0:
        message = _("{path} has no list of dependencies. Copy it again.")
        raise CourseError(message.format(path=path))
    lists = LIST.findall(text[start:].partition("[project.scripts]")[0])
    return {name: ast.literal_eval(value) for name, value in lists}


def name_of(requirement: str) -> str:
    """The package that a line asks for: "Pillow>=10.1" gives "pillow"."""
    return re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")
