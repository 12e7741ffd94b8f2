"""Lines on the wrong side of the game's loops, or in the wrong order for pygame."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    CHANCE,
    DRAWING,
    SHOWING,
    Code,
    blocks,
    called,
    is_stored,
    last_line,
    slot,
    slots,
    within,
)
from snake_course.diagnosis.leads import FAIR, STRONG, SURE, Lead, Slip
from snake_course.messages import N_

EACH_FRAME = DRAWING | SHOWING | {"tick"}
EVENT_TYPES = ("QUIT", "KEYDOWN", "KEYUP")

WHICH_LOOP = N_("Which lines should run once, and which in every frame?")
RESET = Slip(
    STRONG,
    WHICH_LOOP,
    N_("This is inside the loop, so `{name}` starts afresh in every frame."),
)
AGAIN = Slip(
    STRONG,
    WHICH_LOOP,
    N_("This chooses by chance, and runs again and again while the game goes on."),
    "food",
)
QUITS = Slip(
    STRONG,
    WHICH_LOOP,
    N_("pygame is switched off here, and the loop goes on using it."),
)
TOO_LATE = Slip(
    STRONG,
    WHICH_LOOP,
    N_("This comes after the loop, so it runs only when the game has ended."),
)
TOO_SOON = Slip(
    FAIR,
    WHICH_LOOP,
    N_("This comes before the loop, so it runs once and never again."),
)
PER_EVENT = Slip(
    STRONG,
    N_("Which lines should run for each event, and which once in each frame?"),
    N_(
        "This is indented under the `for` on line {line}. So it runs once for each "
        "event, and not at all in a frame that has none."
    ),
)
ONLY_IF = Slip(
    STRONG,
    N_("Which lines must run in every frame, whatever state the game is in?"),
    N_(
        "This runs only while `{test}` is true. At other times a frame goes without it."
    ),
)
SECOND_READER = Slip(
    STRONG,
    N_("How many times in a frame does your program fetch the events?"),
    N_(
        "Line {line} fetches the events too. Each event is given out only once, so "
        "one of the two never sees it."
    ),
)
WRONG_PART = Slip(
    SURE,
    N_("An event has a type, and a key event has a key too. Which do you test?"),
    N_("`{code}` is never {other}, so this test is always false."),
)
NO_KEY = Slip(
    FAIR,
    N_("Does every event have a key?"),
    N_("`{code}` is read for any event, but only the events of keys have it."),
)
COVERS = Slip(
    STRONG,
    N_("In what order are things drawn? What is drawn last lies on top."),
    N_("This fills the whole window, and so paints over what line {line} has drawn."),
)
SHOWN_EARLY = Slip(
    STRONG,
    N_("Which comes first: drawing the picture, or showing it?"),
    N_("The picture is shown here, before line {line} has drawn its part."),
)


def event_loops(code: Code) -> list[ast.For]:
    """Each `for event in pygame.event.get()`."""
    return [loop for loop in code.every(ast.For) if called(loop.iter) == "event.get"]


def inside_the_loop(code: Code) -> Iterator[Lead]:
    """Setting up, or shutting down, in every frame."""
    if not (loop := code.main_loop):
        return
    resets = [one for one in loop.body if _sets_up(code, one, loop)]
    for one in resets:
        assert isinstance(one, ast.Assign)
        run: list[ast.stmt] = [one]
        for other in loop.body[loop.body.index(one) + 1 :]:
            if other not in resets:
                break
            run.append(other)
        name = code.source(one.targets[0])
        is_known = any(
            store.lineno < loop.lineno and code.scope(store) is code.scope(loop)
            for store in code.stores[slot(one.targets[0])]
        )
        edit = (
            edits.delete(code, one) if is_known else edits.move(code, run, loop, False)
        )
        yield RESET.at(one.lineno, edit, min(len(run), 2), name=name)
    for call in code.calls("quit"):
        one = code.statement(call)
        exits = any("exit" in code.does(other) for other in code.block(one))
        if loop in code.around(one, ast.While) and isinstance(call.func, ast.Attribute):
            if not exits and not isinstance(code.block(one)[-1], ast.Return):
                yield QUITS.at(one.lineno, edits.move(code, [one], loop))
                yield QUITS.at(one.lineno, edits.delete(code, one), 0.5)
            elif one in loop.body:
                tail = loop.body[loop.body.index(one) :]
                yield QUITS.at(one.lineno, edits.move(code, tail, loop))


def _sets_up(code: Code, statement: ast.stmt, loop: ast.While) -> bool:
    """Whether it gives a first value to something that should last."""
    if not isinstance(statement, ast.Assign):
        return False
    if code.does(statement) & {"Clock", "set_mode"}:
        return True
    changing = {slot(node) for node in ast.walk(loop) if is_stored(node)}
    if changing & set(slots(statement.value)) or code.does(statement) & {
        *("tick", "get_ticks", "get_pressed", "render", "event.get", "time")
    }:
        return False
    names = [name for name in slots(statement.targets[0]) if name != "self"]
    others = [s for n in names for s in code.stores[n] if s.lineno != statement.lineno]
    return bool(others) or isinstance(statement.value, ast.List | ast.Call)


def chance_in_every_frame(code: Code) -> Iterator[Lead]:
    """Something placed by chance, under no `if`, in what the loop runs."""
    if not (loop := code.main_loop):
        return
    bodies = [loop.body]
    for body in bodies:
        for one in body:
            if (
                not isinstance(one, ast.Expr | ast.Assign)
                or not code.does(one) & CHANCE
            ):
                continue
            function = code.target(one)
            if function and not any(
                called(c) in CHANCE for c in within(function, ast.Call)
            ):
                bodies += [function.body] if function.body not in bodies else []
                continue
            yield AGAIN.at(one.lineno, edits.delete(code, one))
            starts = [
                f for s in code.block(loop) if s is not loop and (f := code.target(s))
            ]
            for anchor in [loop, *(start.body[-1] for start in starts)]:
                is_last = isinstance(anchor, ast.Return | ast.While)
                yield AGAIN.at(
                    one.lineno, edits.move(code, [one], anchor, not is_last), 0.7
                )


def outside_the_loop(code: Code) -> Iterator[Lead]:
    """Drawing or ticking before the loop, or after it."""
    if not (loop := code.main_loop):
        return
    block = code.block(loop)
    before, after = block[: block.index(loop)], block[block.index(loop) + 1 :]
    for count, one in enumerate(after, 1):
        if code.does(one) & EACH_FRAME and not isinstance(one, ast.FunctionDef):
            edit = edits.move(code, after[:count], loop.body[-1])
            is_last = not any(code.does(other) & EACH_FRAME for other in after[count:])
            yield TOO_LATE.at(after[0].lineno, edit, 1 if is_last else 0.2)
    drawers = [one for one in loop.body if code.does(one) & DRAWING]
    for one in before:
        if isinstance(one, ast.Expr | ast.Assign) and drawers:
            if code.does(one) & (EACH_FRAME | {"render", "get_pressed", "get_ticks"}):
                is_input = code.does(one) & {"tick", "get_pressed", "get_ticks"}
                anchor = loop.body[0] if is_input else drawers[0]
                yield TOO_SOON.at(one.lineno, edits.move(code, [one], anchor, False))


def under_the_events(code: Code) -> Iterator[Lead]:
    """The work of a frame, indented into the loop over the events."""
    for loop in event_loops(code):
        event = slot(loop.target)
        block = loop.body
        while True:
            tail: list[ast.stmt] = []
            for one in reversed(block[1:]):
                if event in slots(one):
                    break
                tail.insert(0, one)
            is_framework = any(code.does(one) & EACH_FRAME for one in tail)
            if tail and (block is loop.body or is_framework):
                edit = edits.move(code, tail, loop)
                yield PER_EVENT.at(tail[0].lineno, edit, line=loop.lineno)
            if not isinstance(block[-1], ast.If):
                break
            block = blocks(block[-1])[-1]


def under_a_test(code: Code) -> Iterator[Lead]:
    """Reading the events, ticking or showing the frame, but only if a test is true."""
    for branch in code.main_loop.body if code.main_loop else ():
        if not isinstance(branch, ast.If) or branch.orelse or len(branch.body) < 2:
            continue
        for index, one in enumerate(branch.body):
            fields = {"test": code.source(branch.test)}
            if code.does(one) & {"event.get", "tick"}:
                edit = edits.move(code, [one], branch, after=index > 0)
                yield ONLY_IF.at(one.lineno, edit, **fields)
            elif index and code.does(one) & DRAWING:
                if not code.does(branch.body[index - 1]) & DRAWING:
                    edit = edits.move(code, branch.body[index:], branch)
                    yield ONLY_IF.at(one.lineno, edit, **fields)
            elif code.does(one) & SHOWING:
                yield ONLY_IF.at(one.lineno, edits.move(code, [one], branch), **fields)


def second_readers(code: Code) -> Iterator[Lead]:
    """Two calls of pygame.event.get() in one frame."""
    loops = event_loops(code)
    for first, second in zip(loops, loops[1:]):
        if code.block(first) is code.block(second) and len(slots(first.target)) == 1:
            last, stop = last_line(first), last_line(second)
            moved = code.lines[second.lineno : stop]
            passed = code.lines[last : second.lineno - 1]
            edit = edits.replace_lines(code, last + 1, stop, moved + passed)
            yield SECOND_READER.at(second.lineno, edit, line=first.lineno)
    for call in code.calls("event.get") if loops else ():
        one = code.statement(call)
        if isinstance(one, ast.Expr):
            edit = edits.delete(code, one)
            yield SECOND_READER.at(one.lineno, edit, line=loops[0].lineno)


def event_tests(code: Code) -> Iterator[Lead]:
    """`event.type == pygame.K_UP`, and its kin."""
    events = {slot(loop.target) for loop in event_loops(code)} | {"event"}
    for test in code.every(ast.Compare):
        left, right = test.left, test.comparators[0]
        owner = left.value if isinstance(left, ast.Attribute) else left
        if slot(owner) not in events:
            continue
        names, text = slots(right), code.source(left)
        is_type = any(name.upper() in EVENT_TYPES for name in names)
        is_key = any(name.startswith("K_") for name in names) or (
            isinstance(test.ops[0], ast.In) and bool(slot(right))
        )
        wanted = "type" if is_type else "key" if is_key else slot(left)
        other = f"`{code.source(right)}`"
        if slot(left) != wanted and slot(left) in ("type", "key", slot(owner)):
            edit = edits.replace(code, left, f"{code.source(owner)}.{wanted}")
            yield WRONG_PART.at(test.lineno, edit, code=text, other=other)
        elif is_type and slot(right) and not slot(right).isupper():
            edit = edits.rename(code, right, slot(right).upper())
            yield WRONG_PART.at(test.lineno, edit, code=text, other=other)
        elif isinstance(right, ast.Constant) and slot(left) in ("type", "key"):
            word = str(right.value)
            key = f"K_{word.lower() if len(word) == 1 else word.upper()}"
            meant = key if slot(left) == "key" else word.upper()
            if isinstance(right.value, str):
                edit = edits.replace(code, right, f"pygame.{meant}")
                yield WRONG_PART.at(test.lineno, edit, code=text, other=other)


def unguarded_keys(code: Code) -> Iterator[Lead]:
    """`event.key`, with no test of the event's type."""
    for loop in event_loops(code):
        event = slot(loop.target)
        for key in within(loop, ast.Attribute):
            tests = [one.test for one in code.around(key, ast.If)]
            guards = {name for test in tests for name in slots(test)}
            is_key = code.source(key) == f"{event}.key"
            if is_key and tests and not guards & {"KEYDOWN", "KEYUP"}:
                guarded = f"{event}.type == pygame.KEYDOWN and {code.source(tests[0])}"
                edit = edits.replace(code, tests[0], guarded)
                yield NO_KEY.at(key.lineno, edit, code=code.source(key))


