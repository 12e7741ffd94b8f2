"""What a learner's program needs with it: the files and packages that it names."""

import ast
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from snake_course.errors import CourseError
from snake_course.messages import _
from snake_course.paths import command

MEDIA = ".png .jpg .jpeg .gif .bmp .webp .wav .ogg .mp3 .ttf .otf".split()


def named_files(script: Path) -> list[Path]:
    """Each file below the script's folder that a string in the program names.

    A string that names a folder, such as "sounds/", brings its pictures, sounds
    and fonts. Nothing else is taken: the result is given to other people.
    """
    folder = script.parent
    files: set[Path] = set()
    for node in _nodes(script, set()):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            files.update(_files_called(node.value, folder))
    return sorted(files)


def needs_only_pygame(script: Path) -> bool:
    """Does it use no other package, and no part of pygame that needs NumPy?"""
    files: set[Path] = set()
    nodes = list(_nodes(script, files))
    modules = {module for node in nodes for module in _imported(node)}
    known = {"pygame", *sys.stdlib_module_names, *(file.stem for file in files)}
    code = b"".join(file.read_bytes() for file in files)
    return modules <= known and b"surfarray" not in code and b"sndarray" not in code


def _nodes(file: Path, seen: set[Path]) -> Iterator[ast.AST]:
    """All the code of a file, and of the neighbours that it imports."""
    if file in seen or not file.is_file():
        return
    seen.add(file)
    for node in ast.walk(_parse(file)):
        yield node
        for module in _imported(node):
            yield from _nodes(file.with_name(f"{module}.py"), seen)


def _imported(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name.partition(".")[0] for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module:
        return [node.module.partition(".")[0]]
    return []


def _parse(file: Path) -> ast.AST:
    try:
        return ast.parse(file.read_bytes(), file.name)
    except (SyntaxError, ValueError) as error:
        raise CourseError(
            _(
                "Python cannot read {file}: {error}. `{command}` helps you to mend it."
            ).format(file=file.name, error=error, command=command("check FILE"))
        ) from error


def _files_called(text: str, folder: Path) -> list[Path]:
    path = Path(os.path.normpath(folder / text))
    if folder not in path.parents:
        return []
    # os.path, unlike pathlib, says False for a text that cannot be a file's name.
    if os.path.isdir(path):
        return [file for file in path.rglob("*") if file.suffix.lower() in MEDIA]
    return [path] if os.path.isfile(path) else []
