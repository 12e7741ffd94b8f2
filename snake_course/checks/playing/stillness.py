"""Says what was seen instead, when no snake or block was found setting off."""

import re
from itertools import pairwise

from snake_course.checks.playing.titles import BUTTON, Scene
from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import Fault, Unknown, must_not_have_broken
from snake_course.messages import _
from snake_course.runner import Shape
from snake_course.sight.grid import apart
from snake_course.sight.pixels import difference

PROMPT = re.compile(r"press|click|start|play\b", re.I)
SMALLEST = 8  # pixels: anything smaller is taken for decoration


def why_no_start(examiner: Examiner, scenes: list[Scene]) -> Fault | Unknown:
    """A Fault only if all that is drawn was followed, and none of it moves properly."""
    first = scenes[0].bookmark
    unaided = [scene for scene in scenes if scene.bookmark == first][:2][-1]
    keyed = [scene for scene in scenes[1:2] if scene.bookmark != first]
    movers = next(filter(None, map(_movers, [unaided, *keyed])), [])
    texts = scenes[0].texts
    has_prompt = examiner.is_any_snake and any(map(PROMPT.search, texts))
    is_menu = has_prompt or any(map(BUTTON.fullmatch, texts))
    is_lesson = not (is_menu or examiner.is_any_snake)  # so it should have set off
    is_still, words = _watch(examiner, scenes[0]) if not movers else (False, [])
    if keyed and is_still and not words:  # It may have waited for its first key.
        is_still, words = _watch(examiner, keyed[0])
    if is_lesson and is_still and words:
        return Fault(
            _(
                "The window says {words!r} before the snake has been seen to take a "
                "step. It should start on the board, be drawn, and survive its first "
                "step."
            ).format(words=words[0][:40])
        )
    if not is_menu and is_still and not words:
        return Fault(_("Nothing sets off, even after Right, Enter and Space."))
    if is_lesson and movers and all(map(_leaps, movers)):
        return Fault(
            _(
                "The picture jumps across the field in one frame, and does not move "
                "step by step."
            )
        )
    if is_lesson and len(movers) == 1 and _slants(movers[0]):
        return Fault(
            _(
                "The block moves on a slant, across and up or down at once. It should "
                "go one way at a time."
            )
        )
    return Unknown(
        _(
            "Nothing was seen to move in a straight line. The checker waited, pressed "
            "the arrows, Enter and Space, and clicked. If your game starts in another "
            "way, or in a menu, let one of those start it too."
        )
    )


def _movers(scene: Scene) -> list[list[Shape]]:
    """The first shape of each pen that moves, picture by picture."""
    tracks: dict[str, list[Shape]] = {}
    for picture in scene.film:
        firsts = {shape.pen: shape for shape in reversed(picture.shapes)}
        for pen, shape in firsts.items():
            if shape.solid and shape.size >= SMALLEST:
                tracks.setdefault(pen, []).append(shape)
    return [
        track
        for track in tracks.values()
        if any(apart(shape.centre, track[0].centre) > shape.size / 2 for shape in track)
    ]


def _leaps(track: list[Shape]) -> bool:
    moves = [apart(a.centre, b.centre) for a, b in pairwise(track) if a != b]
    return len(moves) == 1 and moves[0] > 3 * track[0].size


def _slants(track: list[Shape]) -> bool:
    (x, y), size = track[0].centre, track[0].size
    centres = (shape.centre for shape in track)
    away = next(centre for centre in centres if apart(centre, (x, y)) > size / 2)
    return min(abs(away[0] - x), abs(away[1] - y)) > size / 4


def _watch(examiner: Examiner, scene: Scene) -> tuple[bool, list[str]]:
    """Whether the picture stands still until new words appear, if any; and those."""
    run = scene.bookmark.revisit(examiner).run
    before, shapes, texts = run.image(), run.shapes, run.placed_texts
    for _glance in range(30):
        run.advance(50)
        must_not_have_broken(run)
        known = {re.sub(r"[\W\d]", "", placed.text) for placed in texts} | {""}
        if words := [t for t in run.texts if re.sub(r"[\W\d]", "", t) not in known]:
            return True, words
        changes = difference(before, run.image().resize(before.size))
        for shape in *shapes, *run.shapes:
            if shape.size < before.width / 4:
                changes.paste(0, shape.box)
        for _text, left, top, width, height in texts:
            changes.paste(0, (left - height, top, left + width + height, top + height))
        if changes.getbbox():
            return False, []
    return True, []
