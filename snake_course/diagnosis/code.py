"""A learner's program as a tree, and the questions that are often asked of it."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, TypeVar, cast

from snake_course.judging.source import parse

Node = TypeVar("Node", bound=ast.AST)
Placed = ast.expr | ast.stmt
Listed = Placed | ast.arg | ast.alias  # what `Code.every` can find

DRAWING = frozenset("rect circle line lines polygon ellipse blit fill".split())
PYGAMES_PARTS = frozenset("pygame pg draw display event time key random".split())
CHANCE = frozenset(["choice", "randint", "randrange"])
SHOWING = frozenset(["flip", "display.update"])
EACH_FRAME = DRAWING | SHOWING | {"tick"}


class Uses(dict[str, list[ast.expr]]):
    """The places where each name is used. Asking for another name adds nothing."""

    def __missing__(self, name: str) -> list[ast.expr]:
        return []


class Code:
    """The text must be valid Python, with plain line endings."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.tree = parse(text)
        self._parents = {
            child: node
            for node in ast.walk(self.tree)
            for child in ast.iter_child_nodes(node)
        }
        placed = (node for node in self._parents if isinstance(node, Listed))
        self._nodes = sorted(placed, key=lambda node: (node.lineno, node.col_offset))
        self._kinds: dict[type, list[Any]] = {}
        self._definitions = self.every(ast.FunctionDef)
        self.functions = {one.name: one for one in self._definitions}
        self.stores, self.loads = Uses(), Uses()  # by `name_of`
        for node in self.every(ast.expr):
            if name := name_of(node):
                uses = self.stores if is_stored(node) else self.loads
                uses.setdefault(name, []).append(node)
        self._reached: dict[ast.AST, list[ast.AST]] = {}
        self._done: dict[ast.AST, frozenset[str]] = {}

    def every(self, kind: type[Node]) -> list[Node]:
        """The nodes of a kind, from the top of the file down."""
        if kind not in self._kinds:
            self._kinds[kind] = [node for node in self._nodes if isinstance(node, kind)]
        return self._kinds[kind]

    def span(self, node: Placed) -> tuple[int, int]:
        """Where a node starts and stops in the text."""
        stop = self._offset(last_line(node), node.end_col_offset or 0)
        return self._offset(node.lineno, node.col_offset), stop

    def source(self, node: Placed) -> str:
        """A node as the learner wrote it."""
        start, stop = self.span(node)
        return self.text[start:stop]

    def context(self, node: ast.expr) -> str:
        """The part of a line that gives a node its meaning."""
        parent = self.parent(node)
        if isinstance(parent, ast.expr):
            return self.source(parent)
        return self.lines[node.lineno - 1]

    def parent(self, node: ast.AST) -> ast.AST:
        """The node that holds this one."""
        return self._parents.get(node, self.tree)

    def around(self, node: ast.AST, kind: type[Node]) -> Iterator[Node]:
        """The nodes of a kind that hold this one, innermost first."""
        while node in self._parents:
            node = self._parents[node]
            if isinstance(node, kind):
                yield node

    def statement(self, node: Placed) -> ast.stmt:
        """The statement that a node is, or is part of."""
        return node if isinstance(node, ast.stmt) else next(self.around(node, ast.stmt))

    def scope(self, node: ast.AST) -> ast.FunctionDef | ast.Module:
        """The function that a node is in, or else the file."""
        return next(self.around(node, ast.FunctionDef), self.tree)

    def block(self, statement: ast.stmt) -> list[ast.stmt]:
        """A statement and those at its level."""
        return next(b for b in blocks(self.parent(statement)) if statement in b)

    def is_elif(self, node: ast.AST) -> bool:
        """Whether this is an `if` that was written as `elif`."""
        return isinstance(node, ast.If) and self.source(node).startswith("elif")

    def outer(self, statement: ast.stmt) -> ast.stmt | None:
        """The statement one level out. An `elif` belongs to its `if`."""
        parents = self.around(statement, ast.stmt)
        return next((one for one in parents if not self.is_elif(one)), None)

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """Those that begin a line and do something, without the `elif`s."""
        return [
            one
            for one in self.every(ast.stmt)
            if not self.lines[one.lineno - 1][: one.col_offset].strip()
            and not self.is_elif(one)
            and not (isinstance(one, ast.Expr) and isinstance(one.value, ast.Constant))
        ]

    @cached_property
    def guards(self) -> list[ast.If | ast.While]:
        """The statements that have a test."""
        return [*self.every(ast.If), *self.every(ast.While)]

    def calls(self, *names: str) -> list[ast.Call]:
        """The calls of these functions or methods."""
        return [call for call in self.every(ast.Call) if called(call) in names]

    def keepers(self, function: str) -> list[ast.expr]:
        """The variables that hold a function's result, such as a Clock."""
        found = self.every(ast.Assign)
        return [one.targets[0] for one in found if called(one.value) == function]

    def made_by(self, function: str) -> list[str]:
        """The `keepers`, as they are written."""
        return [self.source(one) for one in self.keepers(function)]

    def meant_by(self, name: ast.AST) -> list[ast.FunctionDef]:
        """The program's own functions that a name or an attribute may stand for."""
        found = [one for one in self._definitions if one.name == name_of(name)]
        methods = [one for one in found if isinstance(self.parent(one), ast.ClassDef)]
        if not isinstance(name, ast.Attribute):
            return [one for one in found if one not in methods]
        makers = self._makers(name.value)
        if makers & {"Clock", "Rect"} or name_of(name.value) in PYGAMES_PARTS:
            return []
        classes = [kind for kind in self.every(ast.ClassDef) if kind.name in makers]
        return [one for one in methods if self.parent(one) in classes] or methods

    def _makers(self, owner: ast.expr) -> set[str]:
        """The classes or functions that a variable's value may come from."""
        if name_of(owner) == "self":
            return {kind.name for kind in self.around(owner, ast.ClassDef)}
        statements = map(self.statement, self.stores[name_of(owner)])
        kinds = ast.Assign, ast.AnnAssign
        values = [one.value for one in statements if isinstance(one, kinds)]
        return {called(value) for value in values if value}

    def callee(self, call: object) -> ast.FunctionDef | None:
        """The program's own function that a call, or a statement of one, runs."""
        call = call.value if isinstance(call, ast.Expr | ast.Assign) else call
        found = self.meant_by(call.func) if isinstance(call, ast.Call) else []
        return found[-1] if found else None

    def uses(self, function: ast.FunctionDef) -> list[ast.expr]:
        """Where a function is named, mostly to call it."""
        return [n for n in self.loads[function.name] if function in self.meant_by(n)]

    def reach(self, node: ast.AST) -> list[ast.AST]:
        """A node, and the program's own functions that it runs, however deep."""
        if node not in self._reached:
            found = [node]
            for part in found:
                for call in within(part, ast.Call):
                    functions = self.meant_by(call.func)
                    found += [one for one in functions if one not in found]
            self._reached[node] = found
        return self._reached[node]

    def does(self, node: ast.AST) -> frozenset[str]:
        """The calls of pygame and of Python that a node leads to."""
        return frozenset().union(*map(self._calls_in, self.reach(node)))

    def _calls_in(self, node: ast.AST) -> frozenset[str]:
        if node not in self._done:
            calls = within(node, ast.Call)
            self._done[node] = frozenset(called(c) for c in calls if not self.callee(c))
        return self._done[node]

    @cached_property
    def main_loop(self) -> ast.While | None:
        """The loop that reads the events or shows the frames."""
        signs = EACH_FRAME | {"event.get"}
        loops = [loop for loop in self.every(ast.While) if self.does(loop) & signs]
        return max(loops, key=lambda loop: len(self.does(loop)), default=None)

    def visible(self, node: ast.AST) -> set[str]:
        """The program's own variables that can be used at a place."""
        scope = self.scope(node)
        return self._assigned[scope] | self._assigned[self.tree]

    @cached_property
    def _assigned(self) -> dict[ast.AST, set[str]]:
        names: dict[ast.AST, set[str]] = defaultdict(set)
        for name in filter(is_stored, self.every(ast.Name)):
            if not isinstance(self.parent(self.statement(name)), ast.ClassDef):
                names[self.scope(name)].add(name.id)
        for argument in self.every(ast.arg):
            names[self.scope(argument)].add(argument.arg)
        for declaration in self.every(ast.Global):
            names[self.tree].update(declaration.names)
        return names

    def _offset(self, line: int, column: int) -> int:
        before = self.lines[line - 1].encode()[:column]  # The tree counts bytes.
        return self.starts[line - 1] + len(before.decode(errors="ignore"))


