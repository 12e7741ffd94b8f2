"""The parts of a frame, in the wrong order or under an `if`."""

import ast
from collections.abc import Iterator

from snake_course.diagnosis import edits
from snake_course.diagnosis.code import DRAWING, SHOWING, Code, name_of, names_in
from snake_course.diagnosis.edits import Edit
from snake_course.diagnosis.leads import STRONG, Lead, Slip
from snake_course.diagnosis.reading.nodes import above, below, drawers, previous
from snake_course.messages import N_

ONLY_IF = Slip(
    STRONG,
    N_("Which lines must run in every frame, whatever state the game is in?"),
    N_("This line runs only in frames in which `{test}` is true."),
)
COVERS = Slip(
    STRONG,
    N_("In what order are things drawn? What is drawn last lies on top."),
    N_(
        "This line fills the whole window, and so paints over what line {line} has "
        "drawn."
    ),
)
SHOWN_EARLY = Slip(
    STRONG,
    N_("Which comes first: drawing the picture, or showing it?"),
    N_("The picture is shown here, before line {line} has drawn its part."),
)


def under_a_test(code: Code) -> Iterator[Lead]:
    """Reading the events, ticking or showing the frame, but only if a test is true."""
    if not (loop := code.main_loop):
        return
    for branch in loop.body:
        if not isinstance(branch, ast.If) or branch.orelse or len(branch.body) < 2:
            continue
        for one in branch.body:
            if edit := _moved_out(code, one, branch):
                yield ONLY_IF.at(one.lineno, edit, test=branch.test)


def _moved_out(code: Code, one: ast.stmt, branch: ast.If) -> Edit | None:
    does, before = code.does(one), previous(code, one)
    if does & {"event.get", "tick"}:
        return edits.move(code, [one], branch, after=before is not None)
    if before and does & DRAWING:
        is_first = not code.does(before) & DRAWING
        return edits.move(code, [one, *below(code, one)], branch) if is_first else None
    return edits.move(code, [one], branch) if does & SHOWING else None


def late_fills(code: Code) -> Iterator[Lead]:
    """A fill after the drawing."""
    screens = {name_of(screen) for screen in code.keepers("set_mode")}
    screens |= {argument.arg for argument in code.every(ast.arg)}
    for call in code.calls("fill"):
        one = code.statement(call)
        earlier = drawers(code, above(code, one))
        if earlier and len(call.args) == 1 and screens & set(names_in(call.func)):
            line = earlier[-1].lineno
            edit = edits.move(code, [one], earlier[0], after=False)
            yield COVERS.at(one.lineno, edit, line=line)
            if any("fill" in code.does(drawer) for drawer in earlier):
                yield COVERS.at(one.lineno, edits.delete(code, one), 2, line=line)


def early_flips(code: Code) -> Iterator[Lead]:
    """A flip before the drawing."""
    for one in map(code.statement, code.calls(*SHOWING)):
        if later := drawers(code, below(code, one)):
            edit = edits.move(code, [one], later[-1])
            yield SHOWN_EARLY.at(one.lineno, edit, line=later[-1].lineno)


SMELLS = [under_a_test, late_fills, early_flips]
