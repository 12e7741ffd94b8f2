"""Lines that every frame needs, and that this program lacks."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import (
    SHOWING,
    Code,
    called,
    last_line,
    name_of,
    within,
)
from snake_course.diagnosis.leads import STRONG, Lead, Slip
from snake_course.diagnosis.reading.nodes import drawers
from snake_course.diagnosis.reading.variables import first_value, unread
from snake_course.messages import N_

EVERY_FRAME = N_(
    "In each frame, a game reads the events, clears the window, draws, shows the "
    "picture and waits. Does yours do all five?"
)
NO_FLIP = Slip(STRONG, EVERY_FRAME, N_("The loop draws, but never shows the picture."))
NO_TICK = Slip(STRONG, EVERY_FRAME, N_("Nothing in the loop waits for a clock."))
NO_RATE = Slip(
    STRONG, EVERY_FRAME, N_("`{code}` is given no frame rate, so it does not wait.")
)
NO_FILL = Slip(STRONG, EVERY_FRAME, N_("Nothing in the loop clears the last picture."))
NO_LOOP = Slip(
    STRONG,
    N_("What makes a game draw one frame after another?"),
    N_("The program has no `while` loop, so it gets to its end after one frame."),
)
NO_EVENTS = Slip(STRONG, EVERY_FRAME, N_("Nothing in the loop fetches the events."))
NO_BLIT = Slip(
    STRONG,
    N_("`render` makes a picture of a text. How does that get onto the screen?"),
    N_("`{name}` holds a picture, but nothing copies it to the screen."),
)


def frame_parts(code: Code) -> Iterator[Lead]:
    """A loop with no flip, tick, fill or events."""
    if not (loop := code.main_loop):
        if (reads := code.calls("event.get")) and not code.every(ast.While):
            yield NO_LOOP.at(reads[0].lineno, None)
        return
    does, last, drawing = code.does(loop), loop.body[-1], drawers(code, loop.body)
    if drawing and not does & SHOWING:
        edit = edits.insert(code, drawing[-1], f"{_pygames_name(code)}.display.flip()")
        yield NO_FLIP.at(last_line(drawing[-1]), edit)
    if not does & {"tick", "tick_busy_loop", "wait", "delay", "sleep"}:
        for clock in code.made_by("Clock"):
            edit = edits.insert(code, last, f"{clock}.tick(60)")
            yield NO_TICK.at(last_line(last), edit)
    if not does & {"event.get", "poll", "wait"}:
        for line in loop.lineno, *(one.lineno for one in code.calls("get_pressed")):
            yield NO_EVENTS.at(line, None)
    if drawing and "fill" not in does:
        first = _first_to_draw(code, drawing)
        for screen in _screens(code, first):
            fill = f"{screen}.fill({_background(code)})"
            yield NO_FILL.at(first.lineno, edits.insert(code, first, fill, after=False))


def unpaced_ticks(code: Code) -> Iterator[Lead]:
    """`clock.tick()`."""
    for call in code.calls("tick"):
        if not call.args and not call.keywords and not code.callee(call):
            edit = edits.replace(code, call, f"{code.source(call.func)}(60)")
            yield NO_RATE.at(call.lineno, edit, code=call)


def _pygames_name(code: Code) -> str:
    aliases = (one.asname for one in code.every(ast.alias) if one.name == "pygame")
    return next(aliases, None) or "pygame"


def _first_to_draw(code: Code, drawing: list[ast.stmt]) -> ast.stmt:
    """The first of these, or of the function to which they leave all the drawing."""
    entered = set()
    while len(drawing) == 1:
        function = code.callee(drawing[0])
        if not function or function in entered:
            break
        entered.add(function)
        drawing = drawers(code, function.body) or drawing
    return drawing[0]


def _background(code: Code) -> str:
    """A colour that the program names and never uses, or else black."""
    for name in unread(code):
        match first_value(code, name):
            case ast.Tuple([_, _, _]):
                return name
    return "(0, 0, 0)"


def _screens(code: Code, place: ast.stmt) -> list[str]:
    """What the surface that is drawn on is called at a place."""
    calls = within(code.scope(place), ast.Call)
    rects = [call for call in calls if called(call) == "rect" and call.args]
    names = [code.source(call.args[0]) for call in rects]
    return [*dict.fromkeys(code.made_by("set_mode") + names)][:2]


def unshown_texts(code: Code) -> Iterator[Lead]:
    """A text that is rendered, and never blitted."""
    for picture in code.keepers("render"):
        one, name = code.statement(picture), code.source(picture)
        uses = [code.statement(use) for use in code.loads[name_of(picture)]]
        if any("blit" in code.does(use) for use in uses):
            continue
        anchor = next((use for use in reversed(uses) if use in code.block(one)), one)
        rects = [use.targets[0] for use in uses if isinstance(use, ast.Assign)]
        place = code.source(rects[0]) if rects else "(10, 15)"
        for screen in _screens(code, one):
            edit = edits.insert(code, anchor, f"{screen}.blit({name}, {place})")
            yield NO_BLIT.at(last_line(anchor), edit, name=name)


SMELLS = [frame_parts, unpaced_ticks, unshown_texts]