def drawing_order(code: Code) -> Iterator[Lead]:
    """A fill after the drawing, or a flip before it."""
    screens = {
        slot(one.targets[0])
        for one in code.every(ast.Assign)
        if called(one.value) == "set_mode"
    } | {argument.arg for argument in code.every(ast.arg)}
    for call in code.calls("fill", *SHOWING):
        one = code.statement(call)
        block = code.block(one)
        drawers = [d for d in block if d is not one and code.does(d) & DRAWING]
        earlier = [drawer for drawer in drawers if drawer.lineno < one.lineno]
        later = drawers[len(earlier) :]
        if called(call) != "fill" and later:
            line = later[-1].lineno
            yield SHOWN_EARLY.at(
                one.lineno, edits.move(code, [one], later[-1]), line=line
            )
        elif called(call) == "fill" and earlier and len(call.args) == 1:
            if screens & set(slots(call.func)):
                line = earlier[-1].lineno
                is_spare = any("fill" in code.does(drawer) for drawer in earlier)
                first = edits.move(code, [one], earlier[0], after=False)
                yield COVERS.at(one.lineno, first, line=line)
                if is_spare:
                    yield COVERS.at(one.lineno, edits.delete(code, one), 2, line=line)


SMELLS = [
    inside_the_loop,
    chance_in_every_frame,
    outside_the_loop,
    under_the_events,
    under_a_test,
    second_readers,
    event_tests,
    unguarded_keys,
    drawing_order,
]
