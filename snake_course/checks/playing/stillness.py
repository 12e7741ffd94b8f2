"""Says what was seen instead, when no snake or block was found setting off."""

import re
from itertools import pairwise

from snake_course.checks.playing.titles import BUTTON, Scene
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown
from snake_course.messages import _
from snake_course.runner import Shape
from snake_course.sight.eye import Focus
from snake_course.sight.grid import apart
from snake_course.sight.pixels import difference

PROMPT = re.compile(r"press|click|start|play\b", re.I)
SMALLEST = 8  # pixels: anything smaller is taken for decoration


def why_no_start(examiner: Examiner, scenes: list[Scene]) -> Fault | Unknown:
    """A Fault only if all that is drawn was followed, and none of it moves properly."""
    tracks = _tracks(scenes[min(1, len(scenes) - 1)])
    movers = [
        t for t in tracks if any(apart(m.centre, t[0].centre) > m.size / 2 for m in t)
    ]
    texts = scenes[0].texts
    is_menu = any(map(BUTTON.fullmatch, texts)) or (
        not examiner.step and any(map(PROMPT.search, texts))
    )
    if not is_menu and not movers and _is_still(examiner, scenes[0]):
        return Fault(
            _(
                "Nothing sets off, even after Right, Enter and Space. Change the "
                "position inside the loop, keep it for the next frame, and draw at the "
                "new position before the flip."
            )
        )
    if not is_menu and examiner.step and movers and all(map(_leaps, movers)):
        return Fault(
            _(
                "The picture jumps across the field in one frame, and does not move "
                "step by step. Take only the steps that are due."
            )
        )
    if not is_menu and examiner.step and len(movers) == 1 and _slants(movers[0]):
        return Fault(
            _(
                "The block moves on a slant, across and up or down at once. x should "
                "change by dx alone, and y by dy alone."
            )
        )
    return Unknown(
        _(
            "Nothing was seen to move in a straight line. The checker waited, pressed "
            "the arrows, Enter and Space, and clicked. If your game starts in another "
            "way, or in a menu, let one of those start it too."
        )
    )


def _tracks(scene: Scene) -> list[list[Shape]]:
    """The first shape of each pen, picture by picture."""
    tracks: dict[str, list[Shape]] = {}
    for picture in scene.film:
        for pen, shape in {m.pen: m for m in reversed(picture.shapes)}.items():
            if shape.solid and shape.size >= SMALLEST:
                tracks.setdefault(pen, []).append(shape)
    return list(tracks.values())


def _leaps(track: list[Shape]) -> bool:
    moves = [apart(a.centre, b.centre) for a, b in pairwise(track) if a != b]
    return len(moves) == 1 and moves[0] > 3 * track[0].size


def _slants(track: list[Shape]) -> bool:
    (x, y), size = track[0].centre, track[0].size
    away = next(m.centre for m in track if apart(m.centre, (x, y)) > size / 2)
    return min(abs(away[0] - x), abs(away[1] - y)) > size / 4


def _is_still(examiner: Examiner, scene: Scene) -> bool:
    """Whether no pixel changes, but for those of small shapes and of texts."""
    run = scene.moment.revisit(examiner, Focus()).run
    before, shapes = run.image(), run.shapes
    run.advance(1500)
    changes = difference(before, run.image().resize(before.size))
    for shape in *shapes, *run.shapes:
        if shape.size < before.width / 4:
            changes.paste(0, shape.box)
    for _text, left, top, width, height in run.placed_texts:
        changes.paste(0, (left - height, top, left + width + height, top + height))
    return not changes.getbbox()
