"""Gets a program past its title screen and its menus."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from snake_course.judging.examiner import Examiner
from snake_course.judging.verdicts import must_not_have_broken
from snake_course.runner import Text
from snake_course.runner.trial import Action, Trial
from snake_course.sight.eye import Eye, Focus, Picture, comes_in_bursts

GLANCE, COUNTDOWN = 700, 4500  # ms for which a screen is watched: at first, and at most
SETTLE = 300  # ms before a screen is given a key
MOST_SCREENS = 4
FIRST_DICE = (0.43, 0.67, 0.62, 0.36)  # What is placed by chance lands mid-board.
BUTTON = re.compile(
    r"play\b|\bstart|new game|begin|easy|normal|classic|jugar|jouer|开始", re.I
)
NAMED_KEY = re.compile(
    r"(?:press|hit|按)\W*(space|enter|return|[a-z0-9](?![a-z]))|^\W?([1])\b", re.I
)
LEAVING = re.compile(r"\W*(?:to|for)?\W*(?:quit|exit|pause)", re.I)

EVERYTHING = Focus()

Opener = Callable[[Trial], None]


class Bookmark(NamedTuple):
    """A point in a run, and what was done to get there."""

    actions: tuple[Action, ...] = ()
    frame: int = 0
    time: float = 0

    def at(self, picture: Picture) -> "Bookmark":
        """The bookmark of one of the pictures that follow."""
        return Bookmark(self.actions, picture.frame, picture.time)

    def revisit(
        self, examiner: Examiner, focus: Focus = EVERYTHING, same_folder: bool = False
    ) -> Eye:
        """A new run, brought to this point. It may end."""
        run = examiner.new_run(same_folder=same_folder)
        eye = Eye(run, focus)
        run.may_end = True
        run.retrace(self.actions, self.frame, self.time)
        return eye


class Scene(NamedTuple):
    """What was seen from a bookmark on."""

    bookmark: Bookmark
    focus: Focus
    film: list[Picture]
    texts: list[str]  # at its end


def scenes(examiner: Examiner) -> Iterator[Scene]:
    """What the program does by itself, and then after each likely key or click."""
    seen: set[object] = set()
    waiting: list[tuple[Bookmark, Opener | None]] = [(Bookmark(), None)]
    screens, openers = 0, OPENERS if examiner.taught("3.3") else FIRST_OPENERS
    while waiting:
        bookmark, opener = waiting.pop(0)
        if not (opened := _open(examiner, bookmark, opener)):
            continue
        yield (glance := _film(examiner, opened, GLANCE))
        if not (opener or examiner.is_any_snake) and examiner.taught("3.11"):
            # The lessons' snake waits for a key. Pressed at once, it shortens each run.
            if hasty := _open(examiner, opened, partial(_press, "right")):
                yield _film(examiner, hasty, GLANCE)
        if _look_of(glance) not in seen and screens < MOST_SCREENS:
            seen.add(_look_of(glance))
            screens += 1
            yield (whole := _film(examiner, opened, COUNTDOWN))
            settled = (p for p in glance.film if p.time > opened.time + SETTLE)
            early = next(settled, glance.film[-1])
            waiting[:0] = [(opened.at(early), opener) for opener in openers]
            if _look_of(whole) not in seen:  # A logo or a countdown has given way.
                waiting += [(opened.at(whole.film[-1]), opener) for opener in openers]


def _open(
    examiner: Examiner, bookmark: Bookmark, opener: Opener | None
) -> Bookmark | None:
    """The point just after a key or a click. None if there was none to give."""
    run = bookmark.revisit(examiner).run
    if opener:
        done = len(run.history)
        opener(run)
        if len(run.history) == done:
            return None
    else:
        run.load_dice(*FIRST_DICE)
        run.next_frame(COUNTDOWN)
        must_not_have_broken(run)
    return Bookmark(tuple(run.history), run.frame_count, run.now)


def _film(examiner: Examiner, bookmark: Bookmark, ms: float) -> Scene:
    eye = bookmark.revisit(examiner)
    film = eye.film(ms)
    if comes_in_bursts(film):
        eye = bookmark.revisit(examiner, Focus(bursts=True))
        eye.next(ms)
        film = eye.film(ms)
    return Scene(bookmark, eye.focus, film, eye.run.texts)


def _look_of(scene: Scene) -> object:
    """What tells one screen from another, however it is animated."""
    words = frozenset(re.sub(r"\d+", "", text) for text in scene.texts)
    return words, frozenset(shape.pen for shape in scene.film[-1].shapes)


def _press(key: str, run: Trial) -> None:
    run.press(key)


def _press_named_key(run: Trial) -> None:
    for text in [*run.texts, run.caption]:
        for match in NAMED_KEY.finditer(text):
            if not LEAVING.match(text, match.end()):
                run.press((match[1] or match[2]).lower())
                return


def _click_button(run: Trial) -> None:
    if buttons := [placed for placed in run.placed_texts if BUTTON.search(placed.text)]:
        _click_text(run, min(buttons, key=lambda button: len(button.text)))


def _click_every_choice(run: Trial) -> None:
    """From the top down, for a menu in which Go works only once all is chosen."""
    choices = [
        t for t in run.placed_texts if len(t.text) < 12 and not LEAVING.match(t.text)
    ]
    for choice in sorted(choices, key=lambda text: text.top)[:12]:
        if choice.text in run.texts and len(choices) > 2:
            _click_text(run, choice)


def _click_about(run: Trial) -> None:
    """Click down the middle of the window, for a button that is only a picture."""
    width, height = run.size or (1, 1)
    pens = {shape.pen for shape in run.shapes}
    for sixteenths in 8, 7, 9, 6, 10, 11, 12, 5, 13:
        _click(run, (width // 2, height * sixteenths // 16))
        if not pens <= {shape.pen for shape in run.shapes}:
            return


def _click_text(run: Trial, text: Text) -> None:
    _click(run, (text.left + text.width // 2, text.top + text.height // 2))


def _click(run: Trial, point: tuple[int, int]) -> None:
    run.move_mouse(point)  # Many a button listens only once the pointer is over it.
    run.next_frame(101)
    run.click(point)
    run.next_frame(101)
    run.next_frame(101)


FIRST_OPENERS: list[Opener] = [  # These are enough for a block.
    _press_named_key,
    *(partial(_press, key) for key in ("right", "return", "space")),
    _click_button,
]
OPENERS: list[Opener] = [
    *FIRST_OPENERS,
    *(partial(_press, key) for key in ("up", "d")),
    _click_every_choice,
    _click_about,
]
