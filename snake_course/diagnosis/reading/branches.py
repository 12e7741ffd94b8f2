"""Where a line would be added under an `if`."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code
from snake_course.diagnosis.edits import Edit


def branches(code: Code) -> Iterator[tuple[ast.If, ast.stmt]]:
    """Each `if`, with the statement after which a line would be added to it.

    If it leaves all its work to a function of its own, the line goes there.
    """
    for branch in code.every(ast.If):
        block, helper = branch.body, code.callee(branch.body[0])
        if len(block) == 1 and helper and len(code.uses(helper)) == 1:
            block = helper.body
        plain = [one for one in block if not isinstance(one, ast.If | ast.Return)]
        if (plain or block)[-1] in code.statements:
            yield branch, (plain or block)[-1]


def add_to(code: Code, anchor: ast.stmt, text: str) -> Edit:
    """A new line at a place that `branches` gave."""
    is_ending = isinstance(anchor, ast.If | ast.Return)
    return edits.insert(code, anchor, text, after=not is_ending)
