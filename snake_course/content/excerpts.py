"""Cuts a named part out of a program."""

import ast
from textwrap import dedent

from snake_course.errors import CourseError
from snake_course.messages import _


def cut(code: str, name: str, where: str) -> str:
    """The lines of a function, a class, a constant or a method ("Game.step")."""
    node: ast.Module | ast.stmt = ast.parse(code)
    for part in name.split("."):
        named = {_name(child): child for child in reversed(getattr(node, "body", []))}
        if part not in named:
            raise CourseError(
                _("There is no {name} in {where}. Check the spelling.").format(
                    name=name, where=where
                )
            )
        node = statement = named[part]
    lines = code.splitlines()
    return dedent("\n".join(lines[i] for i in line_numbers(statement)))


def line_numbers(node: ast.stmt) -> range:
    """The lines of a statement, with its decorators, counted from 0."""
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return range(first - 1, node.end_lineno or first)


def _name(node: ast.stmt) -> str:
    if isinstance(node, ast.Assign):
        return ast.unparse(node.targets[0])
    if isinstance(node, ast.AnnAssign):
        return ast.unparse(node.target)
    return getattr(node, "name", "")
