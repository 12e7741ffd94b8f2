"""Small changes to a program's text, which leave the rest as the learner wrote it."""

import ast
import operator
import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from snake_course.diagnosis.code import Code, Placed, last_line


class Edit(NamedTuple):
    """New text for one stretch of the file."""

    start: int
    stop: int
    new: str

    @property
    def changes(self) -> bool:
        """Whether a trimmed edit does anything."""
        return self.start < self.stop or bool(self.new)

    @property
    def is_new_line(self) -> bool:
        """Whether a trimmed edit only adds lines."""
        return self.start == self.stop and "\n" in self.new

    @property
    def addition(self) -> str:
        """The code that a trimmed edit adds, if it has a word and takes nothing out."""
        is_added = self.start == self.stop and re.search(r"\w\w", self.new)
        return " ".join(self.new.split()) if is_added else ""

    def applied(self, text: str) -> str:
        """The whole file with this change."""
        return text[: self.start] + self.new + text[self.stop :]

    def old_and_new(self, text: str) -> tuple[str, str]:
        """The whole lines that it touches, before and after."""
        start = text.rfind("\n", 0, self.start) + 1
        stop = max(text.find("\n", self.stop), self.stop)
        new = text[start : self.start] + self.new + text[self.stop : stop]
        return text[start:stop], new

    def trimmed(self, text: str) -> "Edit":
        """Without what stays the same, so that two ways to one result are equal."""
        stop, new = self.stop, self.new
        if "\n" not in text[self.start : stop] + new:  # It may slide along its line.
            stop = max(text.find("\n", stop), stop)
            new += text[self.stop : stop]
        old = text[self.start : stop]
        same = _common_length(old, new)
        old, new = old[same:], new[same:]
        tail = _common_length(old[::-1], new[::-1])
        return Edit(self.start + same, stop - tail, new[: len(new) - tail])


def _common_length(a: str, b: str) -> int:
    """How many characters are the same at the start of two texts."""
    return len(list(takewhile(bool, map(operator.eq, a, b))))


def replace(code: Code, node: Placed, new: str) -> Edit:
    """Other text in the place of a node."""
    return Edit(*code.span(node), new)


def replace_all(code: Code, changes: Sequence[tuple[Placed, str]]) -> Edit:
    """Several replacements as one edit."""
    return combined(code, [replace(code, node, new) for node, new in changes])


def combined(code: Code, parts: Sequence[Edit]) -> Edit:
    """Several edits, which do not overlap, as one."""
    edits = sorted(parts)
    new = edits[0].new
    for before, edit in pairwise(edits):
        new += code.text[before.stop : edit.start] + edit.new
    return Edit(edits[0].start, edits[-1].stop, new)


def between(code: Code, left: Placed, right: Placed, sign: str) -> Edit:
    """Another operator between two nodes. Their brackets stay."""
    start, stop = code.span(left)[1], code.span(right)[0]
    old = code.text[start:stop]
    closing, opening = ")" * old.count(")"), "(" * old.count("(")
    return Edit(start, stop, f"{closing} {sign} {opening}")


def widen(code: Code, test: ast.expr, word: str, part: str) -> Edit:
    """A test with one more part, after an `and` or an `or`."""
    text, parent = code.source(test), code.parent(test)
    if word == "and" and isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or):
        text = f"({text})"
    text = f"{text} {word} {part}"
    if word == "or" and isinstance(getattr(parent, "op", None), ast.And | ast.Not):
        text = f"({text})"
    return replace(code, test, text)


def swap(code: Code, a: ast.expr, b: ast.expr) -> Edit:
    """Each of two values in the other's place."""
    return replace_all(code, [(a, code.source(b)), (b, code.source(a))])


def bracket(code: Code, first: ast.expr, last: ast.expr) -> Edit:
    """Brackets round all from one value to another."""
    start, stop = code.span(first)[0], code.span(last)[1]
    return Edit(start, stop, f"({code.text[start:stop]})")


def rebracket(code: Code, node: ast.List | ast.Tuple) -> Edit:
    """A list made a tuple, or a tuple a list."""
    inner = ", ".join(map(code.source, node.elts))
    new = f"({inner})" if isinstance(node, ast.List) else f"[{inner}]"
    return replace(code, node, new)


def rename(code: Code, node: ast.expr, name: str) -> Edit:
    """Another name for a variable, an attribute or a key. Its owner stays."""
    if isinstance(node, ast.Attribute):
        stop = code.span(node)[1]
        return Edit(stop - len(node.attr), stop, name)
    if isinstance(node, ast.Subscript):
        return retype(code, node.slice, name)
    return replace(code, node, name)


def rename_function(code: Code, function: ast.FunctionDef, name: str) -> Edit:
    """Another name after the `def`."""
    start = code.span(function)[0]
    return Edit(start, code.text.index("(", start), f"def {name}")


def retype(code: Code, string: ast.expr, text: str) -> Edit:
    """Other words between the same quotes."""
    quote = code.source(string)[-1]
    return replace(code, string, f"{quote}{text}{quote}")


def replace_lines(code: Code, first: int, last: int, lines: Sequence[str]) -> Edit:
    """Other lines in the place of some. With `last` before `first`, none goes."""
    new = "".join(f"{line}\n" for line in lines)
    return Edit(code.starts[first - 1], code.starts[last], new)


def indentation(line: str) -> str:
    """The spaces at the start of a line."""
    return line.removesuffix(line.lstrip())


def margin(code: Code, statement: ast.stmt) -> str:
    """The `indentation` of a statement's line."""
    return indentation(code.lines[statement.lineno - 1])


def one_level(code: Code) -> str:
    """The indentation that this file uses."""
    return next(filter(None, (margin(code, one) for one in code.statements)), "    ")


def first_line(statement: ast.stmt) -> int:
    """Where a statement begins, with its decorators."""
    above = getattr(statement, "decorator_list", [])
    return min([statement.lineno, *(decorator.lineno for decorator in above)])


def insert(code: Code, anchor: ast.stmt, text: str, after: bool = True) -> Edit:
    """New lines beside a statement, at its level."""
    line = last_line(anchor) if after else first_line(anchor) - 1
    lines = [margin(code, anchor) + one for one in text.split("\n")]
    return replace_lines(code, line + 1, line, lines)


def add_else(code: Code, branch: ast.stmt, line: str) -> Edit:
    """An `else:` with one line, for an `if` that has none."""
    return insert(code, branch, f"else:\n{one_level(code)}{line}")


def delete(code: Code, statement: ast.stmt) -> Edit:
    """A statement taken out, or made `pass` if it is alone in its block."""
    if len(code.block(statement)) == 1:
        return replace(code, statement, "pass")
    return replace_lines(code, first_line(statement), last_line(statement), [])


def move(
    code: Code, statements: Sequence[ast.stmt], anchor: ast.stmt, after: bool = True
) -> Edit:
    """Neighbouring statements put beside another, at its level."""
    first, last = first_line(statements[0]), last_line(statements[-1])
    old, new = margin(code, statements[0]), margin(code, anchor)
    moved = [
        new + line[len(old) :] if line.strip() and line.startswith(old) else line
        for line in code.lines[first - 1 : last]
    ]
    gap = last_line(anchor) if after else first_line(anchor) - 1
    if gap >= last:
        return replace_lines(code, first, gap, code.lines[last:gap] + moved)
    passed = code.lines[gap : first - 1]
    if not "".join(passed).strip():  # Only the indentation changes.
        return replace_lines(code, first, last, moved)
    return replace_lines(code, gap + 1, last, moved + passed)
