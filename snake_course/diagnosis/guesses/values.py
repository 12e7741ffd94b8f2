"""Guesses at a wrong number, name, index or method, or at one that is left out."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    Code,
    called,
    is_stored,
    number,
    slot,
    slots,
    within,
    words,
)
from snake_course.diagnosis.leads import Lead, Slip
from snake_course.diagnosis.smells.gaps import spelt_at
from snake_course.diagnosis.smells.idle import ways_to_call
from snake_course.diagnosis.smells.names import unread
from snake_course.diagnosis.smells.ways import pointed, twins, way_of
from snake_course.messages import N_
from snake_course.sight.grid import WAYS

RULES_NUMBERS = (60, 1000, 10, 100, 50, 8, 2, 30)
CONFUSED = {
    **{"min": "max", "max": "min", "KEYUP": "KEYDOWN", "randint": "randrange"},
    **{"any": "all", "all": "any", "extend": "append", "K_KP_ENTER": "K_RETURN"},
    **{
        "topleft": "center",
        "center": "topleft",
        "popleft": "pop",
        "get_time": "get_fps",
    },
    **{"round": "int", "int": "round", "append": "appendleft", "type": "key"},
}

NUMBER = Slip(
    1,
    N_(
        "Compare your numbers with the lesson's. Counting starts at 0: is one out by 1?"
    ),
    N_("Look at the `{value}` in `{code}`."),
)
NAME = Slip(
    1,
    N_("Two of your names may be easy to mix up. Is each the one that you meant?"),
    N_("Look at whether `{value}` is what you meant in `{code}`."),
)
END = Slip(
    1,
    N_("At which end of each list are things added, and from which are they taken?"),
    N_("Look at which part of the list `{code}` works on."),
)
ORDER = Slip(
    1,
    N_("Are the values in each pair, and in each call, in the right order?"),
    N_("Look at the order of the values in `{code}`."),
)
KIND = Slip(
    1,
    N_("Print both things that you compare. `(3, 4)` is not equal to `[3, 4]`."),
    N_("Look at whether `{code}` is a list or a tuple."),
)
LEFT_OUT = Slip(
    1,
    N_("Is each value in the unit that it should be: cells or pixels, s or ms?"),
    N_("Look at whether `{code}` is the whole of what is needed here."),
)


def _line(code: Code, node: ast.expr) -> str:
    """The part of a line that gives a node its meaning."""
    holder = code.parent(node)
    return (
        code.source(holder)
        if isinstance(holder, ast.expr)
        else code.lines[node.lineno - 1]
    )


def constants(code: Code) -> dict[str, float | None]:
    """The settings at the top of the file, with their values if those are plain."""
    return {
        slot(one.targets[0]): number(one.value)
        for one in code.tree.body
        if isinstance(one, ast.Assign) and len(code.stores[slot(one.targets[0])]) == 1
        if number(one.value) is not None or isinstance(one.value, ast.BinOp)
    }


def numbers(code: Code) -> Iterator[Lead]:
    """Out by one, by a sign or by a nought; True for False; one word for another."""
    usual = Counter(number(one) for one in code.every(ast.Constant))
    for node in code.every(ast.expr):
        holder, value = code.parent(node), number(node)
        options: dict[object, float] = {}
        if isinstance(node, ast.Constant) and isinstance(node.value, bool):
            options = {not node.value: 0.05 if isinstance(holder, ast.Call) else 1}
        elif value is not None and number(holder) is None:
            if isinstance(holder, ast.Tuple) and len(holder.elts) == 3:
                continue  # a colour
            options = dict.fromkeys(RULES_NUMBERS, 0.04)
            options |= {n: 0.12 for n, _ in usual.most_common(8) if n and n > 2}
            options |= {value * 10: 0.15, -value: 0.3, 0: 0.15}
            options |= {value // 10 if value % 10 == 0 else value / 100: 0.15}
            options |= dict.fromkeys(
                [value + 1, value - 1], 0.5 if value < 25 else 0.03
            )
            if isinstance(holder, ast.Compare) and value == 0:
                options[60] = 0.4  # the height of the band
            if isinstance(holder, ast.Subscript | ast.Slice):
                options = {0: 0.8, -1: 0.6, 1: 0.5}
        for new, share in options.items():
            if new != value or value is None:
                edit = edits.replace(code, node, str(new))
                yield NUMBER.at(
                    node.lineno,
                    edit,
                    share,
                    value=code.source(node),
                    code=_line(code, node),
                )
        for way in WAYS if way_of(node) and not is_stored(node) else ():
            if way != way_of(node):
                fields = {"value": code.source(node), "code": _line(code, node)}
                yield NAME.at(node.lineno, pointed(code, node, way), 0.3, **fields)


def _kin(code: Code) -> dict[str, Counter[str]]:
    """For each name, the others that are used like it, and how much like."""
    kin: dict[str, Counter[str]] = {
        name: Counter() for name in code.loads | code.stores
    }
    own = sorted(
        {n for n in kin if code.stores.get(n)} | {a.arg for a in code.every(ast.arg)}
    )
    for a, b in combinations([*own, *code.functions], 2):
        if (set(words(a)) & set(words(b))) - {
            "colour",
            "color",
        } and a.isupper() == b.isupper():
            if (a in code.functions) == (b in code.functions):
                kin.setdefault(a, Counter())[b] = kin.setdefault(b, Counter())[a] = 2
    for node in [
        *code.every(ast.Assign),
        *code.every(ast.Compare),
        *code.every(ast.Call),
    ]:
        parts = [*getattr(node, "targets", ()), *getattr(node, "comparators", ())]
        parts += [getattr(node, "value", node), getattr(node, "left", node)]
        parts += (
            node.args
            if called(node) in ("min", "max") and isinstance(node, ast.Call)
            else []
        )
        for a, b in combinations([slot(p) for p in parts if slot(p) in own], 2):
            kin[a][b] = kin[b][a] = 3
    for name in own:
        kin.setdefault(name, Counter()).update(dict.fromkeys(twins(code, name), 3))
    return kin


def names(code: Code) -> Iterator[Lead]:
    """One name for another: its twin, its kin, or one that is never used."""
    kin, settings = _kin(code), constants(code)
    spare = [
        name
        for name in unread(code)
        if not isinstance(code.statement(code.stores[name][0]), ast.For)
    ]
    spare += [
        name for name in code.functions if not code.loads[name] and name[0] != "_"
    ]
    for node in code.every(ast.expr):
        name, holder = slot(node), code.parent(node)
        options = {
            other: 0.2 * closeness for other, closeness in kin.get(name, {}).items()
        }
        if name in CONFUSED:
            options[CONFUSED[name]] = 5 if name == "KEYUP" else 0.7
        if name in settings and not is_stored(node):
            options = dict.fromkeys(settings, 0.06) | options
        is_value = (
            code.stores.get(name) or number(node) is not None
        ) and not is_stored(node)
        if is_value and not isinstance(holder, ast.Attribute):
            options = dict.fromkeys(settings if not name else (), 0.03) | options
            options |= {other: 0.15 + 6 * options.get(other, 0) for other in spare}
        if is_value and isinstance(node, ast.Name):
            scope = code.scope(node)
            near = (
                {a.arg for a in within(scope, ast.arg)}
                if scope is not code.tree
                else set()
            )
            near |= {
                slot(n)
                for n in within(scope, ast.Name)
                if is_stored(n) and abs(n.lineno - node.lineno) < 8
            }
            options = dict.fromkeys(sorted(near), 0.05) | options
        if name in settings and not is_stored(node):
            options |= {
                f: 0.1 + 0.7 * bool(name in slots(code.functions[f]))
                for f in code.functions
                if any(r.value for r in within(code.functions[f], ast.Return))
            }
        for other, share in options.items():
            for edit in _in_place_of(code, node, other) if other != name else ():
                fields = {"value": code.source(node), "code": _line(code, node)}
                yield NAME.at(node.lineno, edit, share, **fields)


def _in_place_of(code: Code, node: ast.expr, other: str) -> Iterator[edits.Edit]:
    name = slot(node)
    if other in code.functions and name not in code.functions:
        owner = (
            "self."
            if isinstance(code.parent(code.functions[other]), ast.ClassDef)
            else ""
        )
        if code.scope(node) is not code.functions[other] and not is_stored(node):
            for given in ways_to_call(code, other, node)[:1]:
                yield edits.replace(code, node, owner + other + given)
    elif other in code.visible(node) and (
        isinstance(node, ast.Name) or not is_stored(node)
    ):
        yield edits.replace(code, node, other)
    elif name in CONFUSED or name in code.functions:
        yield edits.rename(code, node, other)
    elif (
        name
        and not isinstance(node, ast.Name)
        and any(
            not isinstance(s, ast.Name)
            or isinstance(code.parent(code.statement(s)), ast.ClassDef)
            for s in code.stores[other]
        )
    ):
        yield edits.rename(code, node, other)
    elif spelling := spelt_at(code, other, code.statement(node)):
        yield edits.replace(code, node, spelling)


def list_ends(code: Code) -> Iterator[Lead]:
    """The head for the tail, or the whole list for all but one end."""
    for node in code.every(ast.expr):
        holder, text = code.parent(node), code.source(node)
        options: dict[str, float] = {}
        match node:
            case ast.Call(ast.Attribute(owner, "pop"), given):
                ends = ["", "0"] if not given or number(given[0]) != 0 else [""]
                options = {f"{code.source(owner)}.pop({end})": 3 for end in ends}
                options[f"{code.source(owner)}[0]"] = 0.05
            case ast.Call(ast.Attribute(owner, "append"), [item]):
                options = {f"{code.source(owner)}.insert(0, {code.source(item)})": 1.2}
            case ast.Call(ast.Attribute(owner, "insert"), [_, item]):
                options = {f"{code.source(owner)}.append({code.source(item)})": 0.8}
            case ast.Subscript(owner, ast.Slice()):
                options = {
                    code.source(owner) + part: 2 for part in ("", "[:-1]", "[1:]")
                }
            case ast.Subscript(owner, index) if number(index) == 0 and not is_stored(
                node
            ):
                options = {f"{code.source(owner)}.pop(0)": 0.3}
            case _ if slot(node) and code.stores.get(slot(node)):
                is_searched = isinstance(holder, ast.Compare) and isinstance(
                    holder.ops[0], ast.In
                )
                if (
                    is_searched and node is not vars(holder)["left"]
                ) or node is getattr(holder, "iter", 0):
                    options = {f"{text}[:-1]": 1, f"{text}[1:]": 0.7}
        for new, share in options.items():
            if new != text:
                yield END.at(
                    node.lineno, edits.replace(code, node, new), share, code=text
                )


def pairs(code: Code) -> Iterator[Lead]:
    """Two values the wrong way round, or in the wrong kind of brackets."""
    for node in code.every(ast.expr):
        parts = node.args if isinstance(node, ast.Call) else getattr(node, "elts", [])
        text = code.source(node)
        for a, b in zip(parts, parts[1:]):
            edit = edits.replace_all(code, [(a, code.source(b)), (b, code.source(a))])
            share = 0.6 if len(parts) == 2 or called(node) in code.functions else 0.15
            yield ORDER.at(node.lineno, edit, share, code=text)
        if (
            isinstance(node, ast.Tuple | ast.List)
            and len(parts) == 2
            and not is_stored(node)
        ):
            inner = ", ".join(map(code.source, parts))
            other = f"({inner})" if isinstance(node, ast.List) else f"[{inner}]"
            cells = [
                type(one)
                for one in code.every(ast.expr)
                if len(getattr(one, "elts", ())) == 2 and not is_stored(one)
            ]
            share = (
                0.1
                if ast.List not in cells
                else 2
                if isinstance(node, ast.List)
                else 0.8
            )
            yield KIND.at(
                node.lineno, edits.replace(code, node, other), share, code=text
            )


def omissions(code: Code) -> Iterator[Lead]:
    """A value that lacks a term, a factor, an attribute or a look-up."""
    settings, spare = constants(code), unread(code)
    sizes = [
        n
        for n in settings
        if re.search("cell|size|tile|block|side|grid|hud|bar|band|top", n, re.I)
    ]
    sums = [
        f
        for f, one in code.functions.items()
        if any(
            isinstance(r.value, ast.BinOp | ast.Call | ast.Name)
            for r in within(one, ast.Return)
        )
    ]
    tables = [
        code.source(one.targets[0])
        for one in code.every(ast.Assign)
        if isinstance(one.value, ast.Dict)
    ]
    for node in code.every(ast.expr):
        holder, text = code.parent(node), code.source(node)
        if (
            is_stored(node)
            or isinstance(holder, ast.Attribute | ast.Subscript | ast.Expr)
            or node is getattr(holder, "func", 0)
        ):
            continue
        options: dict[str, float] = {}
        is_sum = isinstance(node, ast.BinOp)
        if slot(node) in settings or is_sum or called(node) == "len":
            is_bound = isinstance(holder, ast.Compare) or called(holder) in (
                "randint",
                "range",
                "min",
                "max",
                *code.functions,
            )
            if not isinstance(holder, ast.BinOp):
                options |= {
                    f"{text} - 1": 0.8 * is_bound,
                    f"{text} + 1": 0.05 + 0.25 * (is_sum or is_bound),
                }
                for size in sizes or ["30", "60"]:
                    options |= {
                        f"{text} - {size}": 0.4 * is_bound,
                        f"{text} + {size}": 0.25 if is_sum else 0.03,
                    }
        if isinstance(holder, ast.Assign | ast.AugAssign | ast.Tuple | ast.BinOp) and (
            slot(node) or is_sum or number(node)
        ):
            is_step = isinstance(holder, ast.AugAssign) or slot(node) in settings
            factors = dict.fromkeys(sizes, 0.04) | {
                n: 0.6 for n in spare if n in settings or n in code.visible(node)
            }
            for name in sums if is_step else ():
                owner = (
                    "self."
                    if isinstance(code.parent(code.functions[name]), ast.ClassDef)
                    else ""
                )
                factors |= {
                    owner + name + given: 0.3
                    for given in ways_to_call(code, name, node)[:1]
                }
            options |= {
                f"{text} * {factor}": share for factor, share in factors.items()
            }
        if called(node) in ("tick", "get_time") or text in code.made_by("tick"):
            options[f"{text} / 1000"] = 0.1 if "1000" in code.text else 12
        if slot(node) == "key" and not isinstance(holder, ast.Compare):
            options |= {f"{table}[{text}]": 2 for table in tables}
        if isinstance(holder, ast.Compare) and code.stores.get(slot(node)):
            owned = {
                a.attr
                for use in code.loads[slot(node)]
                if isinstance(a := code.parent(use), ast.Attribute)
                and code.stores.get(a.attr)
            }
            options |= {f"{text}.{attribute}": 3 for attribute in sorted(owned)}
            options |= {f"{text}[0]": 0.1, f"tuple({text})": 0.03}
        for new, share in options.items():
            if share:
                yield LEFT_OUT.at(
                    node.lineno, edits.replace(code, node, new), share, code=text
                )


GUESSES = [numbers, names, list_ends, pairs, omissions]
