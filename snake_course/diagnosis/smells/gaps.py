"""Lines that every Snake needs, and that this one lacks."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    CHANCE,
    DRAWING,
    SHOWING,
    Code,
    called,
    is_stored,
    last_line,
    number,
    slot,
    slots,
    within,
    words,
)
from snake_course.diagnosis.leads import FAIR, STRONG, SURE, Lead, Slip
from snake_course.diagnosis.smells.idle import ways_to_call
from snake_course.diagnosis.smells.names import unread
from snake_course.messages import N_

NEVER_CALLED = Slip(
    STRONG,
    N_("`def` only teaches Python a function. Is each of yours also called?"),
    N_("`{name}` is defined on line {line}, but nothing calls it."),
)
CALLS_ITSELF = Slip(
    SURE,
    NEVER_CALLED.question,
    N_("This call is indented, so it is part of `{name}`. Nothing starts `{name}`."),
)
EVERY_FRAME = N_(
    "A frame reads the events, clears, draws, shows the picture and waits. "
    "Does yours do all five?"
)
NO_FLIP = Slip(STRONG, EVERY_FRAME, N_("The loop draws, but never shows the picture."))
NO_TICK = Slip(STRONG, EVERY_FRAME, N_("Nothing in the loop waits for a clock."))
NO_FILL = Slip(STRONG, EVERY_FRAME, N_("Nothing in the loop clears the last picture."))
NO_EVENTS = Slip(STRONG, EVERY_FRAME, N_("Nothing in the loop fetches the events."))
NO_BLIT = Slip(
    STRONG,
    N_("`render` makes a picture of a text. How does that get onto the screen?"),
    N_("`{name}` holds a picture, but nothing copies it to the screen."),
)
NO_POP = Slip(
    STRONG,
    N_("In each step the snake gets a new head. What keeps it the same length?"),
    N_("Line {line} adds to `{name}`, and nothing ever takes from it."),
)
NOT_SPENT = Slip(
    STRONG,
    N_("When enough time has passed for a step, what happens to that time?"),
    N_(
        "Once `{code}` is true it stays true, because nothing under it changes "
        "`{name}`."
    ),
)
NOT_RESET = Slip(
    FAIR,
    N_("List all that changes during a game. Does a restart put each of them back?"),
    N_("`{name}` changes during a game, and this restart leaves it as it was."),
    "restart",
)
FROZEN = Slip(
    FAIR,
    N_("Is there a variable that should change during the game, and never does?"),
    N_("`{name}` gets its value on line {line}, and nothing in the game changes it."),
)
UNTOUCHED = Slip(
    FAIR,
    N_("When the head reaches something, what should become of that thing?"),
    N_("Nothing under `{code}` changes `{name}`."),
    "food",
)


def never_called(code: Code) -> Iterator[Lead]:
    """A function that nothing uses, tried at the likely places."""
    for function in code.every(ast.FunctionDef):
        name, uses = function.name, code.uses(function)
        inner = [use for use in uses if function in code.around(use, ast.FunctionDef)]
        if len(inner) < len(uses) or name.startswith("__") or function.decorator_list:
            continue
        for statement in map(code.statement, inner):
            edit = edits.move(code, [statement], function)
            yield CALLS_ITSELF.at(statement.lineno, edit, name=name)
        for anchor, after, share in _places_for(code, function) if not inner else ():
            for call in _calls_of(code, function, anchor):
                edit = edits.insert(code, anchor, call, after)
                line = last_line(anchor) if after else anchor.lineno
                yield NEVER_CALLED.at(
                    line, edit, share, name=name, line=function.lineno
                )


def _places_for(
    code: Code, function: ast.FunctionDef
) -> Iterator[tuple[ast.stmt, bool, float]]:
    """Each statement beside which a call may go, whether after it, and how likely."""
    does = code.does(function)
    if "set_mode" in does or function in code.around(
        code.main_loop or function, ast.FunctionDef
    ):
        yield code.tree.body[-1], True, 2
        return
    draws = bool(does & DRAWING)
    ours = {word for name in slots(function) for word in words(name)}
    for one in code.statements:
        block, scope = code.block(one), code.scope(one)
        if scope is function or isinstance(
            one, ast.FunctionDef | ast.ClassDef | ast.Return
        ):
            continue
        in_loop = bool(code.main_loop and block is code.main_loop.body)
        neighbours = [bool(code.does(other) & DRAWING) for other in block]
        if draws and any(neighbours) and not code.does(one) & SHOWING:
            is_last = not any(neighbours[block.index(one) + 1 :])
            yield one, True, min(sum(neighbours), 4) / 8 * (1 if is_last else 0.6)
        elif not draws and in_loop and neighbours[block.index(one)]:
            yield one, False, 0.6 / (1 + sum(neighbours[: block.index(one)])) ** 2
        elif not draws and not any(neighbours) and code.outer(one):
            theirs = {word for name in slots(one) for word in words(name)}
            is_call = code.target(one) is not None
            yield one, True, 0.03 * (1 + min(len(ours & theirs), 3)) * (1 + 2 * is_call)


def _calls_of(code: Code, function: ast.FunctionDef, place: ast.stmt) -> list[str]:
    owners, holder = [""], code.parent(function)
    if isinstance(holder, ast.ClassDef):
        made = [
            one for one in code.every(ast.Assign) if called(one.value) == holder.name
        ]
        owners = ["self."] * (holder in code.around(place, ast.ClassDef)) or [
            f"{code.source(one.targets[0])}."
            for one in made[:1]
            if set(map(slot, within(one.targets[0], ast.Name))) <= code.visible(place)
        ]
    brackets = ways_to_call(code, function.name, place)
    return [f"{owner}{function.name}{given}" for owner in owners for given in brackets]


def frame_parts(code: Code) -> Iterator[Lead]:
    """A loop with no flip, tick, fill or events."""
    if not (loop := code.main_loop):
        return
    does, last = code.does(loop), loop.body[-1]
    pygame = next((a.asname for a in code.every(ast.alias) if a.name == "pygame"), None)
    pygame = pygame or "pygame"
    drawers = [one for one in loop.body if code.does(one) & DRAWING]
    if drawers and not does & SHOWING:
        edit = edits.insert(code, drawers[-1], f"{pygame}.display.flip()")
        yield NO_FLIP.at(last_line(drawers[-1]), edit)
    if not does & {"tick", "tick_busy_loop", "wait", "delay", "sleep"}:
        for clock in code.made_by("Clock"):
            edit = edits.insert(code, last, f"{clock}.tick(60)")
            yield NO_TICK.at(last_line(last), edit)
    if not does & {"event.get", "poll", "wait"}:
        yield NO_EVENTS.at(loop.lineno, None)
    if drawers and "fill" not in does:
        first = drawers[0]
        while function := code.target(first):
            inner = [one for one in function.body if code.does(one) & DRAWING]
            if len(drawers) > 1 or not inner or inner[0] is first:
                break
            first, drawers = inner[0], inner
        colours = [name for name in unread(code) if _is_colour(code, name)]
        for screen in _screens(code, first):
            fill = f"{screen}.fill({next(iter(colours), (0, 0, 0))})"
            yield NO_FILL.at(first.lineno, edits.insert(code, first, fill, after=False))


def _is_colour(code: Code, name: str) -> bool:
    value = getattr(code.statement(code.stores[name][0]), "value", None)
    return isinstance(value, ast.Tuple) and len(value.elts) == 3


def _screens(code: Code, place: ast.stmt) -> list[str]:
    """What the surface that is drawn on is called at a place."""
    near = [c for c in within(code.scope(place), ast.Call) if called(c) in DRAWING]
    names = [code.source(c.args[0]) for c in near if called(c) == "rect" and c.args]
    return [*dict.fromkeys(code.made_by("set_mode") + names)][:2]


def unshown_texts(code: Code) -> Iterator[Lead]:
    """A text that is rendered, and never blitted."""
    for one in code.every(ast.Assign):
        name = code.source(one.targets[0])
        uses = [code.statement(use) for use in code.loads[slot(one.targets[0])]]
        if called(one.value) == "render" and not any(
            "blit" in code.does(u) for u in uses
        ):
            anchor = next((u for u in uses[::-1] if u in code.block(one)), one)
            places = [
                code.source(use.targets[0])
                for use in uses
                if isinstance(use, ast.Assign)
            ]
            for screen in _screens(code, one):
                blit = f"{screen}.blit({name}, {next(iter(places), (10, 15))})"
                edit = edits.insert(code, anchor, blit)
                yield NO_BLIT.at(last_line(anchor), edit, name=name)


def growing_lists(code: Code) -> Iterator[Lead]:
    """A list that gets a new head, and never loses a tail."""
    shortened = {
        slot(getattr(c.func, "value", c)) for c in code.calls("pop", "popleft")
    }
    shortened |= {name for one in code.every(ast.Delete) for name in slots(one)}
    for call in code.calls("insert", "append", "appendleft"):
        one, owner = code.statement(call), getattr(call.func, "value", call)
        if slot(owner) in shortened or any(code.around(call, ast.For)):
            continue
        if len(code.stores[slot(owner)]) > 3 or not code.outer(one):
            continue
        name = code.source(owner)
        pop = f"{name}.pop({'0' if called(call) == 'append' else ''})"
        fields = {"name": name, "line": one.lineno}
        yield NO_POP.at(one.lineno, edits.insert(code, one, pop), 0.8, **fields)
        for later in code.block(one)[code.block(one).index(one) :]:
            if isinstance(later, ast.If) and "else:" not in code.source(later):
                edit = edits.insert(code, later, f"else:\n{edits.one_level(code)}{pop}")
                yield NO_POP.at(last_line(later), edit, **fields)


def changed_by(code: Code, nodes: list[ast.stmt]) -> set[str]:
    """What some statements assign, themselves or through the program's functions."""
    parts = [part for node in nodes for part in code.reach(node)]
    return {slot(one) for part in parts for one in ast.walk(part) if is_stored(one)}


