"""Lays a program beside one of our steps, line by line, and learns its names."""

import ast
import keyword
import re
from collections import Counter, defaultdict
from difflib import SequenceMatcher
from typing import NamedTuple

from snake_course.diagnosis.code import Code, last_line

TOKEN = re.compile(r"\w+|[-+*/=<>!]=|//|\S")
COMMENT = re.compile(r"""("[^"]*"|'[^']*')|\s*#.*""")
LEAST_LIKENESS = 0.4  # of two functions that are taken for the same one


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


class Pair(NamedTuple):
    """One of their parts, and ours for the same job in their names."""

    theirs: Part
    ours: Part
    likeness: float


def align(code: Code, model: Code) -> list[Pair]:
    """The parts that the two programs have in common."""
    own, our_own = _own_names(code), _own_names(model)
    theirs = [(part, _shapes(part, own)) for part in parts(code)]
    ours = [(part, _shapes(part, our_own)) for part in parts(model)]
    scores = [
        (_likeness(a, b) + 0.3 * (mine.name == our.name), i, j)
        for i, (mine, a) in enumerate(theirs)
        for j, (our, b) in enumerate(ours)
    ]
    matched: dict[int, tuple[int, float]] = {}
    for score, i, j in sorted(scores, key=lambda one: (-one[0], abs(one[1] - one[2]))):
        taken = i in matched or any(j == other for other, _ in matched.values())
        if score >= LEAST_LIKENESS and not taken:
            matched[i] = j, min(score, 1)
    votes = {i: _votes(*theirs[i], *ours[j]) for i, (j, _) in matched.items()}
    everywhere = sum(votes.values(), Counter[tuple[str, str]]())
    pairs = []
    for i, (j, likeness) in sorted(matched.items()):
        names = _elect(everywhere + votes[i] + votes[i], our_own)
        lines = [
            line._replace(text=_renamed(line.text, names)) for line in ours[j][0].lines
        ]
        pairs.append(Pair(theirs[i][0], Part(ours[j][0].name, lines), likeness))
    return pairs


def parts(code: Code) -> list[Part]:
    """The program's functions, and the rest, without docstrings or annotations."""
    found: dict[ast.AST, list[Line]] = defaultdict(list)
    for one in code.every(ast.stmt):
        if isinstance(one, ast.Expr) and isinstance(one.value, ast.Constant):
            continue
        scope = one if isinstance(one, ast.FunctionDef) else code.scope(one)
        holders = [h for h in code.around(one, ast.stmt) if not code.is_elif(h)]
        depth = sum(code.scope(h) is scope for h in holders) - code.is_elif(one)
        depth += scope is not code.tree and scope is not one
        if isinstance(one, ast.FunctionDef):
            names = ", ".join(argument.arg for argument in one.args.args)
            found[scope].append(Line(one.lineno, 0, f"def {one.name}({names}):"))
            continue
        body = getattr(one, "body", None)
        stop = (
            last_line(getattr(one, "test", None) or one)
            if not body or hasattr(one, "test")
            else one.lineno
        )
        first = min(
            [one.lineno, *(d.lineno for d in getattr(one, "decorator_list", []))]
        )
        numbers = [*range(first, stop + 1)]
        others = getattr(one, "orelse", [])
        if others and not code.is_elif(others[0]) and body:
            gap = range(last_line(body[-1]) + 1, others[0].lineno + 1)
            numbers += [n for n in gap if code.lines[n - 1].lstrip().startswith("else")]
        for number in numbers:
            text = COMMENT.sub(lambda m: m[1] or "", code.lines[number - 1]).strip()
            if text and all(line.number != number for line in found[scope][-3:]):
                found[scope].append(Line(number, depth, text))
    return [
        Part(getattr(scope, "name", ""), sorted(lines))
        for scope, lines in found.items()
    ]


def _own_names(code: Code) -> set[str]:
    names = {name for name, stores in code.stores.items() if stores}
    names |= {*code.functions, *(argument.arg for argument in code.every(ast.arg))}
    return names | {kind.name for kind in code.every(ast.ClassDef)} - set(
        keyword.kwlist
    )


def _shapes(part: Part, own: set[str]) -> list[tuple[str, ...]]:
    """The lines with the program's own names blanked out."""
    return [
        tuple(
            "_" if token in own and line.tokens[i - 2 : i] != ("pygame", ".") else token
            for i, token in enumerate(line.tokens)
        )
        for line in part.lines
    ]


def _likeness(a: list[tuple[str, ...]], b: list[tuple[str, ...]]) -> float:
    """The share of runs of three tokens that two parts have in common."""
    one, other = (
        Counter(line[i : i + 3] for line in lines for i in range(max(1, len(line) - 2)))
        for lines in (a, b)
    )
    return 2 * (one & other).total() / (one.total() + other.total())


def _votes(
    theirs: Part, a: list[tuple[str, ...]], ours: Part, b: list[tuple[str, ...]]
) -> Counter[tuple[str, str]]:
    """How often each of our names stands where one of theirs does."""
    votes: Counter[tuple[str, str]] = Counter()
    for tag, i1, i2, j1, j2 in SequenceMatcher(
        None, a, b, autojunk=False
    ).get_opcodes():
        if tag != "equal" and i2 - i1 != j2 - j1:
            continue
        for i, j in zip(range(i1, i2), range(j1, j2)):
            mine, our = theirs.lines[i].tokens, ours.lines[j].tokens
            matcher = SequenceMatcher(None, a[i], b[j], autojunk=False)
            for x, y, size in (
                matcher.get_matching_blocks() if matcher.ratio() > 0.6 else ()
            ):
                for k in range(size):
                    if a[i][x + k] == "_":
                        votes[our[y + k], mine[x + k]] += 2 if tag == "equal" else 1
    return votes


def _elect(votes: Counter[tuple[str, str]], ours: set[str]) -> dict[str, str]:
    """Their name for each of ours."""
    names: dict[str, str] = {}
    for (our, their), _count in sorted(
        votes.items(), key=lambda v: (-v[1], v[0][0] != v[0][1], v[0])
    ):
        if our in ours and our not in names:
            names[our] = their
    return names


def _renamed(text: str, names: dict[str, str]) -> str:
    return re.sub(r"(?<!pygame\.)\b\w+\b(?!=\w)", lambda m: names.get(m[0], m[0]), text)
