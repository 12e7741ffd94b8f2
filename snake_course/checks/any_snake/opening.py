"""Gets a program past its title screen, and does the same again for each new game."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from snake_course.judging.examiner import Examiner
from snake_course.runner.trial import Action, Ended, Trial
from snake_course.sight.motion import Motion, Watcher, with_bursts

FIRST_DICE = (0.43, 0.67, 0.62, 0.36)  # whatever is placed by chance lands mid-board
SCREENS = 3  # of titles and menus, one after another
BUTTON = re.compile(
    r"play\b|\bstart|new game|begin|easy|normal|classic|jugar|jouer|开始", re.I
)
NAMED_KEY = re.compile(
    r"(?:press|hit|按)\W*(space|enter|return|[a-z0-9](?![a-z]))|^\W?([1])\b", re.I
)
LEAVING = re.compile(r"\W*(?:to|for)?\W*(?:quit|exit|pause)", re.I)

Opener = Callable[[Trial], None]


class WayIn(NamedTuple):
    """What was done to the program before its snake was seen to move."""

    actions: list[Action]
    motion: Motion
    frame_time: float = 0  # ms that a frame takes from then on, if not the usual


def begin(examiner: Examiner, dice: tuple[float, ...] = FIRST_DICE) -> Trial:
    """The program before its first line."""
    run = examiner.new_run()
    run.load_dice(*dice)
    return run


def reopen(
    examiner: Examiner, opening: WayIn, dice: tuple[float, ...] = FIRST_DICE
) -> Trial:
    """A new run, in the frame of the snake's first step."""
    run, motion = begin(examiner, dice), opening.motion
    run.may_end = True
    for action in opening.actions:
        if action.verb != "load_dice" and action.frame < motion.frame:
            _reach(run, action.frame, action.time)
            arguments = action.arguments[: 2 if action.verb == "click" else 1]
            getattr(run, action.verb)(*arguments)
    _reach(run, motion.frame, motion.time)
    for action in opening.actions:
        if action.verb == "release" and action.frame >= motion.frame:
            run.release(action.arguments[0])
    if opening.frame_time:
        run.set_frame_time(opening.frame_time)
    return run


def _reach(run: Trial, frame: int, time: float) -> None:
    if time - 1 > run.now:
        run.advance(time - 1 - run.now)
    while run.frame_count < frame and run.next_frame():
        pass
    if run.now < time - 1e-6:
        run.advance(time - run.now)


def openings(examiner: Examiner) -> Iterator[WayIn]:
    """Each way that was found to set something moving, the likeliest first."""
    openers: list[Opener | None] = [None, _press_named_key, _click_button]
    openers += [partial(_press, "return"), partial(_press, "space"), _click_about]
    for opener in openers:
        run = begin(examiner)
        run.next_frame(5000)
        run.may_end = opener is not None  # the key may have been the one that quits
        motion = _through_menus(run, opener) if opener else _unprompted(run)
        if run.ending and run.ending.kind != "exit":
            raise Ended(run.ending)
        if motion:
            run.may_end = True
            yield WayIn(list(run.history), with_bursts(run, motion))


def moves_at_each_key(run: Trial) -> bool:
    """Whether something moves for as long as a key is pressed again and again."""
    watcher = Watcher(run)
    for _ in range(6):
        run.hold("right")
        if watcher.watch(200, still=201):
            return True
        run.release("right")
    return False


def _unprompted(run: Trial) -> Motion | None:
    """A snake that moves by itself, perhaps after a countdown, or at an arrow key."""
    watcher = Watcher(run)
    motion = watcher.watch(3500)
    run.may_end = True
    return motion or _nudge(run, watcher)


def _nudge(run: Trial, watcher: Watcher) -> Motion | None:
    for key, patience in ("right", 3301), ("up", 601), ("d", 601), ("right", 601):
        run.hold(key)
        watcher.watch(260, still=261)
        run.release(key)
        if motion := watcher.watch(2 * patience, still=patience):
            return motion
    return None


def _through_menus(run: Trial, opener: Opener) -> Motion | None:
    run.advance(301)
    for screen in range(SCREENS):
        watcher, before, done = Watcher(run), run.image(), len(run.history)
        opener(run)
        if len(run.history) == done and not screen:
            return None
        if motion := watcher.watch(4500):
            return motion
        if run.ending or run.image() == before:
            break
        if not _is_menu(run) and (motion := _nudge(run, watcher)):
            return motion
    return _nudge(run, watcher) if screen else None


def _is_menu(run: Trial) -> bool:
    """Whether an arrow key might choose something, rather than start the snake."""
    return any(BUTTON.search(text) and len(text) < 12 for text in run.texts)


def _press(key: str, run: Trial) -> None:
    run.press(key)


def _press_named_key(run: Trial) -> None:
    for text in [*run.texts, run.caption]:
        for match in NAMED_KEY.finditer(text):
            if not LEAVING.match(text, match.end()):
                run.press((match[1] or match[2]).lower())
                return


def _click_button(run: Trial) -> None:
    buttons = [placed for placed in run.placed_texts if BUTTON.search(placed.text)]
    if buttons:
        _, left, top, width, height = min(buttons, key=lambda b: len(b.text))
        _click(run, (left + width // 2, top + height // 2))


def _click_about(run: Trial) -> None:
    """Click down the middle of the window, for a button that is only a picture."""
    width, height = run.size or (1, 1)
    for sixteenths in 8, 7, 9, 6, 10, 11, 12, 5, 13:
        before = run.image()
        _click(run, (width // 2, height * sixteenths // 16))
        if run.ending or run.image() != before:
            return


def _click(run: Trial, point: tuple[int, int]) -> None:
    run.move_mouse(point)  # many a button listens only once the pointer is over it
    run.next_frame(101)
    run.click(point)
    run.next_frame(101)
    run.next_frame(101)