def within(node: ast.AST, kind: type[Node]) -> list[Node]:
    """The nodes of a kind in a part of the tree."""
    return list(_within(node, cast(type, kind)))


@lru_cache(maxsize=4096)  # The finders ask the same thing thousands of times.
def _within(node: ast.AST, kind: type) -> tuple[Any, ...]:
    return tuple(one for one in ast.walk(node) if isinstance(one, kind))


def blocks(node: ast.AST) -> list[list[ast.stmt]]:
    """The lists of statements that a node holds."""
    found = (getattr(node, part, None) for part in ("body", "orelse", "finalbody"))
    return [block for block in found if block and isinstance(block, list)]


def last_line(node: Placed) -> int:
    """The line on which a node ends."""
    return node.end_lineno or node.lineno


def head_lines(statement: ast.stmt) -> range:
    """The lines of a statement, without those of its blocks."""
    if isinstance(statement, ast.If | ast.While):
        last = last_line(statement.test)
    else:
        last = statement.lineno if blocks(statement) else last_line(statement)
    return range(statement.lineno, last + 1)


def name_of(node: ast.AST) -> str:
    """The "score" of `score`, `game.score` and `game["score"]`; otherwise ""."""
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
        case ast.Subscript(slice=ast.Constant(value=str(name))):
            return name
    return ""


def names_in(node: ast.AST) -> list[str]:
    """Every `name_of` in a part of the tree, once."""
    names = map(name_of, within(node, ast.expr))
    return [*dict.fromkeys(filter(None, names))]


def is_stored(node: ast.AST) -> bool:
    """Whether this is the target of an assignment or of a `for`."""
    return isinstance(getattr(node, "ctx", None), ast.Store)


def called(node: ast.AST) -> str:
    """The name in a call. pygame's `get` and `update` keep their module's name."""
    match node:
        case ast.Call(func=ast.Attribute(ast.Attribute(attr=part), "get" | "update")):
            if part in ("event", "display"):
                return f"{part}.{name_of(node.func)}"
    return name_of(node.func) if isinstance(node, ast.Call) else ""


def number(node: ast.AST) -> float | None:
    """The value of a plain number, with its sign."""
    match node:
        case ast.Constant(value=bool()):
            return None
        case ast.Constant(value=int(value) | float(value)):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(value=int(value) | float(value))):
            return -value
    return None


def words(text: str) -> list[str]:
    """The parts of all the names in a text, in small letters: nextDir is next, dir."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", text)]