def unspent_time(code: Code) -> Iterator[Lead]:
    """`if timer >= STEP:`, with nothing under it that takes the time off."""
    added = {slot(one.target) for one in code.every(ast.AugAssign)}
    added |= {
        slot(one.targets[0])
        for one in code.every(ast.Assign)
        if slot(one.targets[0]) in slots(one.value)
    }
    guards: list[ast.If | ast.While] = [*code.every(ast.If), *code.every(ast.While)]
    for one in guards:
        for test in within(one.test, ast.Compare):
            left, limit = test.left, code.source(test.comparators[0])
            if not isinstance(test.ops[0], ast.Gt | ast.GtE):
                continue
            if isinstance(left, ast.BinOp) and isinstance(left.op, ast.Sub):
                timer = left.right
                mend = f"{code.source(timer)} = {code.source(left.left)}"
            elif slot(left) in added:
                timer, mend = left, f"{code.source(left)} -= {limit}"
            else:
                continue
            changed = changed_by(code, one.body)
            if slot(timer) and slot(timer) not in changed and len(changed) > 1:
                edit = edits.insert(code, one.body[0], mend, after=False)
                fields = {"code": code.source(test), "name": code.source(timer)}
                yield NOT_SPENT.at(one.lineno, edit, **fields)


def partial_restarts(code: Code) -> Iterator[Lead]:
    """A restart that sets most of the game's variables afresh, but not all."""
    for branch in code.every(ast.If):
        if not {"K_r", "K_RETURN"} & set(slots(branch.test)):
            continue
        reset, block = changed_by(code, branch.body), branch.body
        if function := code.target(block[0]):
            block = function.body
        for name, stores in code.stores.items() if len(reset) > 1 else ():
            is_list = any(name in slots(c.func) for c in code.calls("append", "insert"))
            first = code.statement(stores[0]) if stores else None
            if (
                name in reset
                or len(stores) + is_list < 2
                or not isinstance(first, ast.Assign)
            ):
                continue
            if (
                code.outer(first)
                and getattr(code.outer(first), "name", "") != "__init__"
            ):
                if code.block(first) is not code.block(code.main_loop or first):
                    continue
            text = code.source(first)
            if function and isinstance(stores[0], ast.Name):
                text = f"global {name}\n{text}"
            edit = edits.insert(
                code, block[-1], text, not isinstance(block[-1], ast.Return)
            )
            yield NOT_RESET.at(last_line(block[-1]), edit, name=code.source(stores[0]))


