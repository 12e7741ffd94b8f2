"""Lays a program beside one of our steps, line by line, and learns its names."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import Code, head_lines, last_line
from snake_course.diagnosis.reading.variables import own_names

TOKEN = re.compile(r"\w+|[-+*/=<>!]=|//|\S")
COMMENT = re.compile(r"""("[^"]*"|'[^']*')|\s*#.*""")
NAME = re.compile(r"(?<!pygame\.)\b\w+\b")  # but not one of pygame's
LEAST_LIKENESS = 0.4  # of two functions that are taken for the same one

Outline = tuple[str, ...]  # a line's tokens, with "_" for the program's own names
Votes = Counter[tuple[str, str]]  # how often a name of ours stands for one of theirs


class Line(NamedTuple):
    """A line of code, without its comment."""

    number: int
    depth: int  # in blocks, from the start of its part
    text: str  # without its indentation

    @property
    def tokens(self) -> tuple[str, ...]:
        """Its names, numbers and signs."""
        return tuple(TOKEN.findall(self.text))


class Part(NamedTuple):
    """A function; or with no name, all that is outside functions."""

    name: str
    lines: list[Line]
    outlines: list[Outline]


class Pair(NamedTuple):
    """One of their parts, and ours for the same job in their names."""

    theirs: Part
    ours: Part
    likeness: float


def align(code: Code, model: Code) -> list[Pair]:
    """The parts that the two programs have in common."""
    pairs = _matched(_parts(code), _parts(model))
    votes = [_of_a_kind(_votes(pair.theirs, pair.ours), code, model) for pair in pairs]
    everywhere, our_names = sum(votes, Votes()), own_names(model)
    aligned = []
    for pair, here in zip(pairs, votes):
        names = _elect(everywhere + here + here, our_names)  # Its own count most.
        aligned.append(pair._replace(ours=_renamed(pair.ours, names)))
    return aligned


def _matched(theirs: list[Part], ours: list[Part]) -> list[Pair]:
    """Each of their parts with one of ours, the most alike choosing first."""
    scores = {
        (i, j): _likeness(their, our) + (0.3 if their.name == our.name else 0)
        for i, their in enumerate(theirs)
        for j, our in enumerate(ours)
    }
    chosen: dict[int, int] = {}
    for i, j in sorted(scores, key=lambda at: (-scores[at], abs(at[0] - at[1]))):
        is_free = i not in chosen and j not in chosen.values()
        if is_free and scores[i, j] >= LEAST_LIKENESS:
            chosen[i] = j
    return [
        Pair(theirs[i], ours[j], min(scores[i, j], 1))
        for i, j in sorted(chosen.items())
    ]


def _parts(code: Code) -> list[Part]:
    """The program's functions, and the rest, without docstrings or annotations."""
    found: dict[ast.FunctionDef | ast.Module, dict[int, Line]] = defaultdict(dict)
    for one in code.every(ast.stmt):
        scope = one if isinstance(one, ast.FunctionDef) else code.scope(one)
        for line in _lines(code, one):
            found[scope].setdefault(line.number, line)
    own, result = own_names(code), []
    for scope, numbered in found.items():
        name = scope.name if isinstance(scope, ast.FunctionDef) else ""
        lines = sorted(numbered.values())
        result.append(Part(name, lines, [_outline(line, own) for line in lines]))
    return result


def _lines(code: Code, statement: ast.stmt) -> Iterator[Line]:
    """A statement's own lines, without those of its blocks."""
    match statement:
        case ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
            return
        case ast.FunctionDef(name=name, args=arguments):
            names = ", ".join(argument.arg for argument in arguments.args)
            yield Line(statement.lineno, 0, f"def {name}({names}):")
            return
    head = range(edits.first_line(statement), head_lines(statement).stop)
    for at in *head, *_else_lines(code, statement):
        if text := COMMENT.sub(lambda m: m[1] or "", code.lines[at - 1]).strip():
            yield Line(at, _depth(code, statement), text)


def _else_lines(code: Code, statement: ast.stmt) -> list[int]:
    if not isinstance(statement, ast.If | ast.For | ast.While | ast.Try):
        return []
    if not statement.orelse or code.is_elif(statement.orelse[0]):
        return []
    gap = range(last_line(statement.body[-1]) + 1, statement.orelse[0].lineno + 1)
    return [at for at in gap if code.lines[at - 1].lstrip().startswith("else")]


def _depth(code: Code, statement: ast.stmt) -> int:
    depth = -1 if code.is_elif(statement) else 0
    for parent in code.around(statement, ast.stmt):
        if not code.is_elif(parent):
            depth += 1
        if isinstance(parent, ast.FunctionDef):
            break
    return depth


def _outline(line: Line, own: set[str]) -> Outline:
    tokens = line.tokens
    return tuple(
        "_" if token in own and tokens[i - 2 : i] != ("pygame", ".") else token
        for i, token in enumerate(tokens)
    )


def _likeness(a: Part, b: Part) -> float:
    """The share of runs of three tokens that two parts have in common."""
    one, other = _runs(a), _runs(b)
    return 2 * (one & other).total() / (one.total() + other.total())


def _runs(part: Part) -> Counter[Outline]:
    return Counter(
        line[i : i + 3] for line in part.outlines for i in range(max(1, len(line) - 2))
    )


def _votes(theirs: Part, ours: Part) -> Votes:
    """Lines of the very same outline count twice."""
    votes = Votes()
    matcher = SequenceMatcher(None, theirs.outlines, ours.outlines, autojunk=False)
    for tag, i1, i2, j1, j2 in matcher.get_opcodes():
        if i2 - i1 != j2 - j1:
            continue
        for i, j in zip(range(i1, i2), range(j1, j2)):
            their, our = theirs.lines[i].tokens, ours.lines[j].tokens
            for x, y in _common_blanks(theirs.outlines[i], ours.outlines[j]):
                votes[our[y], their[x]] += 2 if tag == "equal" else 1
    return votes


def _of_a_kind(votes: Votes, code: Code, model: Code) -> Votes:
    """A function stands only for a function, and a variable for a variable."""
    return Votes(
        {
            (our, their): count
            for (our, their), count in votes.items()
            if (our in model.functions) == (their in code.functions)
        }
    )


def _common_blanks(a: Outline, b: Outline) -> Iterator[tuple[int, int]]:
    """Where a name in one line stands for a name in the other, if they are alike."""
    matcher = SequenceMatcher(None, a, b, autojunk=False)
    if matcher.ratio() > 0.6:
        for x, y, size in matcher.get_matching_blocks():
            yield from ((x + k, y + k) for k in range(size) if a[x + k] == "_")


def _elect(votes: Votes, ours: set[str]) -> dict[str, str]:
    """Their name for each of ours. In a tie, a name stays as it is."""
    names: dict[str, str] = {}
    for our, their in sorted(votes, key=lambda v: (-votes[v], v[0] != v[1], v)):
        if our in ours:
            names.setdefault(our, their)
    return names


def _renamed(part: Part, names: dict[str, str]) -> Part:
    def rename(line: Line) -> Line:
        text = NAME.sub(lambda found: names.get(found[0], found[0]), line.text)
        return line._replace(text=text)

    return part._replace(lines=[rename(line) for line in part.lines])
