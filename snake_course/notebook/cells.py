"""Tells a cell that only shows something from one that is there to be read."""

import ast

SHOWERS = {
    "advise",
    "catch_bugs",
    "check",
    "diagram",
    "diff",
    "excerpt",
    "exercises",
    "help_with",
    "play",
    "progress",
    "record",
    "see",
    "see_bug",
    "timeline",
    "your_turn",
}


def only_shows(source: str) -> bool:
    """Does this cell do nothing but import or call the helpers that need no data?"""
    return all(map(_shows, ast.parse(source).body))


def _shows(node: ast.stmt) -> bool:
    if isinstance(node, ast.ImportFrom):
        return node.module == "snake_course.notebook"
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        return ast.unparse(node.value.func) in SHOWERS
    return False