def branches(code: Code) -> Iterator[tuple[ast.If, ast.stmt]]:
    """Each `if`, with the statement after which a line would be added to it."""
    for branch in code.every(ast.If):
        plain = [one for one in branch.body if not isinstance(one, ast.If | ast.Return)]
        if (plain or branch.body)[-1] in code.statements:
            yield branch, (plain or branch.body)[-1]


def add_to(code: Code, anchor: ast.stmt, text: str) -> edits.Edit:
    """A new line at a place that `branches` gave."""
    return edits.insert(code, anchor, text, not isinstance(anchor, ast.If | ast.Return))


def frozen_variables(code: Code) -> Iterator[Lead]:
    """A score that is never raised, or a flag that is never set."""
    for name, stores in list(code.stores.items()):
        values = [getattr(code.statement(store), "value", None) for store in stores]
        kinds = {ast.dump(value) if value else "" for value in values}
        if len(kinds) != 1 or name.isupper() or not code.loads[name]:
            continue
        if not isinstance(value := values[0], ast.Constant) or value.value not in (
            0,
            1,
        ):
            continue
        if number(value) == 1:
            continue
        is_flag = isinstance(value.value, bool)
        changes = [f"= {not value.value}"] if is_flag else ["+= 10", "+= 1"]
        for branch, anchor in branches(code):
            target = spelt_at(code, name, anchor)
            for change in changes if target and name not in slots(branch.test) else ():
                edit = add_to(code, anchor, f"{target} {change}")
                fields = {"name": target, "line": stores[0].lineno}
                yield FROZEN.at(last_line(anchor), edit, 0.25, **fields)


def spelt_at(code: Code, name: str, place: ast.stmt) -> str:
    """`score`, `self.score` or `game.score`: whichever can be assigned at a place."""
    scope = code.scope(place)
    shared = {one for line in within(scope, ast.Global) for one in line.names}
    for use in [*code.stores[name], *code.loads[name]]:
        if isinstance(use, ast.Name):
            if name in shared or any(code.scope(s) is scope for s in code.stores[name]):
                return name
        elif set(map(slot, within(use, ast.Name))) <= code.visible(place):
            return code.source(use)
    return ""


def things_left_lying(code: Code) -> Iterator[Lead]:
    """`if head == food:`, with nothing under it that moves the food."""
    for branch, anchor in branches(code):
        tests = [
            t for t in within(branch.test, ast.Compare) if isinstance(t.ops[0], ast.Eq)
        ]
        sides = [part for test in tests for part in (test.left, *test.comparators)]
        sides = [
            s.value if isinstance(s, ast.Subscript) and not slot(s) else s
            for s in sides
        ]
        sides += [
            s.value
            for s in sides
            if isinstance(s, ast.Attribute)
            and len(code.stores[slot(s.value)]) > 1
            and slot(s) in ("pos", "position")
        ]
        things = {slot(side) for side in sides if code.stores.get(slot(side))}
        things -= changed_by(code, branch.body) | {"event"}
        for name in sorted(things) if "key" not in slots(branch.test) else ():
            for text in _ways_to_set(code, name, anchor):
                fields = {"code": code.source(branch.test), "name": name}
                yield UNTOUCHED.at(
                    last_line(anchor), add_to(code, anchor, text), **fields
                )


def _ways_to_set(code: Code, name: str, place: ast.stmt) -> list[str]:
    """Lines like those with which the program places something, or clears it."""
    found = []
    for store in code.stores[name]:
        one, scope = code.statement(store), code.scope(store)
        if not isinstance(one, ast.Assign) or one.targets[0] is not store:
            continue
        by_chance = any(called(call) in CHANCE for call in within(scope, ast.Call))
        is_none = isinstance(one.value, ast.Constant) and one.value.value is None
        if (code.does(one) & CHANCE or is_none) and (
            target := spelt_at(code, name, place)
        ):
            if set(map(slot, within(one.value, ast.Name))) <= {
                *code.visible(place),
                *code.functions,
                "random",
            }:
                found.append(f"{target} = {code.source(one.value)}")
        if (
            by_chance
            and isinstance(scope, ast.FunctionDef)
            and scope is not code.scope(place)
        ):
            found += _calls_of(code, scope, place) if scope.name != "__init__" else []
    return [*dict.fromkeys(found)]


SMELLS = [
    never_called,
    frame_parts,
    unshown_texts,
    growing_lists,
    unspent_time,
    partial_restarts,
    frozen_variables,
    things_left_lying,
]
